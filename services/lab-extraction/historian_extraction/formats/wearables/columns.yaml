# The columns of Oura's, Whoop's and Fitbit's CSV exports. Model-written.
# Headers match whatever their case, accents and punctuation, and with or without a bracketed unit.

# What a column may hold.
# name, unit  what the record calls it. Each name is in the biomarker catalogue.
# most        the highest value that makes sense, in that unit. It also tells 1.234 from 1,234.
# grows       a running total, which is not final on the newest day, and may be zero
# whole       a count
figures:
  steps: {name: Steps, unit: steps, most: 200000, grows: true, whole: true}
  floors: {name: Flights climbed, most: 999, grows: true, whole: true}
  active_energy: {name: Active energy, unit: kcal, most: 30000, grows: true}
  all_energy: {name: Calories burned, unit: kcal, most: 30000, grows: true}
  intake: {name: Energy intake, unit: kcal, most: 30000}
  sedentary: {name: Sedentary time, unit: min, most: 1500, grows: true}
  workout: {name: Workout time, unit: min, most: 1500, grows: true}
  asleep: {name: Sleep duration, unit: h, most: 24}
  in_bed: {name: Time in bed, unit: h, most: 24}
  light: {name: Light sleep, unit: h, most: 24}
  deep: {name: Deep sleep, unit: h, most: 24}
  rem: {name: REM sleep, unit: h, most: 24}
  efficiency: {name: Sleep efficiency, unit: "%", most: 100}
  latency: {name: Sleep latency, unit: min, most: 600}
  resting_pulse: {name: Resting heart rate, unit: bpm, most: 250}
  sleeping_pulse: {name: Sleeping heart rate, unit: bpm, most: 250}
  average_pulse: {name: Daily average heart rate, unit: bpm, most: 250, grows: true}
  highest_pulse: {name: Daily maximum heart rate, unit: bpm, most: 300, grows: true}
  rmssd: {name: Nightly average HRV (RMSSD), unit: ms, most: 500}
  breathing: {name: Daily average respiratory rate, unit: breaths/min, most: 80}
  oxygen: {name: Daily average oxygen saturation, unit: "%", most: 100}
  skin: {name: Skin temperature, unit: °C, most: 45}
  weight: {name: Weight, most: 999}
  bmi: {name: BMI, unit: kg/m², most: 150}
  fat: {name: Body fat, unit: "%", most: 100}

