# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Allergens
specimen: blood
markers:
  peanut_ige:
    name: Peanut IgE
    unit: kU/L
    loinc: [6206-7]
    qualifiers: [antibody]
  walnut_ige:
    name: Walnut IgE
    unit: kU/L
    loinc: [6273-7]
    qualifiers: [antibody]
  codfish_ige:
    name: Codfish IgE
    unit: kU/L
    loinc: [6082-2]
    qualifiers: [antibody]
  shrimp_ige:
    name: Shrimp IgE
    unit: kU/L
    loinc: [6246-3]
    qualifiers: [antibody]
  wheat_ige:
    name: Wheat IgE
    unit: kU/L
    loinc: [6276-0]
    qualifiers: [antibody]
  egg_white_ige:
    name: Egg white IgE
    unit: kU/L
    loinc: [6106-9]
    qualifiers: [antibody]
  soybean_ige:
    name: Soybean IgE
    unit: kU/L
    loinc: [6248-9]
    qualifiers: [antibody]
  cow_milk_ige:
    name: Cow milk IgE
    unit: kU/L
    loinc: [7258-7]
    qualifiers: [antibody]
  white_oak_ige:
    name: White oak IgE
    unit: kU/L
    loinc: [6189-5]
    qualifiers: [antibody]
  common_ragweed_ige:
    name: Common ragweed IgE
    unit: kU/L
    loinc: [6085-5]
    qualifiers: [antibody]
  cat_dander_ige:
    name: Cat dander IgE
    unit: kU/L
    loinc: [6833-8]
    qualifiers: [antibody]
  american_house_dust_mite_ige:
    name: American house dust mite IgE
    unit: kU/L
    loinc: [6095-4]
    qualifiers: [antibody]
  cladosporium_herbarum_ige:
    name: Cladosporium herbarum IgE
    unit: kU/L
    loinc: [6075-6]
    qualifiers: [antibody]
  honey_bee_ige:
    name: Honey bee IgE
    unit: kU/L
    loinc: [6844-5]
    qualifiers: [antibody]
  latex_ige:
    name: Latex IgE
    unit: kU/L
    loinc: [6158-0]
    qualifiers: [antibody]
