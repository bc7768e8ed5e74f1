# The words that people put in spreadsheets, in English, Spanish, French, German, Italian, Portuguese
# and Vietnamese. Model-written. Case, accents and punctuation don't matter.

# What a column or a row holds, by its whole heading.
headings:
  collected: [collected, collection date, date collected, collected on, collection, drawn, draw date,
    date drawn, sample date, specimen date, date of collection, taken, date taken, collection time,
    fecha de toma, fecha de extracción, date de prélèvement, prélèvement, Entnahme, Entnahmedatum,
    Abnahme, Abnahmedatum, data prelievo, data del prelievo, data da coleta, coleta, ngày lấy mẫu]
  date: [date, dates, when, timestamp, datetime, date time, date and time, tested, tested on, measured,
    measured at, recorded, fecha, Datum, Zeitpunkt, Messdatum, Untersuchungsdatum, data, ngày, thời gian]
  reported: [reported, report date, date reported, result date, resulted, received, date received,
    issued, Befunddatum, fecha de informe, data referto]
  day: [day, weekday, día, jour, Tag, Wochentag, giorno, thứ]
  month: [month, mes, mois, Monat, mese, tháng]
  year: [year, año, année, Jahr, anno, năm]
  time: [time, time of day, hora, heure, Uhrzeit, Zeit, ora, orario, horário, giờ]
  name: [test, tests, test name, name, marker, markers, marker name, biomarker, biomarkers, analyte,
    component, component name, parameter, parameters, measurement, measure, metric, item, lab test,
    blood test, labs, observation, investigation, assay, description, what, vital, exam, prueba, análisis,
    analito, parámetro, determinación, nombre, examen, marcador, analyse, analyses, paramètre, nom,
    marqueur, Untersuchung, Laborwert, Blutwert, Bezeichnung, Analyt, Messgröße, esame, esami, analisi,
    nome, exame, exames, teste, xét nghiệm, tên xét nghiệm, chỉ số, tên, thông số]
  value: [result, results, value, values, reading, level, your value, your result, my result, my value,
    result value, test result, observed value, current result, resultado, resultados, valor, résultat,
    résultats, valeur, Wert, Werte, Ergebnis, Messwert, Resultat, risultato, valore, esito, kết quả,
    giá trị]
  unit: [unit, units, uom, unit of measure, unit of measurement, result unit, result units, unidad,
    unidades, unité, unités, Einheit, Einheiten, Maßeinheit, unità di misura, um, u m, udm, unità,
    unidade, đơn vị, đơn vị tính]
  range: [range, reference, ref, normal, normal values, normal value, norm, interval, limits, rango,
    referencia, valores normales, VR, VN, référence, normes, norme, valeurs normales, valeurs usuelles,
    Referenz, Referenzbereich, Referenzwert, Referenzwerte, Normbereich, Normalbereich, Normwert,
    Normwerte, Normalwert, Normalwerte, riferimento, valori normali, intervallo, valores normais,
    tham chiếu, bình thường, trị số bình thường, giá trị bình thường, chỉ số bình thường, CSBT]
  low: [low, lower, min, minimum, lower limit, lower bound, low limit, from, LLN, mínimo, límite inferior,
    limite inférieure, Untergrenze, untere Grenze, von, minimo, limite inferiore, thấp, giới hạn dưới]
  high: [high, upper, max, maximum, upper limit, upper bound, high limit, to, ULN, máximo,
    límite superior, limite supérieure, Obergrenze, obere Grenze, bis, massimo, limite superiore, cao,
    giới hạn trên]
  flag: [flag, flags, status, abnormal, abnormal flag, interpretation, h l, high low, estado, indicador,
    statut, Bewertung, Kennzeichen, stato, đánh giá]
  comparator: [comparator, operator, qualifier, sign]
  lab: [lab, laboratory, lab name, performing lab, facility, clinic, source, location, where, laboratorio,
    laboratoire, labo, Labor, phòng xét nghiệm, bệnh viện, nơi xét nghiệm]
  doctor: [doctor, physician, provider, ordered by, ordering doctor, ordering provider, prescriber,
    prescribed by, médico, médecin, Arzt, bác sĩ]
  notes: [note, notes, comment, comments, remark, remarks, context, nota, notas, comentario, comentarios,
    observaciones, commentaire, commentaires, remarque, remarques, Notiz, Notizen, Bemerkung,
    Bemerkungen, Kommentar, Anmerkung, commenti, observações, obs, ghi chú]
  specimen: [specimen, sample, specimen type, sample type, muestra, échantillon, Material, campione,
    amostra, mẫu, bệnh phẩm]
  loinc: [loinc, loinc code]
  section: [panel, category, group, section, categoría, grupo, catégorie, Kategorie, Gruppe, gruppo, nhóm]
  patient: [patient, patient name, person, who, member, family member, paciente, persona, personne,
    paziente, pessoa, bệnh nhân, họ tên, họ và tên]
  drug: [medication, medications, medication name, medicine, medicines, med, meds, drug, drug name,
    supplement, medicamento, medicación, fármaco, médicament, Medikament, Medikamente, Arzneimittel,
    Präparat, remédio, thuốc, tên thuốc]
  dose: [dose, dosage, strength, dosis, posologie, Dosierung, Stärke, dosaggio, dosagem, liều, liều dùng,
    liều lượng]
  frequency: [frequency, how often, schedule, directions, frecuencia, fréquence, Häufigkeit, Einnahme,
    frequenza, frequência, tần suất, cách dùng]
  start: [start, started, start date, date started, since, inicio, fecha de inicio, desde, début,
    date de début, depuis, Beginn, seit, Startdatum, inizio, data inizio, data di inizio, data de início,
    bắt đầu, ngày bắt đầu]
  end: [end, ended, end date, stop, stopped, stop date, date stopped, until, discontinued, fin,
    fecha de fin, hasta, date de fin, Ende, Enddatum, fine, data fine, data di fine, fim, término,
    data de fim, kết thúc, ngày kết thúc]
  reason: [reason, for, purpose, indication, condition, motivo, motif, raison, Grund, lý do]
  active: [active, current, taking, still taking, activo, actif, aktiv, attivo, ativo]
  other: [id, "#", "no", nr, n, number, row, index, STT, age, sex, gender, week, wk, code, method, order,
    order id, accession, mrn, patient id, phone, cost, price, edad, semana, semaine, Alter, Woche, KW,
    età, idade, tuổi]

