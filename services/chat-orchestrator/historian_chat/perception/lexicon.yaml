# The words that give a message its intent and its emotional signal. English, and model-written.
#
# Entries are separated by commas. Case and apostrophes don't count. "feel|felt low" stands for
# "feel low" and "felt low". The longest entry wins, so "stress test" hides "stress". Words of
# degree may stand inside an entry: "feel low" finds "feel a bit low", and 0 stands for any number.

# How strongly each grade of word strikes, from 0 to 1.
grades: {mild: 0.35, plain: 0.6, strong: 0.9}
# Below this, the signal is neutral.
faintest: 0.2

# stimulus: what the signal does at full strength.
# denied:   what it becomes after a negation, and how strongly.
# felt:     words that tell a feeling, even inside a question ("why am I so scared?").
# named:    words that do so only in a statement. "When was my last migraine?" is a look-up.
signals:
  anxious:
    stimulus: {valence: -0.6, arousal: 0.7, stress: 0.85, warmth: 0.1}
    denied: [relieved, 0.15]
    felt:
      mild: >-
        concerned, concerns me, uneasy, unsettled, apprehensive, wary, jittery, antsy, bothers me,
        bothering me, second guessing, on my mind, fingers crossed, hope its|it nothing,
        hope it is nothing, not sure what to do, 😕, 😬
      plain: >-
        worried, worry, worrying, worries, woried, worryed, anxious, nervous, stressed, stressing,
        on edge, overwhelmed, fretting, dread, dreading, alarmed, rattled, shaken, paranoid,
        overthinking, freaked, feel|feeling|felt|im|am tense|restless,
        cant|cannot|couldnt sleep|relax|settle, lying|lie|lay awake,
        keeps|keeping|kept me up|awake, losing sleep, cant|cannot stop thinking, mind is racing,
        in knots, dont know what to do, 😟, 😰, 😥, 😓
      strong: >-
        worried sick, sick with worry, nervous wreck, freaking|freaked out, freaking|freaks me out,
        spiralling, spiraling, cant|cannot cope, losing my mind, going crazy, beside myself
    named:
      mild: >-
        concern, concerning, abnormal, suspicious, palpitations, came|come back high|positive,
        tested positive, irregular, insomnia, pressure at work, under pressure, uncertainty
      plain: >-
        anxiety, stress, stressful, alarming, worrisome, nerve wracking|racking, lump,
        heart is|keeps racing|pounding, racing heart, bad news, diagnosed with, found a mass|shadow
  afraid:
    stimulus: {valence: -0.8, arousal: 0.9, stress: 1.0, warmth: 0.1}
    denied: [relieved, 0.15]
    felt:
      plain: >-
        scared, scares, scaring, afraid, frightened, frightens, fearful, i fear, spooked, 😨, 😧
      strong: >-
        terrified, terrifies, terrifying, petrified, horrified, panicking, panicked, panicky,
        scared to death, scared stiff, cant|cannot breathe, struggling to breathe, going to die,
        gonna die, i|im|am dying, dont want to die, having a heart attack, having a stroke,
        having a panic attack, 😱
    named:
      plain: >-
        fear, fears, scary, frightening, panic, fainted, passed|blacked out, collapsed, seizure,
        short|shortness of breath, have|has|got|its|is|be cancer, tumor, tumour, has spread
      strong: >-
        panic attack|attacks, malignant, diagnosed with cancer, cancer is|came back,
        coughing|vomiting blood, coughing|throwing up blood, overdosed, terror
  sad:
    stimulus: {valence: -0.85, arousal: 0.25, stress: 0.45, warmth: 0.2}
    denied: [relieved, 0.15]
    felt:
      mild: >-
        not ok|okay|alright|well|coping|myself, i miss, tired, weary, bummed, glum, meh,
        unmotivated, embarrassed, no energy|motivation, feel|feeling|felt off|flat|blue|weak, sigh,
        :(, :-(, 🙁, ☹, 😔
      plain: >-
        sad, saddened, unhappy, upset, depressed, lonely, disappointed, discouraged, disheartened,
        gutted, crying, cried, cry, tearful, in tears, exhausted, drained, worn out|down,
        burnt|burned out, ashamed, guilty, defeated, helpless, struggling, im|am down|low,
        ive been down|low,
        feel|feeling|felt low|down|empty|alone|lost|numb|bad|awful|terrible|horrible|useless|rubbish,
        feel|feeling|felt like crap|shit, feel|feeling|felt like a failure|burden,
        getting|gets me down, miss him|her|them, miss my mum|mom|dad|mother|father|wife|husband, 😢,
        😞, 😿
      strong: >-
        hopeless, worthless, miserable, devastated, heartbroken, grieving, despair, sobbing,
        suicidal, want to die, kill myself, end my life, end it all, whats the point, no point,
        feel|feeling like giving up, want to give up, cant|cannot go on, falling apart,
        never felt|been worse, couldnt be|feel worse, dont want to live, 😭, 💔
    named:
      mild: >-
        bad, fatigue, unfortunately, sadly, rough, tough, hard day|week|month|year|time, setback
      plain: >-
        depression, sadness, loneliness, awful, terrible, horrible, dreadful, depressing,
        disappointing, upsetting, funeral, relapsed, lost my job, low mood, mood is|been low
      strong: >-
        grief, died, passed away, miscarriage, miscarried, devastating, heartbreaking,
        lost my|our|the mum|mom|dad|mother|father|wife|husband|son|daughter|brother|sister|baby
  frustrated:
    stimulus: {valence: -0.65, arousal: 0.7, stress: 0.65, warmth: 0.0}
    denied: [relieved, 0.15]
    felt:
      mild: >-
        confused, irritable, impatient, grumpy, ugh, damn, dammit, not again, yet again,
        thats|youre wrong, that|this is wrong, not what i asked|meant, makes no sense, 🙄, 😒, 👎
      plain: >-
        frustrated, frustrating, annoyed, annoying, irritated, irritating, angry, mad, fed up,
        sick|tired of, im|am|getting sick of, sick and tired, im|am sick and tired, had enough,
        ridiculous, unfair, hate, argh, wtf, ffs, nothing works|helps|worked|helped,
        nothing is|has working|helping|worked|helped, nothing seems to work|help, nobody listens,
        nobody is listening, no one listens, no one is listening, wont|doesnt|never listen|listens,
        waste of time|money, driving|drives me crazy|mad|nuts, brushed|fobbed me off,
        already told you, 😠, 😤
      strong: >-
        furious, livid, infuriating, outraged, pissed, fuming, fuck, bullshit,
        cant|cannot take|stand it|this, at my wits end, 😡, 🤬
    named:
      mild: >-
        confusing, stuck, still waiting, no change|progress|improvement|difference|relief, stupid
      plain: >-
        frustration, useless, pointless, unacceptable, sucks, a joke, ignored, ignoring, dismissed,
        isnt|arent|not working|helping, doesnt|dont|didnt work|help, hasnt|havent worked|helped,
        cancelled|canceled again, wont budge
  in_pain:
    stimulus: {valence: -0.7, arousal: 0.6, stress: 0.7, warmth: 0.15}
    denied: [relieved, 0.35]
    felt:
      mild: >-
        uncomfortable, achy, queasy, itchy, ouch, ow, under the weather, 🤒, 🤢
      plain: >-
        hurts, hurting, aching, throbbing, in pain, nauseous, nauseated, unwell,
        feel|feeling|felt|im|am|been sick|ill|dizzy, 🤕, 😣, 😖, 🤮
      strong: >-
        agony, agonizing, agonising, excruciating, unbearable, killing me, doubled over,
        hurts|hurt like hell, can barely|hardly walk|move|stand
    named:
      mild: >-
        discomfort, stiff, tender, swollen, dizzy, dizziness, nausea, fever, rash, twinge, bruised,
        acting|playing up, swelling
      plain: >-
        pain, pains, painful, hurt, ache, aches, sore, soreness, headache, headaches, migraine,
        migraines, backache, toothache, stomachache, earache, cramp, cramps, cramping, spasm,
        spasms, burning, burns, stabbing, stings, stinging, throbs, flare, flared, flaring,
        vomiting, throwing|threw up, sprained, twisted my, broke my, injured, bleeding, worse,
        worsening, head is pounding|splitting, cant|cannot walk|move|bend
      strong: >-
        chest pain|pains, worst pain|headache
  relieved:
    stimulus: {valence: 0.7, arousal: 0.15, stress: 0.0, warmth: 0.4}
    denied: [sad, 0.4]
    felt:
      mild: >-
        calm, calmer, relaxed, at ease, 😅
      plain: >-
        relieved, reassured, reassuring, a|such|what relief, phew, whew, thankfully, luckily,
        thank god|goodness|heavens, weight|load off, mind at rest|ease, can breathe again, 😌
      strong: >-
        cancer free
    named:
      mild: >-
        fine, im|am|feel|feeling|doing ok|okay|alright, is|was|are|were|back normal, under control
      plain: >-
        relief, all clear, benign, came|come back clear|clean|negative|normal|fine, back to normal,
        remission, nothing serious, nothing to worry about, false alarm, on the mend, recovered,
        went well, is|are working|helping, finally slept, was|is clear
  joyful:
    stimulus: {valence: 0.95, arousal: 0.6, stress: 0.0, warmth: 0.6}
    denied: [sad, 0.45]
    felt:
      mild: >-
        hopeful, optimistic, motivated, haha, :), :-), 🙂, 😊, 👍
      plain: >-
        happy, happier, glad, pleased, excited, proud, cheerful, chuffed, yay, hooray, woohoo,
        celebrate, celebrating, looking forward, cant|cannot wait, 😀, 😃, 😄, 😁, 💪, 😍, :d
      strong: >-
        thrilled, delighted, ecstatic, overjoyed, elated, stoked, over the moon,
        on top of the world, never felt|been better|happier, couldnt be|feel better|happier,
        best ive felt, 🎉, 🥳
    named:
      mild: >-
        good, nice, lovely, enjoy, enjoyed, enjoying, love, loving, loved, energetic, stronger,
        feel|feeling|felt|doing|sleeping|slept|going|am|im well
      plain: >-
        great, wonderful, amazing, awesome, fantastic, excellent, brilliant, exciting, good news,
        feel|feeling|felt good, personal best, hit|reached my goal|target, i did it, best news|day
  grateful:
    stimulus: {valence: 0.7, arousal: 0.2, stress: 0.0, warmth: 0.95}
    denied: [neutral, 0]
    felt:
      mild: >-
        cheers, thx, ty, ❤, 💕
      plain: >-
        thanks, thank you|u, thankyou, grateful, thankful, appreciate, appreciated, 🙏,
        youve been a help, that helps|helped, thats helpful
      strong: >-
        lifesaver, life saver, cant|cannot thank you enough, thanks a million, means the world,
        youre the best

