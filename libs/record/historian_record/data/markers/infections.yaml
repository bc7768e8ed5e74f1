# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Infections
specimen: blood
markers:
  hepatitis_b_surface_antigen:
    name: Hepatitis B surface antigen
    loinc: [5195-3, 5196-1]
    names: [HBsAg, HBs antigen]
    qualifiers: [virus]
  hepatitis_b_surface_antibody:
    name: Hepatitis B surface antibody
    unit: mIU/mL
    loinc: [16935-9, 5193-8, 22322-2, 10900-9]
    names: [HBsAb, anti-HBs]
    qualifiers: [virus]
  hepatitis_b_core_antibody:
    name: Hepatitis B core antibody
    loinc: [16933-4, 13952-7]
    names: [HBcAb, anti-HBc]
    qualifiers: [virus]
  hepatitis_c_antibody:
    name: Hepatitis C antibody
    loinc: [16128-1, 13955-0]
    names: [HCV antibody, anti-HCV]
    qualifiers: [virus]
  hepatitis_c_viral_load:
    name: Hepatitis C viral load
    unit: IU/mL
    loinc: [11011-4]
    names: [HCV viral load]
  hiv_screen:
    name: HIV screen
    loinc: [56888-1, 7918-6, 31201-7, 75622-1]
    names: [HIV test, HIV antibody, HIV Ag/Ab, HIV Ab/Ag]
    qualifiers: [1 2, 4th generation]
  hiv_viral_load:
    name: HIV viral load
    unit: copies/mL
    loinc: [20447-9, 25836-8]
    names: [HIV-1 viral load]
  rpr:
    name: RPR
    loinc: [20507-0]
    names: [rapid plasma reagin]
  rubella_igg:
    name: Rubella IgG
    unit: IU/mL
    loinc: [5334-8, 8014-3, 25514-1]
    qualifiers: [virus, antibody]
  tb_igra:
    name: TB IGRA
    loinc: [71773-6]
    names: [QuantiFERON, QuantiFERON-TB Gold, IGRA]
    qualifiers: [plus]
  covid_pcr:
    name: COVID-19 PCR
    specimen: swab
    loinc: [94500-6, 94309-2, 94531-1]
    names: [COVID PCR, SARS-CoV-2 PCR, SARS-CoV-2 RNA, SARS-CoV-2 NAA]
    qualifiers: [swab]
  influenza_a_pcr:
    name: Influenza A PCR
    specimen: swab
    loinc: [92142-9, 34487-9]
    names: [influenza A RNA, influenza virus A RNA]
    qualifiers: [swab]
  influenza_b_pcr:
    name: Influenza B PCR
    specimen: swab
    loinc: [92141-1, 40982-1]
    names: [influenza B RNA, influenza virus B RNA]
    qualifiers: [swab]
