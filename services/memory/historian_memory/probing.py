"""Reads a message as a probe: its topic, and the speakers and times that it names."""

import datetime as dt
import math

from historian_contracts.recall import Probe, QuickRecall
from historian_memory import words
from historian_memory.embedding import Embedder
from historian_memory.index import Index, Where, key_of
from historian_memory.indexing import bookmark_of
from historian_memory.times import DAY, EVER, named_times, zone_of
from historian_memory.tuning import tuning

_MOST_WORDS, _MOST_TAG_WORDS, _MOST_TIMES, _RAREST = 40, 8, 3, 2
# Rarity is judged as if there were this many more episodes, or among few it would swing wildly.
_UNSEEN_EPISODES = 20


def probe_of(index: Index, embedder: Embedder | None, cue: QuickRecall) -> Probe:
    key, known = key_of(cue.tenant), words.lexicon()
    now = cue.now.astimezone(zone_of(cue.time_zone))
    text = known.courtesy.sub(lambda found: " " * len(found[0]), cue.text)
    times, rest = named_times(text, now)
    topic = words.topic_words(rest)
    if not topic:
        by_time = _by_time_alone(text, now)
        # A model's tags can supply the topic of "and before that?", but "hello" has none.
        if by_time.times or text != cue.text or not cue.tags:
            return by_time

    stems = list(dict.fromkeys(word.stem for word in topic))
    if len(stems) > _MOST_WORDS:
        # A long message sets its scene first, and asks last.
        stems = stems[: _MOST_WORDS // 2] + stems[-_MOST_WORDS // 2 :]
    hashes = {stem: words.hashed(key, stem) for stem in stems}
    speakers = _speakers(index, key, list(hashes.values()))
    # A speaker's name is no topic, unless it is all there is, or is written as a common word.
    names = {hashes.get(stem) for stem in words.names(cue.text, topic)}.intersection(speakers)
    about = [each for each in hashes.values() if each not in names] or speakers
    worth = dict.fromkeys(about, 1.0)
    tags = [stem for stem in words.stems(*cue.tags) if stem not in hashes][:_MOST_TAG_WORDS]
    for stem in tags:
        worth[words.hashed(key, stem)] = tuning().narrative.tag

    meaning = None
    if embedder:
        places = [(w.begin, w.end) for w in topic if hashes.get(w.stem) in worth and _is_latin(w)]
        tagged = ", ".join(cue.tags)
        if topic:
            meaning = embedder.cue(cue.text, places)
        elif tagged.isascii():
            meaning = embedder.cue(tagged, [(0, len(tagged))])
    shares, rarest = _weigh(index, key, worth)
    return Probe(
        words=shares,
        rarest=rarest,
        meaning=tuple(meaning or ()),
        speakers=tuple(speakers),
        sensations=tuple(words.sensations([*stems, *tags])),
        times=tuple(times[:_MOST_TIMES]),
        asks_when=bool(known.asks_when.search(cue.text)),
    )


def _by_time_alone(text: str, now: dt.datetime) -> Probe:
    """Names no time for a message like "I'm OK today", which asks for nothing."""
    known = words.lexicon()
    times, rest = named_times(text, now, vague=True)
    said = words.plain_words(rest)
    of_telling = not known.telling.isdisjoint(said)
    if times and (of_telling or not said or "what" in said):
        return Probe(times=tuple(times[:_MOST_TIMES]), asks_what_was_said=of_telling)
    if known.asks_what_was_said.search(text):
        return Probe(times=((EVER, now.timestamp() + DAY),), asks_what_was_said=True)
    return Probe()


def _speakers(index: Index, key: str, hashes: list[int]) -> list[int]:
    def spoke(among: list[int]) -> bool:
        return bool(among and index.read(Where(key, any_of={"speaker": among}), 1))

    return [each for each in hashes if spoke([each])] if spoke(hashes) else []


def _weigh(
    index: Index, key: str, worth: dict[int, float]
) -> tuple[dict[int, float], tuple[int, ...]]:
    """Rarity is among this person's statements: asking of a thing often doesn't cheapen it."""
    size = bookmark_of(index, key).points + _UNSEEN_EPISODES
    counts = {
        word: index.count(Where(key, kind="told", any_of={"words": [word]})) for word in worth
    }
    weights = {
        word: worth[word] * math.log(1 + max(size - count, 1) / (max(count, 1) + 0.5))
        for word, count in counts.items()
    }
    whole = sum(sorted(weights.values())[-tuning().narrative.enough_words :])
    rarest = sorted(worth, key=lambda word: (not counts[word], -weights[word]))[:_RAREST]
    return {word: weight / whole for word, weight in weights.items()}, tuple(rarest)


def _is_latin(word: words.Word) -> bool:
    """To the model, any two texts in another script look alike."""
    return word.stem[0] <= "\u024f"