# After a complaint these say that it is over ("the pain is gone"), or with a negation that it
# goes on ("the pain hasn't gone").
endings: >-
  gone, go|goes|going|went away, stop, stopped, ended, disappeared, vanished, cleared, clear up,
  subsided, lifted, free, resolved, settled, faded, worn|wore off, let|letting up
# These do the same, and are good news on their own too.
improvements: >-
  better, improved, improving, eased, easing, healed, healing
# After one of these, an ending is about something else: "I'm scared that my heart will stop".
other_matters: >-
  that, about, i, im, ive, it, its, he, she, they, will, might, could, would, to, when, if, only

# These hold a word from above, and tell no feeling.
neutral: >-
  stress test|tests|testing|echo|echocardiogram|fracture|fractures|ecg|hormone|hormones|score,
  oxidative stress, pain killer|killers|reliever|relievers|relief|clinic|specialist|management,
  pain|anxiety|depression|migraine|headache|nausea|fever medication|medications|medicine|meds|pills|tablets|prescription|screening|questionnaire|diary,
  nervous system, good|bad cholesterol, good morning|afternoon|evening|night|day, st depression,
  great toe|aunt|uncle|grandmother|grandfather, hay|yellow fever, fine needle, cold sore,
  thanks to, no thanks, no thank you, no worries, dont worry, not to worry, not only, not just,
  no idea|doubt|wonder|matter, not sure, im|am afraid not, afraid i dont|cant|forgot|lost,
  as far as im concerned, dying to, happy to, happy birthday, id better, had better, better to,
  id|would love|appreciate, gone up|to|into|from, stopped me|taking, stop me|taking, for good,
  a good idea|time|while|few, good to know, feel free, burning|burns calories|fat,
  cancer screening, im|am down 0|to|from|by, im|am low on|in, ive been down 0|to,
  ive been low on|in, sick note|leave|day|days, calm down

