# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Lipids
specimen: blood
markers:
  total_cholesterol:
    name: Total cholesterol
    unit: mg/dL
    loinc: [2093-3, 14647-2, 35200-5]
    names: [cholesterol, TC, Gesamtcholesterin]
    molar_mass: 386.65
  ldl:
    name: LDL cholesterol
    unit: mg/dL
    loinc: [2089-1, 13457-7, 18262-6, 18261-8, 22748-8, 39469-2, 69419-0, 49132-4, 55440-2, 96259-7]
    names: [LDL, LDL-C, bad cholesterol, low density lipoprotein, low density lipoprotein cholesterol]
    qualifiers: [direct, NIH, Friedewald, Martin, Hopkins, Sampson]
    molar_mass: 386.65
  hdl:
    name: HDL cholesterol
    unit: mg/dL
    loinc: [2085-9, 14646-4, 18263-4, 49130-8]
    names: [HDL, HDL-C, good cholesterol, high density lipoprotein, high density lipoprotein cholesterol]
    qualifiers: [direct]
    molar_mass: 386.65
  vldl:
    name: VLDL cholesterol
    unit: mg/dL
    loinc: [13458-5, 2091-7, 25371-6]
    names: [VLDL, VLDL-C, very low density lipoprotein, very low density lipoprotein cholesterol]
    qualifiers: [cal]
    molar_mass: 386.65
  non_hdl:
    name: Non-HDL cholesterol
    unit: mg/dL
    loinc: [43396-1, 70204-3]
    names: [non-HDL, non-HDL-C, non high density lipoprotein]
    molar_mass: 386.65
  triglycerides:
    name: Triglycerides
    unit: mg/dL
    loinc: [2571-8, 14927-8, 3043-7, 3048-6, 12951-0, 30524-3]
    names: [TG, triacylglycerol]
    molar_mass: 885.7  # Triolein, by convention.
  cholesterol_hdl_ratio:
    name: Cholesterol/HDL ratio
    loinc: [9830-1, 32309-7]
    names: [TC/HDL, chol/HDLC, cholesterol ratio, T chol/HDL]
    qualifiers: [C, cholesterol]
  ldl_hdl_ratio:
    name: LDL/HDL ratio
    loinc: [11054-4]
    qualifiers: [C, cholesterol]
  triglyceride_hdl_ratio:
    name: Triglyceride/HDL ratio
    loinc: [44733-4]
    names: [TG/HDL]
    qualifiers: [C, cholesterol]
  apob:
    name: ApoB
    unit: mg/dL
    loinc: [1884-6, 1871-3]
    names: [apo B, apolipoprotein B, apolipoprotein B-100, apo B-100]
  apoa1:
    name: ApoA1
    unit: mg/dL
    loinc: [1869-7]
    names: [apo A1, apolipoprotein A1, apolipoprotein A-I, apo A-I]
  apob_apoa1_ratio:
    name: ApoB/ApoA1 ratio
    loinc: [1874-7]
    names: [apo B/A1, apo B/apo A1, apolipoprotein B/A1]
  lipoprotein_a:
    name: Lp(a)
    unit: nmol/L
    loinc: [10835-7, 43583-4]
    names: [lipoprotein (a), lipoprotein little a]
    # No molar mass: the particle's size differs from person to person.
  ldl_particles:
    name: LDL particle number
    unit: nmol/L
    loinc: [54434-6]
    names: [LDL-P, LDL particles]
    names_by_unit: {LDL: [nmol/L]}
  small_ldl_particles:
    name: Small LDL particles
    unit: nmol/L
    loinc: [43727-7]
    names: [small LDL-P]
    qualifiers: [number]
  ldl_size:
    name: LDL particle size
    unit: nm
    loinc: [17782-4]
    names: [LDL size]
  hdl_particles:
    name: HDL particle number
    unit: µmol/L
    loinc: [49748-7]
    names: [HDL-P, HDL particles]
    names_by_unit: {HDL: [µmol/L]}
  oxidized_ldl:
    name: Oxidized LDL
    unit: U/L
    names: [oxLDL, oxidised LDL]
  omega_3_index:
    name: Omega-3 index
    unit: "%"
