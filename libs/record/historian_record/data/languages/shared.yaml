# What laboratories print in any language: analysers' abbreviations, methods and Latin.
# Model-written. docs/biomarkers.md describes these files.

ignored: >-
  CLIA, ECL, ELISA, ELFA, FEIA, MEIA, RIA, IRMA, CLEIA, ISE, ISE indirect, IFCC, DGKC, JSCC, Jaffe,
  IDMS, CHOD PAP, GPO PAP, GOD PAP, GOD POD, CHOD POD, GPO POD, hexokinase, biuret, BCG, BCP,
  urease, uricase, GLDH, arsenazo, arsenazo III, ferrozine, ferene, diazo, UV, 37 °C, LC-MS/MS,
  Roche, Cobas, Abbott, Architect, Alinity, Siemens, Atellica, Beckman, Sysmex, EDTA,
  chemiluminescence, electrochemiluminescence, photometry, spectrophotometry, colorimetric,
  turbidimetry, immunoturbidimetry, nephelometry, kinetic, impedance, flow cytometry

words:
  neutrophils: neu, neutr, neutro
  lymphocytes: lym, lymph, lympho, linf, linfo
  monocytes: mon, mono
  eosinophils: eo, eosino, eosin
  basophils: bas
  AST: GOT, ASAT, SGOT, TGO, STGO
  ALT: GPT, ALAT, SGPT, TGP, STGP
  GGT: gama GT, g-GT, y-GT, gammaGT, gamaGT
  hematocrit: HTC, Hto, Hte
  free T4: T4L, LT4
  free T3: T3L, LT3
  HDL: HDLc, cHDL, c-HDL
  LDL: LDLc, cLDL, c-LDL
  VLDL: VLDLc, cVLDL, c-VLDL
  TSH: TSH us, TSHus, TSH hs, hTSH
  hs-CRP: CRP us, CRPus, us-CRP, CRP hs, CRPhs
  hs troponin T: TnT hs, TnThs, troponin T us
  hs troponin I: TnI hs, TnIhs, troponin I us
  sodium: sodio, natrium
  potassium: potasio, potassio, kalium
  magnesium: magnesio
  chloride: chlorid
  phosphate: phosphat
  testosterone: testosteron
  progesterone: progesteron
  acid: acido, acide, acidum
  antibodies: Ac, AK
  ultrasensitive: ultrasensible, ultrasensibile, ultrassensível, ultra-sensível, ultra-sensible, ultrasensitiv
  urine protein: proteinuria, protéinurie
  urine glucose: glucosuria, glycosurie, glicosuria, glukosurie, glucosurie
  urine creatinine: creatininuria, créatininurie, creatinuria
  urine albumin: albuminuria, albuminurie, microalbuminuria, microalbuminurie, microalbumina, microalbumine
  urine calcium: calciuria, calciurie
  urine ketones: cetonuria, cétonurie, chetonuria
  urine uric acid: uricosuria, uricurie, uricuria
  urine sodium: natriuria, natriurie, natriurèse, sodiuria
  urine potassium: kaliurie, kaliurèse, potassiuria
  free/total PSA: PSA free/PSA total, fPSA/PSA, fPSA/tPSA, PSA L/T
  total PSA: tPSA
  eGFR by cystatin C: eGFRcys

# An abbreviation with several meanings counts in these units, or beside the name that it shortens.
abbreviations:
  PCR: {CRP: [mg/L, mg/dL, nmol/L]}
  PCT: {plateletcrit: ["%"], procalcitonin: [ng/mL, µg/L]}
  TP: {prothrombin activity: ["%"], prothrombin time: [s], total protein: [g/dL, g/L]}
  PT: {prothrombin activity: ["%"], prothrombin time: [s], total protein: [g/dL, g/L]}
  Ht: {hematocrit: ["%", L/L]}
  P: {phosphorus: [mg/dL, mmol/L, mg/L]}
  CT: {total cholesterol: [mg/dL, mmol/L, g/L], calcitonin: [pg/mL, ng/L]}
  FA: {alkaline phosphatase: [U/L]}
  FR: {rheumatoid factor: [IU/mL, kU/L]}
  ACE: {CEA: [ng/mL, µg/L]}
  GB: {WBC: [10^9/L, /µL]}
  GR: {RBC: [10^12/L, /µL]}
  VS: {ESR: [mm/h, mm]}
  NE: {neutrophils: ["%", 10^9/L]}
  LY: {lymphocytes: ["%", 10^9/L]}
  MO: {monocytes: ["%", 10^9/L]}
  BA: {basophils: ["%", 10^9/L]}
  IG: {immature granulocytes: ["%", 10^9/L]}
  RET: {reticulocytes: ["%", 10^9/L, 10^12/L]}
  BT: {total bilirubin: [mg/dL, µmol/L]}
  BD: {direct bilirubin: [mg/dL, µmol/L]}
  BI: {indirect bilirubin: [mg/dL, µmol/L]}
  ADE: {RDW: ["%", fL]}
  IDE: {RDW: ["%", fL]}
  IDR: {RDW: ["%", fL]}
  VPM: {MPV: [fL]}
  VMP: {MPV: [fL]}
  IST: {transferrin saturation: ["%"]}
  SG: {specific gravity: []}
