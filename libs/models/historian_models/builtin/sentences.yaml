# How a statement is told from a question. Model-written.
#
# Each entry is a regular expression over lower-case words, one space apart, with no punctuation
# or apostrophes. <name> stands for the entry of that name. Line breaks, and spaces on both
# sides of a |, are ignored.

# Skipped at the start of a sentence.
opener: |-
  and | but | so | also | oh | ok | okay | well | hi | hey | hello | um | hmm | btw | by the way | yes | yeah
  | no | actually | anyway | honestly | sorry | thanks | thank you | please | pls | plus | now | ugh | sadly
  | unfortunately | luckily | apparently | good (morning|afternoon|evening|news) | bad news | update
  | quick (update|question|one|note) | question | one more thing | guess what | lately | recently
# "Remember that I'm scared of needles."
remember: |-
  ((can|could|would|will) you (please )?|i (want|need) you to |id like you to |just )?
  (remember|note|make a note|keep in mind|bear in mind|dont forget|do not forget|be aware)
  ( that| this| of this)?(?= (?!(<wh>|if|whether|me)\b))
  | fyi | for your information | for the record | for future reference | (just )?so you know | note to self
  | heads up | you should know( that)? | (i )?(just )?(wanted|want) (to (tell you|let you know|mention|say)|you to know)( that)?
  | (just )?letting you know( that)?

wh: what | whats | whatd | wat | wats | wht | which | when | whens | wen | where | wheres | who | whos | why | how | hows | hw
auxiliary: |-
  is | are | am | was | were | do | does | did | have | has | had | can | could | will | would | should | may
  | shall | isnt | arent | wasnt | didnt | dont | doesnt | havent | hasnt | cant
subject: i | you | u | we | it | he | she | they | there | my | that | this | the | these | those | any | anything
command: |-
  tell | show | give | gimme | list | find | search | get | fetch | pull | look | check(?! up (went|was|is)) | compare | convert
  | summari[sz]e | remind | recall | explain | describe | calculate | display | graph | plot | count | help
  | let me (see|know|have) | delete | remove | erase | forget | add | log | save | any | anything | repeat
# A sentence that asks, with or without a question mark.
asks: |-
  ^(?!when (i|my|we)\b.* (i|it|my|they)\b(?!.*\b<wh>\b))<wh>\b
  | ^(?!had (?!i\b)|(did|have|has|cant|dont|didnt|havent) (a|an|the|my (first|second)|this|that)\b(?! .*\b(ever|yet)\b))<auxiliary> <subject>\b
  | ^(is|are|does|has|can|could|should|would)\b | ^<command>\b | \b<wh>$ | \bplease$ | \b(is|was|are|were)$
  | \b(what|when|where|who|why|how( \w+)?) <auxiliary> <subject>\b(?<!what is the)(?<!who is my) | \b(whats|hows|whens) <subject>\b
  | \b(can|could|would|will|do|did) (you|u)\b | \b(tell|show|give|remind) me\b
  | \byou (could|can|would|might|to) (\w+ )?<command>\b
  | \b(want|wanted|wanna|need|needs|like|love|trying|hoping|have|got)( to)? (know|see (my|the|what|how|if|all)|check|find out|look (at|up)|compare|remember|recall|review|confirm|figure out|work out|understand)\b
  | \b(i|id|im|we|they|he|she|doctor|nurse|form|insurer) (\w+ )?(wants?|wanted|needs?|(?<=d )like|after|looking for|interested in) (my|the|all|a (list|summary|table|count|rundown)|an overview|info|information|help|it in|that in)\b(?!.* to (stop|go|end|be|come|get)\b)
  | \b(wonder|wondering|wondered|curious|asking|asks|question)\b | ^i (mean|meant|said|asked(?! (my|the|dr|him|her)\b))\b
  | \b(forget|forgot|forgotten|remember|recall|know|not sure|unsure|no idea|asked( me)?) (<wh>|if|whether)\b(?! to (do|think)\b)
  | \b((?<!never )(?<!often )(?<!always )(?<!sometimes )forget|forgotten|(cant|cannot|dont) (remember|recall|find)) (my|the)\b | ^i dont (understand|get it)\b
