# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Blood gases
specimen: blood
markers:
  blood_ph:
    name: Blood pH
    loinc: [11558-4]
    shared_names: [pH]
  arterial_ph:
    name: Arterial pH
    kind_of: blood_ph
    loinc: [2744-1]
    names: [arterial blood pH]
  venous_ph:
    name: Venous pH
    kind_of: blood_ph
    loinc: [2746-6]
    names: [venous blood pH]
  pco2:
    name: pCO2
    unit: mmHg
    loinc: [11557-6]
    names: [carbon dioxide partial pressure]
    names_by_unit: {carbon dioxide: [mmHg, kPa], CO2: [mmHg, kPa]}
  arterial_pco2:
    name: Arterial pCO2
    kind_of: pco2
    unit: mmHg
    loinc: [2019-8]
    names: [PaCO2]
  venous_pco2:
    name: Venous pCO2
    kind_of: pco2
    unit: mmHg
    loinc: [2021-4]
    names: [PvCO2]
  po2:
    name: pO2
    unit: mmHg
    loinc: [11556-8]
    names: [oxygen partial pressure]
  arterial_po2:
    name: Arterial pO2
    kind_of: po2
    unit: mmHg
    loinc: [2703-7]
    names: [PaO2]
  venous_po2:
    name: Venous pO2
    kind_of: po2
    unit: mmHg
    loinc: [2705-2]
    names: [PvO2]
  arterial_bicarbonate:
    name: Arterial bicarbonate
    unit: mmol/L
    loinc: [1960-4]
    names: [arterial HCO3]
    valence: 1
  base_excess:
    name: Base excess
    unit: mmol/L
    loinc: [11555-0, 1925-7, 1927-3]
    valence: 1
  fio2:
    name: FiO2
    specimen: body
    unit: "%"
    loinc: [3150-0, 19994-3]
    names: [inhaled oxygen concentration, fraction of inspired oxygen]
  carboxyhemoglobin:
    name: Carboxyhemoglobin
    unit: "%"
    loinc: [20563-3]
    names: [COHb, carboxyhaemoglobin]
  methemoglobin:
    name: Methemoglobin
    unit: "%"
    loinc: [2614-6]
    names: [MetHb, methaemoglobin]
