# The words by which a table of results is read, in English, Spanish, French, German, Italian,
# Portuguese and Vietnamese. Model-written. Commas part the phrases. Case, accents and
# punctuation don't count.

# Column headings, by what the column holds.
columns:
  name: >-
    test, tests, test name, test description, name, analyte, analytes, investigation,
    investigations, parameter, parameters, component, examination, exam, description, assay, marker,
    biomarker, observation, determination, item, procedure, prueba, pruebas, examen, examenes,
    analisis, determinacion, determinaciones, parametro, parametros, estudio, analito, magnitud,
    analyse, analyses, examens, parametre, parametres, libelle, untersuchung, untersuchungen,
    analyt, bezeichnung, laborwert, analisi, esame, esami, descrizione, analita, exame, exames,
    analise, analises, teste, xet nghiem, ten xet nghiem, chi so, thong so, ten
  result: >-
    result, results, value, values, test result, test results, your result, your value, current,
    current result, current value, observed value, observed values, observed, patient value,
    today, finding, findings, in range, out of range, within range, outside range, abnormal,
    resultado, resultados, valor, valores, actual, atual, valor obtido, valor hallado, resultat,
    resultats, valeur, valeurs, actuel, du jour, ergebnis, ergebnisse, wert, messwert, befund,
    aktuell, aktueller wert, risultato, risultati, esito, valore, attuale, ket qua, gia tri, tri so
  previous: >-
    previous, prev, prior, last, earlier, former, past, historical, history, baseline, anterior,
    anteriores, previo, previos, ultimo, historico, resultado anterior, resultados anteriores,
    resultado previo, resultados previos, valor anterior, valor previo, res anterior, anteriorite,
    anteriorites, anterieur, anterieurs, antecedent, antecedents, precedent, precedents, dernier,
    resultat anterieur, resultats anterieurs, resultat precedent, resultats precedents,
    valeur anterieure, valeurs anterieures, valeur precedente, vorwert, vorwerte, vorbefund,
    vorbefunde, vorergebnis, letzter, letztes, vorheriger, vorheriges, precedente, precedenti,
    storico, risultato precedente, risultati precedenti, valore precedente, valori precedenti,
    esito precedente, ket qua truoc, ket qua cu, ket qua lan truoc, kq truoc, kq cu, lan truoc, truoc
  unit: >-
    unit, units, uom, unit of measure, unidad, unidades, unite, unites, einheit, einheiten,
    masseinheit, dimension, unita, unita di misura, u m, um, udm, u d m, unidade, don vi, don vi do
  range: >-
    reference, references, ref, range, ranges, interval, intervals, limits, expected, desirable,
    reference value, reference values, ref value, ref values, normal range, normal ranges,
    normal value, normal values, normal limits, expected value, expected values, expected result,
    standard range, biological, bio, biol, referencia, referencias, rango, rangos, intervalo,
    valor de referencia, valores de referencia, valores normales, valor normal, valores ref,
    valor ref, v r, vr, val ref, limites, valeurs de reference, valeur de reference, valeurs ref,
    valeurs normales, valeurs usuelles, normes, normales, intervalle, referenzbereich, referenz,
    referenzwert, referenzwerte, referenzintervall, normbereich, normalbereich, normwert, normwerte,
    normalwert, normalwerte, norm, bereich, riferimento, rif, valori di riferimento,
    valore di riferimento, valori normali, valori rif, intervallo, intervalli, valores normais,
    faixa, tham chieu, khoang tham chieu, gia tri tham chieu, tri so tham chieu, tri so binh thuong,
    chi so binh thuong, gia tri binh thuong, csbt
  # Beside a column of abnormal results it holds results, and otherwise ranges.
  normal: normal, binh thuong
  low: low, min, minimum, lower, lower limit, low limit, ref low, ref min, minimo, untergrenze
  high: high, max, maximum, upper, upper limit, high limit, ref high, ref max, maximo, massimo, obergrenze
  flag: >-
    flag, flags, status, abn, h l, indicator, alert, interpretation, alerta, marca, estado,
    indicador, indicateur, alerte, bewertung, kennz, markierung, segnalazione, sinal, co, danh gia
  other: >-
    method, methods, methodology, lab, site, code, loinc, comment, comments, note, notes, remarks,
    panel, section, department,
    specimen, sample, date, time, change, delta, trend, metodo, tecnica, codigo, muestra, fecha,
    observaciones, methode, technique, commentaire, datum, material, bemerkung, kommentar, metodica,
    codice, data, nota, ghi chu, phuong phap, may, thiet bi, stt, ngay

flags:
  high: h, hh, hi, high, critical high, alto, alta, elevado, elevada, eleve, haut, hoch, erhoht, elevato, cao, tang
  low: l, ll, lo, low, critical low, bajo, baja, bas, basse, niedrig, erniedrigt, basso, baixo, baixa, thap, giam
  abnormal: a, aa, abn, abnormal, critical, borderline, anormal, anomalo, pathologisch, bat thuong
  normal: n, normal, normale, binh thuong

