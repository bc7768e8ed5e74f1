# What stands before or above a fact in a report's heading. Model-written.
# Case, accents, spaces and punctuation don't count, and the longest label wins.
#   collected, received, reported, printed, requested, birth: dates of that kind
#   examined: the day that a letter or an imaging report is about. It never dates a lab report.
#   date: a date that doesn't say of what
#   name, family_name, given_name, sex, doctor, lab: the people and the laboratory
#   other: labels that are listed only so that they end a value, or aren't taken for a shorter one
en:
  collected: collected, collection, collection date, date collected, date of collection, date and time of collection, date time of collection, coll date, coll, collect date, collected date, drawn, draw date, date drawn, date of draw, blood draw, sample date, date of sample, specimen date, date of specimen, sampled, sampling, sampling date, date of sampling, sample taken, specimen taken, date taken, taken, obtained, sample collected, samples collected, specimen collected, sample collection, specimen collection, sample drawn, collected received
  received: date of sample receipt, date of specimen receipt, sample receipt, received, date received, received date, receipt date, date of receipt, receiving date, recd, rcvd, sample received, samples received, specimen received, accessioned, accession date
  reported: reported, report date, date reported, date of report, reported date, reporting date, resulted, result date, released, release date, issued, issue date, date of issue, date issued, authorised, authorized, verified, validated, approved, completed, finalized, date performed, performed
  printed: printed, print date, date printed, report printed, generated, created, date created, downloaded
  requested: requested, date requested, request date, ordered, order date, date ordered, referred, registered, registration date, reg date, date entered
  birth: dob, date of birth, birth date, birthday, born, birth, dob age, dob sex, dob age sex, dob age gender, dob gender
  examined: exam date, examination date, date of exam, date of examination, study date, date of study, scan date, date of scan, procedure date, date of procedure, visit date, date of visit, clinic date, date of clinic, date seen, discharge date, date of discharge, discharged
  date: date, observation date, letter date, date of letter, test date, date of test, date of service, service date
  name: name, patient, patient name, patient's name, name of patient, full name, pt name, client name, member name
  family_name: surname, last name, patient last name, patient surname, family name
  given_name: first name, patient first name, given name, given names, forename, forenames
  sex: sex, gender, legal sex, sex at birth, birth sex, age sex, age gender, sex age, gender age
  doctor: doctor, physician, clinician, ordering physician, ordering provider, ordering doctor, ordering dr, ordering clinician, ordered by, referred by, ref by, ref doctor, ref dr, referring doctor, referring physician, referrer, requested by, requesting doctor, requesting physician, requester, requestor, consultant, doctor name, physician name, gp
  lab: laboratory, lab name, laboratory name, performing lab, performing laboratory, performed at, testing laboratory
  other: age, id, patient id, patient no, patient number, patient details, patient information, patient info, patient report, patient address, patient phone, patient copy, patient results, doctor details, physician details, physician id, physician copy, test name, test, tests, result, results, units, address, phone, tel, fax, mrn, nhs no, lab no, laboratory no, laboratory report, laboratory results, laboratory director, specimen, specimen id, sample id, sample type, accession, account number, status, ward, fasting, collected by, collection site, collection centre, collection center, received by, reported by, performed by, verified by, place of birth, country of birth, last menses, lmp, expiry date, due date, admission date, admitted, page, ordered items
es:
  collected: fecha de toma, fecha toma, toma de muestra, toma de la muestra, fecha de toma de muestra, toma, fecha de extracción, fecha extracción, extracción, fecha de recolección, recolección, fecha de recogida, recogida, fecha de muestra, fecha de la muestra, fecha muestra, fecha de obtención, obtención, muestra tomada, fecha de muestreo
  received: fecha de recepción, recepción, recibido, recibida, fecha de ingreso, fecha de entrada
  reported: fecha de informe, fecha del informe, fecha informe, fecha de emisión, emisión, emitido, fecha de validación, validación, validado, fecha de resultado, fecha de resultados, fecha de reporte, fecha de entrega, informado
  printed: fecha de impresión, impresión, impreso
  requested: fecha de solicitud, solicitud, fecha de petición, petición, fecha de registro
  birth: fecha de nacimiento, nacimiento, fecha nac, fecha de nac, f nac, f nacimiento, nacido, nacida
  examined: fecha de estudio, fecha del estudio, fecha de exploración, fecha de alta, fecha de consulta
  date: fecha, fecha de análisis
  name: paciente, nombre, nombre del paciente, nombre completo, nombre y apellidos, apellidos y nombre, apellidos y nombres
  family_name: apellidos, apellido
  sex: sexo, género, edad sexo
  doctor: médico, médico solicitante, solicitante, solicitado por, médico tratante, médico remitente, facultativo
  lab: laboratorio
  other: edad, dni, nif, historia, dirección, teléfono, muestra, prueba, resultado, datos del paciente, lugar de nacimiento
