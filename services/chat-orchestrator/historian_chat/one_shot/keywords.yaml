# The words that steer retrieval in one-shot mode. Model-written.
# They decide only what comes first, so a missed word matters only when the record doesn't all fit.

# The first intent with a phrase in the question wins. `summary` yields to a named marker or drug,
# and "when" counts only after a sentence's first word. With none, it is `specific`.
intents:
  comparison: [compare, compared, comparing, comparison, vs, versus, before and after, before/after, difference between]
  correlation: [related to, relate to, relationship, linked to, link between, correlate, correlated, correlation, affect, affected, affecting, effect, impact, because of, caused, cause, when, while, since starting, since i started, after starting, after i, before i, after my, before my, after the, before the, help, helped]
  trend: [over time, over the years, trend, trends, trending, change, changed, changes, changing, improve, improved, improving, getting better, getting worse, going up, going down, gone up, gone down, progress]
  summary: [summarize, summarise, summary, overview, all, everything, overall, big picture, medical history, health history]

types:
  lab_result: [lab, labs, bloodwork, blood work, blood test, blood tests, test results, lab results]
  doctor_visit: [visit, visits, appointment, appointments, doctor, doctors, specialist, checkup, checkups]
  medication: [medication, medications, medicine, medicines, meds, drug, drugs, prescription, prescriptions, prescribed, pills, taking]
  intervention: [intervention, interventions, diet, diets, exercise, lifestyle, supplements, habit, habits]
  metric: [vitals, vital signs, metrics, wearable, measurements]
  vice: [vice, vices, drinking, smoking]
  condition: [condition, conditions, diagnosis, diagnoses, diagnosed, illness, illnesses, problems]
  procedure: [procedure, procedures, surgery, surgeries, operation, operations]
  immunization: [immunization, immunizations, immunisation, immunisations, vaccine, vaccines, vaccination, vaccinations, vaccinated, shot, shots, jab, jabs]
  document: [document, documents, letter, letters, report, reports]

# Not worth searching for, besides the words above.
common_words: >
  a about after again ago am an and any anything are as at average be been before began begin being
  better between bring but by can could current currently d date day days did do does doing done dose
  down dr during each earliest ever every explain find first for from get give go going gone got had
  has have having health highest history how i if in into is it its know last lately latest level
  levels like list ll look looked lowest m many me mean month months more most much my never new no
  normal not now number numbers of off often on or our out over past please reading readings recent
  recently record records result results s said saw say see seen should show since so some start
  started starting still stop stopped t take taken tell test tests than that the their them then
  there these they this those time times to today told took until up us value values ve was we week
  weeks were what whats where which who why will with worse would year years you your
