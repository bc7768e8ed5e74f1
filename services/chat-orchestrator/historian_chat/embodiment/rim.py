"""RIM, the resonance impact model: how hard a message lands, from 0 to 1."""

from collections.abc import Sequence
from dataclasses import dataclass

from historian_contracts.body import Stimulus

_BODY_SHARE = 0.3
_MEMORY_SHARE = 0.4


@dataclass(frozen=True)
class Echo:
    """A recalled episode: how well it matched, and its own deep RIM."""

    score: float
    rim: float


def rim(stimulus: Stimulus, bio_impact: float | None = None, echoes: Sequence[Echo] = ()) -> float:
    """The body and the memories each pull the first impression their way, up or down."""
    impact = 1 - (
        (1 - 0.6 * abs(stimulus.valence))
        * (1 - 0.6 * stimulus.arousal)
        * (1 - 0.7 * stimulus.stress)
        * (1 - 0.4 * stimulus.warmth)
    )
    if bio_impact is not None:
        impact += _BODY_SHARE * (bio_impact - impact)
    if total := sum(echo.score for echo in echoes):
        remembered = sum(echo.score * echo.rim for echo in echoes) / total
        familiarity = min(1.0, max(echo.score for echo in echoes))
        impact += _MEMORY_SHARE * familiarity * (remembered - impact)
    return min(1.0, max(0.0, impact))


def blend(gut: Stimulus, own: Stimulus | None, confidence: float) -> Stimulus:
    """The surer the model is, the more its own reading counts."""
    if own is None:
        return gut
    felt = dict(gut)
    return Stimulus(
        **{name: round(felt[name] + confidence * (value - felt[name]), 6) for name, value in own}
    )
