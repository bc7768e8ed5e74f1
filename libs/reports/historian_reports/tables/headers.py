"""Finds the line that names a table's columns, and which column a piece is in."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache

from historian_reports.tables.cells import Cell, text_of
from historian_reports.tables.lexicon import key_of, meanings
from historian_reports.tables.pieces import Piece
from historian_reports.tables.shapes import is_date

_LONGEST = 5
_TIME = re.compile(r"\d{1,2}[:h]\d\d(?::\d\d)?")
_AGO = re.compile(r"\d{1,2} (?:h|hr|d|wk|mo|yr)s? ago")
_FIGURE = re.compile(r"[<>(]?\d[\d.,-]*[)%]?")
# Where a heading of two lines says two things, the earlier of these wins.
_STRENGTH = ("previous", "low", "high", "range", "unit", "result", "dated", "flag", "name")


@dataclass(frozen=True, slots=True)
class Column:
    # A heading of `columns` in words.yaml, or "dated", "ago" or "unknown".
    role: str
    x0: float
    x1: float
    date: str | None = None

    def distance(self, piece: Piece) -> float:
        """Below zero where the piece is under the heading."""
        return max(self.x0, piece.x0) - min(self.x1, piece.x1)


@dataclass(frozen=True, slots=True)
class Header:
    columns: tuple[Column, ...]

    def having(self, *roles: str) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def holds(self, piece: Piece, role: str) -> bool:
        column = self.column_of(piece)
        return column.role == role and column.distance(piece) < 0

    def column_of(self, piece: Piece, but: Collection[str] = ()) -> Column:
        columns = [column for column in self.columns if column.role not in but]
        return min(columns or self.columns, key=lambda column: column.distance(piece))


@cache
def heading_words() -> frozenset[str]:
    """Those that a heading may begin with."""
    listed = meanings("columns")
    return frozenset(listed) | {phrase.partition(" ")[0] for phrase in listed}


def columns_in(cells: Sequence[Cell]) -> list[Column]:
    """None at all if the line holds a figure, or is mostly other words."""
    columns: list[Column] = []
    for cell in cells:
        found = _columns_of(cell)
        if found is None:
            return []
        if len(found) == 1 and columns and _is_its_date(columns[-1], found[0]):
            _add(columns, found[0])
        else:
            columns += found
    unknown = sum(column.role == "unknown" for column in columns[1:])
    known = sum(column.role != "unknown" for column in columns)
    return columns if known > unknown else []


def _is_its_date(before: Column, column: Column) -> bool:
    """As in "Results | 07/28/18"."""
    dated = before.role == "result" and not before.date and column.role == "dated"
    return dated and column.x0 - before.x1 < 10


def stacked(upper: Sequence[Column], lower: Sequence[Column]) -> list[Column]:
    """The columns of a heading that takes two lines."""
    columns, covered = [], set()
    for column in lower:
        for above in upper:
            if max(above.x0, column.x0) < min(above.x1, column.x1):
                covered.add(above)
                role = next(
                    (role for role in _STRENGTH if role in (above.role, column.role)), above.role
                )
                if column.role == "dated":
                    column = replace(column, role="dated" if role == "dated" else role)
                else:
                    edges = min(above.x0, column.x0), max(above.x1, column.x1)
                    column = Column(role, *edges, above.date)
        columns.append(column)
    columns += [column for column in upper if column not in covered]
    return sorted(columns, key=lambda column: column.x0)


def header_of(columns: Sequence[Column]) -> Header | None:
    columns = _with_one_result(_with_ages_settled(columns))
    roles = [column.role for column in columns]
    results = [column for column in columns if column.role == "result"]
    dates = {column.date for column in columns if column.role in ("dated", "result")} - {None}
    # Beside a column called the result, or the previous one, dates are no cumulative report.
    if len(dates) > 1 and all(column.date for column in results):
        meant = {"result": "dated"}
    else:
        meant = {"dated": "previous" if results else "result"}
    paired = "normal" in roles and roles[roles.index("normal") + 1 :][:1] == ["result"]
    meant["normal"] = "result" if paired and len(results) == 1 and "range" in roles else "range"
    header = Header(tuple(replace(c, role=meant.get(c.role, c.role)) for c in columns))
    others = header.having("name", "unit", "range", "flag", "previous", "low", "high")
    if header.having("dated") or (header.having("result") and others):
        return header
    return _with_unnamed_results(header)


def _with_ages_settled(columns: Sequence[Column]) -> list[Column]:
    """Of "2 d ago" and "1 yr ago", the first is this report's, unless another column is."""
    settled: list[Column] = []
    for column in columns:
        first = all(before.role in ("name", "range", "unit") for before in settled)
        role = "result" if first else "previous"
        settled.append(replace(column, role=role) if column.role == "ago" else column)
    return settled


