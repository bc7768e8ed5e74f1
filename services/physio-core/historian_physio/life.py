"""One body through its turns: what is kept of it, and what it shows. Times are Unix times."""

import datetime as dt
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from historian_contracts.body import BodyReading, BodyState, BodyTicks, Matrix, Stimulus, Vitals
from historian_contracts.resonance import ai_rim, resonance_index
from historian_physio.arc import Point, encode_arc, point_of
from historian_physio.body import Body
from historian_physio.clock import at_rest, catch_up, cross_gap, empty_gap
from historian_physio.color import color_of
from historian_physio.constants import HORMONES, Constants
from historian_physio.emotive_hash import encode_hash
from historian_physio.matrix import Dimensions, distance, read_matrix
from historian_physio.qualia import qualia_of


@dataclass(frozen=True, slots=True)
class Life:
    body: Body
    time: float
    # Of the latest turn.
    resonance_index: float = 0.0
    history: Sequence[Point] = ()


def begin(constants: Constants, now: float, zone: dt.tzinfo) -> Life:
    return Life(at_rest(constants, now, zone), now)


def live_until(constants: Constants, life: Life, now: float, zone: dt.tzinfo) -> Life:
    """If the clock has stepped back, the body stays as it is and goes on from the new time."""
    return replace(life, body=catch_up(constants, life.body, life.time, now, zone), time=now)


def stimulate(
    constants: Constants, life: Life, stimulus: Stimulus, confidence: float, zone: dt.tzinfo
) -> tuple[Life, BodyReading]:
    body = cross_gap(constants, life.body, stimulus, life.time, zone)
    matrix = read_matrix(constants, body)
    # Recovering from an earlier turn moves the body too, but that is not this message's doing.
    unmoved = read_matrix(constants, empty_gap(constants, life.body, life.time, zone))
    impact = round(distance(constants, matrix, unmoved), 3)
    index = resonance_index(impact, ai_rim(confidence, 1, impact))
    history = [*life.history, point_of(matrix)][-constants.emotive_hash.arc_turns :]
    life = Life(body, life.time, index, history)
    return life, reading_of(constants, life, zone, impact)


def reading_of(
    constants: Constants, life: Life, zone: dt.tzinfo, bio_impact: float = 0.0
) -> BodyReading:
    matrix, resting = read_matrix(constants, life.body), _resting(constants, life.time, zone)
    return BodyReading(
        state=_state(constants, life, matrix, resting),
        resting=_rounded(resting),
        arc=encode_arc(life.history, matrix, resting),
        bio_impact=bio_impact,
    )


def ticks_between(
    constants: Constants, life: Life, after: float | None, now: float, zone: dt.tzinfo
) -> BodyTicks:
    """Ticks fall on whole thirtieths of a second, so one batch goes on where the last ended."""
    rate = constants.ticks_per_second
    last = math.floor(now * rate)
    seen = last - 1 if after is None or round(after * rate) > last else round(after * rate)
    resting, states = _resting(constants, now, zone), []
    for number in range(max(seen, last - constants.watched_ticks) + 1, last + 1):
        # The body before its latest turn is not kept, so a tick from then shows the turn early.
        life = live_until(constants, life, max(number / rate, life.time), zone)
        states.append(_state(constants, life, read_matrix(constants, life.body), resting))
    return BodyTicks(states=tuple(states), until=dt.datetime.fromtimestamp(last / rate, dt.UTC))


def _resting(constants: Constants, time: float, zone: dt.tzinfo) -> Dimensions:
    return read_matrix(constants, at_rest(constants, time, zone))


def _state(constants: Constants, life: Life, matrix: Dimensions, resting: Dimensions) -> BodyState:
    body = life.body
    return BodyState(
        hormones={name: round(c, 5) for name, c in zip(HORMONES, body.levels, strict=True)},
        vitals=Vitals(
            heart_rate=round(body.heart, 3),
            breathing_rate=round(body.breath, 3),
            vagal_tone=round(body.tone, 4),
        ),
        matrix=_rounded(matrix),
        qualia=qualia_of(constants, matrix, resting),
        color=color_of(constants, matrix),
        emotive_hash=encode_hash(constants, matrix, resting, life.resonance_index),
    )


def _rounded(matrix: Dimensions) -> Matrix:
    return Matrix(**{name: round(value, 4) for name, value in matrix.items()})
