# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Liver
specimen: blood
markers:
  alt:
    name: ALT
    unit: U/L
    loinc: [1742-6, 1743-4, 1744-2, 76625-3, 77144-4]
    names: [SGPT, GPT, ALAT, alanine aminotransferase, alanine transaminase]
    qualifiers: [transaminase]
    enzyme: true
  ast:
    name: AST
    unit: U/L
    loinc: [1920-8, 30239-8, 88112-8]
    names: [SGOT, ASAT, aspartate aminotransferase, aspartate transaminase]
    names_by_unit: {GOT: [U/L, IU/L]}
    qualifiers: [transaminase]
    enzyme: true
  ast_alt_ratio:
    name: AST/ALT ratio
    loinc: [1916-6]
    names: [SGOT/SGPT, De Ritis ratio]
  alp:
    name: Alkaline phosphatase
    unit: U/L
    loinc: [6768-6, 1783-0, 77141-0]
    names: [ALP, alk phos, alkphos, ALKP]
    enzyme: true
  ggt:
    name: GGT
    unit: U/L
    loinc: [2324-2]
    names: [gamma GT, GGTP, gamma glutamyl transferase, gamma glutamyltransferase, gamma glutamyl transpeptidase]
    enzyme: true
  ldh:
    name: LDH
    unit: U/L
    loinc: [2532-0, 14804-9, 14805-6]
    names: [lactate dehydrogenase, lactic dehydrogenase, LD]
    enzyme: true
  total_bilirubin:
    name: Total bilirubin
    unit: mg/dL
    loinc: [1975-2, 42719-5, 14631-6, 54363-7, 59827-6]
    names: [bilirubin, TBIL, T bili, tbili]
    molar_mass: 584.66
  direct_bilirubin:
    name: Direct bilirubin
    unit: mg/dL
    loinc: [1968-7, 14629-0, 15152-2]
    names: [conjugated bilirubin, DBIL, D bili, dbili]
    molar_mass: 584.66
  indirect_bilirubin:
    name: Indirect bilirubin
    unit: mg/dL
    loinc: [1971-1, 14630-8]
    names: [unconjugated bilirubin]
    molar_mass: 584.66
  total_protein:
    name: Total protein
    unit: g/dL
    loinc: [2885-2]
    names: [serum protein, Gesamteiweiß]
    names_by_unit: {protein: [g/dL, g/L]}
  albumin:
    name: Albumin
    unit: g/dL
    loinc: [1751-7, 61151-7, 61152-5, 2862-1]
    names: [Alb]
  globulin:
    name: Globulin
    unit: g/dL
    loinc: [10834-0, 2336-6]
  albumin_globulin_ratio:
    name: Albumin/globulin ratio
    loinc: [1759-0]
    names: [A/G, AG ratio, alb/glob]
  prealbumin:
    name: Prealbumin
    unit: mg/dL
    loinc: [14338-8, 6793-4]
    names: [transthyretin, pre-albumin]
  ceruloplasmin:
    name: Ceruloplasmin
    unit: mg/dL
    loinc: [2064-4]
  alpha_1_antitrypsin:
    name: Alpha-1 antitrypsin
    unit: mg/dL
    loinc: [1825-9]
    names: [AAT]
