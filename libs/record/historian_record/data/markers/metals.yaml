# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Metals
specimen: blood
markers:
  zinc:
    name: Zinc
    unit: µg/dL
    loinc: [5763-8, 14955-9]
    names: [Zn, Zink]
    molar_mass: 65.38
  copper:
    name: Copper
    unit: µg/dL
    loinc: [5631-7, 14665-4]
    names: [Cu, Kupfer]
    molar_mass: 63.546
  selenium:
    name: Selenium
    unit: µg/L
    loinc: [5724-0, 5722-4]
    names: [Selen]
    molar_mass: 78.971
  rbc_magnesium:
    name: Red cell magnesium
    unit: mg/dL
    loinc: [26746-8]
    names: [RBC magnesium, erythrocyte magnesium]
    molar_mass: 24.305
  lead:
    name: Lead
    unit: µg/dL
    loinc: [5671-3, 77307-7, 10368-9, 14807-2]
    names: [Pb, blood lead]
    molar_mass: 207.2
  mercury:
    name: Mercury
    unit: µg/L
    loinc: [5685-3]
    molar_mass: 200.59
  arsenic:
    name: Arsenic
    unit: µg/L
    loinc: [5583-0]
    molar_mass: 74.922
  cadmium:
    name: Cadmium
    unit: µg/L
    loinc: [5609-3]
    molar_mass: 112.41
  manganese:
    name: Manganese
    unit: µg/L
    loinc: [5681-2]
    molar_mass: 54.938
