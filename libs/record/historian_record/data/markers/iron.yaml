# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Iron
specimen: blood
markers:
  ferritin:
    name: Ferritin
    unit: ng/mL
    loinc: [2276-4, 20567-4]
    names: [iron stores]
  iron:
    name: Iron
    unit: µg/dL
    loinc: [2498-4, 14798-3]
    names: [Fe, Eisen, sideremia]
    molar_mass: 55.845
  tibc:
    name: TIBC
    unit: µg/dL
    loinc: [2500-7, 14800-7]
    names: [iron binding capacity, iron bind cap]
    molar_mass: 55.845
  uibc:
    name: UIBC
    unit: µg/dL
    loinc: [2501-5, 22753-8]
    names: [unsaturated iron binding capacity]
    molar_mass: 55.845
  transferrin:
    name: Transferrin
    unit: mg/dL
    loinc: [3034-6]
    molar_mass: 79570
  transferrin_saturation:
    name: Transferrin saturation
    unit: "%"
    loinc: [2502-3]
    names: [iron saturation, TSAT, Transferrinsättigung]
    names_by_unit: {"% saturation": ["%"]}
  transferrin_receptor:
    name: Soluble transferrin receptor
    unit: mg/L
    loinc: [30248-9]
    names: [sTfR, transferrin receptor]
