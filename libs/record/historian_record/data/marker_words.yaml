# How the words in a marker's name are read. Model-written.
# Case, accents, punctuation, word order and a plural "s" never matter.

# Phrases that are read as another phrase, or as nothing.
phrases:
  non fasting: random
  nonfasting: random
  a jeun: fasting
  ser/plas: serum
  serum/plasma: serum
  plasma/serum: serum
  s/p: serum
  cerebral spinal fluid: csf
  cerebrospinal fluid: csf
  spinal fluid: csf
  test strip: dipstick
  point of care: poc

# Words that are read as other words.
same:
  absolute: [abs, absolut]
  albumin: [albumine, albumina]
  alkaline: [alk, alkalische]
  antigen: [ag]
  antibody: [ab, antibodies, autoantibody, autoantibodies]
  basophil: [baso, basos, basophile, basofili, basofilos]
  bilirubin: [bili, bilirubine, bilirubina]
  calcium: [kalzium, calcio]
  ceruloplasmin: [caeruloplasmin]
  cholesterol: [chol, cholest, cholesterin, colesterolo, colesterol]
  concentration: [conc]
  creatinine: [creat, kreatinin, creatinina]
  dhea s: [dheas]
  distribution: [dist, distrib]
  eosinophil: [eos, eosinophile, eosinofili, eosinofilos]
  erythrocyte: [erythrozyten, eritrociti, eritrocitos, hematies]
  estradiol: [oestradiol]
  estrogen: [oestrogen]
  fasting: [fasted, nuchtern]
  fecal: [faecal, feces, faeces, stool]
  ferritin: [ferritine, ferritina]
  free: [libre, freies, frei, libero]
  glucose: [glukose, glucosio, glucosa, glycemie, glicemia, gluc]
  granulocyte: [gran, grans]
  hematocrit: [haematocrit, hamatokrit, haematokrit, hematocrite, ematocrito, hematocrito]
  hemoglobin: [hb, hgb, haemoglobin, hamoglobin, hemoglobine, emoglobina, hemoglobina]
  hemoglobin a: [hba, hgba]
  hepatitis: [hep]
  hydroxy: [oh]
  hydroxy vitamin: [hydroxyvitamin]
  dihydroxy vitamin: [dihydroxyvitamin]
  ionized: [ionised]
  leukocyte: [leucocyte, leucocytes, leukozyten, leucociti, leucocitos]
  lymphocyte: [lymphs, lymphozyten, linfociti, linfocitos]
  monocyte: [monos, monozyten, monociti, monocitos]
  neutrophil: [neut, neuts, neutrophile, neutrofili, neutrofilos]
  percent: [pct, percentage]
  platelet: [thrombocyte, thrombocytes, thrombozyten, plaquettes, piastrine, plaquetas]
  protein: [proteine, proteines]
  reticulocyte: [retic, retics, retikulozyten]
  saturation: [sat, sats]
  total: [tot, totale, totales, gesamt]
  triglyceride: [trig, trigs, triglyzeride, trigliceridi, trigliceridos]
  urine: [ur, urinary, urin, urinaire]
  vitamin: [vit, vitamine, vitamina]
  # These two keep their plural: a step is not steps.
  steps: [steps]
  vitals: [vitals]

# After a number these are hours. Elsewhere HR is heart rate.
hours: [h, hr, hrs]

# Words that may stand beside any name without making it another test.
neutral:
  [level, test, result, value, reading, measurement, concentration, count, total, in, of, by, or,
   the, my, automated, auto, manual, calculated, calculation, calc, calcule, measured, quantitative,
   quant, qn, qualitative, ql, assay, method, immunoassay, ia, eia, cmia, eclia, hplc, lc, lcms, poc,
   dipstick, fasting, random, screen, elevated, lab, enzymatic, light, microscopy, lvl,
   estimation]

# Words for a specimen. They may stand beside the name of a marker that is measured in it.
specimens:
  blood: [blood, serum, plasma, whole, venous, arterial, capillary, ser, plas, serpl, bld, sr]
  urine: [urine, urinalysis, ua, sediment, spot]
  csf: [csf]
  stool: [fecal]

# A result from one of these is never taken for a blood test.
other_specimens:
  [fluid, saliva, salivary, sweat, hair, nail, semen, seminal, sputum, swab, tissue, marrow, cord,
   dialysate, pleural, peritoneal, ascites, ascitic, synovial, amniotic, pericardial, gastric,
   breath, milk, stone, calculus, drain, aspirate]

# The rest is about sentences.

# Names that are also everyday words. Like names of one or two letters, they count only when
# written with the catalogue's capitals, in a list of markers, or beside one of the cues.
everyday: [alt, alp, ana, lead, temp, epo, anc, aso, pra, fai, homa, pef, tlc, mma, sugar, mercury,
           peso, trig, copper]
cues_before: [my, latest, recent, highest, lowest, average, serum, blood, her, his]
cues_after: [level, result, value, reading, trend, history, test]

# Word order is free, but no name ends in these: "is my cholesterol good?" is not about HDL.
never_last: [good, bad, deep, light, active, small, large, high, low, walking, resting]

# Words that make the name beside them another test.
changes_next:
  [free, direct, indirect, non, oxidized, oxidised, small, large, dense, ionized, corrected, anti,
   pre, fetal, birth, dietary, vitamin, reverse, bioavailable, remnant, unbound, bone, plant,
   postprandial, glycated, rbc, macro, pro, core, skin, cardiac, hour]
changes_previous:
  [ratio, particle, size, subfraction, antibody, antigen, clearance, binding, saturation, receptor,
   tolerance, challenge, isoenzyme, fraction, fractionation, electrophoresis, intake, crystal,
   percentile, variability, resistance, excretion, quality, apnea, apnoea, efficiency, latency,
   mutation, gene, genotype, peptide, stimulation, suppression, uptake, recovery, cast,
   glargine, lispro, aspart, detemir, degludec, isophane]

# Phrases that hold a marker's name and are not about the marker.
not_markers:
  [next steps, what steps, which steps, first step, steps should, steps can, steps to, step by step,
   lead to, leads to, lead ii, 12 lead, pt appointment, pt session, pt visit, pt exercises,
   hr department, alt text, alt key, potassium chloride, sodium chloride, calcium channel,
   calcium score, pulse ox meter, sleep study, sleep medicine, to sleep with, kidney stone,
   blood work, blood test, blood draw, urine test, hours ago]

# Real words that are one slip from a marker's name, and are never mended into it.
not_typos:
  [creatine, cortisone, lactase, lactose, lactated, inulin, thymine, amylose, ligase, chlorine,
   chlorite, nitrate, nitrile, transferring, transferred, androsterone, protean, globin, choline,
   phosphite, magnesia, weighty, weighed, weighs, heights, heighten, feasting, resting, ferritic,
   myoglobin, homocystine, cysteine, cystine, estriol, estrone, calcitriol, calcitonin, glucagon,
   testolactone, progestogen, pregnenolone, lymphocytic, monocytic, eosinophilia, eosinophilic,
   neutrophilia, neutrophilic, basophilia, basophilic, ketosis, platter, insulate, coagulating, copulation,
   electrocute, electrolytic, electroplate, heartbreak, phosphoric, polymorphic, reparation,
   restoration, retinal, statute, weighted]
