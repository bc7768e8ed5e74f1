category: Assessments
specimen: body
markers:
  fev1:
    name: FEV1
    unit: L
    loinc: [20150-9]
  fvc:
    name: FVC
    unit: L
    loinc: [19868-9]
    names: [forced vital capacity]
  fev1_fvc_ratio:
    name: FEV1/FVC ratio
    unit: "%"
    loinc: [19926-5]
  peak_flow:
    name: Peak flow
    unit: L/min
    loinc: [33452-4, 19935-6]
    names: [peak expiratory flow, PEF, PEFR]
    qualifiers: [rate]
  femur_t_score:
    name: Femur T-score
    loinc: [38263-0]
  bone_density_t_score:
    name: Bone density T-score
    loinc: [38265-5]
    names: [bone density, T-score, DXA T-score, DEXA T-score]
  phq_9:
    name: PHQ-9 score
    loinc: [44261-6]
    names: [PHQ-9]
  phq_2:
    name: PHQ-2 score
    loinc: [55758-7]
    names: [PHQ-2]
  gad_7:
    name: GAD-7 score
    loinc: [70274-6]
    names: [GAD-7]
  audit_c:
    name: AUDIT-C score
    loinc: [75626-2]
    names: [AUDIT-C]
  mmse:
    name: MMSE score
    loinc: [72106-8]
    names: [MMSE, mini-mental state]
  smoking_status:
    name: Smoking status
    loinc: [72166-2]
    names: [tobacco smoking status]
    qualifiers: [NHIS]
