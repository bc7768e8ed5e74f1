# Everyday names for what a record may hold. Model-written.

# Words that name a marker without being its name. After the colon, what the word also asks for.
markers:
  weight: >-
    weigh, weighs, weighed, weighing, heavy, weigh in, weighed in, weigh ins, heaviest:highest,
    fattest:highest, lightest:lowest, thinnest:lowest, skinniest:lowest, slimmest:lowest,
    heavier:moved, lighter:moved, put on weight:moved
  glucose: sugar, sugars
  height: tall, tallest:highest, taller:moved
  blood pressure: my pressure, blod pressure, arterial blood pressure, pressure reading, sys dia, b p, bps, blood pressures
  sleep duration: slept
  kidney function: my kidneys
  liver function: my liver
  bmi: overweight, underweight

# Spoken units. A written one, such as mg/dL, needs no entry.
units:
  mmol/L: >-
    mmol, mmols, mmoll, mmol l, millimoles, millimole, millimolar, mmol per l, mmol per litre,
    mmol per liter, millimoles per litre, millimoles per liter, millimole per liter, millimols,
    millimole per litre, millimoles a litre, mmol litre, mmol liter, molar, molar units, mmoles
  mmol/mol: mmol per mol, millimoles per mole, ifcc, ifcc units
  umol/L: umol, µmol, μmol, micromoles, micromolar, micromoles per litre, micromoles per liter
  nmol/L: nmol, nanomoles, nanomoles per litre, nanomoles per liter
  mg/dL: mgdl, mg dl, mg per dl, milligrams per deciliter, milligrams per decilitre
  g/L: grams per litre, grams per liter
  kg: kg, kgs, kilo, kilos, kilogram, kilograms, kilogrammes
  lb: lb, lbs, pound, pounds
  stone: stone, stones
  cm: cm, centimeters, centimetres
  m: meters, metres
  in: inches
  ft: feet, ft
  °F: fahrenheit, degrees fahrenheit, degrees f, in f
  °C: celsius, centigrade, degrees celsius, degrees c, in c
  mmHg: mmhg, mm hg
  h: hours, hrs
  SI: >-
    si, si units, metric, metric units, uk units, british units, european units, canadian units,
    international units, australian units
  US: us units, american units, conventional units, imperial, imperial units

# What "in SI units" and "in US units" mean for a marker.
systems:
  SI:
    mmol/L: >-
      ldl, hdl, vldl, non-hdl cholesterol, total cholesterol, triglycerides, glucose, fasting glucose,
      bun, calcium, sodium, potassium, chloride, magnesium, phosphorus
    mmol/mol: hba1c
    umol/L: creatinine, uric acid, total bilirubin, iron
    nmol/L: vitamin d, testosterone
    g/L: hemoglobin, albumin, total protein
    kg: weight
    cm: height
    °C: temperature
  US:
    mg/dL: >-
      ldl, hdl, vldl, non-hdl cholesterol, total cholesterol, triglycerides, glucose, fasting glucose,
      bun, calcium, creatinine, uric acid, total bilirubin, magnesium, phosphorus
    "%": hba1c
    ng/mL: vitamin d
    g/dL: hemoglobin, albumin, total protein
    lb: weight
    in: height
    °F: temperature

# Which end "best" means. For any other marker, both ends are shown.
best:
  lowest: ldl, vldl, non-hdl cholesterol, total cholesterol, triglycerides, hba1c, apob, crp, hs-crp
  highest: >-
    hdl, egfr, steps, walking distance, flights climbed, active energy, exercise time,
    sleep duration

