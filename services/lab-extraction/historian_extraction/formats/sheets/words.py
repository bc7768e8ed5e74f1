"""The words in words.yaml, loaded once."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from historian_contracts.events import Flag


@dataclass(frozen=True)
class Words:
    headings: dict[str, str]
    within_headings: dict[str, list[str]]
    lists: dict[str, frozenset[str]]
    flags: dict[str, Flag]
    names: dict[str, str]


@cache
def words() -> Words:
    import yaml

    text = files(__package__).joinpath("words.yaml").read_text(encoding="utf-8")
    data = yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    headings, flags, names = (
        {key(word): meaning for meaning, listed in data[section].items() for word in listed}
        for section in ("headings", "flags", "names")
    )
    within = {kind: list(map(key, listed)) for kind, listed in data["within_headings"].items()}
    lists = {name: frozenset(map(key, listed)) for name, listed in data["lists"].items()}
    return Words(headings, within, lists, flags, names)


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("đ", "d"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=8192)
def key(text: str) -> str:
    """Its words alone. Text with no words, such as an arrow, stays as it is."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text)
    return " ".join(re.findall(r"[^\W_]+", unaccented(spaced))) or text.strip("\ufe0f ")


def is_one_of(listed: str, text: str) -> bool:
    return key(text) in words().lists[listed]


@lru_cache(maxsize=8192)
def found_in(text: str, listed: str) -> str | None:
    """The longest of that list's phrases that the text has in it."""
    padded = f" {key(text)} "
    found = (phrase for phrase in words().lists[listed] if f" {phrase} " in padded)
    return max(found, key=lambda phrase: (len(phrase), phrase), default=None)
