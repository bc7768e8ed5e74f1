# Words of a report's heading, other than its labels. Model-written. Case and accents don't count.
months:
  - january, jan, enero, ene, janvier, janv, januar, jänner, gennaio, gen, janeiro
  - february, feb, febrero, février, févr, fév, februar, febbraio, fevereiro
  - march, mar, marzo, mars, märz, maerz, mrz, março
  - april, apr, abril, abr, avril, avr, aprile
  - may, mayo, mai, maggio, mag, maio
  - june, jun, junio, juin, juni, giugno, giu, junho
  - july, jul, julio, juillet, juil, juli, luglio, lug, julho
  - august, aug, agosto, ago, août
  - september, sep, sept, septiembre, setiembre, septembre, settembre, set, setembro
  - october, oct, octubre, octobre, oktober, okt, ottobre, ott, outubro, out
  - november, nov, noviembre, novembre, novembro
  - december, dec, diciembre, dic, décembre, dezember, dez, dicembre, dezembro

# What may stand between a label and its date.
fillers: n, date, dt, time, on, at, and, of, am, pm, a, p, m, h, hrs, dd, mm, yy, yyyy, jj, aa, aaaa, tt, jjjj, gg, d, sample, specimen, el, de, la, las, y, hora, fecha, muestra, le, du, et, heure, effectué, début, vom, um, uhr, uhrzeit, zeit, datum, il, del, e, ora, ore, alle, data, campione, em, da, do, às, amostra, ngày, giờ, phút, lúc, au, laboratoire, domicile, ct, pt, est, edt, cst, cdt, mst, mdt, pst, pdt, gmt, utc, ist, mon, tue, wed, thu, fri, sat, sun, monday, tuesday, wednesday, thursday, friday, saturday, sunday, lunes, martes, miércoles, jueves, viernes, sábado, domingo, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, montag, dienstag, mittwoch, donnerstag, freitag, samstag, lunedì, martedì, mercoledì, giovedì, venerdì, sabato

# Beside a label, these make the date that of another sample, or of something else.
another_time: dose, dosis, medication, previous, previously, prev, prior, last, earlier, past, historical, next, repeat, due, anterior, anteriores, previo, previa, última, último, próxima, próximo, précédent, précédente, précédents, antérieur, antérieurs, antériorité, antériorités, dernier, dernière, prochain, vorwert, vorwerte, vorbefund, letzte, letzter, vorherige, nächste, precedente, precedenti, prossimo, trước

sexes:
  male: m, male, man, masculino, masc, hombre, varón, masculin, homme, männlich, maschio, maschile, nam
  female: f, w, female, woman, femenino, fem, mujer, féminin, femme, weiblich, femmina, femminile, feminino, nữ
  other: other, diverse, divers, intersex, otro, autre, altro, outro

# Left off the front of the patient's name.
titles: mr, mrs, ms, miss, mme, mlle, monsieur, madame, herr, frau, sr, sra, sig

# "Smith, MD" is not a patient.
degrees: md, do, dr, np, pa, rn, phd, mbbs, frcpa, inc, llc, ltd

# A name with one of these words may be a laboratory's.
laboratories: lab, labs, laboratory, laboratories, labcorp, pathology, diagnostics, diagnostic centre, diagnostic center, laboratorio, laboratorios, laboratoire, laboratoires, labor, laboratorium, labormedizin, laborzentrum, laboratori, gemeinschaftslabor, zentrallabor, mvz, análises clínicas, análisis clínicos, analisi cliniche, biologie médicale, centro diagnostico, trung tâm xét nghiệm, phòng xét nghiệm, khoa xét nghiệm
institutions: hospital, clinic, medical center, medical centre, health, clínica, centro, clinique, hôpital, klinikum, klinik, ospedale, istituto, bệnh viện, phòng khám
# But not with one of these.
not_a_name: performing, referring, report, results, result, director, technician, test, tests, no, number, reference, id, informe, resultados, résultats, compte rendu, befund, referto, laudo, relatório, kết quả, www, com, page

