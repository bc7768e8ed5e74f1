"""An app's tables in a file, and the dates and numbers in their cells."""

import datetime as dt
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from historian_extraction.formats.harvest import Harvest, SkipError
from historian_extraction.formats.sheets.days import Days as Calendar
from historian_extraction.formats.sheets.grid import Cell, tidy
from historian_extraction.formats.tables import Rows
from historian_extraction.formats.upload import Upload
from historian_extraction.formats.wearables.vocabulary import App, header_key, vocabulary

_DATED_BY = ("date", "start", "end", "wake", "workout_start")
_GROUPED = re.compile(r"([1-9]\d{0,2}([,.' \u2019])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_PLAIN = re.compile(r"\+?(\d+(?:[.,]\d*)?|[.,]\d+)(e[-+]?\d\d?)?", re.IGNORECASE)
_IN_HOURS = re.compile(r"\((h|hrs?|hours|std\.?)\)", re.IGNORECASE)


@dataclass
class Table:
    app: App
    title: str
    headers: list[str]
    rows: list[tuple[int, list[str]]] = field(default_factory=list)

    def __post_init__(self) -> None:
        roles = reversed(list(enumerate(map(self.app.role, self.headers))))
        self.places = {role: place for place, role in roles if role and role != "other"}

    def cell(self, cells: list[str], role: str) -> str:
        place = self.places.get(role, len(cells))
        text = tidy(unicodedata.normalize("NFKC", cells[place])) if place < len(cells) else ""
        return "" if text.casefold() in vocabulary().blank else text

    def dates(self, number: int, cells: list[str]) -> dict[str, Cell]:
        texts = {role: self.cell(cells, role) for role in _DATED_BY}
        return {role: Cell(text, number, self.places[role]) for role, text in texts.items() if text}

    def header(self, role: str) -> str:
        return self.headers[self.places[role]]


@dataclass(frozen=True)
class Row:
    where: str
    table: Table
    cells: list[str]
    moments: dict[str, dt.datetime]
    values: dict[str, float]


def tables_in(rows: Rows, app: App, is_header: Callable[[list[str], str], bool]) -> list[Table]:
    """A table runs from its header to the next header, or to one of the app's section titles."""
    tables: list[Table] = []
    title, is_open = "", False
    for number, cells in enumerate(rows, 1):
        filled = [cell for cell in cells if cell]
        if len(filled) == 1 and (key := header_key(filled[0]).rstrip("0123456789")) in app.titles:
            title, is_open = key, False
        elif filled and not filled[0][0].isdigit() and is_header(cells, title):
            tables.append(Table(app, title, cells))
            is_open = True
        elif is_open and filled:
            tables[-1].rows.append((number, cells))
    return tables


def read_rows(tables: Sequence[Table], upload: Upload, harvest: Harvest) -> Iterator[Row]:
    """Each row once, with its figures in the record's units."""
    dates = (cell for one in tables for row in one.rows for cell in one.dates(*row).values())
    calendar = Calendar(dates, upload.time_zone, upload.options.date_order)
    seen = set()
    for table in tables:
        for number, cells in table.rows:
            where = f"Row {number}"
            if (told := (*table.headers, *cells)) in seen:
                continue
            seen.add(told)
            if _is_a_remark(cells):
                harvest.skip(where, "It is a remark or a total, and not a day.", lost=False)
                continue
            with harvest.attempt(where):
                if any(cells[len(table.headers) :]):
                    raise SkipError("It has more cells than the header, so they may be misplaced.")
                moments = {r: _moment(c, calendar) for r, c in table.dates(number, cells).items()}
                if not moments:
                    raise SkipError("It has no date.")
                yield Row(where, table, cells, moments, _values(table, cells, where, harvest))


def _is_a_remark(cells: list[str]) -> bool:
    first = header_key(next(filter(None, cells)))
    return first in vocabulary().totals or not any(re.match(r"\W*\d", cell) for cell in cells)


def _moment(cell: Cell, calendar: Calendar) -> dt.datetime:
    moment = calendar.read(cell)
    if moment.precision != "day":
        raise SkipError(f"{cell.quoted} does not give the day.")
    return dt.datetime.combine(moment.date, moment.time or dt.time())


def _values(table: Table, cells: list[str], where: str, harvest: Harvest) -> dict[str, float]:
    values = {}
    for role in table.places:
        figure = vocabulary().figures.get(role)
        if figure is None or not (text := table.cell(cells, role)):
            continue
        header = table.header(role)
        per = 1 if figure.unit == "h" and _IN_HOURS.search(header) else table.app.per.get(role, 1)
        value = number_in(text, figure.most * per)
        if value is None or (figure.whole and not value.is_integer()):
            harvest.skip(f"{where}, {header}", f'"{text[:40]}" is not a value that this can have.')
        elif value or figure.grows:
            values[role] = value / per
    return values


def number_in(text: str, most: float) -> float | None:
    """No column holds both 1.234 and 1234, so `most` settles which mark is the decimal one."""
    text = " ".join(text.removesuffix("%").split())
    if grouped := _GROUPED.fullmatch(text):
        value = float(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
        if value <= most:
            return value
    if _PLAIN.fullmatch(text) and (value := float(text.replace(",", "."))) <= most:
        return value
    return None