# Each line is one thing. A question may use any of its names, and so may the record. Names after a
# semicolon are kinds of it: they are found by the names before it, but don't find those.
events:
  condition:
    - hypertension, high blood pressure, high bp, hypertensive, htn, raised blood pressure, elevated blood pressure
    - hypotension, low blood pressure
    - anemia, anaemia, anemic, anaemic
    - prediabetes, pre diabetes, prediabetic, pre diabetic, borderline diabetes
    - diabetes, diabetic, diabetes mellitus; t2dm, t1dm
    - type 2 diabetes, type ii diabetes, t2dm, t2d, type two diabetes, diabetes type 2
    - type 1 diabetes, t1dm, t1d, type one diabetes, diabetes type 1
    - hyperlipidemia, hyperlipidaemia, high cholesterol, high lipids, raised cholesterol; hypercholesterolemia, hypercholesterolaemia, dyslipidemia
    - hypertriglyceridemia, hypertriglyceridaemia, high triglycerides
    - hyperglycemia, hyperglycaemia, high blood sugar
    - hypoglycemia, hypoglycaemia, low blood sugar
    - osteoporosis, osteoporotic, brittle bones
    - osteopenia
    - arthritis; osteoarthritis
    - myocardial infarction, heart attack
    - stroke, cerebrovascular accident
    - atrial fibrillation, afib, a fib
    - heart failure, chf
    - coronary heart disease, coronary artery disease, heart disease
    - chronic kidney disease, kidney disease, ckd, renal disease
    - copd, chronic obstructive; emphysema
    - asthma, asthmatic
    - hypothyroidism, underactive thyroid
    - hyperthyroidism, overactive thyroid
    - obesity, obese
    - metabolic syndrome
    - cholelithiasis, gallstones, gall stones
    - kidney stones, kidney stone, nephrolithiasis
    - sinusitis, sinus infection, sinus infections
    - sore throat, pharyngitis, sore throats
    - streptococcal, strep, strep throat
    - otitis, ear infection, ear infections
    - urinary tract infection, uti, utis; cystitis
    - fracture, fractures, broken, broke, break, fractured, broken bone, broken bones
    - cancer, malignant; carcinoma, lymphoma, leukemia, melanoma
    - depression, depressive
    - gerd, reflux, acid reflux
    - pregnancy, pregnant
    - migraine, migraines
    - sleep apnea, sleep apnoea
  immunization:
    - influenza, flu, flu season, flushot; fluzone, fluarix, flucelvax, fluad
    - covid, covid 19, covid19, coronavirus, sars cov 2
    - zoster, shingles; shingrix, zostavax
    - tetanus; td, tdap, dtap, dtp
    - pertussis, whooping cough; tdap, dtap, dtp
    - pneumococcal, pneumonia; pneumovax, prevnar
    - hepatitis a, hep a, hepa
    - hepatitis b, hep b, hepb
    - hpv, papillomavirus; gardasil
    - measles; mmr
    - varicella, chickenpox, chicken pox
    - meningococcal, meningitis
    - polio, ipv
  procedure:
    - colonoscopy, colonoscopies
    - electrocardiogram, ecg, ekg, electrocardiographic
    - echocardiogram, echocardiography, echo
    - ultrasound, ultrasonography, sonogram
    - x ray, xray, x rays, xrays, radiography
    - mammogram, mammography, mammograms
    - mri, magnetic resonance
    - ct scan, cat scan, computed tomography
    - bone density, dexa, dxa, bone density scan, dexa scan
    - cholecystectomy, gall bladder, gallbladder, gallbladder removed, gallbladder removal, gall bladder removed
    - appendectomy, appendicectomy, appendix, appendix removed
    - intrauterine device, iud, coil
    - pap smear, pap test, smear test, cervical smear
  doctor_visit:
    - check up, checkup, checkups, check ups, physical, general examination, wellness, well visit
    - emergency, emergency room, the er, a&e, emergency department
    - cardiologist, cardiology, heart doctor
    - endocrinologist, endocrinology
    - dermatologist, dermatology, skin doctor
    - neurologist, neurology
    - nephrologist, nephrology, kidney doctor
    - oncologist, oncology
    - gastroenterologist, gastroenterology
    - rheumatologist, rheumatology
    - urologist, urology
    - gynecologist, gynaecologist, gynecology, gynaecology, obgyn
    - psychiatrist, psychiatry
    - ophthalmologist, ophthalmology, eye doctor; optometrist, optometry
    - dentist, dental, dentistry
    - gp, general practitioner, general practice, primary care, pcp, family doctor, family medicine
