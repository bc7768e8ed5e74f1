# What the FHIR import knows about codes and words. Model-written.

tables:
  # A resource with one of these statuses or intents is left out, with this reason.
  left_out:
    any:
      entered-in-error: It was entered in error
      cancelled: It was cancelled
      canceled: It was cancelled
      aborted: It was aborted
      refuted: It was ruled out
      not-done: It was not done
      not-taken: It was not taken
      declined: It was declined
      draft: It is only a draft
      proposal: It is only a proposal
      proposed: It is only a proposal
      option: It is only an option
      planned: It is only planned
      intended: It is only intended
      preparation: It is still being prepared
    Observation: {registered: It has no result yet}
    ImagingStudy: {registered: It has no images yet}
    DocumentReference: {superseded: A later document replaces it}
    MedicationDispense:
      in-progress: It has not been handed over
      on-hold: It has not been handed over
      stopped: It has not been handed over

  # A field's name in DSTU2 or STU3, and its name in R4.
  earlier_names:
    Observation: {comments: comment}
    DiagnosticReport: {codedDiagnosis: conclusionCode, request: basedOn}
    Condition: {notes: note, onsetQuantity: onsetAge}
    Procedure: {notes: note, reasonCodeableConcept: reasonCode}
    Encounter: {indication: reasonReference}
    DocumentReference: {created: date}
    MedicationOrder: {reasonCodeableConcept: reasonCode, reasonEnded: statusReason}
    MedicationStatement:
      {reasonForUseCodeableConcept: reasonCode, reasonForUseReference: reasonReference}
    MedicationAdministration:
      {effectiveTimeDateTime: effectiveDateTime, effectiveTimePeriod: effectivePeriod,
       prescription: request}

  # The title of a visit that has no type of its own.
  visit_classes:
    AMB: Outpatient visit
    EMER: Emergency visit
    IMP: Hospital stay
    ACUTE: Hospital stay
    NONAC: Hospital stay
    SS: Short hospital stay
    OBSENC: Observation stay
    HH: Home visit
    VR: Virtual visit
    AMBULATORY: Outpatient visit
    OUTPATIENT: Outpatient visit
    EMERGENCY: Emergency visit
    INPATIENT: Hospital stay

  timings:
    QD: once daily
    BID: twice daily
    TID: 3 times daily
    QID: 4 times daily
    QOD: every 2 days
    Q1H: every hour
    Q2H: every 2 hours
    Q3H: every 3 hours
    Q4H: every 4 hours
    Q6H: every 6 hours
    Q8H: every 8 hours
    Q12H: every 12 hours
    WK: once weekly
    MO: once monthly
    AM: in the morning
    PM: in the afternoon or evening
    BED: at bedtime
    HS: at bedtime
    WAKE: on waking
    MORN: in the morning
    NOON: at noon
    AFT: in the afternoon
    EVE: in the evening
    NIGHT: at night
    C: with meals
    CM: with breakfast
    CD: with lunch
    CV: with dinner
    AC: before meals
    ACM: before breakfast
    ACD: before lunch
    ACV: before dinner
    PC: after meals
    PCM: after breakfast
    PCD: after lunch
    PCV: after dinner

  # As written (in lower case), and as shown in a dose.
  dose_units:
    {mg: mg, milligram: mg, milligrams: mg, g: g, gram: g, grams: g,
     mcg: mcg, ug: mcg, µg: mcg, μg: mcg, microgram: mcg, micrograms: mcg,
     iu: IU, "[iu]": IU, unt: units, unit: units, units: units, u: units, meq: mEq, ml: mL}

  relatives:
    {MTH: mother, NMTH: mother, FTH: father, NFTH: father, PRN: parent, SIS: sister, NSIS: sister,
     BRO: brother, NBRO: brother, SIB: sibling, SON: son, DAU: daughter, CHILD: child,
     GRMTH: grandmother, GRFTH: grandfather, MGRMTH: maternal grandmother,
     MGRFTH: maternal grandfather, PGRMTH: paternal grandmother, PGRFTH: paternal grandfather,
     AUNT: aunt, UNCLE: uncle, COUSN: cousin}

# Matched whole. All but the resource types are in lower case.
codes:
  # Resources that others point to. They are no events, and are not listed as skipped.
  looked_up:
    [Patient, Practitioner, PractitionerRole, Organization, Location, Medication, Specimen, Binary]

  # Security labels that make an event private: restricted, very restricted, and sensitive subjects.
  restricted:
    [r, v, eth, ethud, opioidud, sud, psy, psythpn, bh, mh, hiv, std, sex, sdv, gdis, sca, taboo,
     42cfrpart2]

  laboratory_categories: [laboratory, lab, labs, ch, hm, mb, sr, tx, ur, imm, vr, bg, lp29684-5]
  metric_categories:
    [vital-signs, vital signs, vitals, survey, activity, exam, social-history, social history,
     imaging, procedure, therapy, sdoh, functional-status, physical-activity, rad]
  # With no category in the file, these categories of the catalogue are metrics.
  metric_markers: [vital signs, daily metrics, assessments]

  flags:
    high: [h, hh, hu, "h>", ">", high, critical high, critically high, above high normal]
    low: [l, ll, lu, "l<", "<", low, critical low, critically low, below low normal]
    normal: [n, normal]
    abnormal: [a, aa, abnormal, critical abnormal]

  sexes:
    female: [female, f, woman, women, "248152002"]
    male: [male, m, man, men, "248153007"]

  revisions:
    corrected: [corrected, amended]
    preliminary: [preliminary, registered]

  condition_states:
    active: [active, "55561003"]
    returned: [recurrence, relapse, "246455001", "263855007"]
    over: [inactive, resolved, remission, "73425007", "413322009", "277022003"]
  problem_list: [problem-list-item, problem list item, problem list, problem, "55607006"]
  visit_diagnosis: [encounter-diagnosis, encounter diagnosis, visit-diagnosis, diagnosis]

