# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Spinal fluid
specimen: csf
markers:
  csf_glucose:
    name: CSF glucose
    unit: mg/dL
    loinc: [2342-4, 14744-7]
    molar_mass: 180.16
  csf_protein:
    name: CSF protein
    unit: mg/dL
    loinc: [2880-3]
