# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Thyroid
specimen: blood
markers:
  tsh:
    name: TSH
    unit: mIU/L
    loinc: [3016-3, 11579-0, 11580-8]
    names: [thyrotropin, thyroid stimulating hormone, thyréostimuline]
    qualifiers: [3rd generation, third, ultrasensitive, ultra, sensitive, sensitivity, basal]
  free_t4:
    name: Free T4
    unit: ng/dL
    loinc: [3024-7, 14920-3, 6892-4]
    names: [FT4, free thyroxine]
    qualifiers: [direct, T4, dialysis]
    molar_mass: 776.87
  total_t4:
    name: Total T4
    unit: µg/dL
    loinc: [3026-2, 14921-1]
    names: [T4, thyroxine, TT4]
    molar_mass: 776.87
  free_t3:
    name: Free T3
    unit: pg/mL
    loinc: [3051-0, 14928-6]
    names: [FT3, free triiodothyronine]
    qualifiers: [T3]
    molar_mass: 650.97
  total_t3:
    name: Total T3
    unit: ng/dL
    loinc: [3053-6, 14930-2]
    names: [T3, triiodothyronine, TT3]
    molar_mass: 650.97
  reverse_t3:
    name: Reverse T3
    unit: ng/dL
    loinc: [3052-8]
    names: [rT3, reverse triiodothyronine]
    qualifiers: [T3]
    molar_mass: 650.97
  t3_uptake:
    name: T3 uptake
    unit: "%"
    loinc: [3050-2]
    names: [T3 resin uptake, T3RU]
  free_thyroxine_index:
    name: Free thyroxine index
    loinc: [32215-6]
    names: [FTI, free T4 index]
  tpo_antibodies:
    name: TPO antibodies
    unit: IU/mL
    loinc: [8099-4, 56477-3]
    names: [TPO, anti-TPO, TPOAb, thyroid peroxidase antibodies, thyroperoxidase antibodies, thyroid peroxidase]
    qualifiers: [anti]
  thyroglobulin_antibodies:
    name: Thyroglobulin antibodies
    unit: IU/mL
    loinc: [8098-6, 56536-6]
    names: [TgAb, anti-thyroglobulin, anti-Tg]
  thyroglobulin:
    name: Thyroglobulin
    unit: ng/mL
    loinc: [3013-0]
    names_by_unit: {Tg: [ng/mL, µg/L]}
  tsh_receptor_antibodies:
    name: TSH receptor antibodies
    unit: IU/L
    loinc: [5385-0]
    names: [TRAb, thyrotropin receptor antibodies]
  calcitonin:
    name: Calcitonin
    unit: pg/mL
    loinc: [1992-7]
