# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Daily metrics
specimen: body
markers:
  steps:
    name: Steps
    loinc: [41950-7, 55423-8]
    names: [step count, stepcount]
    qualifiers: [daily, number]
    factors: {/d: 1}
  distance:
    name: Walking distance
    unit: km
    loinc: [41953-1, 55430-3]
    names: [walking running distance, walking and running distance, distance walked]
    names_by_unit: {distance: [km, mi, m]}
  flights_climbed:
    name: Flights climbed
    loinc: [93833-2]
    names: [floors climbed]
  active_energy:
    name: Active energy
    unit: kcal
    names: [active calories]
    qualifiers: [burned]
  calories_burned:
    name: Calories burned
    unit: kcal
    loinc: [41981-2, 41979-6]
  exercise_time:
    name: Exercise time
    unit: min
    loinc: [55411-3]
    names: [exercise minutes, exercise duration]
  sleep_duration:
    name: Sleep duration
    unit: h
    loinc: [93832-4]
    names: [sleep, slept, sleep hours, time asleep, asleep duration, total sleep time]
  deep_sleep:
    name: Deep sleep
    unit: h
    loinc: [93831-6]
    names: [deep sleep duration, slow wave sleep]
  rem_sleep:
    name: REM sleep
    unit: h
    loinc: [93829-0]
    names: [REM sleep duration]
  light_sleep:
    name: Light sleep
    unit: h
    loinc: [93830-8]
    names: [light sleep duration]
  time_in_bed:
    name: Time in bed
    unit: h
    loinc: [103213-5]
  sleep_efficiency:
    name: Sleep efficiency
    unit: "%"
  sleep_score:
    name: Sleep score
  resting_heart_rate:
    name: Resting heart rate
    unit: /min
    loinc: [40443-4]
    names: [RHR, resting pulse, resting HR, resting pulse rate, Ruhepuls]
  walking_heart_rate:
    name: Walking heart rate
    unit: /min
    qualifiers: [average]
  hrv:
    name: HRV
    # SDNN and RMSSD give different numbers for one heart.
    kinds_apart: true
    unit: ms
    names: [heart rate variability]
    qualifiers: [average]
  hrv_sdnn:
    name: HRV (SDNN)
    kind_of: hrv
    unit: ms
    loinc: [80404-7]
    names: [SDNN, heart rate variability SDNN, daily average HRV SDNN]
  hrv_rmssd:
    name: HRV (RMSSD)
    kind_of: hrv
    unit: ms
    names: [RMSSD, heart rate variability RMSSD, nightly average HRV RMSSD]
  vo2_max:
    name: VO2 max
    unit: mL/kg/min
    names: [cardio fitness]
  body_fat:
    name: Body fat
    unit: "%"
    loinc: [41982-0]
    names: [body fat percentage, bodyfat, Körperfett]
  fat_mass:
    name: Fat mass
    unit: kg
    loinc: [73708-0]
    names: [body fat mass]
    names_by_unit: {body fat: [kg, lb]}
  lean_mass:
    name: Lean body mass
    unit: kg
    loinc: [88334-8]
    names: [lean mass, lean body weight, fat-free mass]
  muscle_mass:
    name: Muscle mass
    unit: kg
    loinc: [73964-9]
