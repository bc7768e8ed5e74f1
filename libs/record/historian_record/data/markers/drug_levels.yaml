# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
# In a sentence the drug's name alone means the medication, so each name says "level".
category: Drug levels
specimen: blood
markers:
  lithium_level:
    name: Lithium level
    unit: mmol/L
    loinc: [14334-7]
    names_by_unit: {lithium: [mmol/L, mEq/L]}
    valence: 1
  digoxin_level:
    name: Digoxin level
    unit: ng/mL
    loinc: [10535-3, 14698-5]
    names_by_unit: {digoxin: [ng/mL, µg/L, nmol/L]}
    molar_mass: 780.94
  valproate_level:
    name: Valproate level
    unit: µg/mL
    loinc: [4086-5]
    names: [valproic acid level]
    names_by_unit: {valproate: [µg/mL, mg/L, µmol/L], valproic acid: [µg/mL, mg/L, µmol/L]}
    molar_mass: 144.21
  tacrolimus_level:
    name: Tacrolimus level
    unit: ng/mL
    loinc: [11253-2]
    names_by_unit: {tacrolimus: [ng/mL, µg/L]}
    molar_mass: 804.02
