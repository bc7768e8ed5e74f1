# How a question about a letter or an imaging report is worded. Model-written.

# What a document is called. These words are not searched for.
papers: letter, letters, report, reports, document, documents, scan, scans, imaging, paperwork
# Alone, these may as well mean a lab report.
vague: report, reports
# With no subject, these ask for a list.
several: letters, reports, documents, scans, paperwork
# Shown in capitals.
acronyms: mri, ct, pet, ecg, ekg, eeg, dexa, dxa
# Examinations, and papers, that name a document by themselves.
studies: >-
  echocardiogram, echocardiography, echo, mri, magnetic resonance, ct, cat scan, pet scan, x ray,
  x rays, xray, xrays, radiograph, ultrasound, sonogram, doppler, mammogram, dexa, dxa, ecg, ekg,
  electrocardiogram, eeg, holter, angiogram, colonoscopy, endoscopy, gastroscopy, biopsy, pathology,
  radiology, stress test, sleep study, discharge summary, discharge note, referral
# These ask what it says.
reads: >-
  say, says, said, show, shows, showed, shown, find, finds, found, finding, findings, mention,
  mentions, mentioned, conclude, concluded, conclusion, impression, reveal, revealed, state, states,
  stated, read, quote, summarize, summarise, result, results, write, wrote, written, according,
  search, what, whats, how
# What follows one of these is the subject within the document.
about: about, regarding, concerning, mention, mentions, mentioned, say, says, said, show, shows, showed
# In "my ejection fraction on my echo", the document follows one of these.
within: in, on, from, to, per
latest: last, latest, recent, newest
first: first, earliest, oldest
filler: >-
  a, an, the, my, me, i, ive, is, are, was, were, do, does, did, done, have, has, had, get, got, can,
  could, you, please, tell, give, of, in, on, from, to, at, per, for, by, with, and, it, its, that,
  this, there, any, anything, all, most, when, date, dated, dr, doctor, doctors, which, ok, so, about,
  regarding, concerning, exactly, again, page, out, up, take, taken, time, performed, big, large, ever
# In "my ejection fraction value", these are no part of the subject.
figures: value, values, level, levels, number, reading, measurement, measured, size, current, currently, now
# With one of these, the question is for the other rules, which answer it or decline.
declines: >-
  lab, labs, bloodwork, before, after, since, until, around, during,
  between, not, no, never, didnt, doesnt, without,
  except, second, third, previous, prior, next, due, should, need, compare, compared, vs, versus, many,
  often, long, who, why, will, delete, remove, change, changed, told, we, remember, her, his, their,
  wife, husband, mother, father, mom, mum, dad, son, daughter, partner, sister, brother, friend

# Reports abbreviate. Each phrase in a line finds the others.
same:
  - ejection fraction, lvef, ef
  - left ventricle, left ventricular, lv
  - right ventricle, right ventricular, rv
  - left atrium, left atrial
  - follow up, followup, review
  - recommend, advise, suggest, plan
# Headings of the part that sums a document up.
conclusions: impression, conclusion, conclusions, summary, assessment, opinion, interpretation
