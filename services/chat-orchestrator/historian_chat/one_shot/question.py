"""What a question is about, as far as keywords can tell."""

import datetime as dt
import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Literal

from historian_contracts.events import EventType
from historian_models.builtin.periods import Period, find_periods
from historian_record.catalogue import mentions
from historian_record.drugs import drug_mentions
from historian_record.markers import Marker

Intent = Literal["trend", "comparison", "summary", "specific", "correlation"]

# Each costs a query or two.
_MAX_MARKERS = 8
_MAX_TERMS = 8
_MAX_PERIODS = 4
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*|[,.;:?!]")


@dataclass(frozen=True)
class Question:
    """`terms` are what to search for: markers, drugs, and runs of uncommon words."""

    intent: Intent
    periods: tuple[Period, ...]
    types: tuple[EventType, ...]
    markers: tuple[Marker, ...]
    drugs: tuple[str, ...]
    terms: tuple[str, ...]


@dataclass(frozen=True)
class _Keywords:
    intents: dict[Intent, re.Pattern[str]]
    types: dict[EventType, re.Pattern[str]]
    common: frozenset[str]


def read_question(text: str, today: dt.date) -> Question:
    known = _keywords()
    lower = " ".join(text.lower().split())
    named = mentions(text)
    markers = {marker.code: marker for mention in named for marker in mention.markers}
    drugs = tuple(dict.fromkeys(drug.name for drug in drug_mentions(text)))
    names = [text[m.start : m.end] if m.exact else m.markers[0].name for m in named]
    terms = dict.fromkeys(term.lower() for term in [*drugs, *names, *_uncommon_runs(lower)])
    return Question(
        intent=_intent(lower, names_something=bool(markers or drugs)),
        periods=tuple(find_periods(text, today)[:_MAX_PERIODS]),
        types=tuple(kind for kind, pattern in known.types.items() if pattern.search(lower)),
        markers=tuple(markers.values())[:_MAX_MARKERS],
        drugs=drugs,
        terms=tuple(terms)[:_MAX_TERMS],
    )


def _intent(text: str, *, names_something: bool) -> Intent:
    # "When was my last visit?" asks for a date, and relates nothing to anything.
    text = re.sub(r"(^|[.?!] )(since |and )?when\b", " ", text)
    for intent, pattern in _keywords().intents.items():
        if pattern.search(text) and not (intent == "summary" and names_something):
            return intent
    return "specific"


def _uncommon_runs(text: str) -> list[str]:
    common = _keywords().common
    runs = groupby(_WORD.findall(text), key=lambda word: word[0].isalpha() and word not in common)
    return [" ".join(words) for uncommon, words in runs if uncommon]


@cache
def _keywords() -> _Keywords:
    import yaml

    text = (files("historian_chat.one_shot") / "keywords.yaml").read_text("utf-8")
    data = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    phrases = [each for group in ("intents", "types") for p in data[group].values() for each in p]
    return _Keywords(
        intents={intent: _any_of(each) for intent, each in data["intents"].items()},
        types={kind: _any_of(each) for kind, each in data["types"].items()},
        common=frozenset([*data["common_words"].split(), *phrases]),
    )


def _any_of(phrases: list[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, phrases))})\b")
