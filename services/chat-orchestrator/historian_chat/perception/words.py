"""A message as words that know their place in it, and a table that finds phrases among them."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_APOSTROPHES = "'’‘`´ʼ′＇"
_WORD = re.compile(
    rf"\d+(?:[.,:/]\d+)+|[^\W_]+(?:[{_APOSTROPHES}][^\W_]+)*|:-?[()D](?!\w)|(?<=\s)-+(?=\s)|\n|[^\s_-]"
)
_NO_APOSTROPHES = str.maketrans("", "", _APOSTROPHES)
_CONTRACTED = {"can": "cant", "will": "wont"} | {
    verb: f"{verb}nt" for verb in ("do", "does", "did", "has", "have", "could", "would")
}
_DRAWN_OUT = re.compile(r"([a-z])\1\1+")


class Word(NamedTuple):
    # Folded one word at a time, since folding can change a text's length.
    key: str
    start: int
    end: int


def split(text: str) -> list[Word]:
    words: list[Word] = []
    for found in _WORD.finditer(text):
        key, start = _key(found[0]), found.start()
        if key == "not" and words and words[-1].key in _CONTRACTED:
            key, start = _CONTRACTED[words[-1].key], words.pop().start
        words.append(Word(key, start, found.end()))
    return words


def _key(word: str) -> str:
    if word[0].isdigit():
        return "0"
    key = word.casefold()
    if not (key.isascii() and key.isalnum()) and len(key) > 1:
        bare = key.translate(_NO_APOSTROPHES)
        # "I'll" is not "ill", and "we'll" is not "well".
        key = f"{bare[:-2]}will" if bare != key and bare.endswith("ll") else bare
    return _DRAWN_OUT.sub(r"\1", key) if len(key) > 3 else key


def entries(listed: str) -> Iterator[tuple[str, ...]]:
    """Each phrase of a list in lexicon.yaml."""
    for entry in filter(str.strip, listed.split(",")):
        yield from product(*(map(_key, word.split("|")) for word in entry.split()))


class Phrases(Generic[T]):
    def __init__(self) -> None:
        self._meanings: dict[tuple[str, ...], T] = {}
        self._longest: dict[str, int] = {}

    def add(self, listed: str, meaning: T) -> None:
        for phrase in entries(listed):
            self._meanings[phrase] = meaning
            self._longest[phrase[0]] = max(len(phrase), self._longest.get(phrase[0], 0))

    def at(self, keys: Sequence[str], index: int) -> tuple[T | None, int]:
        """The longest phrase that starts there, and how many words to step over."""
        if keys[index] in self._longest:
            for length in range(min(self._longest[keys[index]], len(keys) - index), 0, -1):
                meaning = self._meanings.get(tuple(keys[index : index + length]))
                if meaning is not None:
                    return meaning, length
        return None, 1

    def within(self, keys: Sequence[str]) -> set[T]:
        found = (self.at(keys, index)[0] for index, key in enumerate(keys) if key in self._longest)
        return {meaning for meaning in found if meaning is not None}
