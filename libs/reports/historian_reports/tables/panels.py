"""Puts a page's lines in reading order: of two panels side by side, the left one comes first."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from historian_record.catalogue import identify, markers_named
from historian_record.reader import Label
from historian_reports.lines import lines_of
from historian_reports.page import Word
from historian_reports.tables.cells import Cell, cells_of, text_of
from historian_reports.tables.headers import Column, columns_in, heading_words
from historian_reports.tables.lexicon import key_of, meanings
from historian_reports.tables.pieces import VALUES, Piece, pieces_of

# In points: how far names of one column may be indented.
_INDENT = 30
# A cell of more words is a sentence.
_SENTENCE = 9


@dataclass(frozen=True, slots=True)
class Line:
    cells: list[Cell]
    # Of each cell.
    pieces: list[list[Piece]]
    columns: list[Column]
    middle: float
    height: float

    @property
    def text(self) -> str:
        return " ".join(map(text_of, self.cells))


def lines_in_order(words: Sequence[Word]) -> list[Line]:
    lines = [line for row in lines_of(words) if (line := _line_of(cells_of(row)))]
    return _in_order(_cards_in_order(lines))


def _cards_in_order(lines: list[Line]) -> list[Line]:
    """A portal's cards stand side by side, each with a name above "Normal range: …"."""
    for row, line in enumerate(lines[1:], 1):
        cells = line.cells
        if len(cells) < 2 or not (_opens_a_card(cells[0]) and _opens_a_card(cells[1])):
            continue
        gutter, end = cells[1][0].x0 - 3, row
        if not any(abs(cell[0].x0 - gutter) < 8 for cell in lines[row - 1].cells[1:]):
            continue
        while end < len(lines) and _keeps_to_cards(lines[end], gutter):
            end += 1
        left, right = _sides(lines[row - 1 : end], gutter)
        return lines[: row - 1] + left + _cards_in_order(right) + _cards_in_order(lines[end:])
    return lines


def _opens_a_card(cell: Cell) -> bool:
    label, colon, _ = text_of(cell).partition(":")
    role = meanings("columns").get(key_of(label))
    return role == "range" if colon else key_of(label) == "value"


def _keeps_to_cards(line: Line, gutter: float) -> bool:
    if any(cell[0].x0 < gutter < cell[-1].x1 for cell in line.cells):
        return False
    left = [cell for cell in line.pieces if cell[0].x0 < gutter]
    is_a_row = len(left) > 1 and left[0][0].kind == "text" and _has_value(left[1])
    return not is_a_row and not any(column.role == "name" for column in line.columns)


def _sides(lines: list[Line], gutter: float) -> tuple[list[Line], list[Line]]:
    left = (_line_of([cell for cell in line.cells if cell[0].x0 < gutter]) for line in lines)
    right = (_line_of([cell for cell in line.cells if cell[0].x0 >= gutter]) for line in lines)
    return list(filter(None, left)), list(filter(None, right))


def _line_of(cells: list[Cell]) -> Line | None:
    if not cells:
        return None
    pieces = [
        [Piece("text", text_of(cell), cell, place)] if _is_prose(cell) else pieces_of(cell, place)
        for place, cell in enumerate(cells)
    ]
    first = cells[0][0]
    height = max(word.height for word in cells[0])
    columns = columns_in(cells) if _may_be_header(cells, pieces) else []
    return Line(cells, pieces, columns, (first.top + first.bottom) / 2, height)


def _may_be_header(cells: list[Cell], pieces: list[list[Piece]]) -> bool:
    kinds = {piece.kind for cell in pieces for piece in cell}
    if "range" in kinds or "bound" in kinds or _is_prose(cells[0]):
        return False
    headings = heading_words()
    return "date" in kinds or any(key_of(word.text) in headings for c in cells for word in c[:3])


def _is_prose(cell: Cell) -> bool:
    if len(cell) <= _SENTENCE or sum(word.text.isalpha() for word in cell) < _SENTENCE:
        return False
    # A long name may be followed by a colon and its result.
    return not any(
        label.text[-1] == ":" and word.text.lstrip("<>")[:1].isdigit()
        for label, word in pairwise(cell[-8:])
    )


def _in_order(lines: list[Line]) -> list[Line]:
    starts = [(row, x) for row, line in enumerate(lines) if (x := _second_start(line))]
    for row, x in starts:
        near = [other for _, other in starts if abs(other - x) < _INDENT]
        if len(near) < 2 and not lines[row].columns and not _names_two(lines[row], x):
            continue
        gutter = min(near) - 3
        if _crosses(lines[row], gutter):
            continue
        first = last = row
        while first and not _crosses(lines[first - 1], gutter):
            first -= 1
        while last + 1 < len(lines) and not _crosses(lines[last + 1], gutter):
            last += 1
        left, right = _sides(lines[first : last + 1], gutter)
        if left:
            return lines[:first] + _in_order(left + right) + _in_order(lines[last + 1 :])
    return lines


def _crosses(line: Line, gutter: float) -> bool:
    """A whole table's header or row ends the panels too, though it may have a gap there."""
    if any(cell[0].x0 < gutter < cell[-1].x1 for cell in line.cells):
        return True
    right = [pieces for pieces in line.pieces if pieces[0].x0 >= gutter]
    if not right or len(right) == len(line.pieces):
        return False
    if len(line.columns) > 2:
        return not _second_start(line)
    return all(piece.kind != "text" for piece in right[0]) and not markers_named(right[0][0].text)


def _second_start(line: Line) -> float | None:
    """Where a second name stands, after the first one's result and before its own."""
    names = [column for column in line.columns if column.role == "name"]
    results = [column for column in line.columns if column.role in ("result", "range")]
    if len(names) > 1 and len(results) > 1 and results[0].x0 < names[1].x0 < results[-1].x0:
        return names[1].x0
    valued = [place for place, cell in enumerate(line.pieces) if place and _has_value(cell)]
    for place in range(valued[0] + 1, valued[-1]) if valued else ():
        if line.pieces[place][0].kind == "text" and (
            markers_named(text_of(line.cells[place]))
            or _is_translated(line.cells[place], line.pieces[place + 1 :])
        ):
            return line.cells[place][0].x0
    return None


def _is_translated(name: Cell, after: list[list[Piece]]) -> bool:
    """A name in another language is known only with its unit."""
    unit = next((piece.text for cell in after for piece in cell if piece.kind == "unit"), None)
    return bool(unit) and identify(Label(text_of(name), None, unit)) is not None


def _has_value(cell: list[Piece]) -> bool:
    return any(piece.kind in VALUES for piece in cell[:2]) and cell[0].kind != "text"


def _names_two(line: Line, x: float) -> bool:
    return bool(markers_named(text_of(line.cells[0]))) and x > line.cells[0][-1].x1
