# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
# A day's mean of a sensor's samples is a marker of its own, so that it is never taken for a reading.
category: Daily metrics
specimen: body
markers:
  daily_average_heart_rate:
    name: Daily average heart rate
    unit: /min
    names: [daily mean heart rate]
  daily_minimum_heart_rate:
    name: Daily minimum heart rate
    unit: /min
  daily_maximum_heart_rate:
    name: Daily maximum heart rate
    unit: /min
  sleeping_heart_rate:
    name: Sleeping heart rate
    unit: /min
  daily_average_spo2:
    name: Daily average oxygen saturation
    unit: "%"
    names: [daily average SpO2, daily average blood oxygen]
  daily_average_respiratory_rate:
    name: Daily average respiratory rate
    unit: /min
  daily_average_temperature:
    name: Daily average body temperature
    unit: °C
  skin_temperature:
    name: Skin temperature
    unit: °C
    names: [wrist temperature, skin temp]
  daily_average_glucose:
    name: Daily average sensor glucose
    unit: mg/dL
    names: [daily average glucose, CGM glucose]
    molar_mass: 180.16
  daily_minimum_glucose:
    name: Daily minimum sensor glucose
    unit: mg/dL
    molar_mass: 180.16
  daily_maximum_glucose:
    name: Daily maximum sensor glucose
    unit: mg/dL
    molar_mass: 180.16
  resting_energy:
    name: Resting energy
    unit: kcal
    names: [basal energy, resting calories]
  workout_time:
    name: Workout time
    unit: min
    names: [workout minutes, workout duration]
  cycling_distance:
    name: Cycling distance
    unit: km
  swimming_distance:
    name: Swimming distance
    unit: km
  wheelchair_distance:
    name: Wheelchair distance
    unit: km
  wheelchair_pushes:
    name: Wheelchair pushes
  sedentary_time:
    name: Sedentary time
    unit: min
    names: [minutes sedentary]
  sleep_latency:
    name: Sleep latency
    unit: min
  energy_intake:
    name: Energy intake
    unit: kcal
    names: [calories eaten, calorie intake, dietary energy]
  water_intake:
    name: Water intake
    unit: mL
  caffeine_intake:
    name: Caffeine intake
    unit: mg