# For each app, `columns` gives the headers of each figure and of the columns that date a row or
# tell one table from another. `per` is how many of the file's unit make one of the record's.
apps:
  Oura:
    per: {asleep: 3600, in_bed: 3600, light: 3600, deep: 3600, rem: 3600, latency: 60}
    columns:
      date: [date, day]
      asleep: [Total Sleep Duration, Total Sleep Time]
      in_bed: [Total Bedtime]
      light: [Light Sleep Duration, Light Sleep Time]
      deep: [Deep Sleep Duration, Deep Sleep Time]
      rem: [REM Sleep Duration, REM Sleep Time]
      efficiency: [Sleep Efficiency]
      latency: [Sleep Latency]
      resting_pulse: [Lowest Resting Heart Rate]
      sleeping_pulse: [Average Resting Heart Rate]
      rmssd: [Average HRV]
      breathing: [Respiratory Rate]
      steps: [Steps]
      active_energy: [Activity Burn]
      all_energy: [Total Burn]
      unworn: [Non-wear Time]
      # With any header that ends in "Score", these are known and left out.
      other:
        [Awake Time, Restless Sleep, Sleep Timing, Bedtime Start, Bedtime End, Temperature Deviation,
         Temperature Trend Deviation, Target Calories, Equivalent Walking Distance, Daily Movement,
         Inactive Time, Rest Time, Low Activity Time, Medium Activity Time, High Activity Time,
         Average MET, Long Periods of Inactivity]
    # A person's own sheet would not have one of these.
    telling:
      [Lowest Resting Heart Rate, Average Resting Heart Rate, Average HRV, Total Bedtime, Activity Burn,
       Total Burn, Bedtime Start, Bedtime End, Readiness Score, Activity Score, Total Sleep Score,
       Resting Heart Rate Score, HRV Balance Score, Temperature Deviation, Non-wear Time, Average MET,
       Equivalent Walking Distance]

  # In English, German, Spanish, French, Portuguese and Italian.
  Whoop:
    per: {asleep: 60, in_bed: 60, light: 60, deep: 60, rem: 60}
    columns:
      start: [Cycle start time, Startzeit des Zyklus, Zyklusstartzeit, Hora de inicio del ciclo, Heure de début du cycle, Hora de início do ciclo, Ora di inizio ciclo]
      end: [Cycle end time, Endzeit des Zyklus, Zyklusendzeit, Hora de finalización del ciclo, Heure de fin du cycle, Hora de fim do ciclo, Ora di fine ciclo]
      wake: [Wake onset, Beginn des Aufwachens, Aufwachbeginn, Inicio de la vigilia, Premiers signes de réveil, Início da vigília, Inizio del risveglio]
      nap: [Nap, Nickerchen, Siesta, Sieste, Sesta, Riposo breve]
      workout_start: [Workout start time, Startzeit des Trainings, Hora de inicio del entrenamiento, Heure de début de l'entraînement, Hora de início do treino, Ora di inizio allenamento]
      workout: [Duration, Dauer, Duración, Durée, Duração, Durata]
      resting_pulse: [Resting heart rate, Ruheherzfrequenz, Frecuencia cardíaca en reposo, Fréquence cardiaque au repos, Frequência cardíaca em repouso, Frequenza cardiaca a riposo]
      rmssd: [Heart rate variability, HRV, Herzfrequenzvariabilität, Variabilidad de la frecuencia cardíaca, Variabilité de la fréquence cardiaque, Variabilidade da frequência cardíaca, Variabilità della frequenza cardiaca]
      skin: [Skin temp, Hauttemperatur, Temp. cutánea, Température cutanée, Temp. da pele]
      oxygen: [Blood oxygen, Blutsauerstoff, Oxígeno en sangre, Niveau d'oxygène, de oxigênio no sangue, Ossigeno nel sangue]
      all_energy: [Energy burned, Verbrannte Energie, Energía quemada, Dépense énergétique, Energia queimada, Energia bruciata]
      highest_pulse: [Max HR, Max HF, FC máx.]
      average_pulse: [Average HR, Durchschnittliche HF, FC promedio, FC moyenne, FC média]
      breathing: [Respiratory rate, Atemfrequenz, Frecuencia respiratoria, Fréquence respiratoire, Frequência respiratória, Frequenza respiratoria]
      asleep: [Asleep duration, Schlafdauer, Duración del sueño, Durée du sommeil, Duração do sono, Durata del sonno]
      in_bed: [In bed duration, Dauer im Bett, Tiempo en la cama, Temps passé au lit, Duração na cama, Tempo a letto]
      light: [Light sleep duration, Dauer des Leichtschlafs, Duración de sueño ligero, Durée du sommeil léger, Duração do sono leve, Durata del sonno leggero]
      deep: [Deep (SWS) duration, Dauer des Tiefschlafs, Duración de sueño profundo, Durée du sommeil profond, Duração profundo, Durata profondo]
      rem: [REM duration, Dauer des REM-Schlafs, Duración de sueño REM, Durée du sommeil paradoxal, Duração REM, Durata REM]
      efficiency: [Sleep efficiency, Schlafeffizienz, Eficiencia del sueño, Efficacité du sommeil, Eficácia do sono, Efficienza del sonno]
      other:
        [Cycle timezone, Zeitzone des Zyklus, Zona horaria del ciclo, Fuseau horaire du cycle, Fuso horário do ciclo,
         Fuso orario ciclo, Sleep onset, Beginn des Schlafs, Inicio del sueño, Premiers signes de sommeil,
         Início do sono, Inizio del sonno]
    # The columns of physiological_cycles.csv in their order, by which other languages are read.
    layout:
      [Cycle start time, Cycle end time, Cycle timezone, Recovery score %, Resting heart rate (bpm),
       Heart rate variability (ms), Skin temp (celsius), Blood oxygen %, Day Strain, Energy burned (cal),
       Max HR (bpm), Average HR (bpm), Sleep onset, Wake onset, Sleep performance %, Respiratory rate (rpm),
       Asleep duration (min), In bed duration (min), Light sleep duration (min), Deep (SWS) duration (min),
       REM duration (min), Awake duration (min), Sleep need (min), Sleep debt (min), Sleep efficiency %,
       Sleep consistency %]

  # In English and German.
  Fitbit:
    per: {asleep: 60, in_bed: 60, light: 60, deep: 60, rem: 60}
    columns:
      date: [Date, Datum]
      start: [Start Time, Startzeit]
      end: [End Time, Endzeit]
      weight: [Weight, Gewicht]
      bmi: [BMI]
      fat: [Fat, Fett]
      intake: [Calories In, Aufgenommene Kalorien]
      all_energy: [Calories Burned, Verbrannte Kalorien]
      steps: [Steps, Schritte]
      floors: [Floors, Stockwerke, Etagen]
      sedentary: [Minutes Sedentary, Minuten im Sitzen]
      active_energy: [Activity Calories, Aktivitätskalorien]
      asleep: [Minutes Asleep, Minuten geschlafen]
      in_bed: [Time in Bed, Zeit im Bett]
      rem: [Minutes REM Sleep, Minuten REM-Schlaf]
      light: [Minutes Light Sleep, Minuten leichter Schlaf]
      deep: [Minutes Deep Sleep, Minuten Tiefschlaf]
      other:
        [Distance, Strecke, Minutes Lightly Active, Minutes Fairly Active, Minutes Very Active,
         Minutes Awake, Number of Awakenings]
    # The titles of its sections.
    titles: [Body, Foods, Activities, Sleep, Food Log, Körper, Lebensmittel, Aktivitäten, Schlaf]
    telling: [Minutes Sedentary, Minutes Lightly Active, Minutes Very Active, Number of Awakenings, Minuten im Sitzen]

# A cell with no value, and a cell that says no.
blank: ["", "-", "--", "–", "—", n/a, na, "#n/a", nan, none, "null", k. a., k.a.]
untrue: ["false", falsch, falso, faux, "no", nein, non, não, "0", ""]

# The first word of a row that someone added under the days.
totals: [total, totals, sum, average, avg, mean, summe, gesamt, mittelwert, moyenne, promedio, media]
