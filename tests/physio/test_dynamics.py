"""Hormones, vitals and the passing of time."""

import datetime as dt
import math
from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest

from historian_contracts.body import Stimulus
from historian_physio import clock
from historian_physio.body import tick
from historian_physio.clock import at_rest, catch_up, cross_gap, empty_gap
from historian_physio.constants import HORMONES, load_constants
from historian_physio.hormones import basal
from historian_physio.matrix import read_matrix

BODY = load_constants()
NOON = dt.datetime(2025, 6, 2, 12, tzinfo=dt.UTC).timestamp()
PARIS = ZoneInfo("Europe/Paris")
FRIGHT = Stimulus(valence=-1, arousal=1, stress=1)
JOY = Stimulus(valence=1, arousal=1, warmth=1)
NOTHING = [0.0] * 9
HALF_LIVES = {
    "adrenaline": 180,
    "noradrenaline": 150,
    "cortisol": 3600,
    "dopamine": 120,
    "serotonin": 300,
    "oxytocin": 300,
    "endorphin": 600,
    "gaba": 180,
    "melatonin": 2400,
}


def with_hormones(**changes):
    hormones = {name: h.model_copy(update=changes) for name, h in BODY.hormones.items()}
    return BODY.model_copy(update={"hormones": hormones})


def after(*stimuli, constants=BODY, time=NOON, zone=dt.UTC):
    body = at_rest(constants, time, zone)
    for stimulus in stimuli:
        body = cross_gap(constants, body, stimulus, time, zone)
    return body


def idle(body, seconds, constants=BODY):
    return catch_up(constants, body, NOON, NOON + seconds, dt.UTC)


def level(body, name):
    return body.levels[HORMONES.index(name)]


def assert_within_tolerance(body, other):
    """As docs/body.md states it."""
    assert body.levels == pytest.approx(other.levels, abs=0.0005)
    assert read_matrix(BODY, body) == pytest.approx(read_matrix(BODY, other), abs=0.002)
    assert (body.heart, body.breath) == pytest.approx((other.heart, other.breath), abs=0.2)
    assert body.tone == pytest.approx(other.tone, abs=0.002)


@pytest.mark.parametrize(("name", "half_life"), HALF_LIVES.items())
def test_with_no_basal_secretion_a_level_halves_in_its_half_life(name, half_life):
    body = replace(after(), levels=[0.8] * 9)
    ticked = tick(BODY, body, NOTHING, NOTHING, 1 / 30, half_life * 30)
    assert level(ticked, name) == pytest.approx(0.4)
    dry = with_hormones(basal=0)
    assert level(idle(body, half_life, dry), name) == pytest.approx(0.4)
    assert level(idle(body, half_life * 10, dry), name) == pytest.approx(0.8 / 1024)


@pytest.mark.parametrize("start", [0.0, 1.0])
def test_a_level_settles_at_basal_times_half_life_over_ln_2(start):
    steady, body = with_hormones(day=None, basal=0.0001), replace(after(), levels=[start] * 9)
    expected = [0.0001 * HALF_LIVES[name] / math.log(2) for name in HORMONES]
    ticked = tick(steady, body, [0.0001] * 9, NOTHING, 10, 10_000)
    assert ticked.levels == pytest.approx(expected)
    assert idle(body, 100_000, steady).levels == pytest.approx(expected)


def test_a_stressor_raises_heart_rate_which_then_recovers():
    calm, frightened = after(), after(FRIGHT)
    assert (calm.heart, calm.breath) == pytest.approx((70, 14))
    assert 85 < frightened.heart < 110
    assert frightened.breath > 16
    assert frightened.tone < calm.tone
    assert frightened.heart > idle(frightened, 120).heart > idle(frightened, 600).heart > 70
    assert idle(frightened, 1800).heart == pytest.approx(70, abs=0.1)


def test_the_heart_and_the_matrix_lag_behind_the_hormones():
    jolted = replace(after(), levels=after(FRIGHT).levels)
    soon, later = idle(jolted, 0.5), idle(jolted, 15)
    assert 70 < soon.heart < 74 < 85 < later.heart
    assert read_matrix(BODY, soon)["stress"] < 0.35 < 0.6 < read_matrix(BODY, later)["stress"]


def test_without_the_vagal_loop_the_stress_peak_is_higher():
    severed = BODY.model_copy(update={"vagus": BODY.vagus.model_copy(update={"cut": 0})})
    looped, unlooped = after(FRIGHT), after(FRIGHT, constants=severed)
    for name in ("adrenaline", "noradrenaline", "cortisol"):
        assert level(unlooped, name) > level(looped, name) + 0.01
    assert unlooped.heart > looped.heart
    assert read_matrix(BODY, unlooped)["stress"] > read_matrix(BODY, looped)["stress"]


