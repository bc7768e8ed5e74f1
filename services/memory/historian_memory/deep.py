"""Deep recall, which follows the body: four more streams, then one ranking of all seven."""

import math
from collections.abc import Collection
from uuid import UUID

from historian_contracts.recall import Candidate, DeepRecall, Hit, Recalled, Stream
from historian_memory import deep_streams, words
from historian_memory.deep_streams import Mood
from historian_memory.index import Highest, Index, Nearest, Where, key_of
from historian_memory.pool import Pool
from historian_memory.quick import STREAMS
from historian_memory.times import DAY
from historian_memory.traces import Trace
from historian_memory.tuning import tuning

# With less of a fit than this, an episode is not of a named time.
_IN_TIME = 0.3
# The deep streams may lift this many of those that the quick ones put past the limit.
_RUNNERS_UP = 20


def deep_recall(index: Index, ask: DeepRecall, streams: Collection[Stream] = STREAMS) -> Recalled:
    key, quick = key_of(ask.cue.tenant), ask.candidates
    mood = deep_streams.mood_of(key, ask.body)
    anchor = frozenset(words.hashed(key, stem) for stem in words.stems(ask.anchor))
    pool = Pool(index, key, quick.probe)
    known = {each.id: each for each in quick.found}
    brought = _bring(pool, ask, mood, anchor, streams)
    admitted = [each.id for each in quick.found if each.admitted != "no"]
    needed = ask.limit + len(ask.cue.exclude)
    if "narrative" in streams and tuning().candidates["questions"] <= len(admitted) < needed:
        # The quick stage doesn't know the limit, and may have stopped short of it.
        brought += pool.told_then_asked(Where(key), needed, needed)
    wanted = {*admitted[: needed + _RUNNERS_UP], *brought}

    pool.add(wanted - known.keys())
    if quick.probe.times and quick.probe.words and "narrative" in streams:
        pool.add_neighbours(pool.most_promising(tuning().candidates["others"]))
    candidates = {each.id: each for each in pool.assessed(pool.threads(quick.threads), streams)}
    traces = {each: match.trace for each, match in pool.matches.items()}
    if unread := wanted & known.keys() - traces.keys():
        payloads = index.read(Where(key, unread), len(unread))
        traces |= {each: Trace.of_payload(payload) for each, payload in payloads.items()}

    scored = [
        (trace, hit)
        for each, trace in traces.items()
        if each not in ask.cue.exclude
        and (hit := _score(ask, known.get(each) or candidates[each], trace, mood, anchor, streams))
    ]
    hits = tuple(_statements_first(scored)[: ask.limit])
    return Recalled(hits=hits, dense=quick.dense, complete=quick.complete)


def _bring(
    pool: Pool,
    ask: DeepRecall,
    mood: Mood | None,
    anchor: frozenset[int],
    streams: Collection[Stream],
) -> list[UUID]:
    """Each stream's own best. It looks among episodes on the topic, as no other would score."""
    index, key, probe, limits = pool.index, pool.key, pool.probe, tuning().candidates
    found: list[UUID] = []
    for begin, end in probe.times if "temporal" in streams else ():
        if probe.words:
            end += tuning().temporal["told_within_days"] * DAY
            then = Where(key, within={"at": (begin, end)})
            found += pool.told_then_asked(then, limits["time"], limits["others"])
            continue
        if not probe.asks_what_was_said:
            told_of = Where(key, kind="told", within={"mentioned": (begin, end)})
            found += index.rank(told_of, Highest("at"), limits["time"])
        for kind in ("told", "asked"):
            then = Where(key, kind=kind, within={"at": (begin, end)})
            found += index.rank(then, Highest("at"), max(ask.limit, limits["time"]))
            found += index.rank(then, Highest("resonance"), limits["others"])
    if not probe.words:
        return found
    on_topic, few = Where(key, any_of={"words": probe.rarest}), limits["others"]
    if "temporal" in streams and not probe.times:
        found += index.rank(on_topic, Highest("at"), few)
    if "emotion" in streams and mood:
        found += index.rank(on_topic, Nearest("feeling", mood.feeling), few)
    if "salience" in streams:
        resonant = Where(key, any_of=on_topic.any_of, within={"resonance": (0.01, 2)})
        found += index.rank(resonant, Highest("resonance"), few)
        if anchor:
            found += index.rank(Where(key), Nearest("words", dict.fromkeys(anchor, 1.0)), few)
    if "sensory" in streams and probe.sensations:
        alike = Where(key, any_of={"sensations": probe.sensations})
        found += pool.by_meaning(alike, few) or pool.by_words(alike, few)
    return found


def _score(
    ask: DeepRecall,
    candidate: Candidate,
    trace: Trace,
    mood: Mood | None,
    anchor: frozenset[int],
    streams: Collection[Stream],
) -> Hit | None:
    probe, odds = ask.candidates.probe, tuning().relevance
    times = probe.times if "temporal" in streams else ()
    fit = deep_streams.time_fit(times, trace)
    recent = deep_streams.recency(ask.cue.now.timestamp(), trace)
    signals: dict[Stream, float] = {
        "emotion": deep_streams.emotion(mood, trace),
        "salience": deep_streams.salience(anchor, trace),
        "sensory": deep_streams.sensory(probe.sensations, mood, trace),
        "temporal": fit if times else recent,
    }
    if probe.words:
        anchored = deep_streams.anchored(anchor, trace) if "salience" in streams else 0.0
        felt = deep_streams.felt(probe.sensations, trace) if "sensory" in streams else 0.0
        # The anchor of a long message may be among the words that the probe had no room for.
        is_anchor = len(anchor) > 1 and anchored >= 0.5
        is_then = candidate.admitted == "if_in_time" and fit >= _IN_TIME
        if not (candidate.admitted == "yes" or is_then or is_anchor):
            return None
        log_odds = candidate.log_odds + odds["anchor"] * anchored + odds["sensation"] * felt
        if times:
            log_odds += odds["in_time"] * fit + odds["out_of_time"] * (1 - fit)
        signals |= candidate.signals
    elif trace.words and (
        deep_streams.said_within(times, trace) if probe.asks_what_was_said else fit == 1
    ):
        signals["temporal"] = (1 + recent) / 2
        log_odds = tuning().temporal["no_topic"] + odds["length"] * math.log1p(len(trace.words))
    else:
        return None
    relevance = 1 / (1 + math.exp(-log_odds))
    added = {
        stream: weight * relevance * signals[stream]
        for stream, weight in tuning().weights.items()
        if stream in streams and signals.get(stream, 0) > 1e-4
    }
    return Hit(id=candidate.id, score=sum(added.values()), streams=added) if added else None


def _statements_first(scored: list[tuple[Trace, Hit]]) -> list[Hit]:
    """Makes each mere question less relevant than the one before, and ranks everything."""

    def order(entry: tuple[Trace, Hit]) -> tuple[float, float, int]:
        return entry[1].score, entry[0].at, entry[0].position

    scale = tuning().questions
    damped, factor = [], scale["first"]
    for trace, hit in sorted(scored, key=order, reverse=True):
        if trace.kind == "asked":
            added = {stream: amount * factor for stream, amount in hit.streams.items()}
            hit = Hit(id=hit.id, score=hit.score * factor, streams=added)
            factor *= scale["each_further"]
        damped.append((trace, hit))
    return [hit for _, hit in sorted(damped, key=order, reverse=True)]