# Words of languages whose dates are never month-first. Their labels count too.
day_first_words: resultado, resultados, unidades, unidade, valores, referencia, prueba, análisis, résultat, résultats, valeurs, unités, unité, examens, ergebnis, einheit, referenzbereich, normbereich, befund, laborbefund, risultato, risultati, valori, riferimento, unità, referto, analisi, exame, nghiệm, chiếu

# Patterns for an address, a telephone number or a licence. Here case counts.
places:
  mdy:
    - '[A-Za-z], ?(?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ALN]|K[SY]|LA|M[AEINOST]|N[CDEHJMVY]|O[HKR]|PR|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]),? ?\d{5}(?:-\d{4})?(?!\d)'
    # These three are also an identifier and two degrees.
    - '\d [\w .]{2,30} (?:St|Street|Ave|Avenue|Rd|Road|Blvd|Drive|Way|Lane|Pike|Parkway)\b[\w\s.,#]{2,50}, (?:ID|MD|PA) \d{5}(?!\d)'
    - 'CLIA\D{0,16}\d\dD\d{7}'
    - '\bNPI[ #:]{1,4}[12]\d{9}(?!\d)'
  dmy:
    # Australia, the United Kingdom and India.
    - '[A-Za-z],? (?:NSW|VIC|QLD|TAS|ACT|SA|WA|NT),? [02-7]\d{3}(?![\w.,/-]\d|\d)'
    - '[a-z]{3},? [A-PR-UWYZ][A-HK-Y]?\d[\dA-Z]? \d[ABD-HJLNP-UW-Z]{2}(?=$|[\t\n,.]| [·|•-])'
    - '(?i:mumbai|delhi|bengaluru|bangalore|chennai|kolkata|hyderabad|pune|ahmedabad|jaipur|lucknow)[ ,–-]{1,3}\d{3} ?\d{3}(?!\d)'
    - '(?:, |\d )(?i:australia|new zealand|united kingdom|england|scotland|ireland|india|pakistan|malaysia|singapore|france|germany|italy|spain|portugal|brazil|vietnam)(?=$|[\t\n])'
    - '(?<![\d:] )(?<!\d)\+ ?(?:3[1-49]|351|353|4[1349]|55|6[0145]|84|9[12])[ (.-]{1,2}\d[\d ().-]{7}'
    # Their health numbers and their accrediting bodies.
    - '\bNHS (?i:no|number|foundation|trust)\b|\b(?:UKAS|NABL|NATA)\b|Medicare (?i:no|number)[.: \t]{1,4}[2-6]\d{3} ?\d{5} ?\d\b'

# Signs of a lab report.
lab_titles: laboratory report, lab report, laboratory results, lab results, pathology report, informe de laboratorio, resultados de laboratorio, examens biologiques, biologie médicale, laborbefund, laborbericht, referto di laboratorio, esami di laboratorio, laudo laboratorial, exames laboratoriais, kết quả xét nghiệm
range_headings: reference range, reference ranges, reference interval, reference value, reference values, ref range, ref ranges, ref interval, normal range, valores de referencia, valor de referencia, rango de referencia, intervalo de referencia, valeurs de référence, valeurs normales, referenzbereich, normbereich, normwert, valori di riferimento, intervallo di riferimento, tham chiếu, trị số bình thường
findings: detected, undetected, negative, positive, reactive, nonreactive, no growth, detectado, detectable, negativo, positivo, negativa, positiva, reactivo, détecté, négatif, positif, négative, nachgewiesen, nachweisbar, negativ, positiv, rilevato, rilevabile, reagente, detectável, âm tính, dương tính, phát hiện
specimen_words: pcr, swab, serum, plasma, urine, inr, hba1c, esr, blood group, culture, hisopado, suero, orina, écouvillon, nasopharyngé, abstrich, urin, tampone, siero, soro, urina, dịch tỵ hầu
lab_words: lab, laboratory, pathology, specimen, sample, blood, serum, plasma, urine, swab, pcr, result, results, test, laboratorio, muestra, resultado, resultados, laboratoire, résultat, résultats, labor, ergebnis, befund, risultato, risultati, referto, exame, amostra, xét nghiệm, kết quả

