"""The two ways in which time passes for a body: idle, and in the gap. Times are Unix times."""

import datetime as dt
import math

from historian_contracts.body import Stimulus
from historian_physio import hormones
from historian_physio.body import Body, tick
from historian_physio.constants import HORMONES, Constants
from historian_physio.hormones import Levels
from historian_physio.vitals import steady_rate, steady_tone

_NO_SECRETION = (0.0,) * len(HORMONES)
# Postgres keeps microseconds, and a float of a Unix time little more.
_INSTANT = 1e-5


def at_rest(constants: Constants, time: float, zone: dt.tzinfo) -> Body:
    return _settled(constants, hormones.resting(constants, time, zone), time, zone)


def catch_up(constants: Constants, body: Body, start: float, end: float, zone: dt.tzinfo) -> Body:
    """The body after idling. If `end` is not later, it is as it was."""
    idle = end - start
    if idle > constants.catch_up[-1].until:
        # The feedback acts on secretion, which ended with the gap, so it has left no trace.
        levels = hormones.left_alone(constants, body.levels, start, end, zone)
        return _settled(constants, levels, end, zone)
    lived = 0.0
    for pace in constants.catch_up:
        while (left := min(pace.until, idle) - lived) > _INSTANT:
            seconds = min(left, pace.step * pace.count)
            count = max(1, math.ceil((seconds - _INSTANT) / pace.step))
            basal = hormones.basal(constants, start + lived + seconds / 2, zone)
            body = tick(constants, body, basal, _NO_SECRETION, seconds / count, count)
            lived += seconds
    return body


def cross_gap(
    constants: Constants, body: Body, stimulus: Stimulus, time: float, zone: dt.tzinfo
) -> Body:
    """The gap's seconds are the body's own, and take none from the clock.

    So however fast turns come, the body is never ahead of the real time, or of the time of day.
    """
    gap, rate = constants.gap, constants.ticks_per_second
    basal, secretion = _holding(constants, time, zone), hormones.secretion(constants, stimulus)
    count = gap.seconds * rate // len(gap.chunks)
    for strength in gap.chunks:
        body = tick(constants, body, basal, [strength * s for s in secretion], 1 / rate, count)
    return body


def empty_gap(constants: Constants, body: Body, time: float, zone: dt.tzinfo) -> Body:
    """Where the gap would leave the body with no stimulus. Only its matrix is precise."""
    basal, gap = _holding(constants, time, zone), constants.gap
    parts = len(gap.chunks) // 3
    for _ in range(parts):
        body = tick(constants, body, basal, _NO_SECRETION, gap.seconds / parts, 1)
    return body


def _holding(constants: Constants, time: float, zone: dt.tzinfo) -> Levels:
    """The basal release that keeps this moment's resting levels, while the day stands still."""
    resting = hormones.resting(constants, time, zone)
    return [level * h.decay for level, h in zip(resting, constants.glands, strict=True)]


def _settled(constants: Constants, levels: Levels, time: float, zone: dt.tzinfo) -> Body:
    """Once the levels change slowly, whatever follows them is just its lag behind."""
    basal = hormones.basal(constants, time, zone)
    slopes = [b - h.decay * c for b, h, c in zip(basal, constants.glands, levels, strict=True)]

    def ago(seconds: float) -> Levels:
        return [level - slope * seconds for level, slope in zip(levels, slopes, strict=True)]

    heart = steady_rate(constants, constants.heart, ago(constants.heart.lag))
    breath = steady_rate(constants, constants.breath, ago(constants.breath.lag))
    felt, usual = ago(constants.matrix.inertia), ago(constants.matrix.habituation.lag)
    return Body(levels, felt, usual, heart, breath, steady_tone(constants, breath))
