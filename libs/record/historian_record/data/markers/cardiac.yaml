# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Cardiac
specimen: blood
markers:
  troponin_i:
    name: Troponin I
    unit: ng/mL
    loinc: [10839-9, 42757-5, 49563-0]
    names: [TnI, cTnI]
    qualifiers: [cardiac]
  hs_troponin_i:
    name: High-sensitivity troponin I
    kind_of: troponin_i
    unit: ng/L
    loinc: [89579-7]
    names: [hs troponin I, hs-TnI, hs-cTnI]
    qualifiers: [cardiac]
  troponin_t:
    name: Troponin T
    unit: ng/mL
    loinc: [6598-7, 48425-3]
    names: [TnT, cTnT]
    qualifiers: [cardiac]
  hs_troponin_t:
    name: High-sensitivity troponin T
    kind_of: troponin_t
    unit: ng/L
    loinc: [67151-1]
    names: [hs troponin T, hs-TnT, hs-cTnT]
    qualifiers: [cardiac]
  bnp:
    name: BNP
    unit: pg/mL
    loinc: [30934-4, 42637-9]
    names: [B-type natriuretic peptide, brain natriuretic peptide, natriuretic peptide B]
    molar_mass: 3464
  nt_probnp:
    name: NT-proBNP
    unit: pg/mL
    loinc: [33762-6, 33763-4, 83107-3, 71425-3]
    names: [proBNP, pro BNP, NT pro BNP, N-terminal pro BNP, N-terminal pro B-type natriuretic peptide]
    molar_mass: 8457
  creatine_kinase:
    name: Creatine kinase
    unit: U/L
    loinc: [2157-6]
    names: [CK, CPK, creatine phosphokinase]
    enzyme: true
  ck_mb:
    name: CK-MB
    unit: ng/mL
    loinc: [13969-1, 32673-6]
    names: [creatine kinase MB, CPK-MB]
  myoglobin:
    name: Myoglobin
    unit: ng/mL
    loinc: [2639-3]
  homocysteine:
    name: Homocysteine
    unit: µmol/L
    loinc: [13965-9]
    names: [Hcy, Homocystein]
    molar_mass: 135.18
  ejection_fraction:
    name: Ejection fraction
    specimen: body
    unit: "%"
    loinc: [10230-1, 8806-2]
    names: [LVEF, EF]
    qualifiers: [left ventricular, LV]
  qtc:
    name: QTc interval
    specimen: body
    unit: ms
    loinc: [8636-3]
    names: [QTc, corrected QT interval]
