# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Kidney
specimen: blood
markers:
  creatinine:
    name: Creatinine
    unit: mg/dL
    loinc: [2160-0, 38483-4, 14682-9, 59826-8, 21232-4, 77140-2]
    names: [Cr, SCr, crea]
    molar_mass: 113.12
  bun:
    name: BUN
    unit: mg/dL
    loinc: [3094-0, 6299-2, 14937-7, 59570-2]
    names: [urea nitrogen]
    molar_mass: 28.014  # The two nitrogen atoms of one urea molecule.
  urea:
    name: Urea
    unit: mmol/L
    loinc: [3091-6, 22664-7, 20977-5]
    names: [Harnstoff, urée]
    molar_mass: 60.06
  bun_creatinine_ratio:
    name: BUN/creatinine ratio
    loinc: [3097-3, 44734-2]
    names: [urea nitrogen/creatinine]
    factors: {mg/mg: 1}
  egfr:
    name: eGFR
    unit: mL/min/1.73 m²
    loinc: [33914-3, 62238-1, 98979-8, 48642-3, 88294-4, 69405-9, 77147-7, 50044-7]
    names:
      - GFR
      - glomerular filtration rate
      - glomerular filtration rate/1.73 sq M
      - kidney filtration rate
      - eGFR non-African American
      - eGFR non-Afr American
      - eGFR NonAfricn Am
      - eGFR non-black
    qualifiers: [estimated, est, predicted, if, CKD-EPI, MDRD, "2021", "2009", creatinine, cr, based, formula]
  egfr_african_american:
    name: eGFR (African American)
    unit: mL/min/1.73 m²
    loinc: [48643-1, 88293-6]
    names: [GFR African American, eGFR Africn Am, eGFR Afr American, eGFR black]
    qualifiers: [estimated, if, CKD-EPI, MDRD]
  egfr_cystatin:
    name: eGFR by cystatin C
    unit: mL/min/1.73 m²
    loinc: [50210-4]
    names: [cystatin eGFR, cystatin C eGFR]
  cystatin_c:
    name: Cystatin C
    unit: mg/L
    loinc: [33863-2]
    names: [cystatin]
  creatinine_clearance:
    name: Creatinine clearance
    unit: mL/min
    loinc: [2164-2, 35591-7]
    names: [CrCl, creatinine renal clearance]
