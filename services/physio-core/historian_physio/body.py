"""The body's variables, and the tick that moves them."""

import math
from dataclasses import dataclass

from historian_physio.constants import Constants
from historian_physio.hormones import Levels
from historian_physio.vitals import intercept


@dataclass(frozen=True, slots=True)
class Body:
    levels: Levels
    # The levels as the matrix feels them, after its inertia, and those that it has got used to.
    felt: Levels
    usual: Levels
    heart: float
    breath: float
    tone: float


def tick(
    constants: Constants, body: Body, basal: Levels, secretion: Levels, step: float, count: int
) -> Body:
    """Lives `count` ticks of `step` seconds, with the rates of release held.

    Decay and lag are exact over a tick, so a long one is stable too. The loop is spelt out in
    local names because a turn waits for it, and lists or calls would make it several times slower.
    """
    decays = [hormone.decay for hormone in constants.glands]
    kept = [math.exp(-decay * step) for decay in decays]
    # What remains, at a tick's end, of one unit a second released during it.
    gains = [(1 - keep) / decay for keep, decay in zip(kept, decays, strict=True)]
    k1, k2, k3, k4, k5, k6, k7, k8, k9 = kept
    b1, b2, b3, b4, b5, b6, b7, b8, b9 = (r * gain for r, gain in zip(basal, gains, strict=True))
    s1, s2, s3, s4, s5, s6, s7, s8, s9 = (r * g for r, g in zip(secretion, gains, strict=True))
    # With no feedback, `C·k + b + s·(1 − C)` is `C·(k − s) + (b + s)`.
    k4, k5, k6, k7, k8, k9 = k4 - s4, k5 - s5, k6 - s6, k7 - s7, k8 - s8, k9 - s9
    b4, b5, b6, b7, b8, b9 = b4 + s4, b5 + s5, b6 + s6, b7 + s7, b8 + s8, b9 + s9

    pulse, lungs, vagus = constants.heart, constants.breath, constants.vagus
    h0, h1, h2, h8 = intercept(constants, pulse), pulse.adrenaline, pulse.noradrenaline, pulse.gaba
    r0, r1, r2, r8 = intercept(constants, lungs), lungs.adrenaline, lungs.noradrenaline, lungs.gaba
    heart_pace, breath_pace, tone_pace = (
        -math.expm1(-step / vital.lag) for vital in (pulse, lungs, vagus)
    )
    cut, half_tone, brake = vagus.cut, vagus.half_at**4, constants.cortisol_brake**2

    adrenaline, noradrenaline, cortisol, dopamine, serotonin, *others = body.levels
    oxytocin, endorphin, gaba, melatonin = others
    heart, breath, tone = body.heart, body.breath, body.tone
    for _ in range(count):
        allowed = 1.0 - cut * tone
        adrenaline = adrenaline * k1 + b1 + s1 * allowed * (1.0 - adrenaline)
        noradrenaline = noradrenaline * k2 + b2 + s2 * allowed * (1.0 - noradrenaline)
        allowed *= brake / (brake + cortisol * cortisol)
        cortisol = cortisol * k3 + b3 + s3 * allowed * (1.0 - cortisol)
        dopamine = dopamine * k4 + b4
        serotonin = serotonin * k5 + b5
        oxytocin = oxytocin * k6 + b6
        endorphin = endorphin * k7 + b7
        gaba = gaba * k8 + b8
        melatonin = melatonin * k9 + b9
        heart += (h0 + h1 * adrenaline + h2 * noradrenaline + h8 * gaba - heart) * heart_pace
        breath += (r0 + r1 * adrenaline + r2 * noradrenaline + r8 * gaba - breath) * breath_pace
        squared = breath * breath
        tone += (half_tone / (half_tone + squared * squared) - tone) * tone_pace

    levels = [adrenaline, noradrenaline, cortisol, dopamine, serotonin]
    levels += [oxytocin, endorphin, gaba, melatonin]
    seconds, matrix = step * count, constants.matrix
    felt = _follow(body.felt, body.levels, levels, seconds / matrix.inertia)
    usual = _follow(body.usual, body.levels, levels, seconds / matrix.habituation.lag)
    return Body(levels, felt, usual, heart, breath, tone)


def _follow(followers: Levels, start: Levels, end: Levels, lags: float) -> Levels:
    """Exact for levels that move in a straight line, as they nearly do over a few seconds."""
    left, behind = math.exp(-lags), -math.expm1(-lags) / lags
    return [
        last + (follower - first) * left - (last - first) * behind
        for follower, first, last in zip(followers, start, end, strict=True)
    ]
