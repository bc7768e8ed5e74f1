# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Metabolic
specimen: blood
markers:
  sodium:
    name: Sodium
    unit: mmol/L
    loinc: [2951-2, 2947-0, 32717-1, 39791-9, 77139-4]
    names: [Na, natrium, sodio]
    molar_mass: 22.99
    valence: 1
  potassium:
    name: Potassium
    unit: mmol/L
    loinc: [2823-3, 6298-4, 32713-0, 39789-3, 77142-8]
    names: [K, kalium, potassio, potasio]
    molar_mass: 39.098
    valence: 1
  chloride:
    name: Chloride
    unit: mmol/L
    loinc: [2075-0, 2069-3, 41650-3, 41649-5, 77138-6]
    names: [Cl, chlorid]
    molar_mass: 35.45
    valence: 1
  carbon_dioxide:
    name: Carbon dioxide
    unit: mmol/L
    loinc: [2028-9, 20565-8, 1963-8, 1959-6, 77143-6, 14627-4, 2027-1]
    names: [CO2, TCO2, bicarbonate, bicarb, HCO3]
    valence: 1
  anion_gap:
    name: Anion gap
    unit: mmol/L
    loinc: [33037-3, 10466-1, 1863-0, 41276-7]
    valence: 1
  calcium:
    name: Calcium
    unit: mg/dL
    loinc: [17861-6, 2000-8, 49765-1, 1996-8]
    names: [Ca]
    molar_mass: 40.078
    valence: 2
  ionized_calcium:
    name: Ionized calcium
    unit: mmol/L
    loinc: [1994-3, 1995-0, 17863-2, 17864-0, 12180-6, 38230-9]
    names: [free calcium, iCa, ionized Ca]
    molar_mass: 40.078
    valence: 2
  corrected_calcium:
    name: Corrected calcium
    unit: mg/dL
    loinc: [29265-6, 46099-8]
    names: [adjusted calcium, calcium corrected for albumin]
    molar_mass: 40.078
    valence: 2
  magnesium:
    name: Magnesium
    unit: mg/dL
    loinc: [19123-9, 2601-3, 21377-7]
    names: [Mg, magnesio]
    molar_mass: 24.305
    valence: 2
  phosphate:
    name: Phosphorus
    unit: mg/dL
    loinc: [2777-1, 14879-1, 2774-8]
    names: [phosphate, phos, PO4, phosphat, phosphorous]
    qualifiers: [inorganic]
    molar_mass: 30.974  # Reported as phosphorus.
  osmolality:
    name: Osmolality
    unit: mOsm/kg
    loinc: [2692-2, 18182-6]
    factors: {mmol/kg: 1}
  lactate:
    name: Lactate
    unit: mmol/L
    loinc: [2524-7, 32693-4, 2518-9, 2519-7, 14118-4]
    names: [lactic acid]
    molar_mass: 90.08
    valence: 1
  ammonia:
    name: Ammonia
    unit: µmol/L
    loinc: [16362-6, 22763-7]
    names: [NH3]
    molar_mass: 17.031
  uric_acid:
    name: Uric acid
    unit: mg/dL
    loinc: [3084-1, 14933-6]
    names: [urate, Harnsäure, acide urique]
    molar_mass: 168.11
  amylase:
    name: Amylase
    unit: U/L
    loinc: [1798-8]
    enzyme: true
  lipase:
    name: Lipase
    unit: U/L
    loinc: [3040-3]
    enzyme: true
