"""Puts a printed name from another language into the catalogue's English words.

Only a result's name comes here, never a sentence, so "fer" or "sắt" can't be found in a question.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, islice, product

from historian_record.data_files import data_files, read_data
from historian_record.marker_names import Match, Words, matches
from historian_record.marker_words import cut, fold, words_of
from historian_record.units import unit_key

_SHARED = "shared.yaml"
_LONGEST_PHRASE = 10
_MOST_READINGS = 27
_ELISION = re.compile(r"\b(?:d|l|dell|nell|all)['’](?=[^\W\d_]{2})", re.IGNORECASE)
_SPECIMEN_LETTER = re.compile(r"[(\[](?:[SP]|EB)[)\]]")


@dataclass(frozen=True, slots=True)
class _Sense:
    """What a phrase means. With `units`, it is an abbreviation that needs one of them."""

    english: str
    units: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class _Language:
    phrases: dict[Words, tuple[_Sense, ...]]
    joints: re.Pattern[str] | None


def translated_matches(name: str, specimen: Words, unit: str | None) -> list[Match]:
    """What the name means in each language in which every word of it is known."""
    found: dict[object, Match] = {}
    for senses in _readings(name):
        here = matches(_english(senses) + specimen)
        if doubted := [sense for sense in senses if not _allows(sense, unit)]:
            rest = _english(tuple(sense for sense in senses if sense not in doubted))
            spelt_out = {match.meaning for match in matches(rest + specimen)}
            here = tuple(match for match in here if match.meaning in spelt_out)
        for match in here:
            if match.meaning not in found or not match.units:
                found[match.meaning] = match
    return [match for match in found.values() if not match.meaning.is_group]


def translated_words(text: str) -> Words:
    """Each English word that the text holds in any language."""
    return tuple(dict.fromkeys(word for senses in _readings(text) for word in _english(senses)))


def _allows(sense: _Sense, unit: str | None) -> bool:
    if sense.units is None:
        return True
    # IU/L and U/L are spelt apart, and an abbreviation can't care.
    return unit_key(unit).replace("IU", "U") in (
        unit_key(other).replace("IU", "U") for other in sense.units
    )


def _english(senses: tuple[_Sense, ...]) -> Words:
    return words_of(" ".join(sense.english for sense in senses))


@lru_cache(maxsize=4096)
def _readings(name: str) -> tuple[tuple[_Sense, ...], ...]:
    name = _SPECIMEN_LETTER.sub(" blood ", name)
    readings = (
        reading
        for language in _languages()
        for reading in islice(product(*_senses(name, language)), _MOST_READINGS)
    )
    return tuple(dict.fromkeys(readings))


def _senses(name: str, language: _Language) -> Iterator[tuple[_Sense, ...]]:
    """The senses of each phrase in turn, the longest first. Other words stay as they are."""
    written = _written(name, language.joints)
    keys = tuple(map(_key, written))
    at = 0
    while at < len(keys):
        ends = range(min(at + _LONGEST_PHRASE, len(keys)), at, -1)
        end = next((end for end in ends if keys[at:end] in language.phrases), None)
        yield language.phrases[keys[at:end]] if end else (_Sense(written[at]),)
        at = end or at + 1


@lru_cache(maxsize=64)
def _written(text: str, joints: re.Pattern[str] | None) -> Words:
    text = _ELISION.sub(" ", text)
    if joints:
        text = joints.sub(r" \g<0> ", text)
    spans = (span for span, _ in groupby((word.start, word.end) for word in cut(text)))
    return tuple(text[start:end].replace(":", "/") for start, end in spans)


@lru_cache(maxsize=4096)
def _key(word: str) -> str:
    """The same with or without accents, dots and a plural s, and for ä as for ae."""
    word = fold(word).replace("đ", "d").replace("ð", "d").replace("œ", "oe").replace(".", "")
    return re.sub("(?<=[aou])e(?=..)", "", word).removesuffix("s") if len(word) > 3 else word


@cache
def _languages() -> tuple[_Language, ...]:
    shared = _language(_SHARED).phrases
    own = (_language(file) for file in data_files("languages") if file != _SHARED)
    return tuple(_Language(shared | language.phrases, language.joints) for language in own)


def _language(file: str) -> _Language:
    data = read_data("languages", file)
    parts = [rf"\b{part}" for part in data.get("first_parts", ())]
    parts += [rf"{part}\b" for part in data.get("last_parts", ())]
    # "Urin" starts a compound in Urinkreatinin, but not in urine or urinary.
    joints = re.compile(rf"(?!urin(?:e\b|a))(?:{'|'.join(parts)})", re.I) if parts else None
    senses: dict[str, tuple[_Sense, ...]] = {
        phrase: (_Sense(english),)
        for english, phrases in {"": data["ignored"], **data["words"]}.items()
        for phrase in phrases.split(", ")
    }
    for short, meanings in data.get("abbreviations", {}).items():
        senses[short] = tuple(_Sense(english, tuple(units)) for english, units in meanings.items())
    keyed = {tuple(map(_key, _written(phrase, joints))): to for phrase, to in senses.items()}
    return _Language(keyed, joints)
