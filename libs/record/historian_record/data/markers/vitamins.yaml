# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Vitamins
specimen: blood
markers:
  vitamin_d:
    name: Vitamin D
    unit: ng/mL
    # Many laboratories report the total under 1989-3, the code for D3 alone.
    loinc: [62292-8, 1989-3, 35365-6, 14635-7, 68438-1, 83070-3]
    names:
      - 25-hydroxy vitamin D
      - 25(OH)D
      - 25-hydroxyvitamin D2+D3
      - calcidiol
      - calcifediol
    molar_mass: 400.64
  vitamin_d3:
    name: 25-OH vitamin D3
    kind_of: vitamin_d
    is_fraction: true
    unit: ng/mL
    names: [25(OH)D3]
    names_by_unit: {vitamin D3: [ng/mL, µg/L, nmol/L]}
    molar_mass: 400.64
  vitamin_d2:
    name: 25-OH vitamin D2
    unit: ng/mL
    loinc: [49054-0]
    names: [25(OH)D2]
    molar_mass: 412.65
  calcitriol:
    name: 1,25-dihydroxyvitamin D
    unit: pg/mL
    loinc: [62290-2, 1649-3]
    names: [calcitriol, "vitamin D 1,25", "1,25-OH vitamin D", "1,25(OH)2D", "1,25(OH)2 vitamin D", active vitamin D]
    qualifiers: [di]
    molar_mass: 416.64
  vitamin_b12:
    name: Vitamin B12
    unit: pg/mL
    loinc: [2132-9, 14685-2]
    names: [B12, cobalamin]
    molar_mass: 1355.4
  active_b12:
    name: Active B12
    unit: pmol/L
    loinc: [72160-5]
    names: [holotranscobalamin, active vitamin B12, holo TC]
  folate:
    name: Folate
    unit: ng/mL
    loinc: [2284-8, 14732-2]
    names: [folic acid, vitamin B9, Folsäure]
    molar_mass: 441.4
  rbc_folate:
    name: Red cell folate
    unit: ng/mL
    loinc: [2283-0, 14731-4]
    names: [RBC folate, erythrocyte folate]
    molar_mass: 441.4
  methylmalonic_acid:
    name: Methylmalonic acid
    unit: nmol/L
    loinc: [13964-2]
    names: [MMA, methylmalonate]
    molar_mass: 118.09
  vitamin_a:
    name: Vitamin A
    unit: µg/dL
    loinc: [2923-1, 14905-4]
    names: [retinol]
    molar_mass: 286.45
  vitamin_b1:
    name: Vitamin B1
    unit: nmol/L
    loinc: [32554-8, 2998-3]
    names: [thiamine, thiamin, B1]
  vitamin_b2:
    name: Vitamin B2
    unit: nmol/L
    names: [riboflavin]
  vitamin_b6:
    name: Vitamin B6
    unit: ng/mL
    loinc: [30552-4, 2900-9]
    names: [B6, pyridoxine, pyridoxal phosphate, pyridoxal 5-phosphate]
    molar_mass: 247.14  # Pyridoxal phosphate.
  vitamin_c:
    name: Vitamin C
    unit: mg/dL
    loinc: [1903-4, 14622-5]
    names: [ascorbic acid, ascorbate]
    molar_mass: 176.12
  vitamin_e:
    name: Vitamin E
    unit: mg/L
    loinc: [1823-4, 14590-4]
    names: [alpha tocopherol]
    molar_mass: 430.71
  vitamin_k:
    name: Vitamin K
    unit: ng/mL
    loinc: [9622-2]
    names: [vitamin K1, phylloquinone, phytonadione]
    molar_mass: 450.7
  coenzyme_q10:
    name: Coenzyme Q10
    unit: mg/L
    loinc: [27923-2]
    names: [CoQ10, ubiquinone]
    molar_mass: 863.34
