"""The labels and words of the data files, in the form in which they are compared."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        letter = unicodedata.normalize("NFKD", chr(code))[0].lower()[0]
        self[code] = {"đ": "d", "–": "-", "—": "-", "−": "-", "‐": "-"}.get(letter, letter)
        return self[code]


_FOLDING = _Folding()
_LOOKALIKES = str.maketrans("l10", "iio")
_VIETNAMESE = re.compile("[ơưạ-ỹ]")
TOKEN = re.compile(r"[a-zß]+(?:[01]{1,2}[a-z]{2,})*|\d+")


def fold(text: str) -> str:
    """In lower case and without accents, letter for letter, so that positions stay."""
    return text.lower() if text.isascii() else text.translate(_FOLDING)


@lru_cache(maxsize=8192)
def shape(token: str) -> str:
    """The same for letters that OCR takes for one another."""
    return token.translate(_LOOKALIKES).replace("rn", "m")


def shape_of(folded: str) -> str:
    return "".join(map(shape, TOKEN.findall(folded)))


@cache
def data(name: str = "words") -> Any:
    import yaml

    text = files("historian_reports.heading").joinpath(f"{name}.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def listed(*path: str | int) -> frozenset[str]:
    entry = data()
    for step in path:
        entry = entry[step]
    return frozenset(fold(entry).split(", "))


def found_in(tokens: list[str], *path: str) -> set[str]:
    """Those of a list's words and phrases that are among the tokens."""
    phrases = _by_first_word(*path)
    if not (firsts := phrases.keys() & tokens):
        return set()
    text = f" {' '.join(tokens)} "
    return {phrase for first in firsts for phrase in phrases[first] if f" {phrase} " in text}


@cache
def _by_first_word(*path: str) -> dict[str, list[str]]:
    phrases: dict[str, list[str]] = {}
    for phrase in listed(*path):
        phrases.setdefault(phrase.partition(" ")[0], []).append(phrase)
    return phrases


@cache
def labels() -> dict[str, tuple[str, str]]:
    """Each label's kind and its first language, by its shape."""
    known: dict[str, tuple[str, str]] = {}
    for language, kinds in data("labels").items():
        for kind, phrases in kinds.items():
            for phrase in phrases.split(", "):
                for spelling in _as_ocr_may_read(phrase):
                    known.setdefault(shape_of(fold(spelling)), (kind, language))
    return known


def _as_ocr_may_read(phrase: str) -> list[str]:
    """OCR leaves out letters that only Vietnamese has. One word alone would be too short then."""
    spellings = [""]
    for letter in phrase:
        lost = spellings if " " in phrase and _VIETNAMESE.match(letter) else []
        spellings = [spelling + letter for spelling in spellings] + lost
    return spellings


@cache
def label_beginnings() -> frozenset[str]:
    return frozenset(label[: end + 1] for label in labels() for end in range(len(label)))
