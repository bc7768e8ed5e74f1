"""Loads the word lists, and mends a mistyped word against them."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from historian_contracts.events import EventType

Words = tuple[str, ...]

TOKEN = re.compile(
    r"\d+(?:,\d{3})*(?:\.\d+)?(?:st|nd|rd|th)?|[^\W_]+(?:['’&][^\W_]+)*|[<>]=?|[≤≥%#]"
)
# Only in a word this long is a wrong letter more likely than a different word.
_LONG_WORD = 7


@dataclass(frozen=True)
class Meaning:
    tag: str
    value: str = ""
    also: str = ""


@dataclass(frozen=True)
class Thing:
    """A condition, vaccine, procedure or kind of visit, by every name that finds it."""

    type: EventType
    names: tuple[str, ...]


@cache
def load(name: str) -> Any:
    text = files(__package__).joinpath(f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def entries(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]


def plain(word: str) -> str:
    return word.lower().replace("'", "").replace("’", "")


def words_of(text: str) -> Words:
    return tuple(plain(word) for word in TOKEN.findall(text))


@cache
def things() -> dict[Words, Thing]:
    known: dict[Words, Thing] = {}
    for event_type, lines in load("names")["events"].items():
        for line in lines:
            thing = Thing(event_type, tuple(entries(line.replace(";", ","))))
            known |= {words_of(name): thing for name in entries(line.partition(";")[0])}
    return known


@cache
def phrases() -> dict[Words, Meaning]:
    names = load("names")
    lists = [(text, Meaning("filler")) for text in load("filler").values()]
    lists += [(text, Meaning(tag)) for tag, text in load("words").items()]
    lists += [(text, Meaning("unit", unit)) for unit, text in names["units"].items()]
    known = {words_of(entry): meaning for text, meaning in lists for entry in entries(text)}
    for marker, text in names["markers"].items():
        for entry in entries(text):
            phrase, _, also = entry.partition(":")
            known[words_of(phrase)] = Meaning("marker", marker, also)
    return known | {words: Meaning("name", " ".join(words)) for words in things()}


@cache
def vocabulary() -> frozenset[str]:
    return frozenset(word for phrase in phrases() for word in phrase)


@cache
def _as_typed() -> frozenset[str]:
    return frozenset(entries(load("spelling")["as_typed"]))


def mend(word: str) -> str:
    """The known word that `word` is a slip for, if there is only one meaning it could have."""
    if spelt := load("spelling")["slips"].get(word):
        return str(spelt)
    if word in vocabulary() or len(word) < 3 or not word.isalpha():
        return word
    if word in _as_typed():
        return word
    if word.endswith("s") and (word[:-1],) in phrases():
        return word[:-1]
    near = process.extract(word, vocabulary(), scorer=OSA.distance, score_cutoff=1, limit=None)
    slips = sorted(known for known, _, _ in near if is_slip(word, known))
    tags = {phrases().get((known,), Meaning("filler")).tag for known in slips}
    meaningful = [k for k in slips if phrases().get((k,), Meaning("filler")).tag != "filler"]
    return (meaningful or slips)[0] if slips and len(tags - {"filler"}) <= 1 else word


def is_slip(typed: str, known: str) -> bool:
    if sorted(typed) == sorted(known):
        return True
    if typed[0] != known[0] or len(typed) < 4:
        return False
    if len(typed) < len(known):
        return typed != known[:-1] or len(known) >= _LONG_WORD - 1
    doubled = re.sub(r"(.)\1", r"\1", typed) == re.sub(r"(.)\1", r"\1", known)
    return doubled or len(known) >= _LONG_WORD - 1
