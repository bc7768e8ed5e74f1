"""`dC/dt = basal + secretion − decay · C`: its terms, and its solution with no secretion.

Times are Unix times.
"""

import datetime as dt
import math
from collections.abc import Sequence

from historian_contracts.body import Stimulus
from historian_physio.constants import Constants, Hormone

Levels = Sequence[float]

_DAY = 86_400
_TURNING = 2 * math.pi / _DAY


def basal(constants: Constants, time: float, zone: dt.tzinfo) -> Levels:
    local = time + _offset(time, zone)
    return [
        h.basal * (1 + h.day.swing * math.cos(_angle(local, h.day.peak_hour))) if h.day else h.basal
        for h in constants.glands
    ]


def secretion(constants: Constants, stimulus: Stimulus) -> Levels:
    """Each second, before any feedback."""
    parts = {
        "pleasure": max(stimulus.valence, 0),
        "distress": max(-stimulus.valence, 0),
        "arousal": stimulus.arousal,
        "stress": stimulus.stress,
        "warmth": stimulus.warmth,
    }
    return [
        sum(rate * parts[part] ** constants.gap.power for part, rate in h.secretion.items())
        for h in constants.glands
    ]


def resting(constants: Constants, time: float, zone: dt.tzinfo) -> Levels:
    """What basal secretion alone holds at this time of day."""
    local = time + _offset(time, zone)
    return [_resting(h, local) for h in constants.glands]


def left_alone(
    constants: Constants, levels: Levels, start: float, end: float, zone: dt.tzinfo
) -> Levels:
    """In closed form: whatever differs from the resting level decays."""
    # Nothing is left of a change of the clocks before the last day, so one change is enough.
    change = _clock_change(max(start, end - _DAY), end, zone)
    for since, until in ((start, change), (change, end)):
        offset = _offset(max(since, until - 1), zone)
        levels = [
            _resting(h, until + offset)
            + (level - _resting(h, since + offset)) * math.exp(h.decay * (since - until))
            for h, level in zip(constants.glands, levels, strict=True)
        ]
    return levels


def _resting(hormone: Hormone, local: float) -> float:
    if hormone.day is None:
        return hormone.mean
    # The level swings less than the release does, and later.
    delay = math.atan2(_TURNING, hormone.decay)
    swing = hormone.day.swing * math.cos(delay)
    return hormone.mean * (1 + swing * math.cos(_angle(local, hormone.day.peak_hour) - delay))


def _angle(local: float, peak_hour: float) -> float:
    return (local % _DAY - peak_hour * 3600) * _TURNING


def _offset(time: float, zone: dt.tzinfo) -> float:
    return (dt.datetime.fromtimestamp(time, zone).utcoffset() or dt.timedelta()).total_seconds()


def _clock_change(start: float, end: float, zone: dt.tzinfo) -> float:
    """When daylight saving began or ended, to the second; `end` if it did neither."""
    before = _offset(start, zone)
    if before != _offset(end, zone):
        while end - start > 0.5:
            middle = (start + end) / 2
            start, end = (middle, end) if _offset(middle, zone) == before else (start, middle)
    return end
