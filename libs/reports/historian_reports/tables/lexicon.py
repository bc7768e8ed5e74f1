"""The words in `words.yaml`, ready to be looked up."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

_PLAIN = str.maketrans({"đ": "d", "ß": "ss"})
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=8192)
def key_of(text: str) -> str:
    """Without case, accents or punctuation."""
    text = text.lower()
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text.translate(_PLAIN)))
    return " ".join(_WORD.findall(text))


@cache
def _lists() -> dict[str, Any]:
    import yaml

    text = files(__package__).joinpath("words.yaml").read_text(encoding="utf-8")
    lists: dict[str, Any] = yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return lists


@cache
def phrases(topic: str) -> frozenset[str]:
    return frozenset(key_of(phrase) for phrase in _lists()[topic].split(","))


@cache
def meanings(topic: str) -> dict[str, str]:
    """For each phrase, the heading that it is listed under."""
    return {key_of(phrase): meaning for phrase, meaning in as_written(topic).items()}


@cache
def as_written(topic: str) -> dict[str, str]:
    return {
        phrase.strip(): meaning
        for meaning, listed in _lists()[topic].items()
        for phrase in listed.split(",")
    }


def begins_with(text: str, topic: str) -> bool:
    words, listed = key_of(text).split(), phrases(topic)
    return any(" ".join(words[:count]) in listed for count in range(1, 4))


def meanings_in(text: str, topic: str) -> set[str]:
    padded = f" {key_of(text)} "
    return {meaning for phrase, meaning in meanings(topic).items() if f" {phrase} " in padded}
