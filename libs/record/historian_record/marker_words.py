"""Cuts a name or a sentence into the words by which markers are matched."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from historian_record.data_files import read_data

# Stands for the slash in "LDL/HDL".
OVER = "/"
_SYMBOLS = {"%": "percent", "#": "absolute", "/": OVER, ":": OVER}
_GREEK = str.maketrans({"α": "alpha", "β": "beta", "γ": "gamma"})
_WORD = (
    r"(?<![^\W\d_])(?:[^\W\d_]\.)+[^\W\d_](?![^\W\d_])"  # L.D.L
    r"|[αβγ]|[^\W\d_](?:[^\W\d_]|[\u0300-\u036f])*(?:['’][^\W\d_]+)?"
    r"|\d+|[%#/]|(?<=[^\W_]):(?=[^\W_])"
)


class Word(NamedTuple):
    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Lexicon:
    """data/marker_words.yaml describes each list."""

    pattern: re.Pattern[str]
    same: dict[str, tuple[str, ...]]
    specimens: dict[str, frozenset[str]]
    lists: dict[str, frozenset[str]]


@cache
def lexicon() -> Lexicon:
    data = read_data("marker_words.yaml")
    phrases = data.pop("phrases")
    same = {word: tuple(to.split()) for to, others in data.pop("same").items() for word in others}
    same |= {re.sub("[ -]", "", phrase): tuple(to.split()) for phrase, to in phrases.items()}
    spelt = "|".join(phrase.replace("a ", "[aà] ").replace(" ", "[ -]") for phrase in phrases)
    specimens = {name: frozenset(words) for name, words in data.pop("specimens").items()}
    lists = {name: frozenset(words) for name, words in data.items()}
    return Lexicon(re.compile(rf"\b(?:{spelt})\b|{_WORD}", re.IGNORECASE), same, specimens, lists)


def listed(name: str) -> frozenset[str]:
    return lexicon().lists[name]


def cut(text: str) -> list[Word]:
    """Letters and digits part, so that B12, B-12 and B 12 are the same two words."""
    words: list[Word] = []
    for found in lexicon().pattern.finditer(text):
        hours = words and words[-1].text.isdigit() and found[0].lower() in listed("hours")
        words += (Word(word, *found.span()) for word in standard("hour" if hours else found[0]))
    return words


def words_of(text: str) -> tuple[str, ...]:
    return tuple(word.text for word in cut(text))


def fold(text: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_GREEK))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=8192)
def standard(word: str) -> tuple[str, ...]:
    if word in _SYMBOLS:
        return (_SYMBOLS[word],)
    word = re.sub(r"['’]s$|[. -]", "", fold(word))
    same = lexicon().same
    if word not in same and len(word) > 3 and word[-1] == "s" and word[-2] not in "sui":
        word = word[:-1]
    return same.get(word, (word,))
