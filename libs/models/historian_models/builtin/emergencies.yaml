# Signs of an emergency, as regular expressions over lower-case text without apostrophes.
# Model-written.
signs:
  - advice: >-
      **This may be an emergency. Call your local emergency number (such as 911, 112 or 999) now.**
      Don't wait for an answer from your record, and don't drive yourself.
    patterns:
      - chest (pains?|pressure|tightness|discomfort)
      - (pain|pressure|tightness) (in|on|across) (my|the|his|her) chest
      - chest (really |is |feels |is really |is so )?(hurts|hurting|tight|crushing)
      - having an? (heart attack|stroke|seizure)
      - (cant|cannot|can not|can barely|can hardly|unable to|struggling to|hard to) (breathe?|catch my breath)
      - (trouble|difficulty) breathing|short(ness)? of breath|gasping|(not|isnt|stopped) breathing
      - face (is |has |feels )?(droop\w*|numb)|(drooping|droopy) face|facial droop
      - slurr(ed|ing) (my )?(speech|words)|speech (is |has gone )?slurred
      - (cant|cannot) (move|feel|lift) (my |one )(left |right )?(arm|leg|side|face)
      - (numb|weak)(ness)? (on|down|in) (one|my left|my right|the left|the right) side
      - (throat|tongue) (is )?(closing|swelling)|anaphyla\w+
      - (coughing( up)?|vomiting|throwing up) blood|(wont|cant) stop (the )?bleeding|bleeding (heavily|wont stop)
      - worst headache|unconscious|unresponsive|about to (pass out|faint)
      - overdos\w+|(took|taken|swallowed) (way |far )?too (many|much)|(took|taken|swallowed) (a|the) whole bottle
  - advice: >-
      **Please get help now: call your local emergency number, or a crisis line (988 in the US and
      Canada, 116 123 in the UK and Ireland).** I'm sorry that you are going through this. If you
      can, tell someone near you and stay with them.
    patterns:
      - suicid\w+|(kill|killing|hurt|hurting|harm|harming) myself|self.?harm\w*
      - (end|ending|take|taking) my (own )?life|end(ing)? it all
      - want to die|wanna die|better off dead|wish i (was|were) dead|dont want to (live|be alive)

# Just before a sign, these deny it.
denials: \b(no|not|never|without|dont|didnt|havent|hasnt|isnt|denies|denied)( (?!stop|know|sure|why)\w+){0,3} $

# In the same clause, these put it in the past or make it a search of the record.
past: >-
  \b(when (did|was|have)|(have|did|was) i|history of|used to|diagnosed|records?|notes?|search|mention\w*|visits?|how many times|last time|(years?|months?|weeks?) ago|allerg(y|ies) list)\b

# These bring it back to the present.
present: \b(now|again|currently|today|tonight|at the moment|just|still|this (morning|afternoon|evening))\b
