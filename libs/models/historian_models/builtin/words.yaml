# What each word or phrase of a question means. Model-written.
#
# Entries are separated by commas, in lower case, without apostrophes or hyphens. The longest
# phrase wins. A word that is in no list stops the question from being answered, so add a word to
# filler.yaml only if leaving it out could never change the answer.

# Which result
latest: >-
  latest, last, most recent, most recently, newest, final, freshest, most current,
  most up to date, up to date, last known, recent, recently, lately, of late, last time,
  latest known, mostrecent, most updated, least old, closest to today, nearest to today,
  closest to now, newer, new, at most recent, at most recently,
  latest count, last count
now: >-
  now, current, currently, right now, today, todays, at the moment, at present, presently,
  these days, nowadays, present, atm, as of now, as things stand, as it stands, active, actively,
  ongoing, still, at this time, at this point, at the minute, rn, curr, existing, anymore,
  any more, at this moment, present day, regularly, regular, routinely, unresolved, open,
  not stopped, not been stopped, havent been stopped, havent stopped, hasnt been stopped,
  not discontinued, in effect, in force, for now, latterly
first: >-
  first, earliest, oldest, 1st, very first, first time, furthest back, farthest back,
  least recent, longest ago, most distant, first ever, inaugural, debut, at the outset, outset,
  at first, earliest known, as far back as, furthest back in time, day one, first off the bat,
  earliest possible, foremost, opening, starting point, way back at the start, number one,
  back to the beginning, back to the start, at the very start, at the very beginning,
  opens, when records began, when my records began
baseline: baseline, initial, initially, original, originally, pretreatment, pre treatment
previous: >-
  previous, previously, preceding, preceded, precedes, prior, earlier, older, prev, go back,
  step back, one back, back one, back another, further back, farther back, one more back,
  going back, former, predecessor, beforehand, go back one, back a step, a step back, rewind,
  back further, one further, further, farther, step earlier, one step, step before, notch earlier,
  rewind one
penultimate: >-
  penultimate, next to last, next to latest, last but one, before last, latest but one,
  next most recent, next to most recent, next newest, next latest
next_oldest: next oldest, next earliest
next: next, subsequent, later, afterwards, afterward, thereafter, followed, subsequently
highest: >-
  highest, max, maximum, maximal, peak, peaked, peaks, peaking, top, topped, top out, topped out,
  tops out, maxed, maxed out, max out, all time high, alltime high, record high, high point,
  highpoint, high water mark, biggest, largest, greatest, most, most elevated, uppermost, topmost,
  lifetime high, personal high, ceiling, apex, zenith, crest, crested, high mark, spike, spiked,
  historical high, historic high, hi, the high for, the high of, high score, summit,
  upper extreme, upper most, worst case high, highest ever, high ever, highs, loftiest,
  highwater mark, ever high point, pinnacle, acme, highest point, top end, tops, tops the list,
  highest of all,
  hit its high, hit a high, reach its high, reached its high, at its high, high record
lowest: >-
  lowest, min, minimum, minimal, bottom, bottomed, bottom out, bottomed out, bottoms out,
  all time low, alltime low, record low, low point, lowpoint, low water mark, smallest, least,
  nadir, trough, rock bottom, lifetime low, personal low, floor, low mark, historical low,
  historic low, fewest, the low for, the low of, tiniest, lower extreme, lo, lower most,
  lowermost, lows, bottommost, bottom end, deepest, valley, low ebb,
  hit its low, hit a low, reach its low, reached its low, at its low, low record
how_high: how high, how elevated, how far up
how_low: how low, how far down
best: best, personal best, healthiest, how good has, how good did
worst: worst, unhealthiest, poorest, how bad has, how bad did
extremes: >-
  range of, ranged, spread, extremes, highs and lows, high and low, low and high, lows and highs,
  fluctuate, fluctuated, fluctuation, fluctuations, variability

# Figures over several results
mean: >-
  average, averaged, averages, averaging, mean, avg, ave, typical, typically, usual, usually,
  normally, on average, average out, averaged out, arithmetic mean, averages out
median: median, middle value
count: >-
  how many, number of, how often, how frequently, tally, tally up, no of, count of, count up,
  count how many, total number, total count, num of, num, howmany, amount of times, quantity of,
  how much data, n of, number times, sample size, #,
  how many different
count_word: count, counts, counted
statistics: statistics, stats
yearly: >-
  each year, every year, per year, by year, yearly, year by year, year on year, annually,
  year over year, tests a year, times a year, results a year, readings a year
