# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Immunology
specimen: blood
markers:
  ana:
    name: ANA
    loinc: [8061-4, 42254-3]
    names: [antinuclear antibodies, anti-nuclear antibodies, nuclear antibodies]
    qualifiers: [IFA, direct]
  ana_titer:
    name: ANA titer
    loinc: [5048-4, 29953-7]
    names: [ANA titre, antinuclear antibody titer]
  rheumatoid_factor:
    name: Rheumatoid factor
    unit: IU/mL
    loinc: [11572-5, 15205-8]
    names: [RF, RA factor]
  anti_ccp:
    name: Anti-CCP
    unit: U/mL
    loinc: [33935-8, 32218-0, 53027-9]
    names: [CCP, CCP antibodies, cyclic citrullinated peptide antibodies, ACPA]
    qualifiers: [IgG]
  anti_dsdna:
    name: Anti-dsDNA
    unit: IU/mL
    loinc: [5130-0]
    names: [dsDNA, dsDNA antibodies, double stranded DNA antibodies]
  complement_c3:
    name: Complement C3
    unit: mg/dL
    loinc: [4485-9]
    names_by_unit: {C3: [mg/dL, g/L]}
  complement_c4:
    name: Complement C4
    unit: mg/dL
    loinc: [4498-2]
    names_by_unit: {C4: [mg/dL, g/L]}
  igg:
    name: IgG
    unit: mg/dL
    loinc: [2465-3]
    names: [immunoglobulin G]
  iga:
    name: IgA
    unit: mg/dL
    loinc: [2458-8]
    names: [immunoglobulin A]
  igm:
    name: IgM
    unit: mg/dL
    loinc: [2472-9]
    names: [immunoglobulin M]
  ige:
    name: Total IgE
    unit: IU/mL
    loinc: [19113-0]
    names: [IgE, immunoglobulin E]
  ttg_iga:
    name: tTG IgA
    unit: U/mL
    loinc: [31017-7, 46128-5]
    names: [tissue transglutaminase IgA, transglutaminase IgA]
    qualifiers: [antibody, anti]
  aso:
    name: Antistreptolysin O
    unit: IU/mL
    loinc: [5370-2]
    names: [ASO, ASOT]
    qualifiers: [antibody, titer]
  tryptase:
    name: Tryptase
    unit: ng/mL
    loinc: [21582-2]
  cd4_absolute:
    name: Absolute CD4
    unit: /µL
    loinc: [24467-3]
    shared_names: [CD4]
    qualifiers: &cd4 [cells, helper, T, pos, lymph, lymphocytes]
  cd4_percent:
    name: CD4 %
    unit: "%"
    loinc: [8123-2]
    shared_names: [CD4]
    qualifiers: *cd4
  cd8_absolute:
    name: Absolute CD8
    unit: /µL
    loinc: [14135-8]
    shared_names: [CD8]
    qualifiers: &cd8 [cells, suppressor, T, pos, lymph, lymphocytes]
  cd8_percent:
    name: CD8 %
    unit: "%"
    loinc: [8101-8]
    shared_names: [CD8]
    qualifiers: *cd8
  cd4_cd8_ratio:
    name: CD4/CD8 ratio
    loinc: [54218-3]