# Where a question begins in the middle of a sentence.
question_start: |-
  (what|when|where|why|how( \w+)?|which \w+) <auxiliary> <subject> | (whats|hows|whens) <subject> | what (meds|medications)
  | (can|could|would|do) you | (should|can|do|did|am|have) i | (is|was) (that|it|this|my) \w+$ | (tell|show|remind) me

# What may come before the subject: "Last night I ...", "Since the hike my knee ...".
lead_in: |-
  (?!(last|most) (?!night|nights|week|weekend|month|year|\w*days?\b|mornings|evenings))
  (yesterday|today|tonight|sometimes|usually|last|this|every|most|on|in|at|since|after|before|for|when
  |whenever|ever since|during|over|as of|these|a|two|three|\d+|next|tomorrow|starting)( \w+){0,6}?
person: i | im | ive | id | ill | we | weve | he | hes | she | shes | they | theyre | theyve
thing: it | its | theres | there | thats
verb: |-
  is | are | was | were | has | have | had | isnt | arent | wasnt | werent | hasnt | havent | doesnt | dont | didnt
  | wont | cant | will | does | did | feels? | felt | seems? | looks | keeps? | kept | gets? | got | goes | went | gone
  | makes? | made | gives? | gave | says | said | told | thinks? | thought | wants? | needs | takes | took | came | comes
  | helps? | works | lives | runs | likes | loves | hates | recommends | suggests | causes | triggers? | starts | wakes
  | began | broke | fell | found | put | left(?= (me|for|the|a)\b) | ran | saw | lost | sent | woke | bit | turns | plays | eats | smokes | sleeps | knows | teaches | bothers | wears | uses | swells | stays | upsets | leaves | been
  | (?!(record|prescrib|test|measur|logg|list|flagg|elevat|diagnos|document|report|check|estimat|comput)ed\b)\w{3,}(?<!e)ed
# These say something with no word after them: "My knee hurts."
whole_verb: |-
  hurts? | hurting | aches | aching | ached | itches | itching | throbs | throbbing | burns | stings | clicks | tingles
  | bleeds | died | passed away | healed | swelled | cramps | locks | snores | killing me | acting up | playing up | flared
# A word after which a verb no longer belongs to the main clause: "my LDL before I started it".
joins: i | ive | im | before | after | since | when | while | that | which | if | until | as | where | you
# A look-up opens with one of these: "lowest my LDL has been".
picks: (the )?(latest|first|earliest|highest|lowest|best|average|mean|most|number|total|date|last(?! (night|week|\w+day)))
# A diary's sentence, with the "I" left out: "Slept badly."
diary: |-
  (just |still |finally |really |not |never )?
  (feeling|felt|feel|been|had|having|slept|woke|went|started|stopped|quit|took|got|getting|ran|walked|ate|drank|missed
  |skipped|forgot to|switched|tried|trying|twisted|sprained|hurt|pulled|broke|fell|saw|finished|began|noticed|cant|couldnt
  |didnt|havent|going(?! (back|by|on what|from))|doing|sleeping|cut|gave up|lost|gained|doubled|halved|booked|moved|joined|scared|afraid|worried|struggling)
# A complaint with no verb: "Back pain since Tuesday".
complaint: (\w+ ){0,4}<unwell>( \w+){0,4} (<news>|(since|all) (\w*day|night|morning|week))$
# With one of these, such a sentence is no look-up.
news: today | tonight | yesterday | this (morning|afternoon|evening|week) | last (night|\w+day) | again | lately
# A remark to the assistant, which tells nothing about the person.
chatter: |-
  ^(i see|i know|i forg[eo]t|i (cant|dont) (remember|recall)|i understand|i get it|i got it|got it|i agree|i appreciate \w+( \w+)?|i (love|like|hate) (you|it|this|that)|im (sorry|done|back|confused|lost|good|fine|ok)( thanks| thank you)?|im not sure|i dont know)$
  | ^(that|thats|this|it|its|you|youre|your)( is| was| are| were| looks| seems| sounds)?( \w+)? (wrong|right|correct|incorrect|helpful|great|good|fine|all|it|useless|interesting|sense|helps)$
  | ^i (have|got) (a|another|one more) (quick )?question

