"""Matches words to the catalogue's names. Every word must be accounted for, so nothing is fuzzy."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from historian_record.marker_words import OVER, lexicon, listed, words_of
from historian_record.markers import Marker, all_groups, all_markers

Words = tuple[str, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Meaning:
    """A marker or a group, with the words that may stand beside its names."""

    markers: tuple[Marker, ...]
    is_group: bool
    beside: frozenset[str]
    rank: int


@dataclass(frozen=True, slots=True)
class _Name:
    meaning: Meaning
    words: frozenset[str]
    # Word order is free, but "a vitamin" is not vitamin A and HDL/LDL is not LDL/HDL.
    # Each lone letter must stay beside one of the words that it has in the name.
    neighbours: tuple[frozenset[tuple[str, str]], ...]
    order: Words
    units: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Match:
    meaning: Meaning
    named: frozenset[str]
    # If not empty, the name is too bare to trust in any other unit.
    units: tuple[str, ...]


@lru_cache(maxsize=8192)
def matches(words: Words) -> tuple[Match, ...]:
    """What these words name, in the catalogue's order. The fullest name wins."""
    found = _matches(words)
    if not found and OVER in words and "ratio" not in words:
        # "ALT/SGPT" is one test named twice.
        at = words.index(OVER)
        right = {match.meaning for match in matches(words[at + 1 :])}
        found = [match for match in _matches(words[:at]) if match.meaning in right]
    fullest = max((len(match.named) for match in found), default=0)
    best = (match for match in found if len(match.named) == fullest)
    return tuple(sorted(best, key=lambda match: match.meaning.rank))


def markers_of(found: tuple[Match, ...]) -> tuple[Marker, ...]:
    """What a person means, who gives no unit to judge a bare name by."""
    sure = [match for match in found if not match.units] or found
    return tuple(dict.fromkeys(marker for match in sure for marker in match.meaning.markers))


@cache
def name_words() -> frozenset[str]:
    return frozenset(word for names in _index().values() for name in names for word in name.words)


@cache
def known_words() -> frozenset[str]:
    """No match holds any other word."""
    meanings = {name.meaning for names in _index().values() for name in names}
    return name_words().union([OVER], *(meaning.beside for meaning in meanings))


@cache
def spelt_out_words() -> frozenset[str]:
    """The words of names as the catalogue writes them, with none run together."""
    return frozenset(word for _, text, _ in _all_names() for word in words_of(text))


def _matches(words: Words) -> list[Match]:
    given = frozenset("ratio" if word == OVER else word for word in words)
    fitting: dict[Meaning, list[_Name]] = defaultdict(list)
    for word in given:
        for name in _index().get(word, ()):
            if name.words <= given and _in_order(name, words):
                fitting[name.meaning].append(name)
    found = []
    for meaning, names in fitting.items():
        named = frozenset().union(*(name.words for name in names))
        if given - named <= meaning.beside:
            bare = all(name.units for name in names)
            units = tuple(unit for name in names for unit in name.units) if bare else ()
            found.append(Match(meaning, named, units))
    return found


def _in_order(name: _Name, words: Words) -> bool:
    rest = iter(words)
    kept = all(not pairs.isdisjoint(pairwise(words)) for pairs in name.neighbours)
    # Where there is a slash, each part keeps to its side of it.
    order = (word for word in name.order if word != OVER or OVER in words)
    return kept and all(word in rest for word in order)


@cache
def _index() -> dict[str, list[_Name]]:
    """Each name, under its longest word."""
    index = defaultdict(list)
    for meaning, text, units in _all_names():
        words = words_of(text)
        spellings = {words}
        joined = "".join(words)
        if joined.isalnum() and len(joined) <= 8 and joined not in lexicon().same:
            spellings.add(words_of(joined))  # hsCRP, ApoB
        for spelling in spellings:
            index[max(spelling, key=len)].append(_name(meaning, spelling, units))
    return dict(index)


def _name(meaning: Meaning, words: Words, units: tuple[str, ...]) -> _Name:
    order = tuple(word for word in words if word != "ratio") if OVER in words else ()
    pairs = list(pairwise(words))
    neighbours = tuple(
        frozenset(pair for pair in pairs[max(at - 1, 0) : at + 1] if OVER not in pair)
        for at, word in enumerate(words)
        if len(word) == 1 and word.isalpha()
    )
    named = frozenset("ratio" if word == OVER else word for word in words)
    return _Name(meaning, named, tuple(filter(None, neighbours)), order, units)


def _all_names() -> Iterator[tuple[Meaning, str, tuple[str, ...]]]:
    neutral, specimens = listed("neutral"), lexicon().specimens
    for rank, marker in enumerate(all_markers().values()):
        beside = {*words_of(" ".join(marker.qualifiers)), *specimens.get(marker.specimen, ())}
        if marker.unit == "%":
            beside.add("percent")
        if any(OVER in name for name in (marker.name, *marker.names)):
            beside.add("to")
        meaning = Meaning((marker,), False, neutral | beside, rank)
        for text in (marker.name, *marker.names, *marker.shared_names):
            yield meaning, text, ()
        for text, units in marker.names_by_unit:
            yield meaning, text, units
    for rank, group in enumerate(all_groups(), start=len(all_markers())):
        meaning = Meaning(group.markers, True, neutral | {"panel", "profile", "blood"}, rank)
        for text in group.names:
            yield meaning, text, ()
