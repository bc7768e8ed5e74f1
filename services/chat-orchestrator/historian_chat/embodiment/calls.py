"""Reads a model's three embodied calls. Whatever it sends is clamped or dropped, never refused."""

import math
from dataclasses import dataclass
from typing import Any

from historian_chat.perception import real_span
from historian_contracts.body import Stimulus
from historian_contracts.embodied_calls import Prediction

# A model that doesn't say how sure it is counts as neither sure nor unsure.
_UNSTATED_CONFIDENCE = 0.5
_LEAST = {"valence": -1.0, "arousal": 0.0, "stress": 0.0, "warmth": 0.0}


@dataclass(frozen=True)
class Sync:
    confidence: float = _UNSTATED_CONFIDENCE
    anchor: str | None = None
    tags: tuple[str, ...] = ()
    stimulus: Stimulus | None = None


@dataclass(frozen=True)
class Proposal:
    summary: str = ""
    interpretation: str = ""
    fragments: tuple[str, ...] = ()


def read_sync(arguments: dict[str, Any], message: str, gut: Stimulus) -> Sync:
    confidence = _number(arguments.get("confidence_score"), 0.0)
    own = arguments.get("stimulus")
    stimulus = None
    if isinstance(own, dict):
        read = {name: _number(own.get(name), least) for name, least in _LEAST.items()}
        stimulus = gut.model_copy(update={k: v for k, v in read.items() if v is not None})
    anchor = _text(arguments.get("salience_anchor"), 300)
    return Sync(
        _UNSTATED_CONFIDENCE if confidence is None else confidence,
        real_span(message, anchor) if anchor else None,
        _texts(arguments.get("tags"), most=12, characters=60),
        stimulus,
    )


def read_proposal(arguments: dict[str, Any]) -> Proposal:
    return Proposal(
        _text(arguments.get("summary"), 1_000),
        _text(arguments.get("interpretation"), 1_000),
        _texts(arguments.get("fragments"), most=8, characters=300),
    )


def read_prediction(arguments: dict[str, Any]) -> Prediction | None:
    prediction = Prediction(
        implicit_intent=_text(arguments.get("implicit_intent"), 200),
        emotional_trajectory=_text(arguments.get("emotional_trajectory"), 200),
        adjustment=_text(arguments.get("adjustment"), 200),
        follow_ups=_texts(arguments.get("follow_ups"), most=3, characters=200),
    )
    return None if prediction == Prediction() else prediction


def _number(value: object, least: float) -> float | None:
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        number = float(value)
    except (ValueError, OverflowError):
        return None
    return None if math.isnan(number) else min(1.0, max(least, number))


def _text(value: object, characters: int) -> str:
    if not isinstance(value, str):
        return ""
    text = " ".join(value.replace("\x00", " ").split())
    if len(text) <= characters:
        return text
    # Between words, so that no figure loses its last digits.
    return (text[:characters].rpartition(" ")[0] or text[: characters - 1]) + "…"


def _texts(value: object, *, most: int, characters: int) -> tuple[str, ...]:
    items = value if isinstance(value, list) else [value]
    return tuple(dict.fromkeys(filter(None, (_text(item, characters) for item in items))))[:most]