# A heading that is no marker, and has one of these in it, is of that kind. The first kind wins.
within_headings:
  other: [birth, dob, born, nacimiento, naissance, Geburtsdatum, geboren, geb, nascita, nascimento,
    ngày sinh, printed, exported, generated, updated, created, as of, Stand, next, due]
  summary: [average, averages, avg, mean, median, change, changes, delta, diff, difference, trend, target,
    targets, goal, goals, optimal, ideal, previous, prior, latest, last, std dev, stdev, sd, variance, vs,
    loss, lost, gain, highest, lowest, promedio, media, cambio, diferencia, objetivo, meta, anterior,
    moyenne, variation, évolution, écart, objectif, cible, antériorité, précédent, Durchschnitt,
    Mittelwert, Änderung, Veränderung, Differenz, Ziel, Zielwert, Zielbereich, Vorwert, variazione,
    differenza, obiettivo, precedente, variação, diferença, alvo, trung bình, thay đổi, mục tiêu]
  collected: [collected, collection, drawn]
  date: [date, fecha, Datum, data, ngày]
  range: [range, ranges, reference, ref, rango, referencia, référence, Referenz, Norm, riferimento, rif,
    tham chiếu]
  unit: [unit, units, unidad, unité, Einheit, unità, unidade, đơn vị]
  flag: [flag, status]
  notes: [note, notes, comment, comments]

