"""The drug list in `data/drugs.yaml`, indexed by the words of each name."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from historian_record.data_files import read_data

Words = tuple[str, ...]

# Letters and digits part, so that "B12", "B-12" and "B 12" are one name.
WORD = re.compile(r"[^\W\d_]+|\d+(?:[.,]\d+)*")
JOIN = " / "


def words_of(text: str) -> Words:
    return tuple(plain(word) for word in WORD.findall(text))


def plain(word: str) -> str:
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@dataclass(frozen=True)
class Formulary:
    ingredients: dict[Words, tuple[str, ...]]
    class_names: dict[Words, str]
    classes_by_drug: dict[str, frozenset[str]]
    classes_by_ending: dict[str, frozenset[str]]
    usual_routes: dict[str, str]
    course_classes: frozenset[str]
    everyday: frozenset[Words]
    medication_words: frozenset[str]
    salts: frozenset[str]
    forms: frozenset[str]
    routes: dict[str, frozenset[str]]
    frequencies: dict[str, float]
    as_needed: tuple[str, ...]

    @cached_property
    def first_words(self) -> frozenset[str]:
        """Every word that the name of a drug or a class can begin with."""
        of_classes = {words[0] for words in self.class_names}
        plurals = {f"{word}s" for word in of_classes}
        return self.medication_words.union(of_classes, plurals, (w[0] for w in self.ingredients))

    def classes_of(self, ingredient: str) -> frozenset[str]:
        found = set(self.classes_by_drug.get(ingredient, ()))
        for part in ingredient.split(JOIN):
            # "magnesium glycinate" and "insulin icodec" are classed by their first word.
            listed = self.classes_by_drug.get(part) or self.classes_by_drug.get(part.split(" ")[0])
            by_ending = (each for end, each in self.classes_by_ending.items() if part.endswith(end))
            found |= listed or next(by_ending, frozenset())
        return frozenset(found)

    def class_named(self, words: Words) -> str | None:
        words = tuple("medication" if word in self.medication_words else word for word in words)
        if not words:
            return None
        singular = (*words[:-1], words[-1].removesuffix("s"))
        return self.class_names.get(words) or self.class_names.get(singular)


@cache
def formulary() -> Formulary:
    data = read_data("drugs.yaml")
    classes: dict[str, dict[str, Any]] = data["classes"]
    routes = {route: frozenset(words.split()) for route, words in data["routes"].items()}
    ingredients: dict[Words, tuple[str, ...]] = {}
    by_drug: dict[str, frozenset[str]] = {}
    for name, entry in classes.items():
        for drug, others in entry.get("drugs", {}).items():
            parts = tuple(drug.split(JOIN))
            ingredients |= {words_of(part): (part,) for part in parts}
            ingredients |= dict.fromkeys(map(words_of, others), parts)
        for drug in [*entry.get("drugs", ()), *entry.get("also", ())]:
            by_drug[drug] = by_drug.get(drug, frozenset()).union(_with_wider(name, classes))
    return Formulary(
        ingredients=ingredients,
        class_names={
            words_of(other): name
            for name, entry in classes.items()
            for other in [name, *entry.get("names", ())]
        },
        classes_by_drug=by_drug,
        classes_by_ending={
            ending: frozenset(_with_wider(name, classes))
            for name, entry in classes.items()
            for ending in entry.get("endings", ())
        },
        usual_routes={name: entry["route"] for name, entry in classes.items() if "route" in entry},
        course_classes=frozenset(name for name, entry in classes.items() if entry.get("courses")),
        everyday=frozenset(map(words_of, data["everyday_words"])),
        medication_words=frozenset(data["medication_words"].split()),
        salts=frozenset(data["salts"].split()),
        forms=frozenset(data["forms"].split()).union(*routes.values()),
        routes=routes,
        frequencies={
            phrase: float(times) for times, said in data["frequencies"].items() for phrase in said
        },
        as_needed=tuple(data["as_needed"]),
    )


def _with_wider(name: str, classes: dict[str, dict[str, Any]]) -> Iterator[str]:
    yield name
    for wider in classes[name].get("within", ()):
        yield from _with_wider(wider, classes)