# These hold a negation that denies nothing: "I can't stop worrying".
insistent: >-
  cant|cannot|couldnt|wont|doesnt stop, cant|cannot|couldnt help|shake|believe|bear|handle,
  nothing but, never stop|stops, cant|cannot tell you how, cant get rid of

negations: >-
  not, no, never, none, nothing, neither, nor, without, hardly, barely, zero, dont, doesnt, didnt,
  isnt, arent, wasnt, werent, aint, havent, hasnt, hadnt, wont, wouldnt, shouldnt, couldnt, cant,
  cannot, far from, free of|from, anything but, wish i|it
# These deny a feeling that was there, which is a relief.
no_longer: >-
  no longer|more, stopped, less
any_more: >-
  anymore, any more|longer
# A negation reaches across these to the feeling, and no further: "I don't think I'm depressed".
see_through: >-
  be, been, being, am, is, are, was, were, feel, feels, feeling, felt, get, gets, getting, got,
  gotten, seem, seems, look, looks, looking, sound, sounds, doing, a, an, the, that, this, as, at,
  all, in, of, to, or, even, ever, yet, exactly, particularly, actually, make, makes, making, me,
  need, reason, least, had, have, having, any, think, believe, say, like, cause, causing, sign,
  signs
# After these it also reaches across a part of the body: "no lower back pain".
before_nouns: >-
  no, any, without, zero, have, had, having, or, of, a, no more, less
