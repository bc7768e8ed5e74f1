# Italian. Model-written. docs/biomarkers.md describes these files.

# "Azotemia" is urea in some laboratories and urea nitrogen in others, so it names neither.
ignored: >-
  di, del, della, dei, delle, degli, nel, nelle, nella, su, con, per, conta, conteggio, dosaggio,
  valore, metodo, calcolato, calcolata, quantitativo, quantitativa, enzimatico, colorimetrico,
  cinetico, chemiluminescenza, immunoturbidimetria, nefelometria, ormone, formula, ricerca, azotemia

words:
  # Specimens and qualifiers
  serum: siero, sierico, sierica, sieriche
  plasma: plasmatico, plasmatica
  blood: sangue, ematico, ematica
  urine: urina, urinario, urinaria, urinarie, urinari
  fecal: feci, fecale
  CSF: liquor
  fluid: liquido, salivare
  fasting: a digiuno, digiuno
  fasting glucose: glicemia basale, glucosio basale
  postprandial: postprandiale, post-prandiale
  hour: ora, ore
  free: libera
  total: totali
  direct: diretta, diretto, coniugata
  indirect: indiretta, non coniugata
  absolute: assoluto, assoluti, assoluta, ass
  percent: percentuale
  ratio: rapporto
  ionized: ionizzato
  corrected: corretto
  inorganic: inorganico
  estimated: stimato, stimata, stima
  intact: intatto
  high sensitivity: alta sensibilità, ad alta sensibilità
  antibodies: anticorpi
  antigen: antigene
  # Blood count
  WBC: globuli bianchi
  RBC: globuli rossi, emazie
  MCV: volume corpuscolare medio, volume cellulare medio, volume globulare medio
  MCH: contenuto emoglobinico medio, emoglobina corpuscolare media, contenuto medio di emoglobina, contenuto medio Hb
  MCHC: >-
    concentrazione emoglobinica media, concentrazione emoglobinica corpuscolare media,
    concentrazione media di emoglobina, concentrazione corpuscolare media di emoglobina, conc media Hb
  RDW: ampiezza di distribuzione eritrocitaria, indice di distribuzione eritrocitaria, indice di anisocitosi
  MPV: volume piastrinico medio, volume medio piastrinico
  PDW: ampiezza di distribuzione piastrinica
  plateletcrit: piastrinocrito
  neutrophils: granulociti neutrofili
  eosinophils: granulociti eosinofili
  basophils: granulociti basofili
  immature granulocytes: granulociti immaturi
  NRBC: eritroblasti
  reticulocytes: reticolociti
  haptoglobin: aptoglobina
  blood type: gruppo sanguigno
  # Chemistry
  HbA1c: emoglobina glicata, emoglobina glicosilata
  insulin: insulina, insulinemia, insulina basale
  C-peptide: peptide C
  HOMA-IR: indice HOMA
  fructosamine: fruttosamina
  BUN: azoto ureico
  creatinine: creatininemia
  eGFR: VFG, filtrato glomerulare, velocità di filtrazione glomerulare
  cystatin: cistatina
  uric acid: acido urico, uricemia, urato
  sodium: sodiemia, natriemia, natremia
  potassium: potassiemia, kaliemia
  chloride: cloro, cloruri, cloruro, cloremia
  calcium: calcemia
  magnesium: magnesiemia, magnesemia
  phosphorus: fosforo, fosfato, fosforemia, fosfatemia
  bicarbonate: bicarbonati, bicarbonato
  lactate: lattato, acido lattico
  ammonia: ammonio, ammoniemia
  amylase: amilasi, alfa amilasi, amilasemia
  lipase: lipasi
  cholesterol: colesterolemia
  triglycerides: trigliceridemia
  apolipoprotein: apolipoproteina
  lipoprotein: lipoproteina
  transaminase: transaminasi
  AST: aspartato aminotransferasi, aspartato transaminasi, glutammico ossalacetica
  ALT: alanina aminotransferasi, alanina transaminasi, glutammico piruvica
  GGT: gamma glutamil transferasi, gamma glutamiltransferasi, gamma glutamil transpeptidasi, gammaglutamiltransferasi
  ALP: fosfatasi alcalina
  LDH: lattato deidrogenasi, lattico deidrogenasi, latticodeidrogenasi
  bilirubin: bilirubinemia
  total protein: protidemia, proteinemia
  albumin: albuminemia
  ceruloplasmin: ceruloplasmina
  CK: creatinchinasi, creatina chinasi, creatinfosfochinasi, creatinkinasi
  troponin: troponina
  myoglobin: mioglobina
  homocysteine: omocisteina
  # Iron, vitamins and metals
  iron: ferro
  ferritin: ferritinemia
  transferrin: transferrina, transferrinemia
  saturation: saturazione, indice di saturazione
  TIBC: capacità ferro legante, capacità totale legante il ferro
  folate: acido folico, folati, folato
  cobalamin: cobalamina
  hydroxy: idrossi
  hydroxy vitamin: idrossivitamina
  zinc: zinco
  copper: rame, cupremia
  selenium: selenio
  lead: piombo, piombemia
  # Hormones
  TSH: tireotropina, tireostimolante, tireotropo, TSH riflesso, TSH reflex
  thyroxine: tiroxina
  triiodothyronine: triiodotironina
  thyroglobulin: tireoglobulina
  anti-thyroglobulin: antitireoglobulina
  TPO: tireoperossidasi, perossidasi tiroidea
  anti-TPO: antitireoperossidasi, antiperossidasi
  calcitonin: calcitonina
  estradiol: estradiolo
  prolactin: prolattina
  cortisol: cortisolo, cortisolemia
  FSH: follicolo stimolante, follicolostimolante, follitropina
  LH: luteinizzante, luteotropina
  AMH: antimülleriano, anti-mülleriano
  hCG: gonadotropina corionica
  DHEA-S: deidroepiandrosterone solfato, DHEA solfato
  PTH: paratormone
  growth hormone: ormone della crescita
  # Inflammation, coagulation and tumour markers
  CRP: proteina C reattiva
  hs-CRP: PCR ad alta sensibilità, PCR alta sensibilità, PCR ultrasensibile, PCR hs
  ESR: VES, VES 1ª ora, velocità di eritrosedimentazione, velocità di sedimentazione
  procalcitonin: procalcitonina
  calprotectin: calprotectina
  rheumatoid factor: fattore reumatoide, reuma test
  ASO: TAS, titolo antistreptolisinico
  immunoglobulin: immunoglobuline, immunoglobulina
  complement: complemento
  prothrombin time: tempo di protrombina, tempo di Quick
  prothrombin activity: attività protrombinica
  aPTT: tempo di tromboplastina parziale
  activated: attivata, attivato
  thrombin time: tempo di trombina
  fibrinogen: fibrinogeno
  antithrombin: antitrombina
  D-dimer: D-dimero
  PSA: antigene prostatico specifico
  free/total PSA: PSA libero/PSA totale, PSA libero/totale
  CEA: antigene carcinoembrionario, antigene carcino-embrionario, antigene carcinoembrionale
  AFP: alfafetoproteina, alfa fetoproteina
  microglobulin: microglobulina
  occult blood: sangue occulto
  # Urine
  specific gravity: peso specifico, densità
  color: colore
  appearance: aspetto
  ketones: chetoni, corpi chetonici
  urobilinogen: urobilinogeno
  nitrite: nitriti
  leukocyte esterase: esterasi leucocitaria
  epithelial cells: cellule epiteliali
  bacteria: batteri
  hyaline casts: cilindri ialini
