# Model-written. docs/biomarkers.md describes the fields and has the LOINC notice.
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
  spine_t_score:
    name: Spine T-score
    loinc: [38267-1]
    qualifiers: [lumbar]
  forearm_t_score:
    name: Forearm T-score
    loinc: [38265-5]
  left_eye_pressure:
    name: Left eye pressure
    unit: mmHg
    loinc: [79893-4]
    qualifiers: [intraocular]
  right_eye_pressure:
    name: Right eye pressure
    unit: mmHg
    loinc: [79892-6]
    qualifiers: [intraocular]
  glasgow_coma_score:
    name: Glasgow coma score
    loinc: [9269-2]
    names: [Glasgow coma scale]
  morse_fall_score:
    name: Morse fall score
    loinc: [59460-6]
    names: [Morse fall scale]
  dast_10:
    name: DAST-10 score
    loinc: [82667-7]
    names: [DAST-10]
  hark:
    name: HARK score
    loinc: [76504-0]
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