change: >-
  change, changed, changes, changing, difference, differences, differ, differed, differs, different,
  compare, compared, compares, comparing, comparison, versus, vs, v, against, delta, diff, contrast,
  shift, shifted, move, moved, movement, relative to, stack up, stacks up, stacked up, gap, swing,
  side by side, vary, varied, variation, alter, altered, minus, subtract, net, measure up,
  total change, overall change, total difference
moved: >-
  rise, rose, risen, rising, fall, fell, fallen, falling, drop, dropped, dropping, increase,
  increased, increasing, decrease, decreased, decreasing, climb, climbed, climbing, decline, declined,
  declining, go up, gone up, went up, going up, goes up, go down, gone down, went down, going down,
  come down, came down, coming down, up or down, down or up, higher, lower, improve, improved,
  improving, improvement, worsen, worsened, worsening, better, worse, gain, gained, gaining, lose,
  lost, losing, loss, jump, jumped, dip, dipped, sink, sunk, sank, grow, grew, grown, growth, reduce,
  reduced, reduction, lowered, raise, creep, crept, creeping, soared, plunged, shot up, bigger,
  smaller, stable, steady, stay the same, stayed the same, unchanged, drift, drifted, deteriorated,
  slipped, plummeted, more or less, upward, upwards, downward, downwards, slid
up_down: up, down
trend: >-
  trend, trends, trending, trended, over time, over the years, through the years, across the years,
  progress, progressed, progression, progressing, trajectory, evolve, evolved, evolution, evolving,
  pattern, direction, heading, headed, going on with, develop over time, fared, happened to,
  happening to, happening with, happened with, chart my, graph, plot
effect: >-
  effect, effects, affect, affected, affecting, impact, impacted, influence, influenced, respond,
  responded, response, helped, helping, working, effective, do to, did to, done to, do for, done for
list: list, listing, table, log, breakdown, enumerate, itemize, itemise, series, lineup, line up
all: all, every, each, full, complete, entire, whole, everything
history: history, timeline, historical, historically, chronological, chronologically
ever: >-
  ever, of all time, all time, alltime, at any point, at any time, in my life, lifetime, so far,
  to date, up to now, until now, till now, up until now, thus far, overall, in total, altogether,
  all together, all told, in all, at all, yet, since records began, since my records began,
  since the beginning, since the start, since day one, since records started, since forever,
  since ive been tested, since testing began, ive had before, ever before

# Against a range or a number
high: high, elevated, raised, too high, above range, above normal, above the range, over the limit
low: low, too low, deficient, below range, below normal, below the range
abnormal: >-
  abnormal, out of range, outside the range, outside range, outside normal, outside the normal range,
  outside of range, out of the normal range, outside the reference range, flagged, flags, flag,
  not normal, unusual, out of whack, red flags, abnormalities, stand out, stands out, stood out
normal: >-
  normal, in range, within range, in the normal range, within the normal range, within normal limits,
  within limits, healthy, good, bad, fine, alright, all right, acceptable, under control,
  normal range, reference range, reference, ref range, reference interval, range, borderline
ok: ok, okay
above: above, over, exceed, exceeded, exceeds, exceeding, higher than, greater than, more than, >, beyond
at_least: at least, at or above, >=, ≥
below: below, under, lower than, less than, <, beneath
at_most: at most, at or below, <=, ≤
percent: percent, percentage, per cent, %, pct

# Time
when: >-
  when, what date, which date, what day, which day, date, dates, dated, how long ago, what year,
  which year, what month, which month, how recently, how long since, how long has it been since,
  whens, how far back, at what point, wen, whn, how recent, how old is, time since, whend, whenve,
  what time, how many days since, how many days ago, how many months since, how many months ago,
  how many years since, how many years ago
duration: how long, how many years, how many months, how many weeks, duration, length of time
length: week, weeks, month, months
before: >-
  before, prior to, pre, ahead of, leading up to, lead up to, run up to, going into, heading into,
  until, till, up until, b4, in advance of, previous to, earlier than, predating, predates,
  predate, before ever, led up to, preceeding, when i had not yet, when i hadnt yet,
  when i was not yet, when i wasnt yet, just shy of, on the eve of
after: after, post, following, later than
since: >-
  since, ever since, onward, onwards, from then on, since then, every year after,
  every year since, each year since, every year after that, everything after, everything since,
  all years since, all later years, the years since, the years after
around: before and after, before vs after, before versus after, pre and post, before or after, before after
during: while, whilst, during, throughout
at: at the time of, at the time, by the time, around the time, around when, at the point, as of
then: then, back then, at that time, that day, at that point, that time, same day, that date, same time
by_dose: >-
  each dose, every dose, by dose, per dose, different doses, each dosage, by dosage, across doses,
  various doses, different dosages, each of my doses

