# Every constant of the assistant's simulated body. It is not a medical model: the values are
# model-written, and chosen so that different messages give states that can be told apart.
# Times are in seconds. A hormone's level runs from 0 to 1, and has no unit.

ticks_per_second: 30

gap:
  seconds: 60
  # The gap is cut into equal chunks. This is how strongly the stimulus acts in each.
  chunks: [0.5, 0.8, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  # Each part of a stimulus is raised to this power, so that a slight one does next to nothing.
  power: 1.5

catch_up:
  # Idle time is lived in these steps, `count` of them at a time, each row `until` that long
  # after the body was stored. By the last `until` the vitals have settled, and the closed form
  # holds.
  - {until: 1, step: 0.0333333333333333, count: 30}
  - {until: 61, step: 0.25, count: 40}
  - {until: 601, step: 2, count: 15}
  - {until: 1801, step: 6, count: 20}

# basal:     released each second, whatever happens. Alone, it holds basal × half_life / ln 2.
# day:       basal release rises and falls by this share of itself, and peaks at this local hour.
# secretion: released each second at the full strength of each part of a stimulus, as a share
#            of the room left below 1. Pleasure is valence above 0, and distress is valence below.
hormones:
  adrenaline:
    half_life: 180
    basal: 0.000385
    secretion: {stress: 0.009, arousal: 0.003}
  noradrenaline:
    half_life: 150
    basal: 0.00069
    secretion: {stress: 0.003, arousal: 0.001, distress: 0.01}
  cortisol:
    half_life: 3600
    basal: 0.000048
    day: {swing: 0.6, peak_hour: 6.5}
    secretion: {stress: 0.005, distress: 0.005}
  dopamine:
    half_life: 120
    basal: 0.00116
    secretion: {pleasure: 0.011, arousal: 0.0005}
  serotonin:
    half_life: 300
    basal: 0.00058
    secretion: {pleasure: 0.004, warmth: 0.002}
  oxytocin:
    half_life: 300
    basal: 0.00035
    secretion: {warmth: 0.007, pleasure: 0.0005}
  endorphin:
    half_life: 600
    basal: 0.000115
    secretion: {pleasure: 0.003, stress: 0.0005}
  gaba:
    half_life: 180
    basal: 0.00096
    secretion: {warmth: 0.005, pleasure: 0.005}
  melatonin:
    half_life: 2400
    basal: 0.000072
    day: {swing: 0.95, peak_hour: 2}
    secretion: {}

# At this level, cortisol halves its own secretion.
cortisol_brake: 0.35

# Each rate heads for `rest`, plus these amounts for each whole unit that a hormone is above its
# resting level. In `lag` seconds it covers 63% of the way.
heart: {rest: 70, lag: 6, adrenaline: 55, noradrenaline: 25, gaba: -14}
breath: {rest: 14, lag: 10, adrenaline: 10, noradrenaline: 5, gaba: -6}
vagus:
  # Tone is one half at this breathing rate, and higher when breathing is slower.
  half_at: 15.5
  lag: 5
  # The share of the secretion of adrenaline, noradrenaline and cortisol that full tone stops.
  cut: 0.6

matrix:
  # The matrix follows the hormones with this lag.
  inertia: 8
  # It gets used to a level: this share of a lasting change fades, with this lag. So the latest
  # message shows even while the hormones of earlier ones are still high.
  habituation: {share: 0.65, lag: 45}
  # Each dimension is `rest` when every hormone is at its daily mean. The weights are in log-odds.
  dimensions:
    stress:
      rest: 0.25
      weights: {adrenaline: 8.5, noradrenaline: 4, cortisol: 1.5, gaba: -5.5, dopamine: -3, oxytocin: -1.5}
    warmth:
      rest: 0.45
      weights: {oxytocin: 6.5, serotonin: 2, gaba: 1.5, noradrenaline: -4, adrenaline: -2.5}
    drive:
      rest: 0.45
      weights: {dopamine: 4, adrenaline: 3, noradrenaline: -1.5, cortisol: -1, melatonin: -2.5}
    clarity:
      rest: 0.6
      weights: {serotonin: 2, gaba: 1.5, dopamine: 1.5, adrenaline: -3.5, noradrenaline: -1, melatonin: -2}
    joy:
      rest: 0.42
      weights: {dopamine: 7, serotonin: 3, endorphin: 2, noradrenaline: -7, adrenaline: -1.5, cortisol: -1.5}
    alertness:
      rest: 0.45
      weights: {adrenaline: 5.5, noradrenaline: 1, cortisol: 1, gaba: -2, melatonin: -6}
    connection:
      rest: 0.45
      weights: {oxytocin: 6, endorphin: 1.5, noradrenaline: -2.5, cortisol: -1}
    groundedness:
      rest: 0.62
      weights: {gaba: 5, serotonin: 2.5, adrenaline: -6, noradrenaline: -2.5}
    openness:
      rest: 0.52
      weights: {dopamine: 3.5, oxytocin: 2, serotonin: 1.5, noradrenaline: -4.5, adrenaline: -1.5, cortisol: -1}
  # Two matrices that differ by this much (root mean square) are 0.76 apart, on a scale of 0 to 1.
  # It sets both a gap's impact and the intensity of the qualia.
  far: 0.26

qualia:
  # Below this intensity, the words are those of rest.
  faint: 0.12
  rest: {tone: calm, texture: smooth and even}
  # From this intensity, the second word of a pair is used.
  strong: 0.6
  # The feeling whose direction is nearest to the matrix's move away from rest gives the words.
  feelings:
    - tone: [uneasy, alarmed]
      texture: [taut and restless, tight and racing]
      direction: {stress: 3, alertness: 2, groundedness: -2, clarity: -1, joy: -1.5, warmth: -1, openness: -1}
    - tone: [subdued, sorrowful]
      texture: [dull and slow, heavy and aching]
      direction: {joy: -2.5, openness: -2, warmth: -1.5, connection: -1, drive: -1, stress: 2, groundedness: -1}
    - tone: [pleased, joyful]
      texture: [light and easy, bright and buoyant]
      direction: {joy: 3, drive: 1.5, openness: 2, clarity: 1, warmth: 1.5, connection: 1, stress: -1}
    - tone: [friendly, tender]
      texture: [soft and mild, warm and glowing]
      direction: {warmth: 3, connection: 3, groundedness: 1.5, openness: 1, joy: 0.5, stress: -1}
    - tone: [attentive, excited]
      texture: [crisp and awake, quick and tingling]
      direction: {alertness: 2.5, drive: 2.5, stress: 1.5, groundedness: -1.5, joy: 0.5}
    - tone: [concerned, protective]
      texture: [close and watchful, warm and tense]
      direction: {warmth: 1.5, connection: 2.5, stress: 2, alertness: 1.5, joy: -1}

# Each Oklab coordinate is `rest`, plus these amounts for each dimension's distance from its own
# `rest`. Rest is a quiet teal, stress a dark red, and joy a light gold.
color:
  lightness: {rest: 0.7, weights: {joy: 0.2, clarity: 0.1, openness: 0.06, stress: -0.1}}
  a: {rest: -0.05, weights: {stress: 0.3, warmth: 0.14, connection: 0.08, alertness: 0.08, groundedness: -0.08}}
  b: {rest: -0.03, weights: {joy: 0.2, drive: 0.16, warmth: 0.08, stress: 0.22, alertness: 0.08}}

emotive_hash:
  # H5 is used while each of the other four dimensions is nearer to rest than this.
  unmoved: 0.05
  # The arc sums up this many turns. Above 99, it would not fit in 49 bytes.
  arc_turns: 64

# A stimulus is known again until at least this many later ones have reached the same body.
remembered_stimuli: 500
# A watcher that falls further behind than this many ticks misses the older ones.
watched_ticks: 30
