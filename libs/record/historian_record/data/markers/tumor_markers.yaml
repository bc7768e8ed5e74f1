# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Tumor markers
specimen: blood
markers:
  psa:
    name: PSA
    unit: ng/mL
    loinc: [2857-1, 35741-8, 83112-3]
    names: [prostate specific antigen]
    qualifiers: [ultrasensitive]
  free_psa:
    name: Free PSA
    unit: ng/mL
    loinc: [10886-0]
    names: [free prostate specific antigen, fPSA]
  free_psa_percent:
    name: Free PSA %
    unit: "%"
    loinc: [12841-3]
    names: [free/total PSA, free PSA/total PSA]
    names_by_unit: {free PSA: ["%"]}
  cea:
    name: CEA
    unit: ng/mL
    loinc: [2039-6]
    names: [carcinoembryonic antigen]
  afp:
    name: AFP
    unit: ng/mL
    loinc: [1834-1, 53962-7]
    names: [alpha-fetoprotein, alpha-1-fetoprotein, alpha-foetoprotein]
    qualifiers: [tumor marker]
  ca_125:
    name: CA-125
    unit: U/mL
    loinc: [10334-1]
    names: [cancer antigen 125]
    qualifiers: [CA]
  ca_19_9:
    name: CA 19-9
    unit: U/mL
    loinc: [24108-3]
    names: [cancer antigen 19-9, carbohydrate antigen 19-9]
  ca_15_3:
    name: CA 15-3
    unit: U/mL
    loinc: [6875-9]
    names: [cancer antigen 15-3]
  ca_27_29:
    name: CA 27-29
    unit: U/mL
    loinc: [17842-6]
    names: [cancer antigen 27-29]
  beta_2_microglobulin:
    name: Beta-2 microglobulin
    unit: mg/L
    loinc: [1952-1]
    names: [B2M]
  chromogranin_a:
    name: Chromogranin A
    unit: ng/mL
    loinc: [9811-1]
  fecal_occult_blood:
    name: Fecal occult blood
    specimen: stool
    loinc: [2335-8, 29771-3, 57905-2]
    names: [FOBT, fecal immunochemical test]