fr:
  collected: prélt, prélvt, prélèvt, prélevé, prélevée, prélevés, prélèvement, date de prélèvement, date du prélèvement, date prélèvement, recueilli, recueil, date de recueil
  received: reçu, reçue, réception, date de réception, prise en charge, enregistré
  reported: validé, validés, date de validation, date du compte rendu, compte rendu du, date du rapport, rendu, émis
  printed: édité, édition, date d'édition, imprimé, produit le
  requested: prescrit, prescrite, date de prescription, demande du, dossier du
  examined: date de l'examen, date d'examen, examen du, date de sortie, consultation du
  birth: date de naissance, naissance, né le, née le, né e le, ddn
  name: patient, patiente, nom du patient, nom prénom, nom et prénom, nom et prénom utilisés
  family_name: nom, nom de naissance, nom de famille, nom usuel, nom d'usage
  given_name: prénom, prénoms, prénoms de naissance
  sex: sexe
  doctor: prescripteur, médecin, médecin prescripteur, médecin traitant, prescrit par, demandé par
  lab: laboratoire
  other: âge, adresse, dossier, lieu de naissance, prélevé par, examen, résultat, résultats, médecin biologiste
de:
  collected: entn, abn datum, entnahme, entnahmedatum, entnahmezeit, entnahmezeitpunkt, entnommen, abnahme, abnahmedatum, abnahmezeit, abgenommen, probenentnahme, probennahme, probenahme, blutentnahme, blutabnahme, probendatum, materialentnahme, entnahme eingang
  received: eing datum, eingang, eingangsdatum, probeneingang, laboreingang, eingegangen
  reported: ausg datum, befunddatum, befund vom, berichtsdatum, ausgang, ausgangsdatum, befundausgang, freigabe, freigegeben, validiert, befundet
  printed: druckdatum, gedruckt, ausdruck, erstellt
  requested: auftragsdatum, auftrag vom
  birth: geburtsdatum, geb, geb datum, geb dat, geboren
  examined: untersuchung vom, entlassungsdatum
  date: datum, untersuchungsdatum
  name: patientin, patient in, patientenname, name vorname
  family_name: nachname, familienname
  given_name: vorname
  sex: geschlecht
  doctor: arzt, ärztin, einsender, einsendender arzt, anfordernder arzt, behandelnder arzt, überweiser, zuweiser, auftraggeber
  lab: labor
  other: alter, auftragsnummer, auftrag, patienten nr, labor nr, kasse, material, ergebnis, untersuchung, seite
it:
  collected: data prelievo, data del prelievo, data di prelievo, prelievo, prelevato, data raccolta, data di raccolta, raccolta, data campione
  received: data accettazione, data di accettazione, accettazione, accettato, ricevuto, data ricevimento, data di ricezione
  reported: data referto, data del referto, referto del, refertato, data refertazione, data di refertazione, data di emissione
  printed: data stampa, data di stampa, stampato
  requested: data richiesta, richiesta del
  birth: data di nascita, data nascita, nato il, nata il, nato a il, nato a, nata a, nascita
  examined: data dimissione, data di dimissione, data visita
  date: data, data esame
  name: paziente, assistito, nome, cognome e nome, nome e cognome, nominativo
  family_name: cognome
  sex: sesso
  doctor: medico, medico richiedente, richiedente, medico curante, medico prescrittore, richiesto da
  lab: laboratorio
  other: età, codice fiscale, indirizzo, luogo di nascita, esame, risultato, scadenza, cliente, punto prelievo
pt:
  collected: data da coleta, data de coleta, data coleta, coleta, coletado, coletada, data da colheita, data de colheita, colheita, colhido, colhida
  received: recebido, recebimento, data de recebimento, receção, recepção, data de entrada
  reported: liberado, liberação, data de liberação, emissão, data de emissão, data do laudo, data do relatório, data do resultado
  printed: impresso, impressão, data de impressão
  requested: data do pedido, cadastro, atendimento, data do atendimento
  birth: data de nascimento, nascimento, data nasc, nasc, dt nasc, dn
  examined: data da alta, data da consulta
  date: data, data do exame
  name: paciente, nome, utente, nome do paciente, nome completo
  sex: sexo
  doctor: médico, médico solicitante, solicitante, médico requisitante, requisitante
  lab: laboratório
  other: idade, convênio, cpf, rg, endereço, exame, local de coleta, posto de coleta
vi:
  collected: ngày lấy mẫu, lấy mẫu, thời gian lấy mẫu, giờ lấy mẫu, tg lấy mẫu, ngày thu mẫu, lấy bệnh phẩm, ngày lấy máu
  received: ngày nhận mẫu, nhận mẫu, ngày nhận, tiếp nhận
  reported: ngày trả kết quả, trả kết quả, ngày trả kq, ngày trả, ngày có kết quả, ngày báo cáo, ngày duyệt, ngày kết quả
  printed: ngày in, giờ in, in lúc
  requested: ngày chỉ định, ngày đăng ký, ngày yêu cầu
  birth: ngày sinh, năm sinh, sinh ngày, ngày tháng năm sinh
  examined: ngày khám, ngày chụp, ngày ra viện
  date: ngày, ngày xét nghiệm
  name: họ tên, họ và tên, bệnh nhân, tên bệnh nhân, họ tên bệnh nhân, họ tên người bệnh, người bệnh, khách hàng
  sex: giới tính, giới, phái
  doctor: bác sĩ, bác sỹ, bác sĩ chỉ định, bác sỹ chỉ định, bs chỉ định
  lab: phòng xét nghiệm
  other: tuổi, địa chỉ, chẩn đoán, mã bệnh nhân, mã số, người lấy mẫu, người nhận mẫu, khoa, kết quả, xét nghiệm