# Results in words that hardly anything but a test has.
outcomes: >-
  negative, positive, neg, pos, not detected, detected, none detected, undetected, undetectable,
  reactive, non reactive, nonreactive, not reactive, weakly reactive, weakly positive, equivocal,
  indeterminate, inconclusive, no growth, immune, not immune, non immune, negativo, negativa,
  positivo, positiva, no detectado, detectado, no detectable, no reactivo, reactivo,
  no reactiva, reactiva, indeterminado,
  negatif, positif, non detecte, detecte, non reactif, reactif, negativ, positiv, nicht nachweisbar,
  nachweisbar, nicht nachgewiesen, nachgewiesen, nicht reaktiv, reaktiv, non rilevato, rilevato,
  non reattivo, reattivo, nao detectado, nao reagente, reagente, nao reativo, reativo, am tinh,
  duong tinh, khong phat hien, khong phan ung

# Results in words that other things may have too.
descriptions: >-
  absent, present, trace, traces, nil, none, none seen, not seen, rare, few, occasional, moderate,
  many, small, large, clear, cloudy, slightly cloudy, hazy, turbid, yellow, pale yellow,
  light yellow, dark yellow, straw, amber, colorless, ausente, ausentes, presente, presentes, trazas,
  escasos, escasas, amarillo, claro, transparente, turbio, absence, presence, absents, rares, jaune,
  limpide, clair, trouble, spur, spuren, gelb, klar, trub, vereinzelt, assente, assenti, tracce,
  giallo, giallo paglierino, limpido, torbido, tracos, raros, raras, amarelo, amarelo citrino, turvo,
  vet, vang, vang nhat, trong

# Printed where a result would be.
no_result: >-
  pending, to follow, see note, see comment, see below, see, cancelled, canceled, not done,
  not performed, tnp, qns, n a, na, insufficient, hemolyzed, haemolysed, in progress, pendiente,
  en curso, en cours, en attente, voir, folgt, siehe, ausstehend, in corso, in attesa, vedi,
  pendente, em andamento, ver, dang cho, cho ket qua

# A name that begins so is a fact about the person, the sample or the paper.
not_names: >-
  age, sex, gender, dob, d o b, date, time, born, name, patient, phone, tel, telephone, fax, mobile,
  address, page, id, pid, mrn, uhid, account, accession, order, ordered, report, reported, collected,
  collection, received, printed, registered, specimen, sample, lab no, room, ward, bed, suite, doctor,
  dr, physician, provider, ref, reference, npi, clia, version, status, height, weight, bmi, waist,
  dose, invoice, price, amount, edad, sexo, fecha, hora, paciente, nombre, telefono, direccion,
  pagina, muestra, medico, folio, talla, sexe, nom, adresse, dossier, poids, taille,
  prelevement, preleve, alter, geschlecht, datum, telefon, seite, auftrag, gewicht, material, eta,
  sesso, data, paziente, referto, campione, idade, telefone, amostra, tuoi, gioi tinh, ngay,
  dien thoai, dia chi, trang, nam sinh, ma so, ho ten, valores de referencia, valor de referencia,
  valeurs de reference, valori di riferimento, referenzbereich

# The lines of a table that explains results. `usual` ones name the range of the healthy.
categories:
  usual: >-
    normal, normale, normales, desirable, optimal, optimum, sufficient, sufficiency, adult, adults,
    non diabetic, negative, deseable, optimo, suficiente, adultos, adulto, souhaitable, adulte,
    erwachsene, desiderabile, ottimale, adulti, desejavel, otimo, binh thuong, nguoi lon
  others: >-
    borderline, high, low, very, near, above, below, moderate, moderately, mild, mildly, severe,
    severely, average, intermediate, increased, decreased, elevated, risk, stage, grade, category,
    target, goal, therapeutic, toxic, toxicity, deficient, deficiency, insufficient, insufficiency,
    prediabetes, pre diabetes, prediabetic, diabetes, diabetic, impaired, good, fair, poor, control,
    follicular, luteal, ovulation, ovulatory, postmenopausal, phase, trimester, pregnancy, child,
    children, newborn, smoker, smokers, soit, equals, entspricht, pari, extreme, group, level, non, to, or, and, of, for, alto, bajo, muy, limite,
    limitrofe, riesgo, deficiencia, insuficiencia, risque, haut, eleve, faible, carence, prediabete,
    diabete, objectif, risiko, hoch, erhoht, grenzwertig, mangel, zielwert, rischio, elevato, basso,
    carenza, risco, baixo, muito, nguy co, cao, thap

sexes:
  male: m, male, males, men, man, hombre, hombres, varon, varones, masculino, masculin, maschile, masc, homme, hommes, h, mann, manner, mannlich, uomo, uomini, maschi, maschio, u, homem, homens, nam
  female: f, female, females, women, woman, w, mujer, mujeres, femenino, feminin, femminile, fem, femme, femmes, frau, frauen, weiblich, donna, donne, femmine, femmina, d, mulher, mulheres, feminino, nu