negation: |-
  no | not | never | none | nothing | neither | nor | without | hardly | barely | cannot | \w+nt(?<=(is|re|as|do|es|id|ca|wo|ve|ad|ld)nt)
  | anymore | stopped | denies | denied
# A sentence that goes on about the one before, and may take it back.
continues: |-
  ^(it|its|itll|that|thats|this|they|theyre|he|hes|she|shes|but|however|actually|though|although|except|well|no|not|never
  |now|then|turns out|scratch that|just kidding|correction|sorry|wait|i mean|i meant|only|still)\b
  | \b(it|them|anymore|any more|no longer|though|after all)\b
# A statement that opens so is about what the question before it named.
leans_back: ^(it|its|they|theyre|theyve|that|thats|this one)\b
# A message that opens so corrects or updates the one before it, unless it goes on to ask.
corrects: |-
  ((oh|ah|ok|okay|um|hmm|well|and|but|so|good news) )*
  (no(?! (thanks|thank|problem|worries|idea)\b)(?= \w) | nope | wait | hang on | hold on | actually | sorry(?= \w) | oops | whoops
  | correction | update | edit | typo | (scratch|strike|ignore|disregard|make) that | never ?mind | my (mistake|bad) | i meant? | meant
  | i (was (wrong|mistaken)|misspoke|mistyped|lied|made a mistake|take that back|got (it|that) wrong|should have said|(just )?(double )?checked)
  | (it |that |they )?turn(s|ed) out | (just|only) (kidding|joking) | on second thoughts? | in fact | or rather | false alarm
  | not (any ?more|really|quite|\d+|the) | (thats|that is|that was) (wrong|not|a typo|a mistake) | (that|it) should (be|say|have)
  | (it|its|that|thats|they|theyre|theyve)( \w+){0,6} (gone|went away|cleared|healed|stopped|nothing|benign|better|worse|no longer|any ?more|after all|actually|now|more like)
  | (\w+ ){1,5}(not (the \w+|\d+)( \w+)?|i mean|i meant|sorry)$)\b
# What is left of a correction's opening before a question.
hesitation: <opener> | wait | hang on | hold on | oops | never ?mind | i meant?( to ask)?
# A statement on a drug that may overtake the record's list.
changes: |-
  <negation> | stop\w* | quit | (came|come|coming|went|am|im|me) off | gave up | ran out | paused? | switch\w* | swapped | (re)?started
  | back on | again | resumed | doubled | halved | (in|de)creased | reduced | lowered | raised | upped | cut | changed | now | mg | mcg
# A figure after one of these is a bound or a count, not a reading.
bounds: (above|below|over|under|than|between|top|last|first|past|of|since|in|before|after|vs|age|aged) \d+
# In a question beside a statement, these lean on the statement.
points_back: \b(that|then|it|this|those|these|them|there|before|after|since|same|her|his|their|time)\b
# In a statement beside a question, these say which result is meant.
narrows: \b(mean|meant|only|the ones?|ignore|exclude|not me|not mine|behalf)\b | ^(its|it is|this is|im asking) for\b
# Asked of a statement, this is for a clinician.
seeks_advice: ^(is|was) (that|this|it) (\w+ )?(normal|ok|okay|bad|good|high|low|a problem|a concern|too much|common)$
# In a statement beside a question with no "my", these may say whose record is meant.
another: \b(for|wife|husband|partner|son|daughter|child|mother|mom|mum|father|dad|sister|brother|friend|he|she)\b
unwell: |-
  \b(hurt\w*|pain\w*|ach(e|es|ed|ing|y)|\w+aches?|sore|sick|unwell|dizz\w+|nause\w+|swollen|worse|awful|terrible|badly|exhausted
  |scared|afraid|terrified|anxious|worried|stressed|sad|depressed|lonely|died|passed away|struggling|migraines?|sprained|twisted|cramps?)\b
better: \b(better|improv\w+|gone|healed|cleared|fine|great|less|eased|easing|helps?|helped|helping|used to)\b
