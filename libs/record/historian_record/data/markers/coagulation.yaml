# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Coagulation
specimen: blood
markers:
  inr:
    name: INR
    loinc: [6301-6, 34714-6, 46418-0]
    names: [international normalized ratio, international normalised ratio, PT INR]
    names_by_unit: {PT/INR: [""]}
  prothrombin_time:
    name: Prothrombin time
    unit: s
    loinc: [5902-2, 5964-2]
    names: [PT, protime]
  prothrombin_activity:
    name: Prothrombin activity
    unit: "%"
    names_by_unit: {PT: ["%"], prothrombin time: ["%"]}
  aptt:
    name: aPTT
    unit: s
    loinc: [14979-9, 3173-2]
    names: [PTT, partial thromboplastin time]
    qualifiers: [activated]
  thrombin_time:
    name: Thrombin time
    unit: s
    loinc: [3243-3]
  fibrinogen:
    name: Fibrinogen
    unit: mg/dL
    loinc: [3255-7]
    qualifiers: [activity, Clauss]
  d_dimer:
    name: D-dimer
    unit: µg/mL FEU
    loinc: [48065-7, 48067-3, 48066-5, 48058-2, 7799-0]
    names: [fibrin D-dimer]
  antithrombin:
    name: Antithrombin activity
    unit: "%"
    loinc: [27811-9]
    names: [antithrombin, antithrombin III]
  protein_c:
    name: Protein C activity
    unit: "%"
    loinc: [27818-4]
    names: [protein C functional]
  protein_s:
    name: Protein S activity
    unit: "%"
    loinc: [27822-6]
    names: [protein S functional]
  factor_viii:
    name: Factor VIII activity
    unit: "%"
    loinc: [3209-4]
    names: [factor VIII, factor 8]
