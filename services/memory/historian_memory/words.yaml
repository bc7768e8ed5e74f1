# The English that recall knows. It is model-written. Words of other languages are matched as they
# are written. A change here rebuilds the index.

# Words that say nothing of a topic.
filler: >-
  a an the and or but if of to in on at by for with from as is are was were be been being am do
  does did done doing have has had having i me my mine myself we us our you your yours he him his
  she her it its they them their this that these those what which who whom whose when where why how
  would could should will can might don didn doesn isn wasn aren haven hasn im
  ive dont whats not no so than then there here about into over up out any some kind type kinds
  types very just really also too more most such both all each other many much likely again ever
  anything something everything thing things stuff please ok okay yes yeah yep oh um well now
  happen happened regarding earlier previously before

# After an apostrophe these are filler. Elsewhere they are not: "vitamin D".
endings: s t m re ve d ll

# Words for the act of telling or remembering. They are filler too, and with a time and no topic
# they ask for whatever was said then.
telling: >-
  tell tells told telling say says said saying mention mentions mentioned mentioning talk talks
  talked talking discuss discussed discussing speak spoke spoken remember remembered recall
  recalled remind ask asked asking chat chatted conversation conversations

# With no topic and no time, a message that holds one of these asks for the latest that was said.
asks_what_was_said:
  - (did|have) (i|we) (\w+ )?(tell|told|say|said|mention\w*|talk\w*|discuss\w*|ask\w*)
  - (do|can) you (remember|recall)

# Phrases that are only courtesy.
courtesies:
  - good (morning|afternoon|evening|night)
  - how are you( doing)?( today)?
  - how['’]?s it going
  - what['’]?s up
  - see you( later| soon| tomorrow)?
  - (many )?thanks( a lot)?
  - thank you
  - hello|hi|hiya|hey|howdy|greetings?|goodbye|bye|cheers

# A clause that opens with one of these asks, with or without a question mark.
question_words: what whats which who whom whose why how
# These open a question only in a sentence that ends with a question mark, or in front of a subject.
helping_words: when where is are was were am do does did have has had can could should would will
subjects: i you we there
# "Had my flu shot" tells, but in front of "my" or "it" these ask.
inverting_words: is are was were does has should can could will
# A sentence that opens with one of these asks too.
commands: show tell list give compare summarise summarize explain plot remind find

# Forms that the stemmer can't join, as `base: other forms`.
forms:
  go: went gone
  take: took taken
  get: got gotten
  make: made
  buy: bought
  run: ran
  meet: met
  see: saw seen
  feel: felt
  give: gave given
  find: found
  win: won
  lose: lost
  write: wrote written
  begin: began begun
  eat: ate eaten
  drink: drank drunk
  come: came
  teach: taught
  draw: drew drawn
  break: broke broken
  fall: fell fallen
  sleep: slept
  wake: woke woken
  swim: swam
  drive: drove driven
  fly: flew flown
  bleed: bled
  swell: swollen
  tear: tore torn
  bite: bitten
  catch: caught
  think: thought
  foot: feet
  tooth: teeth
  child: children kid kids
  mother: mom mum mommy mummy
  father: dad daddy
  doctor: dr doc
  favorite: favourite fave fav
  photo: pic pics picture pictures

# Capitalised, but not names.
not_names: >-
  monday tuesday wednesday thursday friday saturday sunday january february march april may june
  july august september october november december

# A text that holds one of these tells a time.
times:
  - yesterday|today|tonight|tomorrow|ago|recently|since|the other day
  - (last|next|this) (night|morning|weekend|spring|summer|autumn|fall|winter|\w+day|fri|tues)
  - (year|month|week)s?
  - (19|20)\d\d

# A message that holds one of these asks for a time.
asks_when:
  - ^\W*(since )?when
  - how long
  - (what|which) (year|month|week|day|date)

# Words for bodily sensations, by kind.
sensations:
  pain: pain painful ache aching achy hurt sore tender throb sting stabbing cramp twinge headache
    migraine backache toothache agony
  heat: burn hot fever feverish flush sweat sweaty heartburn
  cold: chill chilly shiver freezing clammy
  numbness: numb numbness tingle tingly prickle
  dizziness: dizzy dizziness lightheaded vertigo faint woozy unsteady spinning
  nausea: nausea nauseous nauseated queasy vomit bloated retch
  tiredness: tired exhausted fatigue drained weary sleepy drowsy sluggish weak lethargic
  breath: breathless wheeze winded gasp cough suffocate
  heartbeat: palpitation pounding flutter thumping
  tightness: tight stiff tense swell puffy spasm
  itch: itch itchy rash hives
  shaking: shaky tremble tremor jittery twitch
  sight and sound: blurry blurred ringing tinnitus buzzing
  appetite: hungry thirsty parched craving
  ease: rested refreshed relaxed energetic energized
