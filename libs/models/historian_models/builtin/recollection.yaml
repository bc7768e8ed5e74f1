# Questions about earlier conversations. Model-written, in the format of sentences.yaml.

# A word one slip from one of these is read as it.
key_words: >-
  tell, told, telling, said, saying, mention, mentioned, mentioning, remember, recall, remind, about,
  regarding, talk, talked, talking, discuss, discussed, asked, conversation, what, when, did, you, forget,
  yesterday, anything, first, say, ask
slips: {u: you, ya: you, wat: what, wht: what, wut: what, abt: about, bout: about, tel: tell, sed: said, rember: remember, remeber: remember, membr: remember, convo: conversation, convos: conversations, whatd: what did, whend: when did, wen: when, iv: ive, menshun: mention}

adverbs: ( (ever|first|last|already|just|previously|once|also|recently|originally|actually|even|really|not|never|earlier))*
i_did: (did|didnt) <i><adverbs>
i_have: (?<!\bas )(?<!\blike )(<i>|ive|id|weve)(<adverbs> (have|had|might have|may have|must have))?<adverbs>
i_was: ((was|were|have) <i>( been)?|<i> (was|were|have been|kept|keep)|(ive|weve) been)<adverbs>
i: i | we
# "What did I tell my doctor?" and "What was I told?" are about the record.
to_you: (?! (to )?(my|the|dr|doctor|him|her|them)\b)( you)?
not_to_another: (?! (to|with) (my|the|dr|doctor|him|her|them)\b)( (to|with) you)?

# The kinds of question, in the order in which they are tried. The rest of the sentence is its subject.
asked: |-
  (<i_did> ask|<i_have> asked|<i_was> asking)<to_you> | <i_did> want to know
  | (my|our) (last|previous|earlier|past|first|recent) questions? | questions (did|have) i (ask|asked|had)
talked: |-
  (<i_did> (talk|speak|chat|discuss)|<i_have> (talked|spoke|spoken|chatted|discussed)
  |<i_was> (talking|chatting|discussing|speaking))<not_to_another>
  | (did we<adverbs> (cover|go over|go through)|we(ve)?<adverbs> (covered|went over|gone over))
  | (our|(my|the) (?=last|previous|earlier|past))( ?(last|previous|earlier|past|first|recent))? ?(conversations?|chats?|discussions?|talk)<not_to_another>
  | (you and i|you and me) (talk|discuss|chat)\w* | where (did we leave off|were we)
told: |-
  (<i_did> tell|(?<!\bwas )(?<!\bam )<i_have> told|<i_was> telling|(?<=remember )(me )?telling|(?<=recall )(me )?telling)<to_you>
  | (<i_did> (say|mention|share|bring up|complain|describe|report|let you know|confide)
  |<i_have> (said|mentioned|shared|brought up|complained|described|let you know|confided)
  |<i_was> (saying|mentioning|complaining|describing)
  |(remember|recall) (me|my) (saying|mentioning|complaining|talking)|heard? (me (say|mention)|from me))<not_to_another>
  | <i_did> bring (?=.* up\b) | (<i_did> (ask|want)|<i_have> (asked|wanted)) you to (remember|note|keep in mind)
  | my (own|exact) words | what was (said|mentioned)(?= about)(?!.*\b(visit|appointment|notes?|report|record|letter)\b)
  | (what|anything|everything|how much|things|all)( \w+)? (do |can |did |have )?you(ve)?<adverbs> (still )?(remember|recall|remembered|memori[sz]ed)
  (?! (what|when|how|my|if)\b)
  | you (remember|recall) (anything|something|everything|me$|who i am)
  | (in|from|search|check|show|list)( me)? (your|my|the) (memory|memories) | memories (do you have|you have|of|about)
  | (have you|youve) (learned|learnt|been told)
# These may be about the record, which is tried first: "Do you remember my last A1c?"
perhaps: (do|dont|can|did) you<adverbs> (still )?(remember|recall) | ^(you )?remember | what do you know
# "What did Dana say?"
speaker: |-
  \b(did|has|have|was|didnt) (?P<asked_of>(?!<nobody>\b)\w+(( (?!<adverb>\b)\w+){0,2}?))<adverbs> (<speaks>|<spoke>)\b( (me|you|us)\b)?
  | \b(what|anything|everything|things|something|when)( that)? (?P<named>(?!(<nobody>|did|has|have|was|is|does|do)\b)\w+( \w+){0,2}?)<adverbs> <spoke>\b( (me|you|us)\b)?
  | \b(?P<owner>(?!<nobody>\b)\w+?)s (advice|suggestions?|tips?|words|messages?|comments?)\b
adverb: ever | first | last | already | just | previously
speaks: say | tell | mention | suggest | recommend | ask | talk | think | advise
spoke: said | told | mentioned | saying | suggested | recommended | asked | talked
nobody: i | we | you | it | that | this | ive | youve | they | there
# Whatever these say is in the record.
of_the_record: |-
  \b(doctors?|docs?|dr|gp|physician|clinician|provider|specialist|nurse|surgeon|\w+ologist|dentist|clinic|hospital|labs?
  |tests?|results?|reports?|records?|notes?|charts?|letters?|scan|mri|ray|panel|bloodwork|work|visit|appointment|documents?|file)\b
at_a_visit: \b(at|during|in) (my|the|that|our)( \w+){0,3} (visit|appointment|checkup|check up|consultation|physical)\b
# "I told you my knee hurts" tells, and "I said, what's my LDL?" asks the record.
not_asking: ^((and|but|no|well) )?(i|ive|we)\b(?!.*\b(right|didnt i|havent i|remember|remind|what was|what did|what i)\b)

first: \b(first|earliest|originally)\b
latest: \b(last|latest|most recent|most recently|previous|just)\b
# "And my shoulder?", after a question about memory.
goes_on: |-
  ^((and|what about|how about|and what about|and how about|same for|(and )?anything (about|on)|(and )?about|or|also)\b
  |(my|the) \w+( \w+)?$)
of_a_look_up: ^(my|the)\b | \b(latest|last|current|highest|lowest|average|first|results?|levels?|record)\b
# "What did I say about it?"
points_back: (it|that|this|them)( (before|earlier|already))?$
same_subject: ^((and|so) )?(when (was|did i say) (that|it|this)|when|anything else|what else|is that all|(tell me )?more)$
# Words of these questions that name no subject.
empty: |-
  \b(words|exact|own|questions?|said|bring|brought|forgot|forget|forgotten|stored|saved|share|shared|search|check|find|look
  |pull|need|like|help|refresh|jog|curious|chance|happen|again|right$|(what|which) day|so far|the other day|a few (days|weeks|months) (ago|back)|a while|back in|way back|know
  |quote|read|anybody|anyone|same|complain|sum|summary|ones|second|idea|clue|believe|swear|pretty|maybe|things|came|come)\b
  | (?<=\bwhile )back\b

forget: |-
  ^(((can|could|would|will) you|i (want|need) you to|id like you to|how (do|can) i (make you|get you to|have you)|how (do|can) i|just|now) (please )?)?
  (forget\b(?! (to|what (my|the)|when|how|which)\b) | unremember | (dont|do not|stop) (remember|remembering|save|store|keep)( that| this| it| what| any)
  | (delete|erase|remove|wipe|clear|scratch|drop)\b.*\b(memory|memories|i (just )?(said|told|mentioned)|(our|this|that) (conversation|chat)s?|you (remember|know))\b
  | (delete|erase|scratch) (that|this)$)
  | ^i dont want you to (remember|keep|store)
