# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
category: Blood count
specimen: blood
markers:
  wbc:
    name: White blood cells
    unit: 10^3/µL
    loinc: [6690-2, 26464-8, 804-5, 49498-9, 33256-9]
    names: [WBC, leukocytes, white cells, white count, white blood count, WCC, TLC, globuli bianchi, globules blancs]
  rbc:
    name: Red blood cells
    unit: 10^6/µL
    loinc: [789-8, 26453-1, 790-6]
    names: [RBC, erythrocytes, red cells, red count, red blood count, RCC, globuli rossi, globules rouges]
  hemoglobin:
    name: Hemoglobin
    unit: g/dL
    loinc: [718-7, 20509-6, 30313-1, 30350-3, 30352-9, 59260-0, 55782-7]
    molar_mass: 16114.5  # One haem-bearing chain, as results in mmol/L count it.
  hematocrit:
    name: Hematocrit
    unit: "%"
    loinc: [4544-3, 20570-8, 4545-0, 31100-1, 48703-3, 32354-3, 41654-5]
    names: [Hct, PCV, packed cell volume, Hkt]
    factors: {L/L: 0.01}
  mcv:
    name: MCV
    unit: fL
    loinc: [787-2, 30428-7]
    names: [mean corpuscular volume, mean cell volume, VGM, volume globulare medio]
    qualifiers: [erythrocyte, RBC]
  mch:
    name: MCH
    unit: pg
    loinc: [785-6, 28539-5]
    names: [mean corpuscular hemoglobin, mean cell hemoglobin, TCMH, contenuto medio di Hb]
    qualifiers: [erythrocyte, RBC]
    molar_mass: 16114.5
  mchc:
    name: MCHC
    unit: g/dL
    loinc: [786-4, 28540-3]
    names: [mean corpuscular hemoglobin concentration, mean cell hemoglobin concentration, MCH concentration, CCMH, concentrazione media di Hb]
    qualifiers: [erythrocyte, RBC]
    molar_mass: 16114.5
  rdw_cv:
    name: RDW-CV
    unit: "%"
    loinc: [788-0, 30385-9]
    shared_names: &rdw [RDW, red cell distribution width, RBC distribution width, erythrocyte distribution width]
  rdw_sd:
    name: RDW-SD
    unit: fL
    loinc: [21000-5, 30384-2]
    shared_names: *rdw
  platelets:
    name: Platelets
    unit: 10^3/µL
    loinc: [777-3, 26515-7, 778-1, 49497-1, 13056-7]
    names: [PLT]
  mpv:
    name: MPV
    unit: fL
    loinc: [32623-1, 28542-9, 776-5]
    names: [mean platelet volume]
  pdw:
    name: Platelet distribution width
    unit: fL
    loinc: [32207-3, 51631-0]
    names: [PDW]
  plateletcrit:
    name: Plateletcrit
    unit: "%"
    loinc: [51637-7]
  neutrophils_absolute:
    name: Absolute neutrophils
    unit: 10^3/µL
    loinc: [751-8, 26499-4, 753-4]
    names: [ANC]
    shared_names: &neutrophils [neutrophils, segmented neutrophils, polymorphs, segs, polys]
  neutrophils_percent:
    name: Neutrophils %
    unit: "%"
    loinc: [770-8, 26511-6, 23761-0, 769-0]
    names: [neutrophils/100 leukocytes, neutrophils/leukocytes, relative neutrophils]
    shared_names: *neutrophils
  lymphocytes_absolute:
    name: Absolute lymphocytes
    unit: 10^3/µL
    loinc: [731-0, 26474-7, 732-8]
    names: [absolute lymph]
    shared_names: [lymphocytes]
    qualifiers: [lymph]
  lymphocytes_percent:
    name: Lymphocytes %
    unit: "%"
    loinc: [736-9, 26478-8, 737-7]
    names: [lymphocytes/100 leukocytes, lymphocytes/leukocytes, relative lymphocytes, lymph %]
    shared_names: [lymphocytes]
    qualifiers: [lymph]
  monocytes_absolute:
    name: Absolute monocytes
    unit: 10^3/µL
    loinc: [742-7, 26484-6, 743-5]
    names: [absolute mono]
    shared_names: [monocytes]
    qualifiers: [mono]
  monocytes_percent:
    name: Monocytes %
    unit: "%"
    loinc: [5905-5, 26485-3, 744-3]
    names: [monocytes/100 leukocytes, monocytes/leukocytes, relative monocytes, mono %]
    shared_names: [monocytes]
    qualifiers: [mono]
  eosinophils_absolute:
    name: Absolute eosinophils
    unit: 10^3/µL
    loinc: [711-2, 26449-9, 712-0]
    names: [AEC]
    shared_names: [eosinophils]
  eosinophils_percent:
    name: Eosinophils %
    unit: "%"
    loinc: [713-8, 26450-7, 714-6]
    names: [eosinophils/100 leukocytes, eosinophils/leukocytes, relative eosinophils]
    shared_names: [eosinophils]
  basophils_absolute:
    name: Absolute basophils
    unit: 10^3/µL
    loinc: [704-7, 26444-0, 705-4]
    shared_names: [basophils]
  basophils_percent:
    name: Basophils %
    unit: "%"
    loinc: [706-2, 30180-4, 707-0]
    names: [basophils/100 leukocytes, basophils/leukocytes, relative basophils]
    shared_names: [basophils]
  immature_granulocytes_absolute:
    name: Absolute immature granulocytes
    unit: 10^3/µL
    loinc: [53115-2, 51584-1]
    shared_names: [immature granulocytes]
  immature_granulocytes_percent:
    name: Immature granulocytes %
    unit: "%"
    loinc: [71695-1, 38518-7]
    names: [immature granulocytes/100 leukocytes, immature granulocytes/leukocytes]
    shared_names: [immature granulocytes]
  bands_absolute:
    name: Absolute band neutrophils
    unit: 10^3/µL
    loinc: [26507-4, 763-3]
    names: [absolute bands]
    shared_names: [band neutrophils]
  bands_percent:
    name: Band neutrophils %
    unit: "%"
    loinc: [26508-2, 764-1]
    names: [band form neutrophils/100 leukocytes, bands %]
    shared_names: [band neutrophils]
    names_by_unit: {bands: ["%"]}
  reticulocytes_percent:
    name: Reticulocytes %
    unit: "%"
    loinc: [4679-7, 17849-1]
    names: [reticulocytes/100 erythrocytes, reticulocytes/erythrocytes]
    shared_names: [reticulocytes]
  reticulocytes_absolute:
    name: Absolute reticulocytes
    unit: 10^3/µL
    loinc: [14196-0, 60474-4]
    shared_names: [reticulocytes]
  nrbc_percent:
    name: Nucleated red cells %
    unit: "%"
    loinc: [58413-6, 19048-8]
    names: [nucleated erythrocytes/100 leukocytes]
    shared_names: &nrbc [NRBC, nucleated red cells, nucleated RBC, nucleated erythrocytes]
    factors: {/100 WBC: 1}
  nrbc_absolute:
    name: Absolute nucleated red cells
    unit: 10^3/µL
    loinc: [771-6, 30392-5]
    shared_names: *nrbc
  hemoglobin_a2:
    name: Hemoglobin A2
    unit: "%"
    loinc: [4551-8]
  hemoglobin_f:
    name: Hemoglobin F
    unit: "%"
    loinc: [4576-5]
    names: [fetal hemoglobin, HbF]
  plasma_hemoglobin:
    name: Plasma hemoglobin
    unit: mg/dL
    loinc: [721-1]
    names: [free hemoglobin]
  haptoglobin:
    name: Haptoglobin
    unit: mg/dL
    loinc: [4542-7]
  erythropoietin:
    name: Erythropoietin
    unit: mIU/mL
    loinc: [15061-5]
    names: [EPO]
  g6pd:
    name: G6PD
    unit: U/g
    loinc: [32546-4]
    names: [glucose-6-phosphate dehydrogenase]
  blood_type:
    name: Blood type
    loinc: [882-1]
    names: [blood group, ABO and Rh group, ABO Rh]
  abo_group:
    name: ABO group
    loinc: [883-9]
    names: [ABO, ABO grouping]
  rh_type:
    name: Rh type
    loinc: [10331-7]
    names: [Rh factor, rhesus factor, Rh]
