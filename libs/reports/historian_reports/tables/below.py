"""Gives a result the ranges and the unit that are printed in the lines below it."""

from collections.abc import Sequence

from historian_reports.page import Word
from historian_reports.tables.cells import text_of
from historian_reports.tables.entries import Entry, labelled, labelled_range, role_of
from historian_reports.tables.known import is_known, is_method
from historian_reports.tables.lexicon import begins_with
from historian_reports.tables.panels import Line
from historian_reports.tables.pieces import kind_of, unit_after_range


def extend_ranges(lines: Sequence[Line], entries: list[Entry | None]) -> None:
    """Ranges by sex or age go on in the lines below their result."""
    owner: Entry | None = None
    for row, (line, entry) in enumerate(zip(lines, entries, strict=True)):
        step = (line.middle - lines[row - 1].middle) / max(line.height, lines[row - 1].height)
        close = 0 < step < 2
        # A blank line may part a result from a range that is labelled.
        near = close or (0 < step < 3.5 and bool(owner and not owner.reference))
        more = labelled_range(line) if owner and near else []
        if owner and (more or (close and (more := _more_ranges(line, entry, owner)))):
            if not owner.reference:
                owner.unit = owner.unit or unit_after_range(more)
            owner.reference.append(more)
            entries[row] = None
        elif owner and close and not owner.unit and (unit := _unit_below(line, owner)):
            owner.unit = unit
        elif entry:
            owner = owner if role_of(entry.name) == "previous" else entry
        elif not (close and (is_method(line.text) or _names_the_sample(line))):
            owner = None


def _names_the_sample(line: Line) -> bool:
    return ":" in line.text and begins_with(line.text, "samples")


def _more_ranges(line: Line, entry: Entry | None, owner: Entry) -> list[Word]:
    if not owner.reference:
        if entry and entry.name:
            return []
        return _under_its_label(line, owner.line.cells[-1]) or _under_the_name(line, owner)
    if entry and _stands_as_a_result(entry, owner):
        return []
    left, right = owner.reference[0][0].x0, owner.reference[0][-1].x1
    start = left - 60
    if entry and owner.name:
        start = max(start, owner.name[0].x0 + 20)
    under = [cell for cell in line.pieces if start < cell[0].x0 < right and cell[-1].x1 > left]
    pieces = [piece for cell in under for piece in cell]
    if not any(piece.kind in ("range", "bound") or ":" in piece.text for piece in pieces):
        return []
    # Another test, with a range and no result.
    if under[0] is not line.pieces[0] and is_known(text_of(line.cells[0])):
        return []
    return [word for piece in pieces for word in piece.words]


def _under_the_name(line: Line, owner: Entry) -> list[Word]:
    """Where one column is headed both "Component" and "Ref range"."""
    cell = line.pieces[0]
    bare = cell[0].kind in ("range", "bound") and all(piece.kind == "unit" for piece in cell[1:])
    if not (bare and len(line.cells) == 1 and owner.name and owner.values[0].placed):
        return []
    return line.cells[0] if abs(cell[0].x0 - owner.name[0].x0) < 8 else []


def _unit_below(line: Line, owner: Entry) -> str | None:
    """After the label "Units:", or wrapped under the range."""
    words = labelled(line, "unit")
    if not words and owner.reference and len(line.cells) == 1 and "/" in line.text:
        under = abs(line.cells[0][0].x0 - owner.reference[0][0].x0) < 8
        words = line.cells[0] if under else []
    return text_of(words) if words and kind_of(text_of(words)) == "unit" else None


def _under_its_label(line: Line, label: list[Word]) -> list[Word]:
    """The result's line ends in "Reference value", and the figures are below."""
    last = line.pieces[-1]
    ranged = any(piece.kind in ("range", "bound") for piece in last)
    under = last[0].x0 < label[-1].x1 and label[0].x0 < last[-1].x1
    return line.cells[-1] if ranged and under and role_of(label) == "range" else []


def _stands_as_a_result(entry: Entry, owner: Entry) -> bool:
    start = owner.reference[0][0].x0
    return (
        entry.values[0].placed
        or not start - 5 < entry.values[0].piece.x0 < start + 150
        or (
            bool(entry.name)
            and entry.name[0].x0 < start - 60
            and entry.values[0].piece.kind == "number"
        )
    )
