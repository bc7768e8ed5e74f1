"""What turns do to the matrix, the qualia and the colour, and what a watcher sees."""

import datetime as dt
import math
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_contracts.body import Stimulus
from historian_physio.arc import decode_arc
from historian_physio.color import to_hex
from historian_physio.constants import load_constants
from historian_physio.emotive_hash import decode_hash
from historian_physio.life import begin, live_until, reading_of, stimulate, ticks_between

BODY = load_constants()
NOON = dt.datetime(2025, 6, 2, 12, tzinfo=dt.UTC).timestamp()
FRIGHT = Stimulus(valence=-0.8, arousal=0.8, stress=0.9)
JOY = Stimulus(valence=0.9, arousal=0.6, warmth=0.8)
SORROW = Stimulus(valence=-0.8, arousal=0.1, stress=0.2)


def lived(*stimuli, time=NOON):
    life = begin(BODY, time, dt.UTC)
    reading = reading_of(BODY, life, dt.UTC)
    for stimulus in stimuli:
        life, reading = stimulate(BODY, life, stimulus, 0.5, dt.UTC)
    return life, reading


def after(*stimuli, time=NOON):
    return lived(*stimuli, time=time)[1]


def point(reading):
    return list(dict(reading.state.matrix).values())


def shade(reading):
    color = reading.state.color
    return color.lightness, color.a, color.b


@pytest.mark.parametrize("before", [[], [FRIGHT], [JOY] * 3], ids=len)
def test_a_neutral_question_has_next_to_no_impact(before):
    assert after(*before, Stimulus()).bio_impact < 0.005
    assert after(*before, Stimulus(arousal=0.2)).bio_impact < 0.05


@pytest.mark.parametrize("hour", [0, 6, 12, 18])
def test_neutral_questions_leave_the_body_at_rest_at_any_hour(hour):
    reading = after(*[Stimulus()] * 20, time=NOON + hour * 3600)
    assert dict(reading.state.matrix) == pytest.approx(dict(reading.resting), abs=0.002)
    assert reading.state.qualia.tone == "calm"
    assert reading.state.emotive_hash.startswith("H5-")


def test_a_fright_gives_a_stressed_matrix_and_a_red_colour():
    reading = after(FRIGHT)
    assert 0.6 <= reading.bio_impact <= 0.9
    assert reading.state.matrix.stress > 0.65 > 0.3 > reading.resting.stress
    red, green, blue = bytes.fromhex(reading.state.color.hex[1:])
    assert red > 1.5 * max(green, blue)
    assert reading.state.emotive_hash.startswith("H9-")


def test_joy_gives_a_warm_matrix_and_a_light_colour():
    joyful, frightened = after(JOY), after(FRIGHT)
    assert min(joyful.state.matrix.joy, joyful.state.matrix.warmth) > 0.7
    assert joyful.state.matrix.stress < 0.15
    assert joyful.state.color.lightness > frightened.state.color.lightness + 0.15


def test_a_stronger_stressor_has_more_impact():
    impacts = [after(Stimulus(stress=n / 5)).bio_impact for n in range(6)]
    assert all(weaker < stronger for weaker, stronger in pairwise(impacts))


@pytest.mark.parametrize(
    ("stimulus", "tones"),
    [
        (FRIGHT, {"alarmed"}),
        (JOY, {"joyful"}),
        (SORROW, {"subdued", "sorrowful"}),
        (Stimulus(warmth=0.8), {"friendly", "tender"}),
    ],
)
def test_the_qualia_name_the_feeling(stimulus, tones):
    assert after(stimulus).state.qualia.tone in tones


@pytest.mark.parametrize("measure", [point, shade])
@pytest.mark.parametrize("order", [(FRIGHT, JOY), (JOY, FRIGHT)], ids=["fright", "joy"])
def test_the_latest_message_picks_the_memory_of_its_own_mood(order, measure):
    memories = {order[0]: measure(after(order[0])), order[1]: measure(after(*order))}
    for first, second in product(order, repeat=2):
        for later in ([first], [first, second]):
            now = measure(after(*order, *later))
            assert min(memories, key=lambda mood: math.dist(memories[mood], now)) == later[-1]


