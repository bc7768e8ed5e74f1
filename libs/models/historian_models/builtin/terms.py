"""Cuts a question into terms: markers, drugs, times, units, numbers and known words."""

import datetime as dt
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from historian_models.builtin.dates import COUNTS
from historian_models.builtin.lexicon import TOKEN, Meaning, Words, mend, phrases, plain, vocabulary
from historian_models.builtin.periods import TimePhrase, find_time_phrases
from historian_models.builtin.question import Subject
from historian_record.catalogue import Marker, is_group, markers_named, mentions
from historian_record.drugs import drug_mentions
from historian_record.units import is_unit

_LONGEST_PHRASE = 7
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_CLAUSE_BREAK = re.compile(r"[?!;:,—–(\n)]|\.(?:\s|\.)|\s-+\s")
_WRITTEN_UNIT = re.compile(r"(?<![^\W\d])[^\W\d][^\s/,?!()]*\s?/\s?[^\W_]+|°\s?[CF]\b", re.I)
_DOCTOR = re.compile(
    r"\b(?:(?i:dr)\b\.? ?([^\W\d][\w'’-]+)|(?i:doctor) ([A-Z][\w'’-]+))( [A-Z]\w+)?"
)
# Which claim wins when two cover the same words.
_FIXED, _RECORDED, _WORDING, _MARKER, _DRUG = range(5)


@dataclass(frozen=True, eq=False)
class Term:
    """`tag` is a list of words.yaml, or marker, drug, name, time, unit, number or unknown."""

    tag: str
    text: str = ""
    value: str = ""
    subjects: tuple[Subject, ...] = ()
    time: TimePhrase | None = None
    clause: int = 0
    # Set on a marker that is also a drug, as insulin is.
    drug: str = ""


@dataclass(frozen=True)
class _Claim:
    places: range
    priority: int
    terms: tuple[Term, ...]


class _Sentence:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = list(TOKEN.finditer(text))
        self.typed = tuple(plain(token[0]) for token in self.tokens)
        self.words = tuple(map(mend, self.typed))

    def places(self, begin: int, end: int) -> range:
        within = [at for at, t in enumerate(self.tokens) if t.start() < end and begin < t.end()]
        return range(within[0], within[-1] + 1) if within else range(0)

    def written(self, places: range) -> str:
        return self.text[self.tokens[places[0]].start() : self.tokens[places[-1]].end()]


def read_terms(text: str, today: dt.date, recorded: Mapping[Words, Meaning]) -> list[Term]:
    """Every word ends up in one term. `recorded` adds the record's own markers and drugs."""
    sentence = _Sentence(text)
    claims = [
        *_times(sentence, today),
        *_patterns(sentence),
        *_phrases(sentence, sentence.typed, recorded, _RECORDED),
        *_phrases(sentence, sentence.words, phrases(), _WORDING),
        *_markers_and_drugs(sentence),
    ]
    claims.sort(key=lambda c: (c.priority > _FIXED, -len(c.places), c.priority, c.places.start))
    owners: dict[int, _Claim] = {}
    for claim in claims:
        if owners.keys().isdisjoint(claim.places):
            owners |= dict.fromkeys(claim.places, claim)
    terms, clause = [], 0
    for at, token in enumerate(sentence.tokens):
        claim = owners.get(at) or _Claim(range(at, at + 1), _DRUG, (_lone(sentence.typed[at]),))
        if at == claim.places.start:
            gap = text[sentence.tokens[at - 1].end() : token.start()] if at else ""
            clause += bool(_CLAUSE_BREAK.search(gap))
            written = sentence.written(claim.places)
            terms += [replace(term, text=written, clause=clause) for term in claim.terms]
    return terms


def _lone(word: str) -> Term:
    if word in _ORDINALS:
        return Term("ordinal", value=str(_ORDINALS.index(word) + 2))
    if numbered := re.fullmatch(r"(\d{1,4})(?:st|nd|rd|th)", word):
        return Term("ordinal", value=numbered[1])
    if word in COUNTS or word in ("few", "several"):
        return Term("number", value=str(COUNTS.get(word, 5)))
    if re.fullmatch(r"[0-9][0-9,.]{0,11}", word):
        return Term("number", value=word.replace(",", ""))
    return Term("unknown", value=word)


