# Portuguese. Model-written. docs/biomarkers.md describes these files.

# "no" and "na" are not here: they are also Spanish for "non", and sodium.
ignored: >-
  de, do, da, dos, das, em, por, com, contagem, dosagem, doseamento, nível, valor, método, calculado,
  calculada, quantitativo, quantitativa, automatizado, enzimático, colorimétrico, cinético,
  quimioluminescência, eletroquimioluminescência, imunoturbidimetria, turbidimetria, nefelometria,
  hormônio, hormona, fração, pesquisa

words:
  # Specimens and qualifiers
  serum: soro, no soro, sérico, sérica
  plasma: no plasma, plasmático, plasmática
  blood: sangue, no sangue, sanguíneo, sanguínea
  urine: urina, na urina, urinário, urinária, EAS
  fecal: fezes, nas fezes
  CSF: líquor, LCR
  fluid: líquido, escarro
  fasting: jejum
  postprandial: pós-prandial
  hour: hora
  free: livre
  total: totais
  direct: direta, direto, directa, conjugada
  indirect: indireta, indirecta, não conjugada
  non: não
  absolute: absoluto, absoluta
  percent: percentual, porcentagem, relativo
  ratio: relação, razão, índice
  ionized: iônico, ionizado
  corrected: corrigido
  inorganic: inorgânico
  estimated: estimada, estimado
  intact: intacto, intacta, molécula intacta
  high sensitivity: alta sensibilidade
  antibodies: anticorpos
  antigen: antígeno, antigénio
  # Blood count
  WBC: glóbulos brancos
  RBC: hemácias, glóbulos vermelhos
  MCV: VCM, volume corpuscular médio, volume globular médio
  MCH: HCM, HGM, hemoglobina corpuscular média, hemoglobina globular média
  MCHC: >-
    CHCM, CHGM, CMHG, concentração de hemoglobina corpuscular média,
    concentração da hemoglobina corpuscular média, concentração média de hemoglobina globular
  RDW: índice de anisocitose, amplitude de distribuição dos eritrócitos
  MPV: volume plaquetário médio, volume médio plaquetário
  plateletcrit: plaquetócrito
  segmented neutrophils: segmentados
  band neutrophils: bastonetes, bastões
  lymphocytes: linfócitos típicos
  immature granulocytes: granulócitos imaturos
  reticulocytes: reticulócitos
  haptoglobin: haptoglobina
  blood type: grupo sanguíneo, tipagem sanguínea
  # Chemistry
  glucose: glicose
  HbA1c: hemoglobina glicada, hemoglobina glicosilada
  estimated average glucose: glicemia média estimada, glicose média estimada, glicemia estimada média
  insulin: insulina, insulina basal
  C-peptide: peptídeo C, péptido C
  HOMA-IR: índice HOMA, índice HOMA-IR
  fructosamine: frutosamina
  urea: ureia, uremia
  BUN: nitrogênio ureico, azoto ureico
  creatinine: creatininemia
  eGFR: TFG, TFGe, eTFG, RFG, filtração glomerular, taxa de filtração glomerular, ritmo de filtração glomerular
  clearance: depuração
  cystatin: cistatina
  uric acid: ácido úrico, uricemia
  chloride: cloro, cloreto
  phosphorus: fósforo, fosfato
  bicarbonate: bicarbonato
  lactate: lactato, ácido lático, ácido láctico
  ammonia: amônia
  amylase: amilase
  triglycerides: triglicerídeos, triglicérides
  apolipoprotein: apolipoproteína
  lipoprotein: lipoproteína
  AST: aspartato aminotransferase, glutâmico oxalacética, transaminase oxalacética
  ALT: alanina aminotransferase, glutâmico pirúvica, transaminase pirúvica
  GGT: gama glutamil transferase, gama glutamiltransferase, gamaglutamiltransferase, gama glutamil transpeptidase
  ALP: fosfatase alcalina, FAL
  LDH: desidrogenase láctica, desidrogenase lática, lactato desidrogenase, DHL
  bilirubin: bilirrubina
  protein: proteína
  globulin: globulina
  ceruloplasmin: ceruloplasmina
  CK: creatinoquinase, creatina quinase, creatinofosfoquinase, creatina fosfoquinase, creatina cinase
  troponin: troponina
  myoglobin: mioglobina
  homocysteine: homocisteína
  # Iron, vitamins and metals
  iron: ferro
  transferrin: transferrina
  saturation: saturação, índice de saturação
  TIBC: CTLF, CTFF, capacidade total de ligação do ferro, capacidade total de fixação do ferro
  UIBC: capacidade latente de ligação do ferro, capacidade latente de fixação do ferro
  folate: ácido fólico, folato
  cobalamin: cobalamina, cianocobalamina
  hydroxy: hidroxi
  hydroxy vitamin: hidroxivitamina
  zinc: zinco
  copper: cobre
  selenium: selênio
  lead: chumbo
  # Hormones
  TSH: tireoestimulante, tiroestimulante, tireotrofina, tirotrofina, tireotropina, estimulante da tireoide
  thyroxine: tiroxina
  triiodothyronine: triiodotironina, tri-iodotironina
  thyroglobulin: tireoglobulina, tiroglobulina
  anti-thyroglobulin: antitireoglobulina
  TPO: tireoperoxidase, peroxidase tireoidiana
  anti-TPO: antitireoperoxidase, antiperoxidase
  calcitonin: calcitonina
  testosterone: testosterona
  progesterone: progesterona
  prolactin: prolactina
  FSH: folículo estimulante, foliculoestimulante
  LH: luteinizante
  AMH: antimülleriano, anti-mülleriano
  hCG: gonadotrofina coriônica, gonadotrofina coriônica humana
  DHEA-S: SDHEA, sulfato de dehidroepiandrosterona, sulfato de deidroepiandrosterona
  SHBG: globulina ligadora de hormônios sexuais
  aldosterone: aldosterona
  androstenedione: androstenediona
  PTH: paratormônio, paratormona
  growth hormone: hormônio do crescimento, hormônio de crescimento
  # Inflammation, coagulation and tumour markers
  CRP: proteína C reativa, proteína C reactiva
  hs-CRP: PCR ultrassensível, PCR ultra-sensível, PCR us, PCR de alta sensibilidade
  ESR: VHS, VHS 1ª hora, hemossedimentação, velocidade de hemossedimentação, velocidade de sedimentação
  procalcitonin: procalcitonina
  calprotectin: calprotectina
  rheumatoid factor: fator reumatoide, factor reumatoide
  ASO: ASLO, antiestreptolisina O
  immunoglobulin: imunoglobulina
  complement: complemento
  prothrombin time: tempo de protrombina, TAP
  prothrombin activity: atividade de protrombina, atividade protrombínica, taxa de protrombina
  INR: RNI
  aPTT: TTPa, tempo de tromboplastina parcial
  activated: ativada, ativado
  thrombin time: tempo de trombina
  fibrinogen: fibrinogênio
  D-dimer: dímero D, D-dímero
  PSA: antígeno prostático específico, antigénio específico da próstata
  free/total PSA: PSA livre/PSA total, PSA livre/total
  CEA: antígeno carcinoembrionário, antígeno carcinoembriogênico
  AFP: alfafetoproteína, alfa fetoproteína
  microglobulin: microglobulina
  occult blood: sangue oculto
  # Urine
  specific gravity: densidade
  color: cor
  appearance: aspecto, aspeto
  ketones: cetonas, corpos cetônicos
  urobilinogen: urobilinogênio
  nitrite: nitrito
  leukocyte esterase: esterase leucocitária
  epithelial cells: células epiteliais
  hyaline casts: cilindros hialinos
