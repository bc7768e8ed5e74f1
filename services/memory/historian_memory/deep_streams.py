"""Emotion, salience, sensory and temporal. Each signal is 0 when its stream has nothing to say."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from historian_contracts.body import BodyReading
from historian_memory.times import DAY, Span
from historian_memory.traces import Trace, dimensions, feeling_of, qualia_of
from historian_memory.tuning import tuning

_MATRIX = 9


@dataclass(frozen=True)
class Mood:
    """A body that has moved from rest."""

    feeling: list[float]
    resting: list[float]
    qualia: frozenset[int]
    strength: float


def mood_of(salt: str, body: BodyReading | None) -> Mood | None:
    if body is None:
        return None
    feeling, resting = feeling_of(body.state), dimensions(body.resting)
    strength = _stirred(_rms(feeling[:_MATRIX], resting))
    qualia = frozenset(qualia_of(salt, body.state))
    return Mood(feeling, resting, qualia, strength) if strength else None


def emotion(mood: Mood | None, trace: Trace) -> float:
    """Closeness of matrix and colour, among states that left rest in the same direction.

    Without the direction, every calm episode would be near a mildly stirred body, and would gain
    on a note, which has no state at all.
    """
    if mood is None or not trace.feeling:
        return 0.0
    scale = tuning().emotion
    now, then = mood.feeling[:_MATRIX], trace.feeling[:_MATRIX]
    moved = _rms(then, mood.resting)
    if not _stirred(moved):
        return 0.0
    along = sum((a - rest) * (b - rest) for a, b, rest in zip(now, then, mood.resting, strict=True))
    cosine = along / (_MATRIX * moved * _rms(now, mood.resting))
    matrix = math.exp(-_rms(now, then) / scale["matrix_reach"])
    color = math.exp(-_rms(mood.feeling[_MATRIX:], trace.feeling[_MATRIX:]) / scale["color_reach"])
    closeness = (1 - scale["color_share"]) * matrix + scale["color_share"] * color
    return mood.strength * _stirred(moved) * min(max(cosine, 0.0), 1.0) ** 2 * closeness


def anchored(anchor: frozenset[int], trace: Trace) -> float:
    """A word of the anchor counts half if the episode holds it, and whole if as its own anchor."""
    if not anchor:
        return 0.0
    held = len(anchor.intersection(trace.words)) + len(anchor.intersection(trace.anchor))
    return held / (2 * len(anchor))


def salience(anchor: frozenset[int], trace: Trace) -> float:
    share = tuning().salience["anchor_share"]
    return (1 - share) * trace.resonance + share * anchored(anchor, trace)


def felt(sensations: Sequence[int], trace: Trace) -> float:
    return len(set(sensations) & set(trace.sensations)) / len(sensations) if sensations else 0.0


def sensory(sensations: Sequence[int], mood: Mood | None, trace: Trace) -> float:
    share, alike = tuning().sensory["qualia_share"], 0.0
    if mood and mood.qualia and trace.qualia:
        alike = len(mood.qualia.intersection(trace.qualia)) / len(mood.qualia.union(trace.qualia))
        alike *= mood.strength * _stirred(_rms(trace.feeling[:_MATRIX], mood.resting))
    return (1 - share) * felt(sensations, trace) + share * alike


def said_within(times: Sequence[Span], trace: Trace) -> bool:
    return any(begin <= trace.at < end for begin, end in times)


def time_fit(times: Sequence[Span], trace: Trace) -> float:
    """1 if it was said in a named time or tells of one, and less if it was said soon after."""
    fit = 0.0
    for begin, end in times:
        if begin <= trace.at < end:
            return 1.0
        for first, last in trace.mentions:
            # "Last year" says little of one day in it.
            if first < end and begin < last and last - first <= max(end - begin, 7 * DAY) + DAY:
                return 1.0
        if trace.at >= end:
            reach = tuning().temporal["told_within_days"] * DAY
            fit = max(fit, 0.9 * math.exp((end - trace.at) / reach))
    return fit


def recency(now: float, trace: Trace) -> float:
    return math.exp2(-abs(now - trace.at) / (tuning().temporal["half_life_days"] * DAY))


def _stirred(distance: float) -> float:
    scale = tuning().emotion
    return min(max((distance - scale["still"]) / (scale["stirred"] - scale["still"]), 0.0), 1.0)


def _rms(one: Sequence[float], other: Sequence[float]) -> float:
    return math.dist(one, other) / math.sqrt(len(one))