# Signs of other papers. It takes two of one kind, or one as the title.
other_papers:
  imaging: echocardiography, echocardiogram, ultrasound, sonographer, sonography, radiology, radiologist, radiograph, x ray, mri, ct scan, computed tomography, mammogram, mammography, imaging, dexa, densitometry, electrocardiogram, ecg, doppler, impression, findings, technique, contrast, ventricle, atrium, ejection fraction, sinus rhythm, ecografía, ecocardiograma, radiografía, resonancia, tomografía, hallazgos, ventrículo, échographie, échocardiographie, radiographie, irm, ventricule, sonographie, echokardiographie, röntgen, mrt, radiologie, ventrikel, ecocardiogramma, risonanza, radiologia, ventricolo, ultrassonografia, ressonância, achados, siêu âm, x quang, chẩn đoán hình ảnh
  invoice: invoice, amount due, balance due, total due, subtotal, unit price, price, qty, payment, amount, vat, factura, importe, precio, iva, facture, montant, tva, prix, à payer, rechnung, betrag, rechnungsbetrag, mwst, iban, fattura, importo, prezzo, fatura, nota fiscal, preço, pagamento, hóa đơn, thành tiền, đơn giá
  letter: dear, sincerely, yours faithfully, kind regards, best regards, thank you for referring, thank you for seeing, discharge summary, hospital course, discharge medications, chief complaint, history of present illness, assessment and plan, estimado, estimada, atentamente, informe de alta, cher, chère, confrère, cordialement, confraternellement, sehr geehrte, sehr geehrter, grüßen, arztbrief, entlassungsbrief, gentile, egregio, cordiali saluti, lettera di dimissione, prezado, prezada, atenciosamente, kính gửi, trân trọng
  prescription: prescription, rx, refills, dispense, tablet, tablets, capsule, capsules, pharmacy, receta, comprimidos, ordonnance, comprimé, rezept, tabletten, ricetta, compresse, receita, đơn thuốc

# The title of another paper is a short line with one of its `kinds` or `reports`, or what follows one of its `labels`.
titles_of:
  kinds: echocardiogram, echocardiography, echo, ultrasound, sonography, radiograph, x ray, xray, mri, ct, pet, computed tomography, magnetic resonance, mammogram, mammography, dexa, dxa, densitometry, bone density, electrocardiogram, ecg, ekg, eeg, holter, stress test, spirometry, pulmonary function, sleep study, colonoscopy, endoscopy, gastroscopy, angiography, biopsy, discharge, referral, consultation, operative, progress note, clinic note, visit summary, prescription, invoice, vaccination, immunization, ecografía, ecocardiograma, radiografía, resonancia, tomografía, informe de alta, receta, factura, échographie, échocardiographie, radiographie, irm, hospitalisation, ordonnance, facture, sonographie, echokardiographie, röntgen, mrt, arztbrief, entlassungsbrief, rezept, rechnung, ecocardiogramma, risonanza, dimissione, ricetta, fattura, ultrassonografia, ressonância, receita, siêu âm, x quang, giấy ra viện, đơn thuốc
  reports: report, summary, letter, note, certificate, informe, compte rendu, lettre, befund, befundbericht, bericht, referto, lettera, laudo, relatório, kết quả
  labels: exam, examination, study, procedure, exam type, study type, examen, estudio, exploración, untersuchung, esame, exame
  # With one of these it is a letterhead, unless it has one of the `reports`.
  places: hospital, clinic, center, centre, centers, department, dept, laboratory, lab, unit, institute, associates, group, services, service, ltd, inc, llc, street, road, avenue, suite, dr, clínica, centro, servicio, clinique, hôpital, cabinet, klinik, klinikum, praxis, ospedale, istituto, bệnh viện, khoa
  abbreviations: ct, mri, mr, pet, ecg, ekg, eeg, dexa, dxa, irm, mrt, tte, tee, 2d, 3d, pa, ap, iv
  # A paper with one of these and no title is a letter.
  greetings: dear, estimado, estimada, cher, chère, sehr geehrte, sehr geehrter, gentile, egregio, prezado, prezada, kính gửi