# Units of several words and no slash. A sign such as % is left out.
long_units: >-
  of total hgb, of total hb, mm at 1 hr, mm in 1st hour, mm in 1 hr, mm 1st hr, mm n w, por campo,
  per campo, x campo

years: y, yr, yrs, year, years, anos, ans, jahre, jahren, j, anni, tuoi

# A line that begins so opens a comment.
comments: >-
  comment, comments, note, notes, interpretation, interpretive, remark, remarks, impression,
  conclusion, disclaimer, therapies, medications, guidelines, comentario, comentarios, nota, notas,
  observaciones, interpretacion, commentaire, commentaires, remarque, objectifs, kommentar, hinweis,
  bemerkung, beurteilung, commento, interpretazione, observacao, observacoes, obs, interpretacao,
  ghi chu, nhan xet, ket luan

# A line that begins so gives the result above in another unit.
restating: soit, equivale, equivalente a, equivalent to, entspricht, pari a, ou seja, es decir, tuong duong

# Words of a sentence to the patient, which no test has in its name.
advice: your, you, we, are, was, were, should, recommend, recommended, please, votre, vous, ihr, ihre, bitte, usted

# A line with one of these, and no result, opens a table that explains.
explaining: >-
  goal, goals, target, targets, guideline, guidelines, classification, criteria, categories,
  recommendations, interpretation, objetivo, objetivos, meta, metas, clasificacion, criterios,
  objectif, objectifs, recommandations, zielwert, zielwerte, obiettivo, obiettivi, muc tieu

# A line under a name that begins so says how the test was done.
methods: >-
  method, methodology, calculated, calculation, derived, measured, enzymatic, photometry,
  spectrophotometry, colorimetric, colorimetry, immunoassay, chemiluminescence, turbidimetry,
  immunoturbidimetry, nephelometry, impedance, electrical impedance, flow cytometry, microscopy,
  hexokinase, kinetic, ion selective, eclia, clia, cmia, elisa, hplc, ise, ifcc, jaffe, metodo,
  metodica, tecnica, calculado, calcule, calcolato, methode, technique, berechnet, phuong phap,
  fotometria, photometrie, espectrofotometria, colorimetria, colorimetrie, enzimatico, enzymatique,
  enzymatisch, quimioluminiscencia, quimioluminescencia, chimiluminescence, turbidimetria

# A label that begins so says what was tested.
samples: specimen, sample, material, muestra, amostra, campione, materiale, echantillon, benh pham

# Words that a name does not end on: it goes on in the next line.
joiners: of, and, with, by, for, in, to, de, del, des, du, di, della, da, do, en, em, et, por, par, und, im, anti

# A line that begins so, under a name, is the rest of that name.
tails: >-
  concentration, conc, ratio, binding, saturation, antibody, antibodies, ab, abs, absolute, antigen,
  igg, igm, iga, ige, bioavailable, bound, unbound, fraction, clearance, receptor, capacity, width,
  volume, index, isoenzyme, activity, sulfate, sulphate, globulin, corrected, ionized, ionised,
  postprandial, libre, libero, livre, ionico, ionise, corregido, corrige, glicosilada, glicada,
  glicata, glyquee, media, medio, moyen, moyenne

# In a title, they say what the results below were measured in.
specimens:
  urine: urine, urinalysis, urines, urinaire, orina, urin, urinstatus, harn, urina, uroanalisis, nuoc tieu
  blood: blood, serum, plasma, sangre, suero, sang, blut, sangue, siero, soro, mau
  # Titles that begin a section on blood, unless they name the urine.
  usual: >-
    panel, profile, function, chemistry, biochemistry, hematology, haematology, immunology,
    serology, endocrinology, hormones, lipids, diabetes, perfil, hemograma, hematologia, bioquimica,
    hormonas, bilan, hematologie, biochimie, blutbild, chemie, profilo, chimica, ematologia,
    emocromo, huyet hoc, sinh hoa

months: >-
  jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec, ene, abr, ago, set, dic, fev, avr, mai,
  jui, aou, mrz, okt, dez, gen, mag, giu, lug, ott, out

# Signs in words, as they come before the number of a range.
signs:
  "<": less than, below, under, menor de, menor a, menor que, inferior a, inferieur a, inf a, inf à, inf., inf. à, inf. a, inférieur à, unter, kleiner, inferiore a, minore di, dưới
  "<=": up to, upto, hasta, jusqu'à, bis, fino a, até, ate, < or =, <or=, </=
  ">": greater than, more than, above, over, mayor de, mayor a, mayor que, superior a, maior que, sup a, sup à, sup., sup. à, sup. a, supérieur à, über, größer, superiore a, maggiore di, oltre, acima de, trên
  ">=": at least, ab, > or =, >or=, >/=
