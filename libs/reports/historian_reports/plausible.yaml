# The least and the most that a living person's result can be, in the catalogue's unit for the
# marker. Model-written, and wide on purpose: they catch misreading, and are no reference ranges.
bounds:
  wbc: [0.05, 500]
  rbc: [0.5, 10]
  hemoglobin: [2, 26]
  hematocrit: [6, 80]
  mcv: [40, 160]
  mch: [10, 55]
  mchc: [20, 45]
  rdw_cv: [7, 45]
  rdw_sd: [20, 130]
  platelets: [1, 3000]
  mpv: [4, 20]
  neutrophils_absolute: [0, 200]
  neutrophils_percent: [0, 100]
  lymphocytes_absolute: [0, 500]
  lymphocytes_percent: [0, 100]
  monocytes_absolute: [0, 50]
  monocytes_percent: [0, 100]
  eosinophils_absolute: [0, 50]
  eosinophils_percent: [0, 100]
  basophils_absolute: [0, 20]
  basophils_percent: [0, 30]
  cd4_percent: [0, 100]
  cd8_percent: [0, 100]
  sodium: [95, 200]
  potassium: [1.2, 10]
  chloride: [55, 160]
  carbon_dioxide: [3, 60]
  calcium: [3, 20]
  ionized_calcium: [0.4, 3]
  magnesium: [0.3, 10]
  phosphate: [0.3, 20]
  uric_acid: [0.2, 25]
  osmolality: [200, 450]
  glucose: [10, 2000]
  hba1c: [2.5, 22]
  creatinine: [0.1, 30]
  bun: [1, 300]
  urea: [0.3, 110]
  egfr: [1, 250]
  total_cholesterol: [30, 1200]
  ldl: [1, 1000]
  hdl: [2, 200]
  triglycerides: [8, 15000]
  total_protein: [2, 16]
  albumin: [0.7, 7]
  globulin: [0.4, 12]
  total_bilirubin: [0, 60]
  direct_bilirubin: [0, 45]
  alt: [0, 20000]
  ast: [0, 30000]
  alp: [3, 6000]
  ggt: [0, 6000]
  tsh: [0, 1500]
  free_t4: [0.02, 12]
  free_t3: [0.2, 40]
  ferritin: [0, 200000]
  iron: [2, 1500]
  tibc: [40, 1000]
  transferrin_saturation: [0, 110]
  vitamin_d: [1, 500]
  vitamin_b12: [20, 30000]
  crp: [0, 700]
  hs_crp: [0, 700]
  esr: [0, 200]
  inr: [0.5, 20]
  prothrombin_time: [6, 200]
  aptt: [12, 300]
  blood_ph: [6.5, 8]
  urine_ph: [4, 10]
  urine_specific_gravity: [1, 1.07]

# In illness these can be many times their range, so the range says nothing of their size.
far_ranging: [
  crp, hs_crp, esr, procalcitonin, interleukin_6, calprotectin, ferritin, tsh, alt, ast, ggt, alp,
  ldh, amylase, lipase, total_bilirubin, direct_bilirubin, indirect_bilirubin, triglycerides,
  creatine_kinase, ck_mb, myoglobin, troponin_i, troponin_t, bnp, nt_probnp, d_dimer, hcg, fsh, lh,
  prolactin, estradiol, progesterone, testosterone, insulin, pth, gastrin, calcitonin,
  thyroglobulin, tpo_antibodies, thyroglobulin_antibodies, tsh_receptor_antibodies, gad_antibodies,
  rheumatoid_factor, anti_ccp, anti_dsdna, ttg_iga, ige, aso, psa, free_psa, cea, afp, ca_125,
  ca_19_9, ca_15_3, ca_27_29, chromogranin_a, lipoprotein_a, hepatitis_b_surface_antibody,
  hepatitis_c_viral_load, hiv_viral_load, rubella_igg, urine_albumin, urine_acr, urine_pcr,
  urine_protein, urine_glucose, urine_wbc, urine_rbc, urine_protein_24_hour, beta_hydroxybutyrate,
]
far_ranging_categories: [Allergens]

# Units that are right for a marker, though they can't be converted to the catalogue's.
other_units:
  prothrombin_time: ["%"]
  aptt: [ratio]
  inr: [ratio]
  esr: [mm]
  # Fractions of an electrophoresis.
  albumin: ["%"]
  globulin: ["%"]
