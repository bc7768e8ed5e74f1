# Every constant of recall. An episode's score is the sum, over the streams, of
# weight × relevance × that stream's signal. Relevance and each signal run from 0 to 1.

weights:
  narrative: 0.20
  intuition: 0.05
  reflection: 0.05
  emotion: 0.35
  salience: 0.15
  sensory: 0.10
  temporal: 0.10

# Two measures recur below. `words` is the share of the message's words that an episode holds,
# with rare words counting for more. `meaning` is the cosine of their embeddings.

# An episode is recalled only if it meets one of these in full.
floor:
  own:
    - {words: 0.6}
    - {meaning: 0.28}
    - {words: 0.2, meaning: 0.2}
  # Met by the turn before or after it, or by a best match with which it shares a rare name.
  lent:
    - {meaning: 0.46}
    - {words: 0.45, meaning: 0.3}
  # Met by an episode from a time that the message names, or by a speaker whom it names.
  named:
    - {words: 0.15}
    - {meaning: 0.2}

# Relevance is the logistic function of `base` plus these log-odds, each times its evidence.
# They were fitted to three conversations of LoCoMo, and rounded.
relevance:
  base: -7.0
  words: 3.9              # Its words, filled out with those of the turns around it.
  meaning: 4.6            # The meaning of its closest sentence.
  thread: 6.0             # The meaning of the best match in its thread.
  prompted: 2.8           # The meaning of the turn before, if that turn asked something.
  continued: 1.8          # The meaning of the turn two before.
  answered: 1.2           # The meaning of the turn after.
  length: 0.55            # The logarithm of its number of words.
  asks: -1.8              # The share of its words that are in questions.
  tells_a_time: 0.55
  tells_when_asked: 1.7   # It tells a time, and the message asks when.
  names: 0.9              # It holds names.
  other_speaker: -2.7     # The message names a speaker, and this is another.
  shared_name: 0.4        # It shares a name with the message, or with a best match.
  in_time: 2.2            # The message names a time, and the episode is of that time...
  out_of_time: -1.6       # ...or is not.
  anchor: 1.0
  sensation: 0.5

narrative:
  # How much a word counts in a turn at this distance (-1 is the turn before), and in the
  # episode's interpretation.
  around: {-2: 0.6, -1: 0.8, 1: 0.6, 2: 0.4}
  interpreted: 0.7
  # People change the subject freely with an assistant, so there a neighbour counts for this much
  # of what it does in a thread of notes.
  between_turns: 0.5
  # A tag's word counts for this much of a word of the message.
  tag: 0.4
  # An episode that holds this many of a long message's rarest words holds all that it need.
  enough_words: 4
  # The meaning of two texts that have nothing in common, and of two that say the same thing.
  unrelated: 0.15
  same: 0.65

questions:
  # An episode with this share of its words in questions only asks, and tells nothing.
  from_share: 0.9
  # Its relevance is multiplied by this, and by `each_further` for each question ahead of it.
  first: 0.25
  each_further: 0.7

intuition:
  best_matches: 3
  # A name links episodes only if it is in at most this many, or this share of all.
  rare: {episodes: 5, share: 0.02}
  signal: {speaker: 0.6, named: 0.4, linked: 0.3}

emotion:
  # Distances are root mean squares. Nearer to rest than `still`, the body has nothing to say,
  # and from `stirred` it speaks at full strength.
  still: 0.015
  stirred: 0.08
  # Closeness falls to 37% at these distances.
  matrix_reach: 0.25
  color_reach: 0.10
  color_share: 0.3

salience:
  anchor_share: 0.4

sensory:
  qualia_share: 0.4

temporal:
  # With no time named, the signal halves in this many days.
  half_life_days: 30
  # People tell of a day soon after it. The fit to a named time falls to 37% in this many days.
  told_within_days: 7
  # The log-odds of an episode of the named time, when the message has no topic.
  no_topic: 1.0

# How many episodes each search brings.
candidates:
  matches: 16
  questions: 10
  speaker: 20
  time: 16
  others: 6
  # This many of the best bring the turns around them.
  with_neighbours: 12
  turns_with_neighbours: 4
