# What the C-CDA import knows about templates, codes and words. Model-written.

# Each meaning, and what stands for it. A ~ is short for "2.16.840.1.113883.10.20.".
meanings:
  # By LOINC code, template or title (in lower case).
  sections:
    results:
      [30954-2, 26436-6, ~22.2.3, ~22.2.3.1, ~1.14, results, labs, lab results, laboratory results,
       test results]
    vitals: [8716-3, ~22.2.4, ~22.2.4.1, ~1.16, vital signs, vitals]
    problems: [11450-4, ~22.2.5, ~22.2.5.1, ~1.11, problems, problem list, active problems]
    past problems: [11348-0, ~22.2.20, past medical history, resolved problems]
    diagnoses: [11535-2, 78375-3, 46241-6, 29548-5, 29308-4, ~22.2.24, ~22.2.43]
    allergies:
      [48765-2, ~22.2.6, ~22.2.6.1, ~1.2, allergies, allergies and adverse reactions,
       allergies and intolerances, "allergies, adverse reactions, alerts"]
    medications:
      [10160-0, 10183-2, 75311-1, 42346-7, 66149-6, ~22.2.1, ~22.2.1.1, ~22.2.11, ~22.2.11.1, ~1.8,
       medications, current medications, active medications, medication list]
    given medications: [29549-3, 18610-6, ~22.2.38]
    immunizations: [11369-6, ~22.2.2, ~22.2.2.1, ~1.6, immunizations]
    procedures: [47519-4, ~22.2.7, ~22.2.7.1, ~1.12, procedures]
    encounters: [46240-8, ~22.2.22, ~22.2.22.1, ~1.3, encounters]
    social history: [29762-2, ~22.2.17, ~1.15, social history]
    family history: [10157-6, ~22.2.15, ~1.4, family history]
    plans: [18776-5, 61146-7, 42349-1, ~22.2.10, ~22.2.60, ~1.10]
    # A concern may be a risk or a worry, and insurance names procedures that it would pay for.
    not events: [75310-3, 48768-6, ~22.2.58, ~22.2.18]

  # By template.
  entries:
    panel: [~22.4.1, ~1.32]
    result: [~22.4.2, ~1.31]
    vital: [~22.4.27]
    score: [~22.4.69]
    problem: [~22.4.4, ~1.28, ~22.4.46, ~1.22]
    allergy: [~22.4.7, ~24.3.90, ~1.18]
    medication: [~22.4.16, ~1.24]
    immunization: [~22.4.52]
    procedure: [~22.4.12, ~22.4.13, ~22.4.14, ~1.29]
    encounter: [~22.4.49, ~1.21]
    smoking status: [~22.4.78]
    habit: [~22.4.38, ~22.4.85, ~1.33]
    note: [~22.4.202]
    plan: [~22.4.39, ~22.4.40, ~22.4.41, ~22.4.42, ~22.4.43, ~22.4.44, ~22.4.120, ~22.4.121]
    diagnosis: [~22.4.80, ~22.4.33, ~22.4.34, ~22.4.51, ~22.4.65]
    status: [~22.4.6, ~22.4.28, ~1.50, ~1.39, ~1.47]
    sig: [~22.4.147]
    instruction: [~22.4.20, ~1.49]
    comment: [~22.4.64, ~1.40]
    refusal: [~22.4.53]
    # Severity, reaction, criticality, priority, age and health status.
    detail: [~22.4.8, ~22.4.9, ~22.4.145, ~22.4.143, ~22.4.31, ~22.4.5, ~1.55, ~1.54, ~1.38, ~1.51]

  # A status, by its SNOMED CT code or its words.
  states:
    active: ["55561003", "90734009", active, chronic]
    resolved: ["413322009", resolved]
    inactive:
      ["73425007", "277022003", "392521001", "421139008", inactive, no longer active, discontinued]
    refuted: ["415684004", ruled out]

  # What systems write in a statusCode in place of the standard's own word.
  status_words:
    aborted: [discontinued, stopped]
    cancelled: [canceled, refused, declined, not-done, not-given]
    completed: [complete, ended, inactive, resolved]
    nullified: [entered-in-error, deleted]
    suspended: [held, on-hold]

  codes:
    status: [33999-4]
    sig: [76662-6]
    detail: [SEV, 82606-5, "445518008", 11323-3]
    collection: ["17636008", 33882-2]
    units: ["246514001"]
    security: [SECCLASSOBS]
    # These say that there is an allergy, and not to what.
    any allergy:
      ["419199007", "416098002", "414285001", "420134006", "418038007", "419511003", "418471000",
       "59037007", "235719002", "106190000", "426232007", "105590001", "410942007"]
    # These say that there is a problem, and not which.
    any problem:
      [ASSERTION, "55607006", "64572001", "282291009", "404684003", "409586006", "418799008",
       "248536006", "373930000", 75326-9, 75323-6, 29308-4, 75321-0, 75322-8, 75325-1, 11450-4]
    none known: ["160245001", "182849000", "787481004", "787480003", "787482006"]

tables:
  # What an entry with no known template is, by its section and its element.
  untemplated:
    results: {organizer: panel, observation: result}
    vitals: {observation: vital}
    problems: {observation: problem}
    past problems: {observation: problem}
    diagnoses: {observation: problem}
    family history: {observation: problem}
    allergies: {observation: allergy}
    medications: {substanceAdministration: medication}
    given medications: {substanceAdministration: medication}
    immunizations: {substanceAdministration: immunization}
    procedures: {procedure: procedure, observation: procedure, act: procedure}
    encounters: {encounter: encounter}
    social history: {observation: habit}

  # For a smoking status that is given only as a code.
  smoking:
    "266919005": Never smoker
    "8517006": Former smoker
    "449868002": Current every day smoker
    "428041000124106": Current some day smoker
    "77176002": Smoker, current status unknown
    "428071000124103": Heavy tobacco smoker
    "428061000124105": Light tobacco smoker
    "266927001": Unknown if ever smoked

# Matched against a whole text, in any case. A * stands for a few more words.
phrases:
  no_information:
    ["no information*", "no data*", not on file, unknown, n/a, not available, not applicable,
     "none recorded", "none reported", "no * recorded", "no * on file", "no * available",
     "data in this section may be excluded*"]
  none_known:
    [none, "no known *", "no active *", "no current *", no problems, no medications, no procedures,
     no immunizations, "not on any *", nka, nkda]
  # A column's heading, or a label in a table that runs downwards.
  heading:
    [name, "* name", medication, medications, drug, problem, problems, condition, diagnosis,
     description, allergy, allergies, allergen, substance, agent, "reaction*", severity,
     criticality, type, status, dose, dosage, strength, route, frequency, sig, directions,
     instructions, quantity, refills, "date*", "* date", start, end, onset, code, "comment*",
     "note*", test, result, value, unit, units]
  # The heading of a column whose numbers are not results.
  not_results: ["*range*", "ref*", "*normal*", low, high, "*limit*", "*goal*", "*target*", "*code*",
     "date*", "* date", "*time", year, age, "*percentile*"]
