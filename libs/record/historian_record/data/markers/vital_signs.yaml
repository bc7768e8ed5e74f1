# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Vital signs
specimen: body
markers:
  systolic:
    name: Systolic blood pressure
    unit: mmHg
    loinc: [8480-6, 8459-0, 8460-8, 8461-6]
    names: [systolic, systolic BP, systolic pressure, SBP, BP sys]
    qualifiers: [sitting, intravascular]
  diastolic:
    name: Diastolic blood pressure
    unit: mmHg
    loinc: [8462-4, 8453-3, 8454-1, 8455-8]
    names: [diastolic, diastolic BP, diastolic pressure, DBP, BP dia]
    qualifiers: [sitting, intravascular]
  mean_arterial_pressure:
    name: Mean arterial pressure
    unit: mmHg
    loinc: [8478-0]
    names_by_unit: {MAP: [mmHg], mean blood pressure: [mmHg]}
  pulse_pressure:
    name: Pulse pressure
    unit: mmHg
  heart_rate:
    name: Heart rate
    unit: /min
    loinc: [8867-4, 8889-8, 8893-0]
    names: [pulse, pulse rate, HR, heartrate, heartbeat, Puls]
  respiratory_rate:
    name: Respiratory rate
    unit: /min
    loinc: [9279-1]
    names: [breathing rate, respiration rate, respirations, resp rate, RR]
  temperature:
    name: Temperature
    unit: °C
    loinc: [8310-5, 8331-1, 8328-7, 8332-9, 8333-7, 75539-7, 76011-6]
    names: [body temperature, temp, body temp]
    qualifiers: [oral, tympanic, axillary, rectal, temporal, ear]
  spo2:
    name: Oxygen saturation
    unit: "%"
    loinc: [59408-5, 2708-6, 20564-1, 2710-2]
    names: [SpO2, SaO2, O2 saturation, pulse oximetry, pulse ox, blood oxygen, oxygen level]
    qualifiers: [arterial, blood]
  weight:
    name: Weight
    unit: kg
    loinc: [29463-7, 3141-9, 3142-7, 8350-1, 8351-9]
    names: [body weight, bodyweight, body mass, weigh, weighed, Wt, Gewicht, Körpergewicht, poids, peso]
  height:
    name: Height
    unit: cm
    loinc: [8302-2, 3137-7, 3138-5, 8306-3, 8308-9]
    names: [body height, body length, stature, how tall, Körpergröße]
    names_by_unit: {Ht: [cm, in, m]}
    qualifiers: [standing, lying]
  bmi:
    name: BMI
    unit: kg/m²
    loinc: [39156-5, 89270-3]
    names: [body mass index]
  bmi_percentile:
    name: BMI percentile
    unit: "%"
    loinc: [59576-9, 59574-4]
    names: [body mass index percentile]
    qualifiers: [per age and sex, gender, for]
  weight_for_length:
    name: Weight-for-length percentile
    unit: "%"
    loinc: [77606-2]
    names: [weight-for-length]
    qualifiers: [per age and sex]
  head_circumference:
    name: Head circumference
    unit: cm
    loinc: [9843-4, 8287-5]
    names: [head occipital-frontal circumference, OFC]
  head_circumference_percentile:
    name: Head circumference percentile
    unit: "%"
    loinc: [8289-1]
    names: [head occipital-frontal circumference percentile]
  waist:
    name: Waist circumference
    unit: cm
    loinc: [8280-0, 56086-2, 56115-9]
    names: [waist, waist size, waistline]
  hip_circumference:
    name: Hip circumference
    unit: cm
    loinc: [62409-8]
  waist_hip_ratio:
    name: Waist/hip ratio
    names: [WHR]
  pain_score:
    name: Pain score
    loinc: [72514-3, 38208-5]
    names: [pain severity, pain level, pain rating, pain scale]
    qualifiers: [0-10 verbal numeric rating reported]
