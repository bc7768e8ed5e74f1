# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Diabetes
specimen: blood
markers:
  glucose:
    name: Glucose
    unit: mg/dL
    loinc: [2345-7, 2339-0, 14749-6, 15074-8, 2340-8, 2341-6, 41653-7, 32016-8, 14743-9, 41651-1, 41652-9, 74774-1]
    names: [blood sugar, sugar, Glu, Blutzucker]
    qualifiers: [glucometer, fingerstick]
    molar_mass: 180.16
  fasting_glucose:
    name: Fasting glucose
    kind_of: glucose
    unit: mg/dL
    loinc: [1558-6, 14771-0, 1556-0, 14770-2, 41604-0, 76629-5]
    names: [fasting blood sugar, fasting sugar, FBS, FBG, FPG, Nüchternblutzucker, Nüchternglukose]
    molar_mass: 180.16
  random_glucose:
    name: Random glucose
    kind_of: glucose
    unit: mg/dL
    names: [random blood sugar, RBS]
    molar_mass: 180.16
  glucose_1_hour:
    name: 1-hour glucose
    unit: mg/dL
    loinc: [20438-8, 1504-0, 1507-3]
    names: [one hour glucose, 1-hour blood sugar]
    qualifiers: [tolerance, challenge, post, dose, OGTT, GTT]
    molar_mass: 180.16
  glucose_2_hour:
    name: 2-hour glucose
    unit: mg/dL
    loinc: [20436-2, 1518-0, 14995-5]
    names: [two hour glucose, 2-hour blood sugar, 2-hour OGTT]
    qualifiers: [tolerance, challenge, post, dose, OGTT, GTT]
    molar_mass: 180.16
  postprandial_glucose:
    name: Postprandial glucose
    unit: mg/dL
    loinc: [1521-4]
    names: [post prandial glucose, postprandial blood sugar, post prandial blood sugar, post meal glucose, PPBS]
    qualifiers: [2 hour]
    molar_mass: 180.16
  hba1c:
    name: HbA1c
    unit: "%"
    loinc: [4548-4, 4549-2, 17856-6, 17855-8, 59261-8, 62388-4]
    names:
      - A1c
      - glycated hemoglobin
      - glycosylated hemoglobin
      - glycohemoglobin
      - hémoglobine glyquée
      - emoglobina glicata
      - hemoglobin A1c/hemoglobin.total
    qualifiers: [IFCC, NGSP, DCCT, protocol, standardised, standardized]
    # mmol/mol = 10.929 × (% − 2.15)
    factors: {mmol/mol: 10.929}
    offset: 2.15
  estimated_average_glucose:
    name: Estimated average glucose
    unit: mg/dL
    loinc: [27353-2, 53553-4]
    names: [eAG, estimated mean glucose, estim avg glu, est average glucose]
    # In a question, "average glucose" is the mean of the glucose results.
    names_by_unit: {average glucose: [mg/dL, mmol/L], mean glucose: [mg/dL, mmol/L]}
    molar_mass: 180.16
  insulin:
    name: Insulin
    unit: µIU/mL
    loinc: [20448-7, 27873-9, 14796-7]
    factors: {pmol/L: 6.0}
  c_peptide:
    name: C-peptide
    unit: ng/mL
    loinc: [1986-9, 14633-2]
    molar_mass: 3020.3
  homa_ir:
    name: HOMA-IR
    loinc: [47214-2]
    names: [HOMA, HOMA index]
  fructosamine:
    name: Fructosamine
    unit: µmol/L
    loinc: [15069-8]
  beta_hydroxybutyrate:
    name: Beta-hydroxybutyrate
    unit: mmol/L
    loinc: [6873-4, 29512-1]
    names: [BHB, blood ketones, beta-hydroxybutyric acid]
    shared_names: [ketones]
    molar_mass: 104.1
  gad_antibodies:
    name: GAD antibodies
    unit: IU/mL
    loinc: [56540-8, 13926-1]
    names: [GAD-65, anti-GAD, GAD-65 antibodies]