def _times(sentence: _Sentence, today: dt.date) -> Iterator[_Claim]:
    # Mending keeps a slip in "since" or "between" from changing the period.
    text, pieces, done = sentence.text, [], 0
    for token, typed, word in zip(sentence.tokens, sentence.typed, sentence.words, strict=True):
        pieces += [text[done : token.start()], token[0] if typed == word else word]
        done = token.end()
    mended = _Sentence("".join(pieces) + text[done:])
    for phrase in find_time_phrases(mended.text, today):
        places = mended.places(phrase.begin, phrase.finish)
        yield _Claim(places, _FIXED, (Term("time", time=phrase),))


def _patterns(sentence: _Sentence) -> Iterator[_Claim]:
    for found in _WRITTEN_UNIT.finditer(sentence.text):
        unit = found[0].replace(" ", "").rstrip(".")
        if is_unit(unit):
            yield _Claim(sentence.places(*found.span()), _FIXED, (Term("unit", value=unit),))
    for found in _DOCTOR.finditer(sentence.text):
        name = found[1] or found[2]
        if plain(name) not in vocabulary() or name.istitle():
            term = Term("doctor", value=re.sub(r"['’]s\b", "", name + (found[3] or "")))
            yield _Claim(sentence.places(*found.span()), _FIXED, (term,))


def _phrases(
    sentence: _Sentence, words: Words, known: Mapping[Words, Meaning], priority: int
) -> Iterator[_Claim]:
    longest = max(map(len, known), default=0) if priority == _RECORDED else _LONGEST_PHRASE
    for first in range(len(words)):
        for last in range(first, min(first + longest, len(words))):
            gap = sentence.text[sentence.tokens[last - 1].end() : sentence.tokens[last].start()]
            if last > first and priority == _WORDING and _CLAUSE_BREAK.search(gap):
                break
            if meaning := known.get(words[first : last + 1]):
                places = range(first, last + 1)
                mended = words[first : last + 1] != sentence.typed[first : last + 1]
                yield _Claim(places, _DRUG + 1 if mended else priority, _meant(meaning))


def _meant(meaning: Meaning) -> tuple[Term, ...]:
    if meaning.tag != "marker":
        return (Term(meaning.tag, value=meaning.value),)
    marker = Term("marker", subjects=subjects_named(meaning.value, markers_named(meaning.value)))
    return (Term(meaning.also), marker) if meaning.also else (marker,)


def _markers_and_drugs(sentence: _Sentence) -> Iterator[_Claim]:
    drugs = {sentence.places(d.start, d.end): d.name for d in drug_mentions(sentence.text)}
    for mention in mentions(_without_operators(sentence)):
        places = sentence.places(mention.start, mention.end)
        asked = sentence.text[mention.start : mention.end]
        asked += ")" * (asked.count("(") > asked.count(")"))
        is_a_word = vocabulary() >= {sentence.typed[place] for place in places}
        if places and (mention.exact or not is_a_word):
            subjects = subjects_named(asked, mention.markers)
            term = Term("marker", subjects=subjects, drug=drugs.get(places, ""))
            # A phrase must not take the "good" from "good cholesterol" and leave another marker.
            yield _Claim(places, _RECORDED if len(places) > 1 else _MARKER, (term,))
    for places, name in drugs.items():
        yield _Claim(places, _DRUG, (Term("drug", value=name),))


def _without_operators(sentence: _Sentence) -> str:
    """Blanks the words that ask: "average glucose" and "count my blood sugars" name glucose."""
    text = sentence.text
    for mention in mentions(text):
        places = sentence.places(mention.start, mention.end)
        for place in places if len(places) > 1 else ():
            tag = phrases().get((sentence.typed[place],), Meaning("unknown")).tag
            rest = " ".join(sentence.typed[other] for other in places if other != place)
            counts = tag == "count_word" and place == places[0]
            if counts or (tag == "mean" and markers_named(rest) and "estimated" not in rest):
                begin, end = sentence.tokens[place].span()
                text = text[:begin] + ";" * (end - begin) + text[end:]
    return text


def subjects_named(asked: str, markers: tuple[Marker, ...]) -> tuple[Subject, ...]:
    """One subject, or one for each marker of a panel."""
    as_typed = markers_named(asked) == markers
    if not markers or (as_typed and not is_group(asked)):
        return (Subject(name=asked, asked=asked, code=markers[0].code if markers else None),)
    codes = {marker.code for marker in markers}
    paired = codes >= {"systolic", "diastolic"}
    alone = len(codes) == 1 + paired
    return tuple(
        Subject(
            name=marker.name,
            asked=marker.name if len(codes) == 1 else asked,
            code=marker.code,
            partner="diastolic" if paired and marker.code == "systolic" else None,
            in_group=not alone,
        )
        for marker in markers
        if not (paired and marker.code == "diastolic")
    )