# After these it also reaches across a new subject.
before_subjects: >-
  think, believe, say, like, that
subjects: >-
  i, im, ive, id, i'll, it, its, thats, this, he, she, hes, shes, we, they, theyre, my, theres,
  there, our
# "I have never been so scared" denies nothing.
unequalled:
  negations: never, couldnt, havent
  degrees: so, this, more, such

degrees:
  1.35: >-
    very, really, so, extremely, incredibly, terribly, awfully, super, totally, completely,
    absolutely, utterly, deeply, seriously, truly, too, such, much, a lot, a lot of, lots of, more,
    severe, intense, constant, constantly, always, huge, massive, sharp, badly, fucking, bloody,
    increasingly, beyond
  1.0: >-
    quite, pretty, rather, fairly, just, still, honestly, also, now, kinda, kind of, sort of
  0.55: >-
    a bit, a little, a little bit, a bit of, a tad, a touch, slightly, slight, somewhat, mildly,
    mild, minor, occasionally, occasional, sometimes, tiny bit

# A feeling that is past or only supposed counts for this much.
distant:
  0.6: was, were, if, yesterday
  0.25: used to, history of, in case

# A new clause starts at these. What comes before a contrast counts for less.
contrasts: but, however, except
joints: and, because, since, although, though, while, whereas, until, unless, plus

