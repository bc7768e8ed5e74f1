"""Cuts a cell into what it holds: numbers, ranges, units, flags, dates and text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal

from historian_contracts.events import Flag
from historian_reports.page import Word
from historian_reports.tables.cells import Cell, part_of, text_of
from historian_reports.tables.lexicon import key_of, meanings, phrases
from historian_reports.tables.shapes import (
    DASH,
    NUMBER,
    SIGN,
    SPAN,
    TITRE,
    is_date,
    is_known_unit,
    looks_like_a_unit,
    sign_pattern,
)

# A `bound` such as "<5" may be a result or a range. A `smudge` is a number with a letter in it.
Kind = Literal["number", "bound", "smudge", "worded", "range", "unit", "flag", "date", "text"]
VALUES = ("number", "bound", "smudge", "worded")

_LONGEST = 5
_NUMBER = re.compile(rf"[-−+]?{NUMBER}")
_SPAN = re.compile(rf"[(\[{{]? ?{SPAN} ?[)\]}}]?[,;]?")
_GRADE = re.compile(r"[1-4]\+|\+{1,4}|\(\+{1,4}\)")
_SMUDGE = re.compile(rf"(?!\d\d?:\d\d$){SIGN}?(?=.*\d)[\dOoIlSB]+(?:[.,:·][\dOoIlSB]+)?")
_GLUED = re.compile(
    rf"([*↑↓▲▼]*)({SIGN}?-?\d+(?:[.,]\d+)*(?:[-–]\d+(?:[.,]\d+)*)?)([^\d.,:\-–^].*)?"
)
_FLAGS: dict[str, Flag] = {"high": "high", "low": "low", "abnormal": "abnormal", "normal": "normal"}
_MARKS: dict[str, Flag] = {
    **dict.fromkeys("↑▲⬆△⇑+", "high"),
    **dict.fromkeys("↓▼⬇▽⇓", "low"),
    **dict.fromkeys("*!", "abnormal"),
}


@dataclass(frozen=True, slots=True)
class Piece:
    kind: Kind
    text: str
    words: Sequence[Word]
    # Which of the line's cells it is in.
    cell: int

    @property
    def x0(self) -> float:
        return self.words[0].x0

    @property
    def x1(self) -> float:
        return self.words[-1].x1


def flag_in(text: str) -> Flag | None:
    # OCR takes an arrow up for this character.
    if key := key_of(text := text.replace("个", "↑")):
        # A small l or h is a litre or an hour.
        small = len(key) == 1 and key.upper() not in text
        return None if small or "/" in text else _FLAGS.get(meanings("flags").get(key, ""))
    marks = [_MARKS[mark] for mark in text if mark in _MARKS]
    return next((mark for mark in marks if mark != "abnormal"), marks[0] if marks else None)


def pieces_of(cell: Cell, place: int) -> list[Piece]:
    words = [part for word in cell for part in _unglued(word)]
    texts = [word.text for word in words]
    pieces: list[Piece] = []
    start = 0
    while start < len(words):
        kind: Kind = "text"
        last = min(len(words), start + (_LONGEST if _may_lead(texts[start]) else 1))
        for end in range(last, start, -1):
            if (kind := kind_of(" ".join(texts[start:end]))) != "text":
                break
        if (
            kind == "number"
            and end > start + 1
            and re.fullmatch(DASH, "".join(texts[end : end + 1]))
        ):
            # In "174 150 - 400" the space parts no thousands.
            end, kind = start + 1, kind_of(texts[start])
        if kind == "text" and pieces and pieces[-1].kind == "text":
            run = [*pieces.pop().words, words[start]]
        else:
            run = words[start:end]
        pieces.append(Piece(kind, text_of(run), run, place))
        start = end
    return pieces


@lru_cache(maxsize=8192)
def _may_lead(text: str) -> bool:
    """Most words begin nothing longer, and trying them all would take most of the time."""
    if not text.isalpha() or len(text) < 6:
        return True
    return key_of(text) in _leads() or key_of(text)[:3] in phrases("months") or is_known_unit(text)


@cache
def _leads() -> frozenset[str]:
    listed = (
        *phrases("outcomes"),
        *phrases("descriptions"),
        *meanings("flags"),
        *meanings("signs"),
    )
    return frozenset(phrase.partition(" ")[0] for phrase in listed)


def unit_after_range(reference: list[Word]) -> str | None:
    pairs = pairwise(pieces_of(reference, 0))
    units = (p for before, p in pairs if p.kind == "unit" and before.kind in ("range", "bound"))
    return next((unit_text(unit.text) for unit in units if unit.text not in ("M", "F")), None)


def unit_text(text: str) -> str:
    """A raised digit comes as a word of its own, and is given its sign back."""
    text = text.removesuffix(";")
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1]
    return re.sub(r"(?<!\d)10 (\d{1,2}) ?/", r"10^\1/", text)


@lru_cache(maxsize=16384)
def kind_of(text: str) -> Kind:
    if any(map(str.isdigit, text)):
        if kind := _kind_in_figures(text):
            return kind
    elif text.strip("()[].").replace(" ", "").replace("-", "").isalpha():
        key = key_of(text)
        if text[0] != "-" != text[-1] and (
            key in phrases("outcomes") or key in phrases("descriptions")
        ):
            return "range" if text[0] in "([" else "worded"
    if flag_in(text) and (" " not in text or text.replace(" ", "").isalpha()):
        return "flag"
    if _is_unit(unit_text(text)):
        return "unit"
    return "smudge" if _SMUDGE.fullmatch(text) and text[0] not in "BS" else "text"


def _kind_in_figures(text: str) -> Kind | None:
    if is_date(text):
        return "date"
    if _NUMBER.fullmatch(text):
        return "number"
    if text[0] in "([" and TITRE.fullmatch(text[1:-1]):
        return "range"
    if _SPAN.fullmatch(text):
        return "text" if _runs_down_in_thousands(text) else "range"
    if TITRE.fullmatch(text) or _GRADE.fullmatch(text):
        return "worded"
    if bound := _bound().fullmatch(text):
        return "range" if bound[1] else "bound"
    return None


def _runs_down_in_thousands(span: str) -> bool:
    if not re.search(r"\d \d", span):
        return False
    low, *_, high = (re.sub(r"\D", "", number) for number in re.findall(NUMBER, span))
    return int(low) > int(high)


def _is_unit(text: str) -> bool:
    if " " not in text:
        return looks_like_a_unit(text) or (
            (not text[-1:].isdigit() or "/" in text) and (is_known_unit(text))
        )
    # "1000 /uL" is a result and its unit, and "m g" is no milligram.
    first, *_, last = text.split(" ")
    if _NUMBER.fullmatch(first) or _NUMBER.fullmatch(last) or flag_in(first) or flag_in(last):
        return bool(re.search(r"m [23]$", text)) and "/" in first and is_known_unit(text)
    return ("/" in text or key_of(text) in phrases("long_units")) and is_known_unit(text)


@cache
def _bound() -> re.Pattern[str]:
    return re.compile(rf"([(\[{{] ?)?{sign_pattern()} ?-?{NUMBER}(?: ?[)\]}}])?", re.IGNORECASE)


def _unglued(word: Word) -> list[Word]:
    """ "5.2%" and "<10L" are each two things."""
    glued = _GLUED.fullmatch(word.text)
    if not glued or not (glued[1] or glued[3]) or re.match(r"/\d+(?:/|$)", glued[3] or ""):
        return [word]
    if glued[3] and (
        kind_of(glued[3]) not in ("unit", "flag") or kind_of(word.text) in ("unit", "worded")
    ):
        return [word]
    return [part_of(word, *glued.span(group)) for group in (1, 2, 3) if glued[group]]
