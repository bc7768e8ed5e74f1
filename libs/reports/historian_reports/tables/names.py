"""Joins a name that runs over several lines, and leaves out titles and method lines."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from historian_record.catalogue import markers_named
from historian_reports.page import Word
from historian_reports.tables.blocks import take_title
from historian_reports.tables.cells import text_of
from historian_reports.tables.entries import Entry
from historian_reports.tables.known import is_known, is_method
from historian_reports.tables.lexicon import begins_with, key_of, meanings_in, phrases
from historian_reports.tables.panels import Line
from historian_reports.tables.partings import is_name, without_footnote
from historian_reports.tables.pieces import kind_of

# In heights of a line: how far apart two lines of one name may be.
_NEAR = 1.75
_CLOSE = 1.3
_MOST_LINES = 4
_WRAPPED = "The name is read from two lines, and the second may be another test's."


@dataclass(frozen=True, slots=True)
class _Sheet:
    lines: Sequence[Line]
    entries: Sequence[Entry | None]
    # The lines that belong to no result yet.
    free: set[int]
    # Of the names' first lines.
    widest: float
    # The usual step from one result to the next.
    pitch: float

    def gap(self, row: int, step: int) -> float:
        if not 0 <= row + step < len(self.lines):
            return math.inf
        return abs(self.lines[row + step].middle - self.lines[row].middle)


def join_names(lines: Sequence[Line], entries: Sequence[Entry | None]) -> None:
    """`entries` has one for each of `lines`, or None."""
    free = {row for row, line in enumerate(lines) if not entries[row] and len(line.columns) < 2}
    named = [(row, entry) for row, entry in enumerate(entries) if entry and entry.name]
    pitches = [
        lines[row].middle - lines[row - 1].middle for row, _ in named if row and entries[row - 1]
    ]
    sheet = _Sheet(
        lines,
        entries,
        free,
        widest=max(
            (entry.name[-1].x1 - entry.name[0].x0 for _, entry in named if entry.reference),
            default=0.0,
        ),
        pitch=median(pitches) if pitches else 0.0,
    )
    for row, entry in enumerate(entries):
        if entry and not entry.name and not take_title(entry, lines, row, free):
            _take_name(entry, lines, row, free)
    for row, entry in enumerate(entries):
        if entry and entry.name:
            for step in (-1, 1):
                _grow(entry, row, step, sheet)


def _grow(entry: Entry, row: int, step: int, sheet: _Sheet) -> None:
    """Takes the lines above or below that are more of the name."""
    lines, at = sheet.lines, row + step
    while 0 <= at < len(lines) and lines[at].cells[0][0] in entry.name:
        at += step
    names, last, taken = [entry.name], at, 0
    while len(names) <= _MOST_LINES and last in sheet.free and _may_join(entry, sheet, last, step):
        part = lines[last].cells[0]
        upper, lower = (part, names[-1]) if step < 0 else (names[-1], part)
        if (
            taken == len(names) - 1 and _reads_on(entry, upper, lower, sheet, last, step)
        ) or _completes(entry, upper + lower):
            taken = len(names)
        elif step > 0 and len(lines[last].cells) == 1 and _may_complete(upper, lower):
            taken = len(names)
            for value in entry.values:
                value.doubts.append(_WRAPPED)
        names.append(upper + lower)
        last += step
    entry.name = without_footnote(names[taken]) if taken else entry.name
    sheet.free.difference_update(range(at, at + taken * step, step))


def _take_name(entry: Entry, lines: Sequence[Line], row: int, free: set[int]) -> bool:
    """For a result that is printed lower than its name, or between its two lines."""
    line, value = lines[row], entry.values[0].piece
    near = [
        at
        for at, reach in ((row - 1, 2.0), (row + 1, 0.9))
        if at in free
        and is_name(lines[at].pieces[0])
        and abs(lines[at].middle - line.middle) < reach * lines[at].height
        and lines[at].cells[0][0].x0 < value.x0 - 20
        and not is_method(text_of(lines[at].cells[0]))
    ]
    if len(near) == 2 and line.middle - lines[row - 1].middle > line.height:
        near = near[1:]
    for at in near:
        entry.name = entry.name + lines[at].cells[0]
        free.discard(at)
    return bool(near)


def _may_join(entry: Entry, sheet: _Sheet, at: int, step: int) -> bool:
    line, part = sheet.lines[at], sheet.lines[at].cells[0]
    text = text_of(part)
    gap, beyond = sheet.gap(at, -step), sheet.gap(at, step)
    if not 0 < gap < _NEAR * line.height or not -4 < (part[0].x0 - entry.name[0].x0) * step < 20:
        return False
    if part[-1].x1 > entry.values[0].piece.x0 > part[0].x0 or begins_with(text, "comments"):
        return False
    # A test of its own, with no result yet, unless the range wraps too.
    described = any(piece.kind in ("unit", "range") for cell in line.pieces[1:] for piece in cell)
    if (described and (step < 0 or is_known(text))) or re.search(r":(?: |$)", text[:-1]):
        return False
    if beyond < gap - 1 and sheet.entries[at + step]:
        return False
    upper, lower = (part, entry.name) if step < 0 else (entry.name, part)
    return _same_type(upper, lower, entry.page.scanned)


def _completes(entry: Entry, whole: list[Word]) -> bool:
    """The catalogue knows the longer name, and as something else than the shorter."""
    name = text_of(whole)
    if not is_known(name) or markers_named(name) == markers_named(text_of(entry.name)):
        return False
    added = text_of(word for word in whole if word not in entry.name)
    return added[0] == "(" or not (is_known(added) and is_known(text_of(entry.name)))


def _may_complete(upper: list[Word], lower: list[Word]) -> bool:
    """ "Cholesterol" over "HDL" is one test, or two of which the second has no result."""
    first, second = text_of(upper), text_of(lower)
    if not set(key_of(first).split()).isdisjoint(key_of(second).split()):
        return False
    whole = f"{first} {second}"
    return is_known(first) and is_known(whole) and markers_named(whole) != markers_named(first)


def _reads_on(
    entry: Entry, upper: list[Word], lower: list[Word], sheet: _Sheet, at: int, step: int
) -> bool:
    first, second = text_of(upper), text_of(lower)
    if _is_unfinished(first) or (step > 0 and _is_its_tail(upper, lower, sheet.lines[at])):
        return True
    part = sheet.lines[at].cells[0]
    if begins_with(text_of(part), "methods") and not part[0].text.islower():
        return False
    gap = sheet.gap(at, -step)
    # The lines of one cell are closer than the rows of the table.
    tight = gap < (sheet.pitch or min(sheet.gap(at, step), 2 * gap)) - 0.7
    if is_known(f"{first} {second}"):
        return tight or (step > 0 and second[0].islower())
    if step > 0 and second[0] == "(" and kind_of(second) == "unit":
        return entry.unit is None
    if step < 0 and second[0] == "(":
        return tight and not is_method(first)
    if step > 0 and re.fullmatch(r"\([A-Z\d]{2,5}\)", second) and not is_known(first):
        return gap < _CLOSE * sheet.lines[at].height
    if is_method(text_of(part)):
        return False
    if step < 0:
        return not is_known(second) and (tight or second[0].islower())
    # A line wraps only when the next word would not fit.
    above = sheet.lines[at - 1].cells[0]
    full = above[-1].x1 - above[0].x0 + lower[0].x1 - lower[0].x0 > 0.9 * sheet.widest
    if is_known(first):
        return (full or tight) and second[0].islower() and len(part) < 4
    snug = gap < _CLOSE * sheet.lines[at].height and not sheet.pitch and not is_known(second)
    return len(part) < 6 and (tight or snug or (full and second[0].islower()))


def _is_its_tail(upper: list[Word], lower: list[Word], line: Line) -> bool:
    """Words that can't be a title or a test of their own, however the lines are spaced."""
    first, second = text_of(upper), text_of(lower)
    if len(line.cells) > 1 or len(lower) > 4:
        return False
    if key_of(second).partition(" ")[0] in phrases("tails"):
        alone = is_known(second) and not is_known(f"{first} {second}")
        return not alone and meanings_in(second, "specimens") <= {"blood"}
    # The footnote's number follows the whole name.
    noted = without_footnote(lower)
    return noted != lower and not is_known(first) and not markers_named(text_of(noted))


def _is_unfinished(text: str) -> bool:
    last = key_of(text).rpartition(" ")[2]
    # In capitals, two letters may be an abbreviation.
    shouted = text.isupper() and text.endswith(last.upper()) and len(last) > 2
    joiner = last in phrases("joiners") and (text.endswith(last) or shouted) and " " in text
    return text.count("(") > text.count(")") or text.endswith((",", "/", "-")) or joiner


def _same_type(upper: list[Word], lower: list[Word], scanned: bool) -> bool:
    heights = sorted(max(word.height for word in words) for words in (upper, lower))
    shouts = [text_of(words).isupper() for words in (upper, lower)]
    if shouts == [True, False] and len(text_of(upper)) > 8:
        return False
    return upper[0].bold == lower[0].bold and heights[0] > heights[1] * (0.7 if scanned else 0.94)
