"""The form that the small model fills in: its prompt, each field's grammar, and reading it back."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from historian_chat.perception import anchors
from historian_chat.perception.instinct import Instinct
from historian_chat.perception.lexicon import load
from historian_contracts.body import Stimulus
from historian_contracts.perception import EmotionalSignal, Intent, Perception

# In bytes, since no token is shorter than one.
MAX_EXCERPT = 500
_MAX_PIECES = 10
_NAMES = ("intent", "feeling", "valence", "arousal", "stress", "warmth", "phrase")
_PIECE = re.compile(r" ?(?:[A-Za-zÀ-ɏͰ-ӿ]{1,24}(?:['’][a-zA-Z]{1,3})?|\d{1,9}(?:[.,]\d{1,9})?|\S)")
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")


class Field(NamedTuple):
    name: str
    # We write this, and the model goes on from it.
    label: str
    grammar: str
    # Once it has written one of these, the field is done. Else a line break ends it.
    choices: tuple[str, ...] = ()


def conversation(message: str) -> list[dict[str, str]]:
    prompt = load("prompt.yaml")
    turns = [{"role": "system", "content": prompt["instructions"]}]
    for example, *values in prompt["examples"]:
        filled = "\n".join(f"{name}: {value}" for name, value in zip(_NAMES, values, strict=True))
        turns += [{"role": "user", "content": example}, {"role": "assistant", "content": filled}]
    return [*turns, {"role": "user", "content": message}]


def excerpt(message: str, anchor: str) -> str:
    """The message on one line. Of a long one, the part around the lexicon's anchor."""
    text = _UNPRINTABLE.sub(" ", message).strip().encode()
    if len(text) <= MAX_EXCERPT:
        return text.decode()
    at = text.find(_UNPRINTABLE.sub(" ", anchor).encode())
    start = max(min(at - MAX_EXCERPT // 3, len(text) - MAX_EXCERPT), 0)
    words = text[start : start + MAX_EXCERPT].decode(errors="ignore").split(" ")
    if len(words) > 2:
        words = words[bool(start) : None if start + MAX_EXCERPT >= len(text) else -1]
    return " ".join(words).strip()


def fields(text: str) -> list[Field]:
    return [
        _choice("intent", "intent:", [f" {name}" for name in get_args(Intent)]),
        _choice("feeling", "\nfeeling:", [f" {name}" for name in get_args(EmotionalSignal)]),
        _choice("valence", "\nvalence: ", "123456789"),
        *(_choice(name, f"\n{name}: ", "0123456789") for name in ("arousal", "stress", "warmth")),
        Field("phrase", "\nphrase:", _span_grammar(text)),
    ]


def _choice(name: str, label: str, choices: Sequence[str]) -> Field:
    return Field(name, label, f"root ::= {' | '.join(map(_literal, choices))}", tuple(choices))


def _span_grammar(text: str) -> str:
    """Admits only a run of the text's own words."""
    pieces = _PIECE.findall(text)
    spans = {}
    for index, piece in enumerate(pieces):
        rest = ""
        for following in reversed(pieces[index + 1 : index + _MAX_PIECES]):
            rest = f"({_literal(following)} {rest})?"
        spans[f"{_literal(piece.lstrip())} {rest}"] = piece[-1].isalnum() or not piece.isascii()
    starts = [span for span, is_word in spans.items() if is_word] or spans
    return f'root ::= " " ({" | ".join(starts)}) "\\n"'


def _literal(text: str) -> str:
    escaped = (c if c.isascii() and c.isalnum() else f"\\U{ord(c):08X}" for c in text)
    return f'"{"".join(escaped)}"'


def read(filled: Mapping[str, object], message: str, instinct: Instinct) -> Perception:
    """What the model wrote, made valid. The lexicon's value stands in for one that can't be."""
    guess = instinct.perception
    intent, feeling = (str(filled.get(name)).strip() for name in ("intent", "feeling"))
    levels = {
        name: _scaled(filled.get(name), 0, 9, 0, getattr(guess.stimulus, name))
        for name in ("arousal", "stress", "warmth")
    }
    valence = _scaled(filled.get("valence"), 5, 4, -1, guess.stimulus.valence)
    return Perception.model_validate(
        {
            "intent": intent if intent in get_args(Intent) else guess.intent,
            "emotional_signal": (
                feeling if feeling in get_args(EmotionalSignal) else guess.emotional_signal
            ),
            "salience_anchor": _anchor(filled.get("phrase"), message, instinct),
            "stimulus": Stimulus(valence=valence, **levels),
            "source": "model",
        }
    )


def _scaled(written: object, zero: int, unit: int, least: int, otherwise: float) -> float:
    try:
        value = (float(str(written)) - zero) / unit
    except ValueError:
        return otherwise
    return otherwise if math.isnan(value) else round(min(max(value, least), 1), 3)


def _anchor(phrase: object, message: str, instinct: Instinct) -> str:
    place = anchors.locate(message, phrase) if isinstance(phrase, str) else None
    if place is None:
        return instinct.perception.salience_anchor
    start, end = place
    for first, last in instinct.denials:
        if first < end and start < last:
            start, end = min(start, first), max(end, last)
    return anchors.cut(message, start, end)