def _with_one_result(columns: Sequence[Column]) -> Sequence[Column]:
    """A second column of results is an earlier day's, or the same in other units."""
    results = [n for n, column in enumerate(columns) if column.role == "result"]
    if len(results) < 2 or all(columns[n].date for n in results):
        return columns
    if any(columns[n].date for n in results):
        return [
            replace(c, role="previous") if c.role == "result" and c.date else c for c in columns
        ]
    if any(column.role in ("unit", "range") for column in columns[results[0] : results[-1]]):
        own = {column.role for column in columns[: results[-1]]}
        others = [replace(c, role="other") if c.role in own else c for c in columns[results[-1] :]]
        return [*columns[: results[-1]], *others]
    return columns


def _with_unnamed_results(header: Header) -> Header | None:
    """Some reports name the ranges and the earlier results, and leave today's without a heading."""
    named = header.having("unit", "range", "previous")
    if not header.having("previous") or not header.having("range"):
        return None
    before = [column for column in header.columns if column.x1 < named[0].x0]
    left = before[-1].x1 if before else named[0].x0 / 3
    results = Column("result", left, max(left, named[0].x0 - 10))
    return Header((*before, results, *header.columns[len(before) :]))


def _columns_of(cell: Cell) -> list[Column] | None:
    if _AGO.fullmatch(text_of(cell)):
        return [Column("ago", cell[0].x0, cell[-1].x1)]
    columns: list[Column] = []
    start = strays = 0
    while start < len(cell):
        for end in range(min(len(cell), start + _LONGEST), start, -1):
            text = text_of(cell[start:end])
            if role := "dated" if is_date(text) else meanings("columns").get(key_of(text)):
                date = text.strip("()[],:") if role == "dated" else None
                _add(columns, Column(role, cell[start].x0, cell[end - 1].x1, date))
                break
        else:
            if _FIGURE.fullmatch(text):
                return None
            strays += len(key_of(text)) > 3 and not _TIME.fullmatch(text)
            if strays > 3:
                break
        start = end
    if (
        strays > len(columns)
        or not columns
        or any(word.text[-1] == ":" for word in cell[:-1])
        or (cell[-1].text[-1] == ":" and len(columns) > 1)
    ):
        return [Column("unknown", cell[0].x0, cell[-1].x1)]
    if strays and columns[0].role == "dated" and len(columns) == 1:
        return [Column("unknown", cell[0].x0, cell[-1].x1)]
    columns[0] = replace(columns[0], x0=cell[0].x0)
    columns[-1] = replace(columns[-1], x1=cell[-1].x1)
    return columns


def _add(columns: list[Column], column: Column) -> None:
    """ "Previous result and date" is one heading."""
    last = columns[-1] if columns else None
    goes_on = {
        "previous": ("previous", "result", "other", "dated"),
        "result": ("dated",),
        "range": ("range", "normal"),
        "name": ("name",),
    }
    if last and column.role in goes_on.get(last.role, ()):
        columns[-1] = replace(last, x1=column.x1, date=column.date or last.date)
    else:
        columns.append(column)
