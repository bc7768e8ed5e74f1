"""Goes down the pages, and keeps track of the header, the section and the comments."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from historian_reports.page import Page, Word
from historian_reports.tables.below import extend_ranges
from historian_reports.tables.cells import text_of
from historian_reports.tables.entries import Entry, entry_of
from historian_reports.tables.headers import Column, Header, header_of, stacked
from historian_reports.tables.known import is_known
from historian_reports.tables.lexicon import begins_with, key_of, meanings_in, phrases
from historian_reports.tables.names import join_names
from historian_reports.tables.panels import Line, lines_in_order

_LONGEST_TITLE = 7


@dataclass(slots=True)
class _Place:
    # The latest last. They hold over a page's end, since a table may go on without one.
    headers: list[Header] = field(default_factory=list)
    in_comment: bool = False
    specimen: str | None = None
    # The test that a table with no names is about: its lines are dates.
    title: list[Word] = field(default_factory=list)


def entries_of(pages: Sequence[Page]) -> list[Entry]:
    place, found = _Place(), []
    for page in pages:
        lines = lines_in_order(page.words)
        entries = _read(page, lines, place)
        _follow_neighbours(entries)
        extend_ranges(lines, entries)
        join_names(lines, entries)
        found += [entry for entry in entries if entry and entry.name]
    return found


def _read(page: Page, lines: Sequence[Line], place: _Place) -> list[Entry | None]:
    entries: list[Entry | None] = []
    place.in_comment = False
    while len(entries) < len(lines):
        header, count = _header_at(lines, len(entries))
        if header:
            place.headers = [*place.headers[-2:], header]
            place.in_comment = False
            above = lines[len(entries) - 1].cells[0] if entries and not entries[-1] else []
            place.title = above if is_known(text_of(above)) and not header.having("name") else []
            if (first := lines[len(entries)]).columns[0].role == "unknown":
                # The section's title stands in for the heading of the names.
                _note_specimen(text_of(first.cells[0]), place)
            entries += [None] * count
            continue
        line = lines[len(entries)]
        entry = entry_of(page, line, _header_over(line, place.headers))
        if begins_with(text_of(line.cells[0]), "comments"):
            place.in_comment = True
        elif entry:
            if entry.reference and entry.name and not entry.run_on and entry.unit:
                place.in_comment = False
            if not entry.name and line.pieces[0][0].kind == "date":
                entry.name = place.title
            entry.in_comment, entry.specimen = place.in_comment, place.specimen
        else:
            _note_title(line, place)
        entries.append(entry)
    return entries


def _header_at(lines: Sequence[Line], row: int) -> tuple[Header | None, int]:
    """With the number of lines that it takes."""
    columns, count = lines[row].columns, 1
    if not columns:
        return None, 0
    for above, line in zip(lines[row : row + 2], lines[row + 1 : row + 3], strict=False):
        near = 0 < line.middle - above.middle < 2 * line.height
        whole = header_of(columns) and line.columns and line.columns[0].role == "unknown"
        if (
            not near
            or not line.columns
            or whole
            or (len(columns) < 2 and columns[0].role == "name")
        ):
            break
        if (lower := header_of(line.columns)) and _is_a_title(columns, lower):
            break
        columns, count = stacked(columns, line.columns), count + 1
    header = header_of(columns)
    # "Laboratory test results" is a title.
    if len(columns) < 3 and all(len(line.cells) == 1 for line in lines[row : row + count]):
        return None, 0
    if (
        header
        and not header.having("unit", "range", "name")
        and not any(_fills(line, header) for line in lines[row + count : row + count + 5])
    ):
        return None, 0
    return header, count


def _is_a_title(upper: Sequence[Column], lower: Header) -> bool:
    """Such as "Results, 15 Aug 2024" over the names: it is no part of the headings below it."""
    over_names = any(
        column.role in ("result", "dated") and column.x0 < name.x1 and name.x0 < column.x1
        for name in lower.having("name")
        for column in upper
    )
    return over_names or any(column.role == "unknown" for column in upper)


def _fills(line: Line, header: Header) -> bool:
    """Dates alone may be those of collection and printing: a header has figures under it."""
    figures = [p for cell in line.pieces[1:] for p in cell if p.kind in ("number", "bound")]
    filled = [
        c for c in header.having("dated", "result") if any(c.distance(p) < 5 for p in figures)
    ]
    return len(filled) >= (2 if header.having("dated") else 1)


def _header_over(line: Line, headers: Sequence[Header]) -> Header | None:
    """The latest, unless it is that of the panel beside this one."""
    start = line.cells[0][0].x0
    for header in reversed(headers):
        left, right = header.columns[0], header.columns[-1]
        if start < right.x1 + 10 and (left.role != "name" or line.cells[-1][-1].x1 > left.x0):
            return header
    return None


def _note_title(line: Line, place: _Place) -> None:
    words = [word for cell in line.cells for word in cell]
    text = line.text
    if len(words) > _LONGEST_TITLE or text.endswith("."):
        return
    stands_out = words[0].bold or text.isupper()
    if stands_out and len(line.cells) == 1:
        place.in_comment = False
    if not phrases("explaining").isdisjoint(key_of(text).split()):
        place.in_comment = True
    if stands_out or len(words) < 4:
        _note_specimen(text, place)


def _note_specimen(text: str, place: _Place) -> None:
    if (named := meanings_in(text, "specimens")) and not is_known(text):
        place.specimen = "urine" if named - {"usual"} == {"urine"} else None


def _follow_neighbours(entries: list[Entry | None]) -> None:
    """With no header, "<5" is a range if it stands where the nearest number has its range."""
    bare = [
        (row, e) for row, e in enumerate(entries) if e and e.name and not (e.header or e.run_on)
    ]
    guides = [(row, e) for row, e in bare if e.reference and e.values[0].piece.kind == "number"]
    for row, entry in bare:
        own = entry.values[0].piece
        alike = [
            (abs(at - row), e) for at, e in guides if abs(e.name[0].x0 - entry.name[0].x0) < 24
        ]
        if own.kind not in ("bound", "worded") or not alike:
            continue
        guide = min(alike, key=lambda pair: pair[0])[1]
        value, reference = guide.values[0].piece, guide.reference[0]
        results = Column("result", value.x0, value.x1)
        ranges = Column("range", reference[0].x0, reference[-1].x1)
        if ranges.distance(own) < 0 and results.distance(own) > 10:
            entries[row] = entry_of(entry.page, entry.line, Header((results, ranges)))
