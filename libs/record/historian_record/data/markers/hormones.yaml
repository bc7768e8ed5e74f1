# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Hormones
specimen: blood
markers:
  testosterone:
    name: Testosterone
    unit: ng/dL
    loinc: [2986-8, 14913-8, 49041-7]
    names: [Testosteron]
    qualifiers: [LC/MS, MS]
    molar_mass: 288.42
  free_testosterone:
    name: Free testosterone
    unit: pg/mL
    loinc: [2991-8, 14914-6, 25987-9]
    qualifiers: [direct]
    molar_mass: 288.42
  free_testosterone_percent:
    name: Free testosterone %
    unit: "%"
    loinc: [15432-8]
    names_by_unit: {free testosterone: ["%"]}
  bioavailable_testosterone:
    name: Bioavailable testosterone
    unit: ng/dL
    loinc: [2990-0]
    molar_mass: 288.42
  free_androgen_index:
    name: Free androgen index
    loinc: [24125-7]
    names: [FAI]
  shbg:
    name: SHBG
    unit: nmol/L
    loinc: [13967-5, 2942-1]
    names: [sex hormone binding globulin, sex horm binding glob]
  dht:
    name: DHT
    unit: ng/dL
    loinc: [1848-1]
    names: [dihydrotestosterone]
    molar_mass: 290.44
  estradiol:
    name: Estradiol
    unit: pg/mL
    loinc: [2243-4, 14715-7, 35384-7]
    names: [E2, Östradiol]
    qualifiers: [sensitive, ultrasensitive, 17 beta]
    molar_mass: 272.38
  estrone:
    name: Estrone
    unit: pg/mL
    loinc: [2258-2]
    names: [oestrone]
    molar_mass: 270.37
  total_estrogens:
    name: Total estrogens
    unit: pg/mL
    loinc: [2254-1]
  progesterone:
    name: Progesterone
    unit: ng/mL
    loinc: [2839-9, 14890-8]
    names: [Progesteron]
    molar_mass: 314.46
  hydroxyprogesterone:
    name: 17-OH progesterone
    unit: ng/dL
    loinc: [1668-3, 14569-8]
    names: [17-hydroxyprogesterone, 17-OHP]
    molar_mass: 330.46
  fsh:
    name: FSH
    unit: IU/L
    loinc: [15067-2, 83098-4]
    names: [follicle stimulating hormone, follitropin]
  lh:
    name: LH
    unit: IU/L
    loinc: [10501-5, 83103-2]
    names: [luteinizing hormone, luteinising hormone, lutropin]
  prolactin:
    name: Prolactin
    unit: ng/mL
    loinc: [2842-3, 15081-3, 20568-2]
    names: [PRL, Prolaktin]
    factors: {mIU/L: 21.2}
  amh:
    name: AMH
    unit: ng/mL
    loinc: [38476-8, 83104-0]
    names: [anti-Müllerian hormone, antimullerian hormone, Mullerian inhibiting substance]
    factors: {pmol/L: 7.14}
  hcg:
    name: hCG
    unit: IU/L
    loinc: [19080-1, 21198-7, 2111-3, 20415-6]
    names: [beta hCG, bhCG, chorionic gonadotropin, choriogonadotropin]
    qualifiers: [human, beta, subunit]
  dhea_s:
    name: DHEA-S
    unit: µg/dL
    loinc: [2191-5, 14688-6]
    names: [DHEA sulfate, DHEA sulphate, DHEA-SO4, dehydroepiandrosterone sulfate]
    molar_mass: 368.49
  dhea:
    name: DHEA
    unit: ng/dL
    loinc: [2193-1]
    names: [dehydroepiandrosterone]
    molar_mass: 288.42
  androstenedione:
    name: Androstenedione
    unit: ng/dL
    loinc: [1854-9]
    molar_mass: 286.41
  cortisol:
    name: Cortisol
    unit: µg/dL
    loinc: [2143-6, 14675-3]
    molar_mass: 362.46
  morning_cortisol:
    name: Morning cortisol
    kind_of: cortisol
    unit: µg/dL
    loinc: [9813-7, 14679-5]
    names: [cortisol AM]
    molar_mass: 362.46
  evening_cortisol:
    name: Evening cortisol
    kind_of: cortisol
    unit: µg/dL
    loinc: [9812-9, 14678-7]
    names: [cortisol PM, afternoon cortisol]
    molar_mass: 362.46
  acth:
    name: ACTH
    unit: pg/mL
    loinc: [2141-0]
    names: [corticotropin, adrenocorticotropic hormone]
    molar_mass: 4541.1
  aldosterone:
    name: Aldosterone
    unit: ng/dL
    loinc: [1763-2]
    molar_mass: 360.44
  renin_activity:
    name: Renin activity
    unit: ng/mL/h
    loinc: [2915-7]
    names: [PRA]
    names_by_unit: {renin: [ng/mL/h]}
  growth_hormone:
    name: Growth hormone
    unit: ng/mL
    loinc: [2963-7]
    names: [GH, hGH, somatotropin]
    factors: {mIU/L: 3.0}
  igf_1:
    name: IGF-1
    unit: ng/mL
    loinc: [2484-4]
    names: [IGF-I, insulin-like growth factor 1, insulin-like growth factor I, somatomedin C]
    molar_mass: 7649
  pth:
    name: PTH
    unit: pg/mL
    loinc: [2731-8, 14866-8]
    names: [parathyroid hormone, parathyrin, parathormone, iPTH]
    qualifiers: [intact]
    molar_mass: 9425
  leptin:
    name: Leptin
    unit: ng/mL
    loinc: [21365-2]
  osteocalcin:
    name: Osteocalcin
    unit: ng/mL
    loinc: [2697-1]
  gastrin:
    name: Gastrin
    unit: pg/mL
    loinc: [2333-3]
