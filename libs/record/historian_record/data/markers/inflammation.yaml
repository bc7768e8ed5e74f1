# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Inflammation
specimen: blood
markers:
  crp:
    name: CRP
    unit: mg/L
    loinc: [1988-5, 76485-2]
    names: [C-reactive protein, C-reaktives Protein]
  hs_crp:
    name: hs-CRP
    unit: mg/L
    loinc: [30522-7, 71426-1]
    names:
      - high sensitivity CRP
      - highly sensitive CRP
      - ultrasensitive CRP
      - cardio CRP
      - cardiac CRP
      - high sensitivity C-reactive protein
      - hs C-reactive protein
      - cardiac C-reactive protein
  esr:
    name: ESR
    unit: mm/h
    loinc: [4537-7, 30341-2, 82477-1, 43402-7]
    names: [sed rate, sedimentation rate, erythrocyte sedimentation rate, BSG]
    qualifiers: [Westergren, modified]
  procalcitonin:
    name: Procalcitonin
    unit: ng/mL
    loinc: [33959-8, 75241-0]
  interleukin_6:
    name: Interleukin-6
    unit: pg/mL
    loinc: [26881-3]
    names: [IL-6]
  calprotectin:
    name: Fecal calprotectin
    specimen: stool
    unit: µg/g
    loinc: [38445-3]
    names: [calprotectin]
  ace:
    name: Angiotensin-converting enzyme
    unit: U/L
    loinc: [2742-5]
    names_by_unit: {ACE: [U/L, IU/L]}
    enzyme: true
