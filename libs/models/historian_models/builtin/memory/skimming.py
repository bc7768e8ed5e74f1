"""A quick first look at a memory, so that only the parts near the subject are read closely."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from historian_models.builtin.lexicon import entries, load, things
from historian_models.builtin.memory.sentences import Sentence, reads_as, sentences_of, split
from historian_models.builtin.memory.topics import Topic, key_of
from historian_record.formulary import JOIN, formulary
from historian_record.markers import all_groups, all_markers

CUT = "[…]"
_WORD = re.compile(r"[^\W_]+")
# A message up to this length is read whole.
_SHORT = 600
# Of a longer one: sentences on the subject, and those after each that might take it back.
_MOST_SENTENCES = 4
_AFTER = 2
# In words: how much of a run-on sentence is kept on each side of the subject.
_AROUND = 25


class Cues:
    """Words of which a text must hold one, if it is about any of these topics."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        keys = {key for topic in topics for key in topic.keys | topic.wider | topic.related_keys}
        self._keys = keys.union(*(_words_of_names().get(key, ()) for key in keys))
        self._typed = [topic.written.lower() for topic in topics if len(topic.written) > 2]

    def among(self, text: str) -> set[str]:
        words = set(_WORD.findall(text.lower()))
        slips = (
            near
            for typed in self._typed
            for near, _, _ in process.extract(typed, words, scorer=OSA.distance, score_cutoff=2)
            if near[0] == typed[0] and OSA.distance(typed, near.removesuffix("s")) <= 1
        )
        return {word for word in words if key_of(word) in self._keys}.union(slips)


def skim(message: str, cues: set[str]) -> list[Sentence]:
    """Its sentences. Of a long message those near a cue, or else the first, with cuts marked."""
    if len(message) <= _SHORT:
        return sentences_of(message)
    texts = split(message)
    hits = [at for at, text in enumerate(texts) if holds(text, cues)] or [0]
    if len(hits) > _MOST_SENTENCES:
        denials = [at for at in hits if reads_as("negation", texts[at])]
        hits = [*hits[: _MOST_SENTENCES - 1], hits[-1], *denials[-2:]]
    kept = {at + ahead for at in hits for ahead in range(_AFTER + 1)}
    sentences: list[Sentence] = []
    for at, text in enumerate(texts):
        if at in kept:
            sentences += _shortened(text, cues)
        elif not sentences or sentences[-1].text != CUT:
            sentences.append(Sentence(CUT, "chatter"))
    return sentences


def holds(text: str, cues: set[str]) -> bool:
    return not cues.isdisjoint(_WORD.findall(text.lower()))


def _shortened(sentence: str, cues: set[str]) -> Iterator[Sentence]:
    words = sentence.split()
    if len(words) <= 4 * _AROUND:
        yield from sentences_of(sentence)
        return
    hit = next((at for at, word in enumerate(words) if holds(word, cues)), 0)
    first, last = max(hit - _AROUND, 0), hit + _AROUND
    # A negation just outside the cut may govern what is inside it.
    for at in range(max(first - _AROUND, 0), min(last + _AROUND, len(words))):
        if reads_as("negation", words[at]):
            first, last = min(first, max(at - 3, 0)), max(last, at + 10)
    pieces = [*[CUT][: first > 0], *words[first:last], *[CUT][: last < len(words)]]
    opening = sentences_of(" ".join(words[:_AROUND]))
    asks = sentence.endswith("?") or not opening or opening[0].kind == "question"
    yield Sentence(" ".join(pieces), "question" if asks else "statement")


@cache
def _words_of_names() -> dict[str, set[str]]:
    """For each marker, drug and condition, the words that its names are made of."""
    names: defaultdict[str, list[str]] = defaultdict(list)
    for code, marker in all_markers().items():
        names[f"marker:{code}"] += (marker.name, *marker.names, *marker.shared_names)
    for group in all_groups():
        for marker in group.markers:
            names[f"marker:{marker.code}"] += group.names
    known = formulary()
    for words, parts in known.ingredients.items():
        for name in (*parts, *known.classes_by_drug.get(JOIN.join(parts), ())):
            names[f"drug:{name}"].append(words[0])
    for words, name in known.class_names.items():
        names[f"drug:{name}"] += words
    for words, thing in things().items():
        names[f"thing:{thing.names[0]}"] += words
    small = set(entries(load("topics")["empty"]))
    return {
        key: {key_of(word) for word in set(_WORD.findall(" ".join(written).lower())) - small}
        for key, written in names.items()
    }
