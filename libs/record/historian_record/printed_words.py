"""The words that laboratories print in values and ranges, in each language that is read."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from historian_contracts.events import Comparator
from historian_record.data_files import read_data


@dataclass(frozen=True, slots=True)
class _Words:
    signs: dict[str, Comparator]
    trailing_signs: dict[str, Comparator]
    findings: dict[str, str]
    label: re.Pattern[str]
    sign: re.Pattern[str]
    trailing_sign: re.Pattern[str]
    spans: tuple[re.Pattern[str], ...]


def finding_of(text: str) -> str | None:
    """`negative`, `positive`, `trace` or `normal`, if the whole text says so in any language."""
    return _words().findings.get(_key(text))


def with_sign(text: str) -> str:
    """Writes "hasta 5" as "<=5"."""
    found = _words().sign.match(text) if text[:1].isalpha() else None
    sign = found and _words().signs.get(_key(found[0]))
    return sign + text[found.end() :] if found and sign else text


def without_label(text: str) -> str:
    return _words().label.sub("", text) if text[:1].isalpha() else text


def range_in_signs(text: str) -> str:
    """Writes "de 3 à 5" as "3 - 5", and "60 or more" as ">=60"."""
    if not any(map(str.isalpha, text)):
        return text
    words = _words()
    for pattern in words.spans:
        if span := pattern.fullmatch(text):
            return f"{span[1].strip()} - {span[2]}"
    if worded := words.trailing_sign.fullmatch(text):
        return words.trailing_signs.get(_key(worded[2]), "") + worded[1]
    return text


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.lower().replace("đ", "d"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _key(text: str) -> str:
    return re.sub(r"[\s.()'’-]", "", _unaccented(text))


def _any_of(phrases: Iterable[str]) -> str:
    spellings = {spelling for phrase in phrases for spelling in (phrase, _unaccented(phrase))}
    longest_first = sorted(spellings, key=lambda spelling: (-len(spelling), spelling))
    return f"(?:{'|'.join(map(re.escape, longest_first))})".replace("'", "['’]")


@cache
def _words() -> _Words:
    data = read_data("printed_words.yaml")
    signs, trailing, findings = (
        {phrase: meaning for meaning, phrases in data[name].items() for phrase in phrases}
        for name in ("signs", "trailing_signs", "findings")
    )
    start, to, between, also = (_any_of(data[name]) for name in ("from", "to", "between", "and"))
    first, second = r"([-+>≥.\d].*?)(?<![^\W\d])", r" ?((?:<=?|≤)? ?[-+]?\.?\d.*)"
    return _Words(
        {_key(phrase): sign for phrase, sign in signs.items()},
        {_key(phrase): sign for phrase, sign in trailing.items()},
        {_key(phrase): finding for phrase, finding in findings.items()},
        re.compile(rf"^{_any_of(data['labels'])}(?![^\W\d]) ?:? ?", re.I),
        re.compile(rf"{_any_of(signs)}(?= ?[-+]?\.?\d)", re.I),
        re.compile(rf"(.+) ({_any_of(trailing)})", re.I),
        (
            re.compile(rf"(?:{start}:? ?)?{first}{to}{second}", re.I),
            re.compile(rf"{start}:? ?(\.?\d.*?)-{second}", re.I),
            re.compile(rf"{between} ?{first}{also}{second}", re.I),
        ),
    )