# Found as whole words anywhere in a text, in any case. A * stands for the rest of a word.
phrases:
  normal_range: [normal, reference]
  blood_pressure: [blood pressure, bp, 85354-9, 55284-4, 35094-2, 18684-1]
  no_allergy:
    [no known, patient has no known, nil known, no allerg*, no drug allerg*, none, nka, nkda, nkfa,
     716186003, 409137002, 429625007, 428607008, 716184000]

  # The whole name of an allergy that only holds a place.
  allergies_unknown:
    [not on file, allergies not on file, no information, no information available,
     no information on file, no data, no data available, unknown, allergies unknown, not asked,
     not recorded, not documented, not reviewed, not assessed, unable to assess, unable to obtain,
     no active allergies, n/a]

  # A value that opens with one of these is not a result...
  no_result:
    [tnp, qns, dnr, n/a, cancelled, canceled, test cancelled, test canceled, pending, result pending,
     results pending, in process, in progress, to follow, not done, not performed,
     test not performed, not reported, not reportable, not calculated, not applicable, no result,
     unable to calculate, unable to perform, unable to report, quantity not sufficient,
     insufficient sample, insufficient specimen, insufficient quantity, specimen rejected,
     no specimen received, see comment*, see note*, see below, see text, see report,
     see scanned report, see separate report, see attached]
  # ...nor is one of these, unless the test is about the sample itself...
  spoilt_sample:
    [hemolyzed, hemolysed, haemolysed, hemolysis, grossly hemolyzed, specimen hemolyzed,
     sample hemolyzed, sample haemolysed, clotted, specimen clotted, sample clotted, lipemic,
     contaminated]
  about_the_sample:
    [hemoly*, haemoly*, lipemi*, appearance, quality, integrity, culture, occult blood, urine blood]
  # ...or the value goes on to give a finding.
  findings:
    [positive, negative, detected, reactive, trace, small, moderate, large, normal, abnormal, growth]

  # What a question is about.
  substances:
    smoking: [tobacco, smok*, cigar*, nicotine, vape, vaping, 72166-2, 11367-0, 8663-7]
    alcohol: [alcohol*, audit-c, standard drinks, 74013-4, 11331-6, 68518-0]
    drugs:
      [drug use, drug abuse, drug misuse, recreational drug*, illicit, illegal drug*, substance use,
       substance abuse, dast, cannabis, marijuana, cocaine, heroin, 74204-9, 11343-1]
  smoking_status: [smoking status, tobacco use status, tobacco status, 72166-2]
  # A test on a sample, and not a question.
  sampled: [urine, blood, serum, plasma, saliva, screen, mg, ng, g, mmol]
  # Questions whose answer does not show present use.
  not_about_use:
    [score, audit, dast, age, date, year, years, quit*, stop*, cessation, counsel*, exposure,
     passive, second-hand, secondhand, household, family, ever, past, former, lifetime]

  # The answers, tried in this order.
  neither: [unknown if, not asked, declined, refused, passive, second-hand, secondhand, 266927001]
  non_use:
    [never, former*, ex, non, nonsmoker, nondrinker, no, not, none, quit, stopped, denies, denied,
     abstain*, abstinent, teetotal*, past, 266919005, 8517006, 8392000, 105542008]
  # With one of these, an answer of non-use is in doubt.
  resumed: [again, but, resumed, relapse*, trying, ready, wants, more than, not yet, not every]
  use:
    [yes, current*, smoker, smokes, drinker, drinks, user, uses, daily, weekly, monthly, every day,
     some day*, occasional*, social*, rarely, heavy, light, moderate, times, 449868002,
     428041000124106, 77176002, 428071000124103, 428061000124105, 65568007, 219006]

  solid_forms:
    tablet: [tablet, tablets, tab, tabs, tbl, caplet, caplets, pill, pills]
    capsule: [capsule, capsules, cap, caps, softgel, softgels]

  # A care plan that matches just one of these gets that category.
  interventions:
    diet: [diet*, nutrition*, food, eating, fasting]
    exercise: [exercis*, physical activity, physiotherapy, physical therapy, walking, training]
    supplement: [supplement*, vitamin*]
    sleep: [sleep*, insomnia]
    stress: [stress management, stress reduction, relaxation, mindfulness, meditation]
