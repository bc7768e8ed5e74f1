# The words of a prescription's instructions. Model-written.
# Abbreviations such as BID, and the ways to say "as needed", are in drugs.yaml.

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
          twelve: 12, fourteen: 14, thirty: 30}

# What is counted. Each is the start of a word.
counted: [tab, cap, pill, puff, spray, drop, patch, softgel, sachet, packet, dose, inhalation, gumm,
          suppositor, lozenge, film]

# As shown -> the words that mean it.
times_of_day:
  in the morning: [morning, mornings, breakfast, qam, mane, waking]
  at noon: [noon, midday, lunch, lunchtime]
  in the afternoon: [afternoon]
  in the evening: [evening, evenings, dinner, supper, qpm]
  at night: [night, nightly, nocte]
  at bedtime: [bedtime, bed, qhs, hs]

weekdays:
  Mon: [mon, monday, mondays, mwf]
  Tue: [tue, tues, tuesday, tuesdays]
  Wed: [wed, wednesday, wednesdays, mwf]
  Thu: [thu, thur, thurs, thursday, thursdays]
  Fri: [fri, friday, fridays, mwf]
  Sat: [sat, saturday, saturdays]
  Sun: [sunday, sundays]
