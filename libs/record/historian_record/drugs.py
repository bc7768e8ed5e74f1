"""Which drug a name stands for. Names match word for word, so look-alikes never merge."""

import re
from dataclasses import dataclass
from functools import lru_cache

from historian_record.dosing import PACKAGE, STRENGTH
from historian_record.formulary import JOIN, WORD, Words, formulary, plain, words_of

_LONGEST_NAME = 6
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_BETWEEN_PARTS = re.compile(r"(?<!\d)/|/(?!\d)|[+&]|\b(?:and|with|plus)\b", re.IGNORECASE)
_PURPOSE = re.compile(r"\sfor\s.*", re.IGNORECASE | re.DOTALL)
_STRENGTH_MARK = "\x00"


@dataclass(frozen=True, slots=True)
class DrugMention:
    """`name` is the ingredient or the class, which `is_drug` takes as its query."""

    start: int
    end: int
    name: str


@lru_cache(maxsize=4096)
def ingredient_of(name: str) -> str:
    """Lower case, a combination's in order of name. An unknown drug is its name less its form."""
    known = formulary().ingredients
    if whole := known.get(words_of(STRENGTH.sub(" ", name))):
        return JOIN.join(whole)
    text = PACKAGE.sub("", name)
    parts = _parts(_PURPOSE.sub("", _BRACKETED.sub(" ", text)))
    bracketed = {
        part
        for aside in _BRACKETED.findall(text)
        for part in _parts(aside[1:-1])
        if words_of(part) in known
    }
    # The brackets say what it is in "Newbrand (metformin)" and in "insulin (Lantus)".
    if bracketed and all(
        words_of(part) not in known or any(each.startswith(f"{part} ") for each in bracketed)
        for part in parts
    ):
        parts = bracketed
    return JOIN.join(sorted(parts)) or " ".join(name.casefold().split())


def is_drug(query: str, recorded_name: str) -> bool:
    """Whether the recorded drug is the brand, ingredient or class asked for, or holds it."""
    known = formulary()
    ingredient = ingredient_of(recorded_name)
    asked = words_of(query)
    bare = tuple(word for word in asked if word not in known.forms | known.medication_words)
    kind = known.class_named(asked) or known.class_named(bare)
    if kind and kind in known.classes_of(ingredient):
        return True
    held = [words_of(part) for part in ingredient.split(JOIN)]
    wanted = [words_of(part) for part in ingredient_of(query).split(JOIN)]
    if all(want and any(part[: len(want)] == want for part in held) for want in wanted):
        return True
    # A brand that the list lacks, as in "metformin [Newbrand]".
    unlisted = not any(want in known.ingredients for want in wanted)
    telling = set(bare) - known.salts
    return unlisted and any(map(str.isalpha, telling)) and set(bare) <= set(words_of(recorded_name))


def drug_mentions(text: str) -> list[DrugMention]:
    """The drugs and classes that a sentence names: the longest match, with no overlaps."""
    known = formulary()
    spans = list(WORD.finditer(text))
    words = tuple(plain(span[0]) for span in spans)
    mentions = []
    at = 0
    while at < len(words):
        longest = _LONGEST_NAME if words[at] in known.first_words else 0
        for end in range(min(at + longest, len(words)), at, -1):
            run = words[at:end]
            parts = None if run in known.everyday else known.ingredients.get(run)
            if name := JOIN.join(parts) if parts else known.class_named(run):
                mentions.append(DrugMention(spans[at].start(), spans[end - 1].end(), name))
                at = end - 1
                break
        at += 1
    return mentions


def _parts(text: str) -> set[str]:
    found: set[str] = set()
    for part in _BETWEEN_PARTS.split(STRENGTH.sub(_STRENGTH_MARK, text)):
        named = False
        for piece in part.split(_STRENGTH_MARK):
            listed, rest = _read(piece)
            if named:
                # After the strength comes the form, in more words than any list holds.
                found.update(listed)
            elif listed or rest:
                named = True
                # An unknown word may make it another drug, as in "insulin icodec".
                found.update([*listed[:-1], " ".join(listed[-1:] + rest)])
    return found


def _read(piece: str) -> tuple[list[str], list[str]]:
    """The listed ingredients in a run of words, and the words that may name something else."""
    known = formulary()
    spans = list(WORD.finditer(piece))
    words = tuple(plain(span[0]) for span in spans)
    listed: list[str] = []
    rest: list[str] = []
    at = 0
    while at < len(words):
        length = _listed_length(words, at)
        word = words[at]
        classes = known.classes_of(listed[-1]) if listed else frozenset()
        if length == 1 and word in known.salts and (listed or rest) and "supplement" not in classes:
            length = 0
        if length:
            listed += known.ingredients[words[at : at + length]]
        elif word in known.salts and "mineral" in classes:
            listed[-1] += f" {word}"
        elif word.isalpha():
            rest += [] if word in known.forms else [word]
        elif rest and piece[spans[at - 1].end() : spans[at].start()] in ("", "-"):
            # The number is part of the name, as in "BPC-157".
            rest[-1] += word
        at += length or 1
    unsalted = [word for word in rest if word not in known.salts]
    return listed, unsalted if listed or unsalted else rest


def _listed_length(words: Words, at: int) -> int:
    lengths = range(min(_LONGEST_NAME, len(words) - at), 0, -1)
    return next((n for n in lengths if words[at : at + n] in formulary().ingredients), 0)
