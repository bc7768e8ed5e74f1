"""Narrative, intuition and reflection: what an episode's words say of its relevance."""

import math
from collections.abc import Collection, Iterable, Mapping
from typing import Literal, NamedTuple
from uuid import UUID

from historian_contracts.recall import Candidate, Probe, Stream
from historian_memory.traces import Trace
from historian_memory.tuning import Bar, tuning

# Past this many words, length is no more sign of substance.
_LONG = 40
_MANY_TOPICS = 20


class Match(NamedTuple):
    """An episode by itself, beside the message."""

    id: UUID
    trace: Trace
    held: set[int]
    interpreted: set[int]
    words: float
    meaning: float


def match_of(probe: Probe, episode_id: UUID, trace: Trace, meaning: float | None) -> Match:
    held = probe.words.keys() & trace.words
    words = _share(probe, held)
    scale = tuning().narrative
    # With no vector, the words stand in for the meaning. One vector blurs a long message's topics.
    by_words = scale.unrelated + (scale.same - scale.unrelated) * words
    if meaning is None or not trace.words:
        meaning = by_words
    elif len(probe.words) > _MANY_TOPICS and len(held) > 1:
        meaning = max(meaning, by_words)
    return Match(episode_id, trace, held, probe.words.keys() & trace.interpreted, words, meaning)


def promise(probe: Probe, match: Match) -> float:
    """A first guess, which decides whose neighbours are read."""
    odds = tuning().relevance
    return (
        odds["words"] * match.words
        + odds["meaning"] * match.meaning
        + odds["other_speaker"] / 3 * (bool(probe.speakers) and not _spoke(probe, match.trace))
    )


def meets(bars: Iterable[Bar], words: float, meaning: float) -> bool:
    return any(words >= bar.words and meaning >= bar.meaning for bar in bars)


def assess(
    probe: Probe,
    match: Match,
    by_slot: Mapping[int, Match],
    threads: Mapping[int, float],
    streams: Collection[Stream],
) -> Candidate:
    odds, trace = tuning().relevance, match.trace
    around = {
        distance: turn
        for distance in tuning().narrative.around
        if trace.slot and (turn := by_slot.get(trace.slot + distance)) and turn.trace.lends
    }
    interpreted = match.interpreted if "reflection" in streams else set()
    if "narrative" not in streams:
        match, around, threads = match._replace(held=set(), words=0.0, meaning=0.0), {}, {}
    words = _words_in_context(probe, match, around, interpreted)
    evidence = {"base": 1.0, "words": words}
    signals: dict[Stream, float] = {"reflection": _share(probe, interpreted)}
    if "narrative" in streams:
        evidence |= _narrative(probe, match, around, threads)
        told = (
            words if interpreted <= match.held else _words_in_context(probe, match, around, set())
        )
        signals["narrative"] = (1 + min(told, 1) + _likeness(match.meaning)) / 3
    spoke = linked = False
    if "intuition" in streams:
        spoke = _spoke(probe, trace)
        named = not probe.words.keys().isdisjoint(trace.names)
        named |= not set(probe.speakers).isdisjoint(trace.names) and not trace.speaker
        linked = not set(probe.linked_names).isdisjoint(trace.names)
        evidence["other_speaker"] = bool(probe.speakers) and not spoke and bool(trace.speaker)
        evidence["shared_name"] = named or linked
        evidence["names"] = min(len(trace.names), 2) / 2
        worth = tuning().intuition.signal
        shared = worth["speaker"] * spoke + worth["named"] * named + worth["linked"] * linked
        signals["intuition"] = min(shared, 1.0)
    return Candidate(
        id=match.id,
        log_odds=sum(odds[name] * amount for name, amount in evidence.items()),
        admitted=_admitted(probe, match, around, signals["reflection"], spoke=spoke, linked=linked),
        signals={stream: signal for stream, signal in signals.items() if signal},
    )


def _narrative(
    probe: Probe, match: Match, around: Mapping[int, Match], threads: Mapping[int, float]
) -> dict[str, float]:
    def lent(distance: int) -> float:
        turn = around.get(distance)
        return share * max(turn.meaning - tuning().narrative.unrelated, 0) if turn else 0.0

    trace, share = match.trace, _borrowing(match.trace)
    return {
        "meaning": match.meaning,
        "thread": match.meaning + share * max(threads.get(trace.thread, 0.0) - match.meaning, 0),
        "prompted": lent(-1) if -1 in around and around[-1].trace.asks else 0.0,
        "continued": lent(-2),
        "answered": lent(1),
        "length": math.log1p(min(len(trace.words), _LONG)),
        "asks": trace.asks,
        "tells_a_time": trace.tells_a_time,
        "tells_when_asked": trace.tells_a_time and probe.asks_when,
    }


def _words_in_context(
    probe: Probe, match: Match, around: Mapping[int, Match], interpreted: set[int]
) -> float:
    """Each word counts once, where it counts for most."""
    scale = tuning().narrative
    counted = dict.fromkeys(interpreted, scale.interpreted)
    for distance, turn in around.items():
        for word in turn.held:
            lent = scale.around[distance] * _borrowing(match.trace)
            counted[word] = max(counted.get(word, 0.0), lent)
    counted.update(dict.fromkeys(match.held, 1.0))
    return min(sum(probe.words[word] * count for word, count in counted.items()), 1.2)


def _admitted(
    probe: Probe,
    match: Match,
    around: Mapping[int, Match],
    interpreted: float,
    *,
    spoke: bool,
    linked: bool,
) -> Literal["yes", "if_in_time", "no"]:
    floor = tuning().floor
    if not match.trace.words and not interpreted:
        return "no"
    words = max(match.words, interpreted)
    # A question that was asked next is a new subject, and no part of the match.
    beside = [around[distance] for distance in (-1, 1) if distance in around]
    lends = any(meets(floor.lent, turn.words, turn.meaning) for turn in beside)
    if meets(floor.own, words, match.meaning) or ((lends or linked) and match.trace.kind == "told"):
        return "yes"
    only_a_speaker = spoke and probe.words.keys() <= set(probe.speakers)
    if only_a_speaker or meets(floor.named, words, match.meaning):
        return "yes" if spoke else "if_in_time"
    return "no"


def _borrowing(trace: Trace) -> float:
    return tuning().narrative.between_turns if trace.is_turn else 1.0


def _spoke(probe: Probe, trace: Trace) -> bool:
    return any(word in probe.speakers for word in trace.speaker)


def _share(probe: Probe, held: Iterable[int]) -> float:
    return min(sum(probe.words[word] for word in held), 1.0)


def _likeness(meaning: float) -> float:
    scale = tuning().narrative
    return min(max((meaning - scale.unrelated) / (scale.same - scale.unrelated), 0.0), 1.0)
