"""Names a result that has a block or a card to itself, with the name on a line above it."""

import re
from collections.abc import Sequence

from historian_reports.page import Word
from historian_reports.tables.cells import text_of
from historian_reports.tables.entries import Entry, labelled, labelled_range, role_of
from historian_reports.tables.known import is_known, is_method
from historian_reports.tables.panels import Line
from historian_reports.tables.partings import is_name
from historian_reports.tables.pieces import unit_after_range

_APART = "The number stands apart from its name."
_MOST_LINES = 5
# In heights of a line.
_WIDEST_GAP = 4
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")


def take_title(entry: Entry, lines: Sequence[Line], row: int, free: set[int]) -> bool:
    """Lines such as "Method: …", "Range: …" and "Value" stand between a name and its result."""
    reference: list[Word] = []
    announced = entry.in_block
    for at in range(row - 1, max(row - 1 - _MOST_LINES, -1), -1):
        line = lines[at]
        if lines[at + 1].middle - line.middle > _WIDEST_GAP * line.height:
            break
        if at == row - 1 and _labels_a_result(line, entry):
            announced = True
            continue
        name = labelled(line, "name")
        found = labelled_range(line)
        if not name and (found or ": " in line.text or is_method(line.text)):
            reference = found or reference
            continue
        if at not in free or not is_name(line.pieces[0]):
            break
        lone = bool(reference) and _stands_alone(entry)
        under = at == row - 1 and _is_set_under(entry, line)
        if not (announced or lone or under):
            break
        entry.name = name or line.cells[0]
        free.discard(at)
        if reference and not entry.reference:
            entry.reference = [reference]
            entry.unit = entry.unit or unit_after_range(reference)
        if not (announced or under or _is_on_a_gauge(entry, reference, lines[row + 1 : row + 2])):
            entry.values[0].doubts.append(_APART)
        entry.in_block = announced or under
        return True
    return False


def _labels_a_result(line: Line, entry: Entry) -> bool:
    """ "Value", or a heading such as "Result | Range" that has no column of names."""
    if entry.line.pieces[0][0] is not entry.values[0].piece:
        return False
    return role_of(line.cells[0]) == "result" and all(map(role_of, line.cells))


def _stands_alone(entry: Entry) -> bool:
    return all(cell[0].kind in ("flag", "unit") for cell in entry.line.pieces[1:])


def _is_set_under(entry: Entry, title: Line) -> bool:
    """A number with its unit, flush under a known name."""
    value = entry.values[0].piece
    flush = abs(value.x0 - title.cells[0][0].x0) < 4 and value.kind in ("number", "bound")
    ranged = entry.reference or role_of(entry.line.cells[-1]) == "range"
    return bool(flush and entry.unit and ranged and is_known(text_of(title.cells[0])))


def _is_on_a_gauge(entry: Entry, reference: list[Word], below: Sequence[Line]) -> bool:
    """The bar under a card's result is marked with the range's limits, which are no result."""
    if not below or entry.page.scanned:
        return False
    marks = _figures(below[0].text)
    bare = all(piece.kind == "number" for cell in below[0].pieces for piece in cell)
    return bare and marks <= _figures(text_of(reference))


def _figures(text: str) -> set[str]:
    """The bar has 0.6 for the range's 0.60."""
    return {re.sub(r"[.,]0*$|(?<=[.,]\d)0+$", "", figure) for figure in _FIGURE.findall(text)}
