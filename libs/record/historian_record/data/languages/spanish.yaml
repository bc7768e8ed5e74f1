# Spanish. Model-written. docs/biomarkers.md describes these files.

ignored: >-
  de, del, en, la, el, los, las, por, con, recuento, conteo, cuenta, nivel, niveles, determinación,
  dosaje, valor, método, calculado, calculada, cálculo, cuantitativo, cuantitativa, automatizado,
  enzimático, enzimática, colorimétrico, cinético, quimioluminiscencia, electroquimioluminiscencia,
  inmunoturbidimetría, turbidimetría, nefelometría, espectrofotometría, fotometría, hexoquinasa,
  inmunoensayo, hormona, fórmula, ecuación, tira reactiva

words:
  # Specimens and qualifiers
  serum: suero, sérico, sérica, Srm
  plasma: plasmático, plasmática, Pla
  blood: sangre, sanguíneo, sanguínea, San
  urine: orina, urinario, urinaria, Uri
  sediment: sedimento
  fecal: heces, materia fecal
  CSF: LCR, líquido cefalorraquídeo
  fluid: líquido, esputo
  fasting: ayunas, ayuno
  fasting glucose: glucosa basal, glucemia basal, glicemia basal
  insulin: insulina, insulina basal, insulinemia
  postprandial: posprandial
  hour: hora
  direct: directo, directa, conjugada
  indirect: indirecta, no conjugada
  non: "no"
  absolute: absoluto, absoluta
  percent: porcentaje, relativo
  ratio: relación, cociente, índice, razón
  ionized: iónico, ionizado
  corrected: corregido
  inorganic: inorgánico
  estimated: estimado, estimada
  intact: intacta
  high sensitivity: alta sensibilidad
  antibodies: anticuerpos
  antigen: antígeno
  morning: matutino, matinal
  # Blood count
  WBC: glóbulos blancos
  RBC: glóbulos rojos
  hematocrit: hematócrito
  MCV: VCM, volumen corpuscular medio, volumen globular medio, vol corpuscular medio
  MCH: HCM, hemoglobina corpuscular media, Hb corpuscular media
  MCHC: >-
    CHCM, CCMH, CMHC, CMHG, concentración de hemoglobina corpuscular media,
    concentración hemoglobina corpuscular media, concentración de Hb corpuscular media,
    conc Hb corpuscular media, concentración corpuscular media de hemoglobina,
    concentración media de hemoglobina corpuscular
  RDW: >-
    ancho de distribución eritrocitaria, amplitud de distribución eritrocitaria,
    índice de distribución eritrocitaria, ancho de distribución de eritrocitos
  MPV: volumen plaquetario medio, volumen plaquetar medio, volumen medio plaquetario
  PDW: ancho de distribución plaquetaria, amplitud de distribución plaquetaria
  plateletcrit: plaquetocrito
  segmented neutrophils: segmentados
  band neutrophils: cayados, bastonados, abastonados, en banda, bandas, baciliformes
  immature granulocytes: granulocitos inmaduros
  reticulocytes: reticulocitos
  haptoglobin: haptoglobina
  blood type: grupo sanguíneo
  # Chemistry
  glucose: glucemia
  HbA1c: hemoglobina glicosilada, hemoglobina glucosilada, hemoglobina glicada, glicohemoglobina
  C-peptide: péptido C
  HOMA-IR: índice HOMA, índice HOMA-IR
  fructosamine: fructosamina
  urea: uremia
  BUN: nitrógeno ureico, nitrógeno de urea
  creatinine: creatininemia
  eGFR: FG, FGe, TFG, TFGe, filtrado glomerular, filtración glomerular, tasa de filtración glomerular
  clearance: aclaramiento, depuración
  cystatin: cistatina
  uric acid: ácido úrico, uricemia, urato
  sodium: natremia
  potassium: kalemia, potasemia
  chloride: cloro, cloruro, cloremia
  calcium: calcemia
  magnesium: magnesemia
  phosphorus: fósforo, fosfato, fosfatemia
  bicarbonate: bicarbonato
  lactate: lactato, ácido láctico
  ammonia: amonio, amoníaco
  osmolality: osmolalidad
  amylase: amilasa, alfa amilasa, amilasemia
  lipase: lipasa
  cholesterol: colesterolemia
  HDL: alta densidad, lipoproteínas de alta densidad
  LDL: baja densidad, lipoproteínas de baja densidad
  VLDL: muy baja densidad, lipoproteínas de muy baja densidad
  apolipoprotein: apolipoproteína
  lipoprotein: lipoproteína
  transaminase: transaminasa
  AST: aspartato aminotransferasa, aspartato transaminasa, glutámico oxalacética
  ALT: alanina aminotransferasa, alanino aminotransferasa, alanina transaminasa, glutámico pirúvica
  GGT: >-
    gamma glutamil transferasa, gamma glutamiltransferasa, gammaglutamil transferasa,
    gamma glutamil transpeptidasa, gammaglutamil transpeptidasa, gama glutamil transferasa
  ALP: fosfatasa alcalina, FAL
  LDH: lactato deshidrogenasa, deshidrogenasa láctica, DHL
  bilirubin: bilirrubina
  protein: proteína
  globulin: globulina
  prealbumin: prealbúmina
  ceruloplasmin: ceruloplasmina
  CK: creatina quinasa, creatinquinasa, creatincinasa, creatina cinasa, creatinfosfoquinasa, creatinkinasa
  troponin: troponina
  myoglobin: mioglobina
  homocysteine: homocisteína
  # Iron, vitamins and metals
  iron: hierro, ferremia
  transferrin: transferrina
  saturation: saturación, índice de saturación
  TIBC: CTFH, capacidad total de fijación de hierro, capacidad total de fijación del hierro, capacidad de fijación de hierro
  folate: ácido fólico, folato
  cobalamin: cobalamina, cianocobalamina
  hydroxy: hidroxi
  hydroxy vitamin: hidroxivitamina
  zinc: cinc
  copper: cobre
  selenium: selenio
  lead: plomo
  # Hormones
  TSH: tirotropina, tirotrofina, estimulante de la tiroides, estimulante de tiroides, estimulante del tiroides
  thyroxine: tiroxina
  triiodothyronine: triyodotironina, triiodotironina
  thyroglobulin: tiroglobulina
  anti-thyroglobulin: antitiroglobulina
  TPO: peroxidasa tiroidea, tiroperoxidasa
  anti-TPO: antiperoxidasa, antiperoxidasa tiroidea, antiTPO
  calcitonin: calcitonina
  testosterone: testosterona
  progesterone: progesterona
  prolactin: prolactina
  FSH: folículo estimulante, foliculoestimulante, folitropina
  LH: luteinizante, lutropina
  AMH: antimülleriana
  hCG: gonadotropina coriónica, gonadotropina coriónica humana
  DHEA-S: sulfato de dehidroepiandrosterona, dehidroepiandrosterona sulfato
  SHBG: globulina fijadora de hormonas sexuales
  aldosterone: aldosterona
  androstenedione: androstenediona
  PTH: paratohormona, parathormona, paratiroidea, paratirina
  growth hormone: hormona de crecimiento, hormona del crecimiento
  # Inflammation, coagulation and tumour markers
  CRP: proteína C reactiva
  hs-CRP: PCR ultrasensible, PCR us, PCR hs, hs-PCR, PCR de alta sensibilidad
  ESR: >-
    VSG, VSG 1ª hora, VSG primera hora, VHS, eritrosedimentación, velocidad de sedimentación, velocidad de sedimentación globular,
    velocidad de eritrosedimentación
  procalcitonin: procalcitonina
  calprotectin: calprotectina
  rheumatoid factor: factor reumatoide, factor reumatoideo
  ASO: ASLO, antiestreptolisina O, antiestreptolisinas
  immunoglobulin: inmunoglobulina
  complement: complemento
  prothrombin time: tiempo de protrombina
  prothrombin activity: actividad de protrombina, índice de Quick
  INR: RIN
  aPTT: TTPa, TTP, TPT, KPTT, tiempo de tromboplastina parcial, tiempo parcial de tromboplastina, tiempo de cefalina
  activated: activado, activada
  thrombin time: tiempo de trombina
  fibrinogen: fibrinógeno
  D-dimer: dímero D
  PSA: APE, antígeno prostático específico, antígeno prostático
  free/total PSA: PSA libre/PSA total, PSA libre/total
  CEA: antígeno carcinoembrionario
  AFP: alfafetoproteína, alfa fetoproteína
  microglobulin: microglobulina
  occult blood: sangre oculta
  # Urine
  specific gravity: densidad, gravedad específica
  appearance: aspecto
  ketones: cetonas, cuerpos cetónicos
  urobilinogen: urobilinógeno
  nitrite: nitritos
  leukocyte esterase: esterasa leucocitaria
  epithelial cells: células epiteliales
  hyaline casts: cilindros hialinos
