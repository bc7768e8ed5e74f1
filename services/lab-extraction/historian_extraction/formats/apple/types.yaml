# What becomes of each of Apple Health's record types. Model-written.
# Types are named without Apple's prefix: HKQuantityTypeIdentifierStepCount is StepCount.
#
# name      what the record calls it. Each name is in the biomarker catalogue.
# units     a list from `units` below
# method    total     the day's sum, with each moment counted from one device
#           intake    the day's sum
#           latest    the day's last estimate, on the day that most of its span lies in
#           night     the same, on the day that it ends
#           average   the mean of the day's samples
#           reading   each one as it is, with its time
#           sleep     see `sleep` below
# daily     for a reading, what a sensor's many samples become: mean, lowest, highest
# worn      a watch's samples count as a sensor's, unless each stands alone
types:
  StepCount: {name: Steps, method: total, units: steps, decimals: 0}
  DistanceWalkingRunning: {name: Walking and running distance, method: total, units: distance, decimals: 3}
  DistanceCycling: {name: Cycling distance, method: total, units: distance, decimals: 3}
  DistanceSwimming: {name: Swimming distance, method: total, units: distance, decimals: 3}
  DistanceWheelchair: {name: Wheelchair distance, method: total, units: distance, decimals: 3}
  PushCount: {name: Wheelchair pushes, method: total, units: count, decimals: 0}
  FlightsClimbed: {name: Flights climbed, method: total, units: count, decimals: 0}
  ActiveEnergyBurned: {name: Active energy, method: total, units: energy, decimals: 1}
  BasalEnergyBurned: {name: Resting energy, method: total, units: energy, decimals: 1}
  AppleExerciseTime: {name: Exercise time, method: total, units: time, decimals: 1}
  Workout: {name: Workout time, method: total, units: time}
  DietaryEnergyConsumed: {name: Energy intake, method: intake, units: energy, decimals: 1}
  DietaryWater: {name: Water intake, method: intake, units: volume}
  DietaryCaffeine: {name: Caffeine intake, method: intake, units: dose, decimals: 3}
  RestingHeartRate: {name: Resting heart rate, method: latest, units: pulse}
  WalkingHeartRateAverage: {name: Walking heart rate average, method: latest, units: pulse}
  AppleSleepingWristTemperature: {name: Skin temperature, method: night, units: temperature}
  HeartRateVariabilitySDNN: {name: Daily average HRV (SDNN), method: average, units: interval}
  SleepAnalysis: {name: Sleep duration, method: sleep, units: none}
  HeartRate:
    name: Heart rate
    method: reading
    units: pulse
    worn: true
    daily: {mean: Daily average heart rate, lowest: Daily minimum heart rate, highest: Daily maximum heart rate}
  OxygenSaturation:
    {name: Oxygen saturation, method: reading, units: fraction, worn: true, daily: {mean: Daily average oxygen saturation}}
  RespiratoryRate:
    {name: Respiratory rate, method: reading, units: breathing, worn: true, daily: {mean: Daily average respiratory rate}}
  BloodGlucose:
    name: Glucose
    method: reading
    units: glucose
    daily: {mean: Daily average sensor glucose, lowest: Daily minimum sensor glucose, highest: Daily maximum sensor glucose}
  BodyTemperature:
    {name: Body temperature, method: reading, units: temperature, daily: {mean: Daily average body temperature}}
  BloodPressureSystolic: {name: Systolic blood pressure, method: reading, units: pressure}
  BloodPressureDiastolic: {name: Diastolic blood pressure, method: reading, units: pressure}
  BodyMass: {name: Weight, method: reading, units: mass}
  LeanBodyMass: {name: Lean body mass, method: reading, units: mass}
  BodyFatPercentage: {name: Body fat, method: reading, units: fraction}
  BodyMassIndex: {name: BMI, method: reading, units: bmi}
  Height: {name: Height, method: reading, units: length}
  WaistCircumference: {name: Waist circumference, method: reading, units: length}
  VO2Max: {name: VO2 max, method: reading, units: uptake}
  PeakExpiratoryFlowRate: {name: Peak expiratory flow, method: reading, units: flow}

# As Apple writes it: [as the record shows it, its size beside the others, its zero if not 0].
units:
  none: {"": [null, 1]}
  count: {count: [null, 1]}
  steps: {count: [steps, 1]}
  distance: {km: [km, 1], mi: [mi, 1.609344], m: [m, 0.001], yd: [m, 0.0009144], ft: [ft, 0.0003048]}
  energy: {kcal: [kcal, 1], Cal: [kcal, 1], kJ: [kJ, 0.239005736]}
  time: {min: [min, 1], hr: [min, 60], s: [min, 0.0166666667], sec: [min, 0.0166666667]}
  volume: {mL: [mL, 1], ml: [mL, 1], L: [L, 1000], fl_oz_us: [mL, 29.5735], fl_oz_imp: [mL, 28.4131], cup_us: [mL, 236.588]}
  dose: {mg: [mg, 1], g: [mg, 1000]}
  pulse: {count/min: [bpm, 1], count/s: [bpm, 60]}
  breathing: {count/min: [breaths/min, 1], count/s: [breaths/min, 60]}
  interval: {ms: [ms, 1], s: [ms, 1000]}
  fraction: {"%": ["%", 1]}
  glucose: {mg/dL: [mg/dL, 1], mmol/L: [mmol/L, 18.015588]}
  temperature: {degC: [°C, 1], degF: [°F, 0.5555555556, 32]}
  pressure: {mmHg: [mmHg, 1], kPa: [kPa, 7.50062]}
  mass: {kg: [kg, 1], lb: [lb, 0.45359237], st: [st, 6.35029318], g: [kg, 0.001], oz: [oz, 0.028349523]}
  length: {cm: [cm, 1], m: [m, 100], in: [in, 2.54], ft: [in, 30.48]}
  bmi: {count: [kg/m², 1]}
  uptake: {mL/min·kg: [mL/kg/min, 1], mL/kg·min: [mL/kg/min, 1], mL/kg*min: [mL/kg/min, 1], ml/kg*min: [mL/kg/min, 1], mL/min*kg: [mL/kg/min, 1]}
  flow: {L/min: [L/min, 1]}

# Each value of SleepAnalysis, without its prefix: whether it is sleep, and its own daily figure.
sleep:
  InBed: {asleep: false, name: Time in bed}
  Awake: {asleep: false}
  Asleep: {asleep: true}
  AsleepUnspecified: {asleep: true}
  AsleepCore: {asleep: true, name: Light sleep}
  AsleepDeep: {asleep: true, name: Deep sleep}
  AsleepREM: {asleep: true, name: REM sleep}

# An ActivitySummary's attributes: the type that each stands in for, and its unit if none is given.
summaries:
  activeEnergyBurned: [ActiveEnergyBurned, kcal]
  appleExerciseTime: [AppleExerciseTime, min]

# The Health app's own name, under which it keeps what the person typed in.
typed_in: [Health, Santé, Salud, Salute, Saúde, Gezondheid, Hälsa, Helse, Sundhed, Zdrowie, Здоровье, 健康, ヘルスケア, 건강]

# Types with one of these in their name are left out, and counted together so that none is named.
sensitive:
  [Alcohol, Sexual, Menstrua, menstrual, Ovulation, Cervical, Contracepti, Pregnancy, Lactation,
   Progesterone, BasalBodyTemperature, Vaginal, Pelvic, Breast, HotFlashes, Bladder, Mood]
