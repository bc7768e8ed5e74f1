"""Joins a name that runs over several lines, and leaves out titles and method lines."""

import re
from collections.abc import Sequence

from historian_record.catalogue import is_group, markers_named
from historian_reports.page import Word
from historian_reports.tables.cells import text_of
from historian_reports.tables.entries import Entry, is_name
from historian_reports.tables.lexicon import begins_with, key_of, phrases
from historian_reports.tables.panels import Line

# In heights of a line: how far apart two lines of one name may be.
_NEAR = 1.75


def is_known(name: str) -> bool:
    return bool(markers_named(name)) and not is_group(name)


def is_method(text: str) -> bool:
    bracketed = re.fullmatch(r"[.…]*[(\[][^()]*[)\]]?", text)
    return bool(bracketed or begins_with(text, "methods")) and not is_known(text)


def join_names(lines: Sequence[Line], entries: Sequence[Entry | None]) -> None:
    """`entries` has one for each of `lines`, or None."""
    free = {
        row
        for row, line in enumerate(lines)
        if not entries[row] and len(line.columns) < 2 and is_name(line.pieces[0])
    }
    widest = max((e.name[-1].x1 - e.name[0].x0 for e in entries if e and e.name), default=0.0)
    for row, entry in enumerate(entries):
        if entry is None:
            continue
        if not entry.name and not _take_name(entry, lines, row, free):
            continue
        for step in (-1, 1):
            at = row + step
            while 0 <= at < len(lines) and at not in free and _is_own(lines[at], entry):
                at += step
            for _ in range(2):
                if at not in free or not _belongs(entry, lines, entries, at, step, widest):
                    break
                part = lines[at].cells[0]
                entry.name = part + entry.name if step < 0 else entry.name + part
                free.discard(at)
                at += step


def _is_own(line: Line, entry: Entry) -> bool:
    return line.cells[0][0] in entry.name


def _take_name(entry: Entry, lines: Sequence[Line], row: int, free: set[int]) -> bool:
    """For a result that is printed lower than its name, or between its two lines."""
    line, value = lines[row], entry.values[0].piece
    near = [
        at
        for at, reach in ((row - 1, _NEAR), (row + 1, 0.9))
        if at in free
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


def _belongs(
    entry: Entry,
    lines: Sequence[Line],
    entries: Sequence[Entry | None],
    at: int,
    step: int,
    widest: float,
) -> bool:
    line, part = lines[at], lines[at].cells[0]
    gap = (line.middle - lines[at - step].middle) * step
    upper, lower = (part, entry.name) if step < 0 else (entry.name, part)
    first, second = text_of(upper), text_of(lower)
    if not 0 < gap < _NEAR * line.height or not -4 < lower[0].x0 - upper[0].x0 < 20:
        return False
    if part[-1].x1 > entry.values[0].piece.x0 > part[0].x0 or begins_with(
        text_of(part), "comments"
    ):
        return False
    if any(piece.kind in ("unit", "range") for cell in line.pieces[1:] for piece in cell):
        # A test of its own, with no result yet, unless the range wraps too.
        if step < 0 or is_known(text_of(part)):
            return False
    if _is_unfinished(first) and not first.endswith(":"):
        return True
    if not _same_type(upper, lower, entry.page.scanned):
        return False
    if begins_with(text_of(part), "methods") or ":" in text_of(part):
        return False
    beyond = at + step
    rival = entries[beyond] if 0 <= beyond < len(lines) else None
    other_gap = abs(lines[beyond].middle - line.middle) if 0 <= beyond < len(lines) else 99
    if rival and other_gap < gap - 1:
        return False
    tight = gap < other_gap - 1
    if is_known(f"{first} {second}"):
        news = markers_named(f"{first} {second}") != markers_named(text_of(entry.name))
        return tight or (news and not is_known(text_of(part)))
    if is_method(text_of(part)):
        return False
    # A line wraps only when the next word would not fit.
    full = max(word.x1 for word in upper) - upper[0].x0 + lower[0].x1 - lower[0].x0 > 0.9 * widest
    if step < 0:
        return (
            second[0].islower()
            and not is_known(second)
            or (tight and full and not is_known(second))
        )
    return full and (tight or second[0].islower()) and len(part) < 6


def _is_unfinished(text: str) -> bool:
    last = key_of(text).rpartition(" ")[2]
    joiner = last in phrases("joiners") and text.endswith(last) and " " in text
    return text.count("(") > text.count(")") or text.endswith((",", "/", "-")) or joiner


def _same_type(upper: list[Word], lower: list[Word], scanned: bool) -> bool:
    heights = sorted(max(word.height for word in words) for words in (upper, lower))
    shouts = [text_of(words).isupper() for words in (upper, lower)]
    if shouts == [True, False] and len(text_of(upper)) > 8:
        return False
    return upper[0].bold == lower[0].bold and heights[0] > heights[1] * (0.7 if scanned else 0.94)
