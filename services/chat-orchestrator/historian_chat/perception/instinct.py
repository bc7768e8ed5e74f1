"""A first impression from the lexicon alone."""

from typing import NamedTuple

from historian_chat.perception import anchors
from historian_chat.perception.clauses import Clause, clauses
from historian_chat.perception.feelings import Feeling, feelings
from historian_chat.perception.lexicon import Lexicon, lexicon
from historian_contracts.body import Stimulus
from historian_contracts.perception import EmotionalSignal, Intent, Perception

# Thanks and good cheer often only wrap a message whose point is a worry.
_PLEASANT_RANK = 0.85


class Instinct(NamedTuple):
    perception: Perception
    # The spans that mean the opposite if their negation is cut off.
    denials: tuple[tuple[int, int], ...]


def instinct(message: str) -> Instinct:
    known = lexicon()
    parts = clauses(message, known)
    felt = [feeling for clause in parts for feeling in feelings(message, clause, known)]
    strengths: dict[EmotionalSignal, float] = {}
    for feeling in felt:
        if feeling.signal != "neutral":
            # Denying two feelings is no more of a feeling than denying one.
            add = max if feeling.denied else _together
            strengths[feeling.signal] = add(strengths.get(feeling.signal, 0), feeling.strength)

    intent, telling = _intent(parts, felt, known)
    undertone = known.undertones.get(intent, {})
    if "signal" in undertone:
        strengths.setdefault(undertone["signal"], undertone["strength"])
    signal = _strongest(strengths, known)

    shown = [feeling for feeling in felt if signal in (feeling.signal, "neutral")]
    if shown and (signal != "neutral" or not (telling and telling.opening)):
        span = anchors.around_feeling(max(shown, key=lambda feeling: feeling.strength))
    else:
        span = anchors.subject_of(telling, known) if telling else (0, len(message))
    perception = Perception(
        intent=intent,
        emotional_signal=signal,
        salience_anchor=anchors.cut(message, *span),
        stimulus=_stimulus(strengths, undertone.get("stimulus", {}), known),
        source="lexicon",
    )
    return Instinct(perception, tuple((f.start, f.end) for f in felt if f.denied))


def _together(one: float, other: float) -> float:
    """More than either, and never above 1."""
    high, low = max(one, other), min(one, other)
    return high + (1 - high) * low / 2


def _strongest(strengths: dict[EmotionalSignal, float], known: Lexicon) -> EmotionalSignal:
    ranks = {
        signal: strength * (1 if known.is_unpleasant(signal) else _PLEASANT_RANK)
        for signal, strength in strengths.items()
        if strength >= known.faintest
    }
    return max(ranks, key=ranks.__getitem__, default="neutral")


def _intent(
    parts: list[Clause], felt: list[Feeling], known: Lexicon
) -> tuple[Intent, Clause | None]:
    """The intent, and the clause that shows it."""
    for intent in ("recall", "seek_reassurance"):
        for clause in parts:
            if intent in clause.intents:
                return intent, clause
    for clause in parts:
        if clause.opening and not _only_greets(clause):
            return clause.opening, clause

    longest = max(parts, key=lambda clause: len(clause.keys), default=None)
    signals = {feeling.signal for feeling in felt}
    if "grateful" in signals and not any(map(known.is_unpleasant, signals)):
        return "thank", longest
    told = [clause for clause in parts if not _only_greets(clause)]
    if felt or any(not known.first_person.isdisjoint(c.keys) or len(c.keys) > 3 for c in told):
        return "share", longest
    return "greet" if len(told) < len(parts) else "other", longest


def _only_greets(clause: Clause) -> bool:
    return "greet" in clause.intents and len(clause.keys) <= 4 and "my" not in clause.keys


def _stimulus(
    strengths: dict[EmotionalSignal, float], base: dict[str, float], known: Lexicon
) -> Stimulus:
    levels = {name: base.get(name, 0.0) for name in ("arousal", "stress", "warmth")}
    pleasant, unpleasant = base.get("valence", 0.0), 0.0
    for signal, strength in strengths.items():
        full = known.signals[signal].stimulus
        for name, level in levels.items():
            levels[name] = _together(level, getattr(full, name) * strength)
        if full.valence > 0:
            pleasant = _together(pleasant, full.valence * strength)
        else:
            unpleasant = _together(unpleasant, -full.valence * strength)
    levels["valence"] = pleasant * (1 - unpleasant) - unpleasant
    return Stimulus(**{name: round(level, 3) for name, level in levels.items()})