# Medications
start: >-
  start, started, starting, starts, begin, began, begun, beginning, begins, commence, commenced,
  commencing, commencement, initiate, initiated, initiating, initiation, go on, went on, going on,
  gone on, go onto, went onto, going onto, put on, put me on, put onto, putting me on, get on, got on,
  getting on, placed on, place me on, placed me on, introduced, introduce, introduction, introducing,
  add, added, adding, since when, from when, from what date, since what date, onset, kick off,
  kicked off, start off, started off, start out, started out, to begin with, to start with,
  date from, dates from, date back, dates back, come into the picture, came into the picture,
  enter the picture, entered the picture, came along, took up, take up, switched to, switch to
restart: >-
  restart, restarted, restarting, resume, resumed, resuming, go back on, went back on,
  going back on, get back on, got back on, put back on, put me back on, start again, started again,
  starting again
stop: >-
  stop, stopped, stopping, quit, quitting, discontinue, discontinued, discontinuing, come off,
  came off, coming off, go off, went off, going off, get off, got off, taken off, took me off, finish,
  finished, finishing, end, ended, cease, ceased, no longer, gave up, give up, resolve, resolved,
  clear up, cleared up, go away, went away, inactive, recover, recovered, until when
past: past, in the past, used to, old, formerly, have i taken, have i been on, ive taken, ive been on, i have taken, have i tried
take: >-
  take, takes, taking, took, taken, am i on, im on, i am on, was i on, i was on, been on, use, using,
  used, swallow, swallowing, popping, am i currently on, am i still on, i on, supposed to be taking,
  meant to be taking, supposed to take, meant to take, treated with, am i meant to be on
prescribed: >-
  prescribed, prescribe, prescribing, prescription, script, rx, refill, refilled, renewed, renewal,
  dispensed, filled
dose: >-
  dose, dosage, dosing, strength, how many mg, how many milligrams, frequency, times a day,
  how many times a day
doses: doses, dosages, titration, titrated
how_much: how much
who: who, whom, whos, prescriber, prescribers, which doctor, what doctor, which doctors
why: why, reason, reasons, what for, indication, purpose, how come
side_effects: side effect, side effects, adverse effects

# Parts of the record
medications: >-
  medication, medications, meds, med, medicine, medicines, drug, drugs, pill, pills, tablet, tablets,
  prescriptions, scripts, regimen, pharmaceuticals, rxs, capsules, medicine cabinet, pillbox, pill box,
  drug regime, regime, medicaments, medicated
treatment: treatment, treatments, therapy, therapies, course, treat, treating, treated
conditions: >-
  condition, conditions, diagnoses, illness, illnesses, disease, diseases, problems, problem list,
  health problems, health issues, medical issues, ailments, disorders, disorder, wrong with me,
  problem, issues, comorbidities
diagnosed: >-
  diagnosed, diagnosis, diagnose, dx, dxd, suffer from, suffered from, suffering from, suffer with,
  suffered with, suffered, living with, lived with, come down with, came down with, develop,
  developed, developing, labelled, labeled, episode, episodes, bout, bouts
immunizations: >-
  vaccine, vaccines, vaccination, vaccinations, vaccinated, immunization, immunizations, immunisation,
  immunisations, immunized, immunised, shot, shots, jab, jabs, jabbed, booster, boosters, vax, vaxxed,
  vacc, inoculation, inoculations, inoculated, jag, vaccinated against, immunized against,
  immunised against, inoculated against, vaccination against, vaccine against, shot against,
  jab against, immunization against, immunisation against, vaxx, boosted,
  protected against
injection: injection, injections, needle
procedures: procedure, procedures
surgeries: surgery, surgeries, operation, operations, operated, surgical, op
visits: >-
  visit, visits, visited, appointment, appointments, appt, consultation, consultations, encounter,
  encounters
doctors: >-
  doctor, doctors, doc, docs, dr, physician, physicians, clinician, clinicians, provider, providers,
  specialist, specialists, care team, nurse, clinic,
  pharmacy, pharmacist, chemist
labs: >-
  lab, labs, laboratory, blood test, blood tests, bloodwork, blood work, bloods, lab work, labwork,
  blood results, blood draw, blood draws, panel, panels, blood panel, lab report, lab reports
results: results, tests, readings, values, levels, numbers, measurements, figures, entries, ones
markers: biomarker, biomarkers, marker, markers, metrics
interventions: >-
  intervention, interventions, lifestyle changes, lifestyle change, protocols, diets, experiments,
  lifestyle
