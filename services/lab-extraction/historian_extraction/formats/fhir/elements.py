"""Reads FHIR's data types from JSON that may hold anything, anywhere."""

import re
from collections.abc import Iterable
from typing import Any

from historian_contracts.base import MAX_TEXT
from historian_extraction.formats.harvest import shorten, storable

Json = dict[str, Any]

_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x01-\x08\x0e-\x1f\x7f-\x9f]")


def one(value: object) -> Json:
    if type(value) is dict:
        return value
    return value[0] if type(value) is list and value and type(value[0]) is dict else {}


def listed(value: object) -> list[Any]:
    """JSON made from XML often gives a list of one as the item itself."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def many(value: object) -> list[Json]:
    return [item for item in listed(value) if type(item) is dict] if value else []


def at(value: object, *path: str) -> Any:
    for key in path:
        if value is None:
            break
        value = (value if type(value) is dict else one(value)).get(key)
    return value


def prose(value: object) -> str | None:
    """Text of any length, with its line breaks."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value)
    if not isinstance(value, str):
        return None
    return _CONTROL.sub("", storable(value)).strip() or None


def line(value: object) -> str | None:
    """Text on one line, short enough for a name."""
    if value is None:
        return None
    if isinstance(value, str) and len(value) < 200 and value.isprintable():
        return value.strip() or None
    text = prose(value)
    return shorten(" ".join(text.split())) if text else None


def is_true(value: object) -> bool:
    return value is True or (isinstance(value, str) and value.strip().lower() == "true")


def distinct(texts: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, texts)))


def joined(texts: Iterable[str | None], separator: str = "; ") -> str | None:
    return shorten(separator.join(distinct(texts))) or None


def paragraphs(texts: Iterable[str | None]) -> str | None:
    given = distinct(texts)
    return shorten("\n".join(given), MAX_TEXT) if given else None


def codings(concepts: object) -> list[Json]:
    """Those of a CodeableConcept, a Coding or a bare code, or of a list of them."""
    found: list[Json] = []
    for concept in listed(concepts):
        if isinstance(concept, str):
            found.append({"code": concept})
        elif isinstance(concept, dict):
            found += many(concept["coding"]) if "coding" in concept else [concept]
    return found


def codes(concepts: object) -> set[str]:
    """In lower case. A concept with no code gives its text instead."""
    if not concepts:
        return set()
    if type(concepts) is str:
        return {concepts.strip().lower()}
    found = {code.lower() for each in codings(concepts) if (code := line(each.get("code")))}
    return found or {text.lower() for text in words(concepts)}


def word(concept: object) -> str | None:
    """What a person would read."""
    if not isinstance(concept, dict | list):
        return line(concept)
    if text := line(one(concept).get("text")):
        return text
    return next(filter(None, (line(coding.get("display")) for coding in codings(concept))), None)


def words(concepts: object) -> tuple[str, ...]:
    return distinct(map(word, listed(concepts))) if concepts else ()


def code_of(concept: object) -> str | None:
    return next(filter(None, (line(coding.get("code")) for coding in codings(concept))), None)


def name_or_code(concept: object) -> str | None:
    code = code_of(concept)
    return word(concept) or (shorten(f"Code {code}") if code else None)


def person_name(names: object, titled: bool = False) -> str | None:
    ranks = {"official": 0, "usual": 1, "old": 3, "maiden": 3, "nickname": 3}
    for name in sorted(many(names), key=lambda name: ranks.get(str(name.get("use")), 2)):
        parts = [*listed(name.get("given")), *listed(name.get("family"))]
        plain = " ".join(filter(None, map(line, parts)))
        title = " ".join(filter(None, map(line, listed(name.get("prefix"))))) if titled else ""
        if found := line(f"{title} {plain}" if plain else name.get("text")):
            return found
    return line(names)


def notes_of(body: Json) -> list[str | None]:
    if "note" not in body and "comment" not in body:
        return []
    notes = [*listed(body.get("note")), body.get("comment")]
    return [prose(note.get("text") if isinstance(note, dict) else note) for note in notes]


def show(number: float) -> str:
    return f"{number:.10g}"