intents:
  # Anywhere in the message.
  recall: >-
    did|have i tell|told|say|said|mention|mentioned|ask|asked, did|have i ever tell|told|mention,
    did|have we talk|talked|discuss|discussed|say|decide|speak, did you say|tell|suggest,
    what i told|said|mentioned, you said|mentioned|suggested, what we discussed|said|talked,
    what you told|said, do you remember|recall, can you remember|recall, remember when|what|how,
    remind me what, last time we, our last|previous|earlier conversation|chat,
    we talked|spoke about, were we talking|discussing, was i worried|saying|telling|asking
  seek_reassurance: >-
    should i worry|panic, should i be worried|concerned|scared|afraid|alarmed|nervous,
    i need|have to worry, i need to be worried|concerned, anything|something to worry about,
    something i should worry, cause for concern|alarm,
    is it|that|this normal|bad|serious|dangerous|ok|okay|safe|cancer|concerning|worrying|fatal,
    how bad|serious|dangerous|worried is|should, am i ok|okay|alright|dying|fine,
    will i|it|he|she|everything be ok|okay|fine|alright, will i die|recover|survive,
    will i|it|this ever get|go|stop, i|it going to be ok|okay|fine|alright, am i going to die,
    reassure me, tell me its|im ok|okay|fine|nothing|normal|not|going, what if,
    could it|this|that be cancer|serious, is something wrong, whats wrong with me,
    what is wrong with me, do i have cancer, mean i have, i should worry|panic,
    i should be worried|concerned|scared, is probably nothing
  greet: >-
    im back, hi, hello, hey, hiya, howdy, greetings, good morning|afternoon|evening|night|day,
    how are you, hows it going, whats up, bye, goodbye, goodnight, see you
  # At the start of a clause.
  ask: >-
    what, whats, when, whens, where, wheres, which, who, whos, whom, whose, why, how, hows, any,
    is, are, isnt|arent it|that|there|my, was|were my|it|that|there|the|i|they|any, am i,
    do|did|can|could|should|would|will|may|must i|you|we|my|the|they|it|any|that|this,
    have i|you|we|my|they|there|any, does, has, tell me, can|could you tell, i wonder,
    im wondering, i was wondering, i want|need to know, i need the, id like to know
  request: >-
    put my|it|that|them|these|those, keep your|it, use, show, list, give, find, get me, compare,
    summarize, summarise, explain, plot, chart, graph, calculate, convert, check, look, pull up,
    search, make, write, draft, prepare, help, remind, remember, forget, add, log, record, note,
    delete, remove, export, describe, translate, can|could|would|will you, id like, i would like,
    i want|need a|you, i want|need to see
# What an intent brings with it, when the message shows no feeling of its own.
undertones:
  seek_reassurance: {signal: anxious, strength: 0.4}
  greet: {stimulus: {valence: 0.15, arousal: 0.05, warmth: 0.3}}
  share: {stimulus: {arousal: 0.05, warmth: 0.1}}

# These may come before the word that opens a question.
preambles: so, ok, okay, well, please, also, oh, um, hmm, then, now, just, btw, anyway, sorry, yes
# A question that starts with these is about the record, so no word in it is a present feeling.
about_the_past: >-
  when did|was|were|have, how often|many, what|which date|day|year|month, was|were|did|have i,
  why was|did, how long did|was
# A question that starts with these complains of what it names: "why does my knee hurt?"
complaining: >-
  why is|are|do|does|am|wont|cant, what can|should|do i do|take, how can|do i stop|ease|cope|deal,
  help
# Without "I", "my" or one of the verbs, these make a few words a look-up: "migraine history".
look_ups: >-
  history, result, results, record, records, visit, visits, notes, trend, trends, dose, level,
  levels, latest, timeline, summary, medications, meds, labs, entries, diagnosis, episodes
verbs: is, are, was, were, came, got, look, looks, had, made
first_person: i, im, ive, id, i'll, my, me, we, our, myself
# An anchor with no feeling in it doesn't start with these.
unremarkable: >-
  hi, hey, what, whats, when, where, which, who, how, is, are, was, were, am, do, does, did, have,
  has, had, can, could, would, will, should, you, i, im, ive, me, my, the, a, an, about, tell,
  told, say, show, list, give, please, and, so, of, to, remember, mention