lists:
  # Whole headings of figures that are worked out from the results.
  summaries: [total, totals, sum, count, "%", Δ, Ø, Summe, Gesamt, Anzahl, totale, tổng]
  # Tests whose names sound like summaries.
  not_summaries: [target cells, codocytes, anion gap delta, blood loss, hearing loss]
  # The least and the most: a range's ends, or figures worked out from the results.
  extremes: [min, max, minimum, maximum, mínimo, máximo, massimo]
  no_value: [n a, na, n d, nt, null, nan, x, not tested, not measured, not taken, not available, missing,
    skipped, tbd, k a, n b, entfällt, ausstehend, folgt, nicht bestimmt, nicht gemessen, pendiente,
    no realizado, s d, en attente, en cours, non fait, non réalisé, in corso, non eseguito, pendente,
    não realizado, chưa có, không làm]
  # Beside a column of markers, these head a column of people.
  own_name: [name, nombre, nom, nome, tên]
  withdrawn: [cancelled, canceled, entered in error, invalid, rejected, void, anulado, annulé, storniert,
    annullato, cancelado]
  ditto: ['"', "''", 〃, „, ditto, same, idem, dito]
  ongoing: [ongoing, current, present, now, active, "yes", "y", "true", taking, still taking, continuing,
    actual, activo, sí, en curso, en cours, oui, laufend, aktuell, ja, in corso, atual, em uso, sim,
    đang dùng]
  stopped: [stopped, discontinued, inactive, ended, finished, completed, past, paused, on hold, "no", "n",
    "false", suspendido, arrêté, non, abgesetzt, nein, sospeso, suspenso, não, đã ngừng]
  urine: [urine, urinalysis, orina, urines, Urin, Urinstatus, Harn, urina, EAS, nước tiểu]
  blood_pressure: [blood pressure, BP, RR, pressure, sys dia, systolic diastolic, presión arterial, presión,
    tensión arterial, tensión, TA, PA, pression artérielle, Blutdruck, pressione, pressão, huyết áp, HA]
  # When in the day a reading was taken. "Pulse AM" is a pulse.
  times_of_day: [AM, PM, morning, noon, midday, afternoon, evening, night, bedtime, before breakfast,
    after breakfast, before lunch, after lunch, before dinner, after dinner, mañana, tarde, noche, matin,
    midi, soir, morgens, mittags, abends, mattina, sera, manhã, noite, sáng, chiều, tối]
  # Words around the parts of a date.
  in_dates: [st, nd, rd, th, of, the, at, "on", de, del, le, er, o, a, las, as, am, den, um, il, alle, ngày,
    tháng, thg, năm, lúc]
  # Markers that other tables have too: the weather, parcels, metals and food.
  everyday_markers: [weight, height, temperature, distance, iron, lead, copper, zinc, mercury, aluminum,
    sodium, potassium, calcium, magnesium, phosphorus, sugar, protein, cholesterol, vitamin A, vitamin C,
    vitamin D, steps, pH, HR, chloride, arsenic, cadmium, chromium, nickel, cobalt, manganese]
  # Headings that make a table with only those markers something else.
  not_health: [price, cost, amount, balance, revenue, sales, invoice, order, customer, product, qty,
    quantity, sku, tracking, parcel, package, shipment, carrier, destination, salary, budget, marketing,
    usd, eur, gold, silver, humidity, wind, rain, rainfall, precipitation, city, station, site, sets, reps,
    food, meal, serving, recipe, ingredient, precio, importe, humedad, prix, montant, humidité, Preis,
    Betrag, Luftfeuchtigkeit, Niederschlag, prezzo, umidità, preço, umidade]
  # Beside one of the first list, the second are in the diet and not in the blood.
  food: [calories, kcal, carbs, carbohydrates, fiber, fibre, Kalorien, calorías, calorie]
  nutrients: [sodium, potassium, calcium, magnesium, iron, zinc, protein, sugar, cholesterol, vitamin A,
    vitamin C, vitamin D]
  # Around a marker's name in a title.
  in_titles: [my, log, tracker, tracking, diary, history, readings, results, daily, home, chart, over time,
    mi, registro, de, suivi, mon, ma, mein, Tagebuch, Verlauf, diario]
  # A worksheet with one of these names is that person's.
  relatives: [me, mom, mum, mother, dad, father, wife, husband, partner, son, daughter, grandma, grandpa,
    mamá, papá, maman, mamma, Mutter, Vater, Oma, Opa, mãe, pai, mẹ, bố]
  # Two worksheets with two of these in their names are two people's. None is also a month or a word.
  first_names: [Adam, Alex, Alice, Amanda, Amy, Ana, Andrea, Andreas, Andrew, Angela, Ann, Anna, Anne,
    Anthony, Antonio, Ashley, Barbara, Ben, Bob, Brian, Camille, Carlos, Carmen, Carol, Charles, Chiara,
    Chris, Claire, Claudia, Daniel, Dave, David, Elena, Elizabeth, Emily, Emma, Eric, Eva, Francesca,
    Francesco, Francisco, George, Giovanni, Giulia, Giuseppe, Hannah, Hans, Helen, Hùng, Hương, Isabel,
    Jack, James, Jane, Jason, Javier, Jean, Jennifer, Jessica, Jim, João, Joe, John, José, Joseph, Juan,
    Julia, Julie, Karen, Kate, Kevin, Klaus, Laura, Linda, Linh, Lisa, Luca, Lucas, Lucía, Luis, Lukas,
    Manuel, Marco, Margaret, Maria, Marie, Mark, Martin, Mary, Matt, Matthew, Michael, Michel, Michelle,
    Miguel, Mike, Minh, Monika, Nancy, Nathalie, Nicolas, Olivia, Pablo, Paolo, Patricia, Paul, Paulo,
    Pedro, Peter, Petra, Pierre, Priya, Rachel, Raj, Richard, Robert, Sabine, Sam, Sandra, Sara, Sarah,
    Sofia, Sophie, Stefan, Stephen, Steve, Susan, Thomas, Tom, Tuấn, William]
  # A worksheet with one of these in its name is a topic or a place, and no person.
  worksheets: [sheet, data, raw, all, old, new, archive, summary, overview, dashboard, copy, lab, labs,
    blood, bloodwork, tests, panel, vitals, clinic, hospital, doctor, GP, Quest, Labcorp, left, right,
    fasting, before, after, hoja, datos, resumen, feuille, données, Tabelle, Daten, Übersicht, Labor,
    Blutwerte, foglio, dati, planilha, dados]
  # Kept private, as tobacco, alcohol and drugs are.
  drinks: [drinks, beer, beers, wine, Alkohol, alcool, Zigaretten, sigarette]
  # What people track beside their vital signs, and the catalogue doesn't hold.
  tracked: [mood, energy, stress, water, calories, pain, exercise, coffee, caffeine, alcohol, drinks,
    cigarettes, fatigue, headache, carbs, insulin dose]