supplements: supplement, supplements, vitamins
vices: vice, vices, bad habits, habits
notes: >-
  notes, search, search for, mention, mentions, mentioned, mentioning, documents, document, wrote,
  write, letters, anything about, anything on
summary: >-
  summary, summarize, summarise, overview, recap, rundown, sum up, snapshot, big picture, about me,
  how am i doing, hows my health, how is my health, whats in my record, what is in my record,
  medical history, health history, catch me up
happened: happened, happen, events, event, went on in, occurred, activity
allergies: allergy, allergies, allergic, intolerances, intolerant
age: how old, age, date of birth, birthday, dob, born, birth date, birthdate
profile: profile, gender, sex, who am i, my name, demographics, personal details
family: family history, family, runs in my family, run in my family, hereditary, family medical history
smoking: smoke, smoker, smoking, smoked, cigarette, cigarettes, tobacco, nicotine, vape, vaping
alcohol: alcohol, drink, drinks, drinking, drank, booze
exercise: exercise, exercising, exercised, workout, workouts

# Conversation
follow: what about, how about, same for, same with, same thing for, and for, what of, likewise, ditto, wbu
greeting: >-
  hello, hey, hiya, howdy, good morning, good afternoon, good evening, greetings, yo, heya,
  how are you, hi there
thanks: thanks, thank you, thankyou, thx, ty, cheers, ta, much appreciated, bye, goodbye, many thanks, tia
help: help, what can you do, what can i ask, who are you, what are you, how does this work, capabilities
advice: >-
  should, shouldnt, ought, advice, advise, recommend, recommended, recommendation, recommendations,
  suggest, safe, unsafe, dangerous, worry, worrying, concerning, cause for concern, risk, risky,
  serious, what can i do, how can i, how do i, how to, can i stop, can i take, can i skip, do i need,
  need to worry, interact, interaction, interactions, cure, explain, interpret, meaning, means, due,
  overdue, cause, causes, caused, causing, tips, be worried, be concerned, could i have, might i have

# Words that make it a question which the rules can't answer
negation: >-
  not, never, isnt, wasnt, arent, werent, didnt, doesnt, dont, hasnt, havent, hadnt, without, except,
  excluding, exclude, excludes, excluded, apart from, aside from, other than, besides, ignoring,
  ignore, omit, omitting, leaving out, leave out, skip, skipping, neither, nor, non, unless, outside,
  barring, discounting, disregarding, disregard, no, off, if i, outlier, outliers
instead: instead of, rather than, as opposed to
someone_else: >-
  wife, husband, partner, spouse, son, daughter, child, children, kid, kids, baby, friend, girlfriend,
  boyfriend, his, her, hers, he, she, their, neighbor, neighbour, someone, somebody, people, person,
  population, men, women, man, woman, adult, adults, others, everyone, dog, cat, patients, national,
  colleague, roommate, fiance, fiancee,
  nephew, niece, grandson, granddaughter, grandchild, toddler, client, coworker, flatmate
relative: >-
  mother, mom, mum, father, dad, parent, parents, brother, sister, sibling, siblings, grandmother,
  grandfather, grandma, grandpa, aunt, uncle, cousin, relatives
future: >-
  predict, prediction, predicted, forecast, projection, projected, project, expect, expected,
  future, tomorrow, next year, next month, next week, will my, will i, will it, will be,
  going to be, upcoming, estimate, guess my, extrapolate, would be if, scheduled
goal: >-
  goal, goals, target, targets, ideal, optimal, aim, supposed to be, meant to be, desired,
  desirable, does my doctor want, does the doctor want, to reach, to aim for, to get down to
qualifier: >-
  morning, mornings, evening, evenings, night, nights, afternoon, bedtime, weekend, weekends, weekday,
  weekdays, fasting, fasted, meal, meals, breakfast, lunch, dinner, eating, at home, standing up,
  ratio, sum, divided, multiplied, plus, deviation, variance, percentile, correlation, correlate,
  correlated, weekly, monthly, rate, mode, weighted, geometric, rolling, moving, half, double, twice,
  urine, free, corrected, adjusted, left, right arm, monday, tuesday, wednesday, thursday, friday,
  saturday, sunday, christmas, easter, spring, summer, autumn, winter, slope, cost, price, per month,
  per week, each month, midpoint, common, frequent, longest, shortest, fastest, consecutive,
  add up, added up, added together, total of all, sum of, all added
edit: >-
  delete, remove, erase, edit, correct my, update my, log my, save, remind me to, set my
total: total