def test_slower_breathing_cuts_stress_hormones_within_the_same_gap():
    slow, fast = (
        cross_gap(BODY, replace(after(), breath=rate), FRIGHT, NOON, dt.UTC) for rate in (6, 25)
    )
    assert level(slow, "adrenaline") < level(fast, "adrenaline") - 0.005
    assert level(slow, "dopamine") == level(fast, "dopamine")


def test_cortisol_inhibits_its_own_release():
    def released(name, start):
        """As a share of the room left, which limits every hormone."""
        body = replace(after(), levels=[start] * 9)
        moved, left = (tick(BODY, body, NOTHING, [s] * 9, 1 / 30, 1) for s in (0.01, 0))
        return (level(moved, name) - level(left, name)) / (1 - start)

    assert released("cortisol", 0.7) < released("cortisol", 0.1) / 3
    assert released("adrenaline", 0.7) == pytest.approx(released("adrenaline", 0.1))


def test_the_gap_is_1800_ticks_of_a_thirtieth_of_a_second_in_chunks(monkeypatch):
    chunks = []

    def counted(constants, body, basal, secretion, step, count):
        chunks.append([step] * count)
        return tick(constants, body, basal, secretion, step, count)

    monkeypatch.setattr(clock, "tick", counted)
    after(FRIGHT)
    assert len(chunks) > 1
    assert [step for chunk in chunks for step in chunk] == [1 / 30] * 1800


def test_the_empty_gap_is_the_gap_of_a_neutral_message():
    body = after(JOY, FRIGHT)
    quick = read_matrix(BODY, empty_gap(BODY, body, NOON, dt.UTC))
    assert quick == pytest.approx(read_matrix(BODY, after(JOY, FRIGHT, Stimulus())), abs=0.001)


@pytest.mark.parametrize("zone", ["UTC", "Europe/Paris", "Asia/Kathmandu", "America/Los_Angeles"])
@pytest.mark.parametrize("month", [1, 7])
def test_cortisol_peaks_in_the_local_morning_and_melatonin_at_night(zone, month):
    zone = ZoneInfo(zone)
    times = [dt.datetime(2025, month, 15, hour, tzinfo=zone).timestamp() for hour in range(24)]
    day = [at_rest(BODY, time, zone) for time in times]
    assert max(range(24), key=lambda hour: level(day[hour], "cortisol")) == 8
    assert max(range(24), key=lambda hour: level(day[hour], "melatonin")) == 3
    assert read_matrix(BODY, day[3])["alertness"] < read_matrix(BODY, day[11])["alertness"] - 0.1


@pytest.mark.parametrize("seconds", [0.1, 1, 20, 61, 75, 300, 610, 700, 1800, 1802])
@pytest.mark.parametrize("stimuli", [[FRIGHT], [FRIGHT] * 10, [FRIGHT, JOY]], ids=len)
def test_catching_up_equals_living_every_tick(seconds, stimuli):
    start = lived = after(*stimuli)
    ticks = round(seconds * 30)
    for done in range(0, ticks, 30):
        release = basal(BODY, NOON + done / 30, dt.UTC)
        lived = tick(BODY, lived, release, NOTHING, 1 / 30, min(30, ticks - done))
    assert_within_tolerance(idle(start, seconds), lived)


@pytest.mark.parametrize(
    ("start", "seconds", "parts"),
    [
        ("2025-06-02T12:00", 600, 200),
        ("2025-06-02T12:00", 3 * 3600, 100),
        ("2025-06-02T12:00", 2 * 86_400, 100),
        ("2025-06-02T12:00", 365 * 86_400, 500),
        # The clocks go forward in the first of these nights, and back in the second.
        ("2025-03-30T00:10", 3 * 3600, 100),
        ("2025-10-26T01:10", 3 * 3600, 100),
    ],
)
def test_one_long_catch_up_equals_many_short_ones(start, seconds, parts):
    time = dt.datetime.fromisoformat(start).replace(tzinfo=PARIS).timestamp()
    first = stepped = after(FRIGHT, FRIGHT, time=time, zone=PARIS)
    for part in range(parts):
        since = time + seconds * part / parts
        stepped = catch_up(BODY, stepped, since, since + seconds / parts, PARIS)
    assert_within_tolerance(catch_up(BODY, first, time, time + seconds, PARIS), stepped)


@pytest.mark.parametrize("seconds", [1, 600, 1801, 3 * 3600, 5 * 86_400, 365 * 86_400])
def test_no_idleness_takes_more_steps_than_a_gap(seconds, monkeypatch):
    body, counts = after(FRIGHT), []
    monkeypatch.setattr(clock, "tick", lambda *given: counts.append(given[-1]) or tick(*given))
    assert idle(body, seconds).levels != body.levels
    assert sum(counts) <= 1800


def test_time_that_runs_backwards_moves_nothing():
    body = after(FRIGHT)
    assert idle(body, -3600) == body
