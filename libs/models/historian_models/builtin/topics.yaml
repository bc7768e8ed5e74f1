# What a message is about, for matching it with a memory. Model-written, in the format of words.yaml.

# Words that name no subject.
empty: >-
  a, an, the, my, mine, me, myself, i, im, ive, id, ill, we, weve, our, us, you, your, youve, youre, u, ur, ya,
  it, its, that, thats, this, these, those, them, they, their, he, she, his, her, him, hes, shes, there, theres,
  here, is, are, am, was, were, be, been, being, has, have, had, having, do, does, did, done, doing, can, could,
  would, will, may, might, should, must, of, in, on, at, to, for, from, with, by, as, about, abt, into, out,
  up, down, off, over, and, or, but, so, if, whether, than, then, also, too, what, whats, whatd, wat, which,
  where, wheres, how, hows, who, whos, why, when, whens, any, anything, some, something, everything, all, one,
  very, much, many, more, most, again, only, even, because, re, regarding, concerning, around, like, just,
  really, actually, exactly, please, pls, thanks, thank, ok, okay, hi, hey, hello, yes, yeah, no, not, never,
  dont, didnt, doesnt, isnt, wasnt, havent, hasnt, cant, wont, ever, yet, still, already, before, after, since,
  until, while, during, earlier, previously, recently, lately, now, today, yesterday, ago, last, latest, first,
  earliest, recent, time, times, once, tell, told, telling, say, said, says, saying, mention, mentioned,
  mentioning, talk, talked, talking, ask, asked, asking, discuss, discussed, remember, recall, remind, know,
  show, give, list, get, got, getting, go, going, went, gone, thing, things, stuff, far, bit, lot, quite, well,
  each, every, other, else, kind, sort, way, past, previous, topic, subject, related, relating, fyi, btw, s,
  conversation, conversations, chat, chats, memory, memories, wondering, wonder, want, wanted, sure, think,
  anyway, quick, quickly, date, details, summarize, summarise, recap, repeat, able, let, lets, sorry, whatever
# Words that say little on their own. "Knee pain" is about the knee, and a sore shoulder is not.
general: >-
  pain, problem, issue, trouble, symptom, feel, name, called, left, right, new, old, bad, good, better, worse,
  situation, condition, injury, level, result, number, reading, dose, dosage, take, taking, start, stop, change,
  day, week, month, year, morning, evening, night, current, currently, usual, usually, favourite, favorite, plan,
  habit, routine, use, make, keep, need, try, happen, happened, wrong, side, effect, high, low, test, health,
  medication, status, update, progress, look, come, quality, lower, upper, fear, live, often, long, big, little,
  eat, drink, trigger, cause, help
# These of them are a subject when nothing else is: "What am I scared of?"
enough_alone: fear
# Each line is one subject. Endings such as -s and -ing need no entry.
same:
  - pain, painful, hurt, ache, achy, sore, soreness
  - fear, scared, afraid, terrified, frightened, phobia
  - medication, med, meds, medicine, pill, tablet, drug
  - sleep, slept, asleep
  - feel, felt
  - take, took, taken
  - run, ran, jog
  - eat, ate, eaten
  - drink, drank
  - swim, swam
  - fall, fell, fallen
  - tooth, teeth, toothache
  - foot, feet
  - stomach, tummy, belly, stomachache
  - back, backache
  - ear, earache
  - dizzy, dizziness, lightheaded
  - nausea, nauseous, nauseated, queasy
  - tired, tiredness, fatigue, exhausted
  - anxiety, anxious
  - allergy, allergic
  - swelling, swollen
  - mother, mom, mum
  - father, dad
  - child, children, kid
  - dog, puppy
  - cat, kitten
  - doctor, dr, doc
  - job, work
  - holiday, vacation, trip
  - surgery, operation
  - forget, forgot, forgotten
  - worry, worried, concern, concerned
  - depression, depressed
  - vomit, puke
  - diarrhea, diarrhoea
  - exercise, workout
