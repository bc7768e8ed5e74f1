"""Finds the markers that a free sentence names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from historian_record.marker_names import (
    known_words,
    markers_of,
    matches,
    name_words,
    spelt_out_words,
)
from historian_record.marker_words import OVER, Word, cut, lexicon, listed, standard, words_of
from historian_record.markers import Marker, all_groups, all_markers, markers_by_loinc
from historian_record.units import is_unit

_MOST_WORDS = 10
_LINKS = ("in", "of", "from", "my", "the", "a", "level")


@dataclass(frozen=True, slots=True)
class Mention:
    """`text[start:end]` names these markers. It is not `exact` if a typo was mended."""

    start: int
    end: int
    markers: tuple[Marker, ...]
    exact: bool = True


@dataclass(frozen=True, slots=True)
class _Span:
    first: int
    last: int
    markers: tuple[Marker, ...]


def mentions(text: str) -> list[Mention]:
    """In order, each the longest match, and none overlapping."""
    typed = cut(text)
    words = [word._replace(text=_mended(word.text)) for word in typed]
    taken = _idioms(words)
    spans = []
    for span in sorted(_spans(text, words), key=lambda span: (span.first - span.last, span.first)):
        places = range(span.first, span.last + 1)
        if taken.isdisjoint(places):
            taken.update(places)
            spans.append(span)
    spans = [span for span in spans if not _is_another_test(text, words, span, taken)]
    spans.sort(key=lambda span: span.first)
    found = [
        Mention(
            words[span.first].start,
            words[span.last].end,
            span.markers,
            typed[span.first : span.last + 1] == words[span.first : span.last + 1],
        )
        for at, span in enumerate(spans)
        if _is_meant(text, words, span, spans[max(at - 1, 0) : at + 2])
    ]
    for code in re.finditer(r"(?<![\w.-])\d{3,6}-\d(?![\w-])", text):
        if marker := markers_by_loinc().get(code[0]):
            found.append(Mention(code.start(), code.end(), (marker,)))
    return sorted(found, key=lambda mention: mention.start)


def _spans(text: str, words: list[Word]) -> Iterator[_Span]:
    for first, word in enumerate(words):
        if word.text not in _edge_words() or _is_joined(text, words, first - 1):
            continue
        for last in range(first, min(first + _MOST_WORDS, len(words))):
            gap = _gap(text, words, last - 1) if last > first else ""
            if re.search(r"[;?!\n]|[.:]\s", gap) or words[last].text == "or":
                break
            if words[last].text not in known_words():
                break
            if words[last].text not in _last_words() or _is_joined(text, words, last):
                continue
            inner = tuple(word.text for word in words[first : last + 1])
            edges = {inner[0], inner[-1]} - _telling_words()
            found = tuple(m for m in matches(inner) if not m.units and edges <= m.named)
            if found and not _is_a_list(text, words, first, last):
                yield _Span(first, last, markers_of(found))


def _gap(text: str, words: list[Word], at: int) -> str:
    """What stands between this word and the next."""
    return text[words[at].end : words[at + 1].start]


def _is_joined(text: str, words: list[Word], at: int) -> bool:
    """Whether this word and the next are written as one, as in D3."""
    if not 0 <= at < len(words) - 1 or _gap(text, words, at):
        return False
    return text[words[at].end - 1].isalnum() and text[words[at + 1].start].isalnum()


def _is_a_list(text: str, words: list[Word], first: int, last: int) -> bool:
    """There is one name in "bilirubin, direct", and there are two in "cholesterol, HDL"."""
    for at in range(first, last):
        if re.search(r",\s", _gap(text, words, at)):
            after = tuple(word.text for word in words[at + 1 : last + 4])
            if any(matches(after[:length]) for length in range(1, len(after) + 1)):
                return True
    return False


def _idioms(words: list[Word]) -> set[int]:
    texts = tuple(word.text for word in words)
    return {
        place
        for at, word in enumerate(texts)
        for idiom in _idioms_by_word().get(word, ())
        if texts[at : at + len(idiom)] == idiom
        for place in range(at, at + len(idiom))
    }


def _is_another_test(text: str, words: list[Word], span: _Span, taken: set[int]) -> bool:
    def beside(at: int, gap_at: int) -> str:
        free = 0 <= at < len(words) and at not in taken
        return words[at].text if free and not _gap(text, words, gap_at).strip(" -(") else ""

    specimen = span.markers[0].specimen
    elsewhere = _specimen_words() - lexicon().specimens.get(specimen, frozenset())
    before, after = beside(span.first - 1, span.first - 1), beside(span.last + 1, span.last)
    if before in listed("changes_next") or after in listed("changes_previous"):
        return True
    at = span.last + 1
    while beside(at, at - 1) in _LINKS:
        at += 1
    if specimen != "body" and elsewhere.intersection((before, beside(at, at - 1))):
        return True
    return _is_part_of_a_ratio(words, span, taken)


def _is_part_of_a_ratio(words: list[Word], span: _Span, taken: set[int]) -> bool:
    """As the iron is in "iron to zinc ratio" and "the ratio of zinc to iron"."""
    if any(OVER in marker.name for marker in span.markers):
        return False
    left = " ".join(word.text for word in words[max(span.first - 7, 0) : span.first])
    right = " ".join(word.text for word in words[span.last + 1 : span.last + 7])
    return bool(
        re.match(r"(/|to) (\w+ ){1,3}ratio\b", right)
        or re.search(r"\bratio (of|between)( my)?( (\w+ ){1,3}(/|to|and)( my)?)?$", left)
    )


def _is_meant(text: str, words: list[Word], span: _Span, near: list[_Span]) -> bool:
    """A name that is also a unit or an everyday word needs a sign that the marker is meant."""
    if not _is_everyday(text, words, span):
        return True
    written = text[words[span.first].start : words[span.last].end]
    before = words[span.first - 1].text if span.first else ""
    after = words[span.last + 1].text if span.last + 1 < len(words) else ""
    if (before.isdigit() or OVER in (before, after)) and (is_unit(written) or len(written) == 1):
        return False
    if before in listed("cues_before") or after in listed("cues_after") or len(words) == 1:
        return True
    # A capital means nothing at the start of a sentence, or where every letter is one.
    by_grammar = text.isupper() or (span.first == 0 and written.istitle())
    if written in _written_names() and not by_grammar:
        return True
    return any(_are_listed(text, words, span, other) for other in near if other is not span)


def _are_listed(text: str, words: list[Word], one: _Span, other: _Span) -> bool:
    left, right = min(one.last, other.last), max(one.first, other.first)
    between = text[words[left].end : words[right].start] if right - left <= 2 else ""
    return bool(re.fullmatch(r"\s*(,|/|,? ?and|,? ?or|vs\.?)\s*", between))


def _is_everyday(text: str, words: list[Word], span: _Span) -> bool:
    written = text[words[span.first].start : words[span.last].end]
    short = len(written) <= 2 and written.isalpha() and written.lower() not in ("bp", "hb")
    return short or (span.first == span.last and words[span.first].text in listed("everyday"))


@lru_cache(maxsize=8192)
def _mended(word: str) -> str:
    """The one name that a long word is a slip from, or else the word."""
    if len(word) < 6 or word in _edge_words() or word in _real_words():
        return word
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 2 if len(word) >= 10 else 1
    near = process.extract(word, _long_words(), scorer=OSA.distance, score_cutoff=slips)
    nearest = {standard(other)[0] for other, distance, _ in near if distance == near[0][1]}
    if len(nearest) != 1:
        return word
    (mended,) = nearest
    # Short words have too many real neighbours to allow more than swapped letters.
    plausible = len(mended) > 6 or sorted(mended) == sorted(word)
    return mended if plausible and mended[0] == word[0] else word


@cache
def _long_words() -> list[str]:
    british = (word for word in lexicon().same if "ae" in word or "oe" in word)
    return sorted(word for word in (*spelt_out_words(), *british) if len(word) >= 6)


@cache
def _real_words() -> frozenset[str]:
    return frozenset(word for words in lexicon().lists.values() for word in words)


@cache
def _specimen_words() -> frozenset[str]:
    return listed("other_specimens") | {"urine", "csf", "fecal"}


@cache
def _telling_words() -> frozenset[str]:
    """They belong to a mention even where the marker only allows them, as in "direct LDL"."""
    return _specimen_words() | listed("changes_next") | listed("changes_previous") | {"absolute"}


@cache
def _edge_words() -> frozenset[str]:
    return name_words() | _telling_words()


@cache
def _last_words() -> frozenset[str]:
    return _edge_words() - listed("never_last")


@cache
def _idioms_by_word() -> dict[str, list[tuple[str, ...]]]:
    idioms: dict[str, list[tuple[str, ...]]] = {}
    for idiom in map(words_of, listed("not_markers")):
        idioms.setdefault(idiom[0], []).append(idiom)
    return idioms


@cache
def _written_names() -> frozenset[str]:
    markers = all_markers().values()
    names = {
        name for marker in markers for name in (marker.name, *marker.names, *marker.shared_names)
    }
    names |= {name for group in all_groups() for name in group.names}
    return frozenset(name for name in names if not name.islower())
