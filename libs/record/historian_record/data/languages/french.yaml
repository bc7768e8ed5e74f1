# French. Model-written. docs/biomarkers.md describes these files.

ignored: >-
  de, du, des, la, le, les, en, par, sur, dans, selon, dosage, numération, taux, valeur, méthode,
  technique, formule, équation, calculée, calcul, dosé, mesuré, enzymatique, colorimétrie,
  chimiluminescence, électrochimiluminescence, immunoturbidimétrie, turbidimétrie, néphélémétrie,
  spectrophotométrie, potentiométrie, potentiométrie indirecte, hormone, recherche

words:
  # Specimens and qualifiers
  serum: sérique
  plasma: plasmatique
  blood: sang, sanguin, sanguine
  urine: ECBU
  fecal: selles, fécale
  CSF: LCR, LCS, liquide céphalo-rachidien
  fluid: liquide, salive, salivaire
  postprandial: post-prandiale, postprandiale
  hour: heure
  total: totaux
  direct: directe, conjuguée
  # Free bilirubin is the unconjugated kind.
  indirect bilirubin: bilirubine libre
  indirect: indirecte, non conjuguée
  absolute: absolue, absolu
  ratio: rapport
  ionized: ionisé
  corrected: corrigé
  estimated: estimé, estimée, estimation
  intact: intacte
  high sensitivity: haute sensibilité, hypersensible
  3rd generation: 3ème génération, 3e génération
  antibodies: anticorps
  antigen: antigène
  morning: matin
  # Blood count
  MCV: volume globulaire moyen
  MCH: TGMH, teneur corpusculaire moyenne en hémoglobine, teneur globulaire moyenne en hémoglobine, teneur corpusculaire moyenne en Hb
  MCHC: CGMH, concentration corpusculaire moyenne en hémoglobine, concentration corpusculaire moyenne en Hb
  RDW: indice de distribution des globules rouges, indice de distribution des hématies, indice d'anisocytose
  MPV: volume plaquettaire moyen, volume moyen plaquettaire
  neutrophils: PNN, polynucléaires neutrophiles, poly neutrophiles, P. neutrophiles, granulocytes neutrophiles
  eosinophils: PNE, polynucléaires éosinophiles, poly éosinophiles, P. éosinophiles, granulocytes éosinophiles
  basophils: PNB, polynucléaires basophiles, poly basophiles, P. basophiles, granulocytes basophiles
  NRBC: érythroblastes
  haptoglobin: haptoglobine
  blood type: groupe sanguin
  # Chemistry
  HbA1c: hémoglobine glyquée, hémoglobine glycosylée
  insulin: insuline, insulinémie
  C-peptide: peptide C
  HOMA-IR: indice HOMA
  urea: urée, urémie
  creatinine: créatininémie
  eGFR: DFG, DFGe, eDFG, débit de filtration glomérulaire
  clearance: clairance
  cystatin: cystatine
  uric acid: acide urique, uricémie
  sodium: natrémie
  potassium: kaliémie
  chloride: chlore, chlorure, chlorémie
  calcium: calcémie
  magnesium: magnésémie
  red cell: érythrocytaire
  phosphorus: phosphore, phosphorémie, phosphatémie
  bicarbonate: réserve alcaline
  anion gap: trou anionique
  lactate: acide lactique
  ammonia: ammoniémie, ammoniaque
  osmolality: osmolalité
  amylase: amylasémie
  lipase: lipasémie
  cholesterol: cholestérolémie
  triglycerides: triglycéridémie
  apolipoprotein: apolipoprotéine
  lipoprotein: lipoprotéine
  GGT: gamma glutamyl transférase, gamma glutamyl transpeptidase
  ALP: phosphatases alcalines, PAL
  LDH: lactate déshydrogénase, lacticodéshydrogénase
  total protein: protides, protidémie, protéinémie
  albumin: albuminémie
  globulin: globuline
  prealbumin: préalbumine
  ceruloplasmin: céruloplasmine, céruléoplasmine
  troponin: troponine
  myoglobin: myoglobine
  # Iron, vitamins and metals
  iron: fer, sidérémie
  ferritin: ferritinémie
  transferrin: transferrine
  transferrin saturation: >-
    CST, coefficient de saturation, coefficient de saturation de la transferrine,
    coefficient de saturation en fer de la transferrine
  TIBC: CTF, capacité totale de fixation, capacité totale de fixation du fer, capacité totale de fixation de la transferrine, capacité totale de fixation en fer de la transferrine
  folate: acide folique
  cobalamin: cobalamine
  hydroxy vitamin: hydroxyvitamine
  copper: cuivre
  lead: plomb, plombémie
  # Hormones
  TSH: thyréotropine, thyréotrope
  thyroglobulin: thyroglobuline
  TPO: thyroperoxydase, thyropéroxidase
  anti-TPO: antithyroperoxydase
  anti-thyroglobulin: antithyroglobuline
  calcitonin: calcitonine
  prolactin: prolactine
  cortisol: cortisolémie
  FSH: folliculo-stimulante, folliculostimuline
  LH: lutéinisante
  AMH: anti-müllérienne
  DHEA-S: SDHEA, sulfate de DHEA, sulfate de déhydroépiandrostérone
  growth hormone: hormone de croissance
  # Inflammation, coagulation and tumour markers
  CRP: protéine C réactive
  ESR: vitesse de sédimentation, vitesse de sédimentation 1ère heure, VS 1ère heure
  procalcitonin: procalcitonine
  calprotectin: calprotectine
  rheumatoid factor: facteur rhumatoïde
  ASO: ASLO, antistreptolysine O
  immunoglobulin: immunoglobuline
  prothrombin time: temps de Quick, temps de prothrombine, TQ
  prothrombin activity: taux de prothrombine
  aPTT: TCA, temps de céphaline activée, temps de céphaline activé, temps de céphaline avec activateur
  thrombin time: temps de thrombine
  fibrinogen: fibrinogène
  D-dimer: D-dimères
  PSA: antigène prostatique spécifique, antigène spécifique de la prostate
  free/total PSA: PSA libre/PSA total, PSA libre/total
  CEA: antigène carcino-embryonnaire
  AFP: alpha-fœtoprotéine, alphafœtoprotéine
  microglobulin: microglobuline
  # Urine
  specific gravity: densité
  color: couleur
  appearance: aspect
  ketones: cétones, corps cétoniques
  urobilinogen: urobilinogène
  epithelial cells: cellules épithéliales
  hyaline casts: cylindres hyalins
