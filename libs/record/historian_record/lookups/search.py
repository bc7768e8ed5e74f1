"""Widens what a person types into what a record may say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice, product

from historian_contracts.events import Event, EventType
from historian_record.catalogue import mentions
from historian_record.data_files import read_data
from historian_record.drugs import drug_mentions
from historian_record.formulary import JOIN, formulary

_MAX_PHRASES = 200


@dataclass(frozen=True)
class Search:
    """`phrases` are alternatives. With none, the query named only a type of event."""

    phrases: tuple[str, ...] = ()
    event_type: EventType | None = None
    letter: re.Pattern[str] | None = None

    @property
    def text(self) -> str | None:
        return " or ".join(self.phrases) or None

    def admits(self, event: Event) -> bool:
        """Checks the word "a" of "hepatitis A", which the index leaves out."""
        authors = {"created_by", "updated_by"}
        return not self.letter or bool(self.letter.search(event.model_dump_json(exclude=authors)))


@dataclass(frozen=True)
class _Synonyms:
    others: dict[str, list[str]]
    pattern: re.Pattern[str]
    dropped: dict[str, EventType | None]
    lettered: list[re.Pattern[str]]


def search_for(query: str) -> Search:
    known = _synonyms()
    query = " ".join(query.lower().split())
    parts = query.split(" or ")
    phrases = [phrase for part in parts for phrase in _phrases(part)]
    if phrases:
        letter = next((each for each in known.lettered if each.search(query)), None)
        kept = tuple(dict.fromkeys(phrases))[:_MAX_PHRASES]
        return Search(kept, letter=letter if len(parts) == 1 else None)
    types = [kind for word in query.split() if (kind := known.dropped.get(_singular(word)))]
    return Search(event_type=types[0] if types else None)


def _phrases(query: str) -> list[str]:
    options: dict[tuple[int, int], list[str]] = {}
    for start, end, others in _named(query):
        options.setdefault((start, end), [query[start:end]]).extend(others)
    spans: list[tuple[int, int]] = []
    for start, end in sorted(options, key=lambda span: span[0] - span[1]):
        if all(end <= taken[0] or start >= taken[1] for taken in spans):
            spans.append((start, end))
    slots: list[list[str]] = []
    at = 0
    for start, end in sorted(spans):
        slots += [_telling_words(query[at:start]), list(dict.fromkeys(options[start, end]))]
        at = end
    slots = [slot for slot in [*slots, _telling_words(query[at:])] if slot]
    chosen = islice(product(*slots), _MAX_PHRASES) if slots else ()
    return [" ".join(choice).replace(" or ", " ") for choice in chosen]


def _named(query: str) -> Iterator[tuple[int, int, list[str]]]:
    known = _synonyms()
    for found in known.pattern.finditer(query):
        yield found.start(), found.end(), known.others[found[1]]
    for drug in drug_mentions(query):
        yield drug.start, drug.end, _drug_names(drug.name)
    for mention in mentions(query):
        if mention.exact:
            yield mention.start, mention.end, [marker.name.lower() for marker in mention.markers]


def _drug_names(name: str) -> list[str]:
    """A class's ingredients, and an ingredient's brands, which a note may use in its place."""
    known = formulary()
    members = [drug for drug, kinds in known.classes_by_drug.items() if name in kinds]
    brands = [
        " ".join(words)
        for words, parts in known.ingredients.items()
        # A name with a digit or a lone letter is split differently by the index.
        if JOIN.join(parts) == name
        and words not in known.everyday
        and all(word.isalpha() and len(word) > 1 for word in words)
    ]
    return [each.replace(JOIN, " ") for each in [name, *members, *brands]]


def _telling_words(text: str) -> list[str]:
    dropped = _synonyms().dropped
    words = [
        word.removesuffix("'s")
        for word in re.sub(r"\bdr\.", "dr ", text).split()
        if re.search(r"\w", word) and _singular(word) not in dropped
    ]
    return [" ".join(words)] if words else []


def _singular(word: str) -> str:
    word = word.strip(".,?!\"'")
    return word if word in _synonyms().dropped else word.removesuffix("s")


@cache
def _synonyms() -> _Synonyms:
    data = read_data("search_synonyms.yaml")
    others: dict[str, list[str]] = {}
    for group in data["same"]:
        for phrase in group:
            others.setdefault(phrase, []).extend(group)
    for phrase, narrower in data["includes"].items():
        others.setdefault(phrase, []).extend(narrower)
    longest_first = "|".join(map(re.escape, sorted(others, key=len, reverse=True)))
    typed = {word: kind for kind, words in data["type_words"].items() for word in words}
    return _Synonyms(
        others=others,
        pattern=re.compile(rf"\b({longest_first})s?\b"),
        dropped=dict.fromkeys(data["filler"]) | typed,
        lettered=[
            re.compile(rf"\b(?:{'|'.join(names)})[ -]?a\b", re.IGNORECASE)
            for names in data["lettered"]
        ],
    )
