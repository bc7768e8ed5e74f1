"""A line's words in cells: the runs that a wide gap, a rule or a row of dots keeps apart."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from historian_reports.page import Word
from historian_reports.tables.shapes import is_known_unit

Cell = list[Word]

_DIVIDER = re.compile(r"[|¦│]+|(?:[.·]{3,}|…[.…]*|_{2,}|-{4,}|={3,}):?")
_FOOTNOTE = re.compile("(.*?)([⁰¹²³⁴-⁹]+)")
# What OCR leaves of a row of dots, as in ".48.1".
_LAST_DOTS = re.compile(r"\.\.(?=[\d<>])|\.(?=\d+[.,:]\d|[<>])")
_MAY_DIVIDE = re.compile(r"[|¦│…]|[.·]{3}|__|----|===")
_DASHES = {"-", "–"}
_OPEN = {"<", ">", "<=", ">=", "≤", "≥", *_DASHES}
_PLAIN = re.compile(r"[0-9]+(?:\.[0-9]+)?")
# In letters' widths. One space of a typewriter's font is 1, and two are a gap.
_GAP = 1.55


def text_of(words: Iterable[Word]) -> str:
    return " ".join([word.text for word in words])


def part_of(word: Word, start: int, end: int) -> Word:
    step = (word.x1 - word.x0) / len(word.text)
    return replace(
        word, text=word.text[start:end], x0=word.x0 + start * step, x1=word.x0 + end * step
    )


def cells_of(line: Sequence[Word]) -> list[Cell]:
    # A font may give NUL for a letter that it lacks, and no result can be stored with one.
    line = [replace(w, text=w.text.replace("\0", "\ufffd")) if "\0" in w.text else w for w in line]
    words = _without_dividers([w if w.text.isascii() else _without_footnote(w) for w in line])
    letters = sum(len(word.text) for word in words if word)
    gap = _GAP * sum(word.x1 - word.x0 for word in words if word) / max(letters, 1)
    cells: list[Cell] = []
    before: Word | None = None
    for word in words:
        if word:
            if before is None or word.x0 - before.x1 > gap:
                cells.append([])
            cells[-1].append(word)
        before = word
    return _with_ranges_whole(cells, 3.5 * gap)


def _with_ranges_whole(cells: list[Cell], reach: float) -> list[Cell]:
    """Spaces that line up "4.0   -  11.0" or "<    5" part no columns."""
    whole = cells[:1]
    for n, cell in enumerate(cells[1:], 1):
        last = whole[-1]
        if cell[0].x0 - last[-1].x1 < reach and (last[-1].text in _OPEN or cell[0].text in _OPEN):
            after = [word.text for later in cells[n : n + 3] for word in later]
            if _goes_on([word.text for word in last], after):
                whole[-1] = last + cell
                continue
        whole.append(cell)
    return whole


def _goes_on(before: list[str], after: list[str]) -> bool:
    if before[-1] in _OPEN - _DASHES:
        return after[0][0].isdigit()
    if before[-1] in _DASHES:
        before, after = before[:-1], [before[-1], *after]
    if not before or len(after) < 2 or after[0] not in _DASHES or _DASHES & {*after[2:3], *before}:
        return False
    low, high = (text.strip("()[]").replace(",", ".") for text in (before[-1], after[1]))
    return all(map(_PLAIN.fullmatch, (low, high))) and float(low) < float(high)


def _without_footnote(word: Word) -> Word:
    """Raised digits are a footnote's number, but for those of 10³, m² and B¹²."""
    found = _FOOTNOTE.fullmatch(word.text)
    if not found or found[1].endswith("10") or is_known_unit(word.text):
        return word
    return part_of(word, 0, found.end(1)) if len(found[1]) > 2 or found[2][0] == "⁰" else word


def _without_dividers(line: Sequence[Word]) -> list[Word | None]:
    """With None where one stood."""
    words: list[Word | None] = []
    for word in line:
        if word.text in ("", ".", "..", "·", "_"):
            words.append(None)
        elif dots := _LAST_DOTS.match(word.text):
            words += [None, part_of(word, dots.end(), len(word.text))]
        elif _MAY_DIVIDE.search(word.text):
            start = 0
            for divider in _DIVIDER.finditer(word.text):
                if divider.start() > start:
                    words.append(part_of(word, start, divider.start()))
                words.append(None)
                start = divider.end()
            if start < len(word.text):
                words.append(part_of(word, start, len(word.text)))
        else:
            words.append(word)
    return words
