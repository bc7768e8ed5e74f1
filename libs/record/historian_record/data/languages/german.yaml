# German. Model-written. docs/biomarkers.md describes these files.

# Compounds are cut after and before these: Gesamt|bilirubin, Leukozyten|zahl.
first_parts: [gesamt, serum, plasma, urin, nüchtern, nuechtern, nuchtern]
last_parts: [zahl, wert, spiegel, antikörper, antikoerper, sättigung, saettigung, clearance, quotient]

ignored: >-
  im, aus, nach, n., der, des, zahl, anzahl, wert, spiegel, methode, formel, berechnet, ber, errechnet,
  gemessen, quantitativ, enzymatisch, enzym, photometrisch, maschinell, mikroskopisch, Teststreifen

words:
  # Specimens and qualifiers
  serum: i.S., i. S., i. Serum, i. Ser.
  plasma: i.P., i. P., i. Plasma, NaF, Fluorid
  blood: Blut, Vollblut, i.B., i. B., i. Blut, venös, kapillär
  urine: Harn, i.U., i. U., i. Urin, Spontanurin, Sammelurin, Morgenurin
  fecal: Stuhl, i. Stuhl
  CSF: Liquor
  fluid: Punktat, Speichel
  fasting: nüchtern
  hour: Stunden, Std
  free: freie, freier
  total: ges, gesamtes
  direct: direkt, direktes, dir, konjugiert, konjugiertes
  indirect: indirekt, indirektes, indir, unkonjugiert, unkonjugiertes
  non: nicht
  percent: relativ, rel, Prozent
  ratio: Quotient, Verhältnis
  ionized: ionisiert, ionisiertes
  corrected: korrigiert, korrigiertes, korr
  inorganic: anorganisch, anorganisches, anorg
  estimated: geschätzt, geschätzte
  intact: intakt, intaktes
  high sensitivity: hochsensitiv, hochsensitives, hochsensitive
  antibodies: Antikörper
  # Blood count
  WBC: Leukos, Leukocyten, weiße Blutkörperchen
  RBC: Erys, Erythrocyten, rote Blutkörperchen
  hemoglobin: Hämoglobin
  hematocrit: Hämatokrit, Hk
  platelets: Thrombos, Thrombocyten, Blutplättchen
  MCV: mittleres korpuskuläres Volumen, mittleres Zellvolumen, mittleres Erythrozytenvolumen
  MCH: HbE, mittleres korpuskuläres Hämoglobin, mittlerer Hämoglobingehalt
  MCHC: mittlere korpuskuläre Hämoglobinkonzentration, mittlere Hämoglobinkonzentration
  RDW: EVB, Erythrozytenverteilungsbreite, Ery-Verteilungsbreite, Erythrozyten-Verteilungsbreite
  MPV: MTV, mittleres Thrombozytenvolumen, mittleres Plättchenvolumen
  plateletcrit: Thrombokrit
  neutrophils: neutrophile Granulozyten
  segmented neutrophils: Segmentkernige, segmentkernige Granulozyten
  band neutrophils: Stabkernige, stabkernige Granulozyten
  eosinophils: eosinophile Granulozyten
  basophils: basophile Granulozyten
  immature granulocytes: unreife Granulozyten
  NRBC: Normoblasten, Erythroblasten
  blood type: Blutgruppe
  # Chemistry
  glucose: Blutzucker, Blutglukose, Blutglucose, Zucker, BZ
  HbA1c: glykiertes Hämoglobin, glykosyliertes Hämoglobin, Langzeitzucker
  C-peptide: C-Peptid
  urea: Harnstoff
  BUN: Harnstoff-N, Harnstoff-Stickstoff, Harnstoffstickstoff
  creatinine: Creatinin, Krea
  eGFR: glomeruläre Filtrationsrate
  uric acid: Harnsäure
  phosphorus: Phosphor
  bicarbonate: Bikarbonat, Bicarbonat
  anion gap: Anionenlücke
  lactate: Laktat, Lactat
  ammonia: Ammoniak
  osmolality: Osmolalität
  amylase: alpha-Amylase
  triglycerides: Triglyzeride, Neutralfette
  AST: Aspartat-Aminotransferase, Aspartataminotransferase, Glutamat-Oxalacetat-Transaminase
  ALT: Alanin-Aminotransferase, Alaninaminotransferase, Glutamat-Pyruvat-Transaminase
  alkaline: alkal
  LDH: Laktatdehydrogenase, Lactatdehydrogenase, Laktat-Dehydrogenase, Lactat-Dehydrogenase
  protein: Eiweiß
  microalbumin: Mikroalbumin
  prealbumin: Präalbumin
  ceruloplasmin: Coeruloplasmin
  CK: Kreatinkinase, Creatinkinase, Creatin-Kinase, Kreatin-Kinase, CK-NAC
  # Iron, vitamins and metals
  saturation: Sättigung
  TIBC: Eisenbindungskapazität, totale Eisenbindungskapazität, TEBK
  transferrin receptor: Transferrinrezeptor, löslicher Transferrinrezeptor, löslicher Transferrin-Rezeptor
  folate: Folsäure, Folat
  methylmalonic acid: Methylmalonsäure
  lead: Blei
  mercury: Quecksilber
  # Hormones
  TSH: Thyreotropin, Thyreoidea-stimulierendes Hormon
  thyroxine: Thyroxin
  triiodothyronine: Trijodthyronin, Triiodthyronin
  thyroglobulin: Thyreoglobulin
  TPO: Thyreoperoxidase, Schilddrüsenperoxidase
  TRAb: TRAK, TSH-Rezeptor-Antikörper, TSH-Rezeptor-AK
  calcitonin: Kalzitonin
  estradiol: Östradiol
  cortisol: Kortisol
  FSH: follikelstimulierendes Hormon
  LH: luteinisierendes Hormon
  AMH: Anti-Müller-Hormon
  DHEA-S: DHEA-Sulfat, Dehydroepiandrosteronsulfat
  SHBG: sexualhormonbindendes Globulin, Sexualhormon-bindendes Globulin
  free androgen index: freier Androgenindex
  aldosterone: Aldosteron
  androstenedione: Androstendion
  PTH: Parathormon
  growth hormone: Wachstumshormon, STH
  # Inflammation, coagulation and tumour markers
  CRP: C-reaktives Protein
  ESR: BKS, BSG 1 Std, BSG 1h, Blutsenkung, Blutsenkungsgeschwindigkeit, Blutkörperchensenkungsgeschwindigkeit
  procalcitonin: Prokalzitonin
  rheumatoid factor: Rheumafaktor
  ASO: Antistreptolysin
  immunoglobulin: Immunglobulin
  complement: Komplement
  prothrombin time: Thromboplastinzeit, Prothrombinzeit, TPZ
  aPTT: partielle Thromboplastinzeit
  activated: aktivierte
  thrombin time: Thrombinzeit
  D-dimer: D-Dimere
  PSA: prostataspezifisches Antigen, Prostata-spezifisches Antigen
  CEA: carcinoembryonales Antigen, karzinoembryonales Antigen
  microglobulin: Mikroglobulin
  # Urine
  specific gravity: spezifisches Gewicht, spez. Gewicht, Dichte
  color: Farbe
  ketones: Keton, Ketonkörper
  nitrite: Nitrit
  epithelial cells: Epithelien, Plattenepithelien
  bacteria: Bakterien
  hyaline casts: hyaline Zylinder

abbreviations:
  AP: {alkaline phosphatase: [U/L, µkat/L]}
  Quick: {prothrombin activity: ["%"], prothrombin time: [s]}
  TAK: {thyroglobulin antibodies: [IU/mL, kU/L]}
  MAK: {TPO antibodies: [IU/mL, kU/L]}