def test_fifty_stressors_stay_plausible_and_leave_room_to_move():
    life, reading = lived(*[Stimulus(valence=-1, arousal=1, stress=1)] * 50)
    assert 100 < reading.state.vitals.heart_rate < 140
    assert 18 < reading.state.vitals.breathing_rate < 30
    assert reading.state.matrix.stress > 0.75
    assert all(0.05 < value < 0.95 for value in point(reading))
    _, cheered = stimulate(BODY, life, JOY, 1, dt.UTC)
    assert cheered.state.matrix.stress < reading.state.matrix.stress - 0.3


def test_the_hash_holds_the_turns_resonance_index():
    reading = after(FRIGHT)
    ai_rim = 0.5 * 0.4 + reading.bio_impact * 0.6
    expected = reading.bio_impact * 0.6 + ai_rim * 0.4
    decoded = decode_hash(reading.state.emotive_hash)
    assert decoded.resonance_index == pytest.approx(expected, abs=0.005)
    assert decoded.matrix == pytest.approx(dict(reading.state.matrix), abs=0.0006)


def test_the_arc_of_a_long_talk_keeps_a_fright_from_fifty_turns_ago():
    reading = after(*[Stimulus()] * 20, FRIGHT, *[Stimulus()] * 50)
    arc = decode_arc(reading.arc)
    assert len(reading.arc.encode()) < 50
    assert arc.turns == 64
    assert arc.peak == ("stress", pytest.approx(after(FRIGHT).state.matrix.stress, abs=0.002), 50)
    assert arc.now["stress"] < 0.3


shares = st.floats(0, 1) | st.just(1.0)
stimuli = st.builds(
    Stimulus, valence=st.floats(-1, 1), arousal=shares, stress=shares, warmth=shares
)
pauses = st.floats(-100, 2000) | st.floats(-1e8, 1e8)


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.lists(st.tuples(stimuli, st.integers(1, 6), pauses), min_size=1, max_size=6))
def test_any_stimuli_leave_every_value_finite_and_in_range(turns):
    life = begin(BODY, NOON, dt.UTC)
    for stimulus, times, pause in turns:
        life = live_until(BODY, life, life.time + pause, dt.UTC)
        for _ in range(times):
            life, reading = stimulate(BODY, life, stimulus, 1, dt.UTC)
        state = reading.state
        assert all(0 < value < 1 for value in (*state.hormones.values(), *point(reading)))
        assert 55 < state.vitals.heart_rate < 140
        assert 8 < state.vitals.breathing_rate < 30
        assert 0 < state.color.lightness < 1
        assert math.hypot(state.color.a, state.color.b) < 0.4
        assert 0 <= reading.bio_impact <= 1
        assert len(reading.arc.encode()) < 50


@pytest.mark.parametrize(
    ("oklab", "expected"),
    [
        ((1, 0, 0), "#ffffff"),
        ((0, 0, 0), "#000000"),
        ((0.59987, 0, 0), "#808080"),
        ((0.62796, 0.22486, 0.12585), "#ff0000"),
        ((0.86644, -0.23389, 0.17950), "#00ff00"),
        ((0.45201, -0.03246, -0.31153), "#0000ff"),
    ],
)
def test_the_colour_is_oklab(oklab, expected):
    assert to_hex(*oklab) == expected


def test_a_watcher_gets_thirty_ticks_a_second_with_none_twice():
    life, seen, since = lived(FRIGHT)[0], [], NOON
    for now in (0.21, 0.215, 0.47, 1.3, 2.01):
        batch = ticks_between(BODY, life, since, NOON + now, dt.UTC)
        seen, since = [*seen, *batch.states], batch.until.timestamp()
    # Adrenaline rests at 0.1, and its half-life is 180 s.
    excess = life.body.levels[0] - 0.1
    expected = [0.1 + excess * 0.5 ** (n / 30 / 180) for n in range(1, 61)]
    assert [state.hormones["adrenaline"] for state in seen] == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(("since", "ticks"), [(None, 1), (NOON + 1e6, 1), (NOON - 1e6, 30)])
def test_a_watcher_who_is_new_or_out_of_step_joins_the_present(since, ticks):
    batch = ticks_between(BODY, lived(FRIGHT)[0], since, NOON + 5.01, dt.UTC)
    assert len(batch.states) == ticks
    assert batch.until.timestamp() == NOON + 5