# A question about a word on the left is also answered by those on the right. The first 8 are sent to recall.
related:
  insomnia: sleep, awake, sleepless
  sleep: insomnia, awake, sleepless, nap, snore, nightmare
  reflux, gerd, indigestion: heartburn, reflux, indigestion, gerd
  heartburn: reflux, indigestion, gerd
  headache: migraine
  migraine: headache, aura
  dizzy, vertigo: dizzy, vertigo, spinning, faint
  nausea: vomit, sick
  tired, energy: tired, energy, drained, sleepy
  rash, skin: rash, itch, hives, eczema, mole, acne
  numbness, tingling: numb, tingling, pins
  breathing, breath: breath, breathless, wheeze
  palpitation: racing, flutter, pounding
  digestion, gut, bowel: stomach, bloated, constipation, diarrhea, heartburn, nausea, reflux, indigestion
  anxiety: worried, panic, nervous
  worry: worried, anxious, scared, afraid, nervous, stressed, dread, panic
  stress: overwhelmed, anxious, worried, burnout
  depression: depressed, sad, hopeless, mood, miserable, crying
  alcohol: wine, beer, drink, whisky, vodka, gin, hangover, sober
  smoking: cigarette, vape, nicotine, tobacco
  caffeine: coffee, tea, espresso
  family, relatives: >-
    mother, mum, father, dad, sister, brother, daughter, son, wife, husband, parent, child, partner, aunt,
    uncle, cousin, grandmother, grandfather, grandma, grandpa
  parents: mother, father, mum, dad, mom
  pet: dog, cat
  diet, food, nutrition: >-
    eat, ate, vegetarian, vegan, meat, dairy, gluten, coffee, food, diet, meal, breakfast, lunch, snack,
    carbs, keto, salt, fasting, vegetables, fruit, bread
  exercise, fitness, sport, activity: >-
    run, ran, walk, gym, swim, cycling, yoga, hike, exercise, bike, pilates, tennis, football, marathon, training
  mood, emotions, mental: >-
    feeling, sad, anxious, depressed, stressed, happy, lonely, irritable, mood, angry, worried, panic, crying, hopeless
  symptom, complaint: >-
    pain, hurt, ache, headache, dizzy, tired, rash, nausea, cough, fever, cramp, heartburn, palpitation, migraine,
    constipation, diarrhea, swelling, itch, numb, tingling, pins, lump, insomnia, bloated, vomit, breathless, stiff
# Sent to recall with a question about one of the record's lists, to bring what may overtake it.
overtakes:
  medications: stopped, taking, quit, switched, dose, mg
  take: stopped, taking, quit, switched, dose, mg
  allergies: allergic, allergy, reaction
# A memory about one of these is not about another.
body_parts: >-
  head, neck, shoulder, arm, elbow, wrist, hand, finger, thumb, chest, back, hip, leg, thigh, knee, shin, calf,
  ankle, foot, heel, toe, eye, ear, nose, throat, tooth, jaw, stomach, skin, heart, lung, liver, kidney, bladder
others: mother, father, wife, husband, sister, brother, son, daughter, dog, cat
# One of these in common is enough to bring up an earlier statement unasked, as is a body part.
symptoms: >-
  sleep, insomnia, headache, dizzy, nausea, tired, anxiety, cough, rash, fever, cramp, heartburn, palpitation,
  constipation, diarrhea, needle, reflux, indigestion, migraine, itch, numb, tingling, lump, bloated, vomit
# "Back" is a part of the body only after one of these.
before_back: my, lower, upper, bad, sore, stiff, his, her, the
# Lists of words.yaml. A message with no verb and one of these words was a look-up, not a statement.
tags_that_ask: >-
  when, latest, first, previous, highest, lowest, mean, count, change, trend, list, history, summary, notes,
  follow, results, who, why, duration, how_much, penultimate, next_oldest, statistics