flags:
  high: [H, HH, high, hi, above range, above normal, ↑, ↑↑, ▲, ⬆, alto, alta, elevado, élevé, haut, hoch,
    erhöht, elevato, cao, tăng]
  low: [L, LL, low, lo, below range, below normal, ↓, ↓↓, ▼, ⬇, bajo, baja, bas, niedrig, erniedrigt,
    basso, baixo, thấp, giảm]
  normal: ["N", normal, ok, in range, normale, bình thường]
  abnormal: [A, abnormal, out of range, critical, "!", anormal, anomalo, auffällig, bất thường]

# Headings that are too short or too common for the catalogue, and what they mean in a health table.
names:
  Systolic blood pressure: [sys, syst, systole, sistólica, systolique, systolisch, sistolica, PAS, TAS,
    tâm thu, presión sistólica, pressão sistólica, pressione sistolica, pressione massima,
    Blutdruck systolisch, huyết áp tâm thu]
  Diastolic blood pressure: [dia, diast, diastole, diastólica, diastolique, diastolisch, PAD, TAD,
    tâm trương, presión diastólica, pressão diastólica, pressione diastolica, pressione minima,
    Blutdruck diastolisch, huyết áp tâm trương]
  Heart rate: [pulso, pouls, polso, battiti, mạch, nhịp tim, frecuencia cardíaca, fréquence cardiaque,
    Herzfrequenz, frequenza cardiaca, frequência cardíaca, FC, bpm]
  Weight: [cân nặng, peso corporal, peso corporeo]
  Height: [talla, altura, estatura, Größe, altezza, chiều cao]
  BMI: [IMC]
  Temperature: [Temperatur, temperatura, Körpertemperatur, nhiệt độ]
  Waist circumference: [cintura, tour de taille, Bauchumfang, Taillenumfang, girovita, vòng eo]
  Steps: [pasos, pas, Schritte, passi, passos, số bước]
  Sleep duration: [hours slept, hours of sleep, sueño, sommeil, Schlaf, sonno, sono, giấc ngủ]
