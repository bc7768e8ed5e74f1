# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Urine
specimen: urine
markers:
  urine_color:
    name: Urine color
    loinc: [5778-6]
    names: [urine colour]
  urine_appearance:
    name: Urine appearance
    loinc: [5767-9]
  urine_clarity:
    name: Urine clarity
    loinc: [32167-9]
  urine_specific_gravity:
    name: Urine specific gravity
    loinc: [5811-5, 2965-2, 53326-5]
    names: [specific gravity, spec gravity]
  urine_ph:
    name: Urine pH
    loinc: [5803-2, 2756-5, 50560-2]
    shared_names: [pH]
  urine_glucose:
    name: Urine glucose
    unit: mg/dL
    loinc: [2350-7, 5792-7, 25428-4, 2349-9, 15076-3, 53328-1, 50555-2]
    names: [urine sugar]
    molar_mass: 180.16
  urine_protein:
    name: Urine protein
    unit: mg/dL
    loinc: [2888-6, 5804-0, 20454-5, 2887-8, 50561-0, 57735-3]
  urine_ketones:
    name: Urine ketones
    unit: mg/dL
    loinc: [2514-8, 5797-6, 33903-6, 57734-6]
    shared_names: [ketones]
  urine_bilirubin:
    name: Urine bilirubin
    unit: mg/dL
    loinc: [5770-3, 20505-4, 1977-8, 50551-1]
  urine_urobilinogen:
    name: Urobilinogen
    unit: mg/dL
    loinc: [5818-0, 20405-7, 13658-0, 3107-0, 19161-9, 50563-6]
  urine_nitrite:
    name: Urine nitrite
    loinc: [5802-4, 32710-6, 50558-6]
    names: [nitrite]
  urine_leukocyte_esterase:
    name: Leukocyte esterase
    loinc: [5799-2, 60026-2]
    names: [WBC esterase]
  urine_blood:
    name: Urine blood
    loinc: [5794-3, 57751-0]
    names: [urine hemoglobin, urine occult blood]
  urine_wbc:
    name: Urine white cells
    unit: /HPF
    loinc: [5821-4, 46702-7, 30405-5, 51487-7]
    names: [urine WBC, urine leukocytes, urine white blood cells, urine pus cells]
  urine_rbc:
    name: Urine red cells
    unit: /HPF
    loinc: [13945-1, 46419-8, 5808-1, 30391-7]
    names: [urine RBC, urine erythrocytes, urine red blood cells]
  urine_epithelial_cells:
    name: Urine epithelial cells
    unit: /HPF
    loinc: [5787-7, 11277-1]
    qualifiers: [squamous]
  urine_bacteria:
    name: Urine bacteria
    loinc: [5769-5, 25145-4]
  urine_hyaline_casts:
    name: Hyaline casts
    unit: /LPF
    loinc: [5796-8, 25162-9]
  urine_albumin:
    name: Urine albumin
    unit: mg/L
    loinc: [14957-5, 1754-1]
    names: [microalbumin]
  urine_creatinine:
    name: Urine creatinine
    unit: mg/dL
    loinc: [2161-8, 14683-7]
    molar_mass: 113.12
  urine_acr:
    name: Urine albumin/creatinine ratio
    unit: mg/g
    loinc: [14959-1, 9318-7, 32294-1, 30000-4, 14585-4]
    names: [ACR, UACR, albumin/creatinine, microalbumin/creatinine, alb/creat, microalb/creat]
    per_molar_mass: 113.12
    factors: {µg/mg: 1}
  urine_pcr:
    name: Urine protein/creatinine ratio
    unit: mg/g
    loinc: [2890-2, 34366-5]
    names: [UPCR, protein/creatinine]
    per_molar_mass: 113.12
  urine_protein_24_hour:
    name: 24-hour urine protein
    unit: mg/24 h
    loinc: [2889-4]
  urine_calcium_24_hour:
    name: 24-hour urine calcium
    unit: mg/24 h
    loinc: [6874-2, 14637-3]
    molar_mass: 40.078
  urine_cortisol_24_hour:
    name: 24-hour urine cortisol
    unit: µg/24 h
    loinc: [2147-7]
    qualifiers: [free]
    molar_mass: 362.46
  urine_sodium:
    name: Urine sodium
    unit: mmol/L
    loinc: [2955-3]
    molar_mass: 22.99
    valence: 1
  urine_potassium:
    name: Urine potassium
    unit: mmol/L
    loinc: [2828-2]
    molar_mass: 39.098
    valence: 1
  urine_chloride:
    name: Urine chloride
    unit: mmol/L
    loinc: [2078-4]
    molar_mass: 35.45
    valence: 1
  urine_calcium:
    name: Urine calcium
    unit: mg/dL
    loinc: [17862-4, 2004-0]
    molar_mass: 40.078
  urine_magnesium:
    name: Urine magnesium
    unit: mg/dL
    loinc: [19124-7]
    molar_mass: 24.305
  urine_phosphate:
    name: Urine phosphorus
    unit: mg/dL
    loinc: [2778-9]
    names: [urine phosphate]
    molar_mass: 30.974
  urine_urea_nitrogen:
    name: Urine urea nitrogen
    unit: mg/dL
    loinc: [3095-7]
    molar_mass: 28.014
  urine_uric_acid:
    name: Urine uric acid
    unit: mg/dL
    loinc: [3086-6]
    names: [urine urate]
    molar_mass: 168.11
  urine_osmolality:
    name: Urine osmolality
    unit: mOsm/kg
    loinc: [2695-5]
    factors: {mmol/kg: 1}
  urine_pregnancy_test:
    name: Urine pregnancy test
    loinc: [2106-3, 2112-1]
    names: [urine hCG]
