"""What the lines above a result say about it: titles, section rows and the date of its block."""

from historian_extraction.formats.sheets.date_spellings import date_in
from historian_extraction.formats.sheets.grid import Cell, Row
from historian_extraction.formats.sheets.headings import DATES, is_marker, kind_of
from historian_extraction.formats.sheets.layout import Table
from historian_extraction.formats.sheets.values import looks_like_result
from historian_extraction.formats.sheets.words import is_one_of

_LABELLED = ("lab", "doctor", "patient", "specimen")


class Context:
    def __init__(self, table: Table) -> None:
        self.about: dict[str, Cell] = {}
        self.marker: Cell | None = None
        """For a table of dates and values, the marker that its title names."""
        self.is_from_a_title = False
        self._of_the_block: list[str] = []
        self._rank = len(DATES)
        self._parent = ""
        self._rows_name_markers = False
        self._section_is_new = self._section_spans_days = False
        if name := table.sheet.name:
            self._read(Cell(name, 0, 0, name))
        for row in table.titles:
            cells = row.distinct()
            for before, cell in zip([None, *cells], cells, strict=False):
                self._read(cell, before)
        if table.of_kind(*DATES):
            # Over a column of dates, a title's date is only when the sheet was made.
            self.about.pop("date", None)
            self.is_from_a_title = False

    def takes(self, row: Row) -> bool:
        """Whether the row heads the rows below it."""
        first, *rest = row.distinct()
        self._parent = self._parent if rest else first.text
        is_labelled = len(rest) == 1 and kind_of(first.text) in (*DATES, "patient")
        if is_labelled or not (rest or is_marker(first.text) or looks_like_result(first.text)):
            self._rank = len(DATES)
            self._read(*reversed(row.distinct()))
            return True
        return False

    def start_day(self, date: Cell, about: dict[str, Cell]) -> None:
        """`about` is what the block's first row says for all of its rows."""
        self._turn_to(date)
        for kind in self._of_the_block:
            self.about.pop(kind, None)
        self._of_the_block = [k for k in ("time", "lab", "doctor", "patient") if k in about]
        self.about |= {kind: about[kind] for kind in self._of_the_block}
        self.is_from_a_title = False

    def takes_marker(self, row: Row) -> bool:
        """In a table with no column of names, a row of one cell names what follows."""
        first, *rest = row.distinct()
        if rest or date_in(first.text) or looks_like_result(first.text):
            return False
        # Under a title that names the marker, such rows are only sections: "January".
        self._rows_name_markers |= is_marker(first.text)
        if not self._rows_name_markers:
            return False
        self.marker = first
        return True

    def in_full(self, name: Cell | None) -> Cell | None:
        """Under a row that says only "Bilirubin", "Direct" is direct bilirubin."""
        if name and self._parent and not is_marker(name.text):
            both = f"{self._parent} {name.text}"
            return name.saying(both) if name.text[0].isalpha() and is_marker(both) else name
        return name

    def for_a_result(self) -> dict[str, Cell]:
        self._section_is_new = False
        return self.about

    def _turn_to(self, date: Cell) -> None:
        """A section that began in the middle of a day ends with that day."""
        if "date" not in self.about or self.about["date"].text != date.text:
            self._section_spans_days |= self._section_is_new
            if not self._section_spans_days:
                self.about.pop("section", None)
        self.about["date"] = date

    def _read(self, cell: Cell, before: Cell | None = None) -> None:
        label, colon, said = cell.text.partition(": ")
        if not colon:
            label, said = before.text if before else "", cell.text
        kind, date = kind_of(label) if label else None, date_in(cell.text)
        if kind == "name" and not (is_marker(said) or date):
            kind = "patient"
        if kind in _LABELLED and not date:
            self.about[kind or ""] = cell.saying(said)
        elif date:
            self._read_date(cell.saying(date), kind or kind_of(cell.text))
        elif before is None or kind == "name":
            kept = (word for word in said.split() if not is_one_of("in_titles", word))
            if named := next(filter(is_marker, (said, " ".join(kept))), None):
                self.marker = cell.saying(named)
            self.about["section"] = cell
            self._section_is_new, self._section_spans_days = True, False

    def _read_date(self, date: Cell, kind: str | None) -> None:
        rank = DATES.index(kind) if kind in DATES else 1
        if kind not in ("other", "summary") and rank <= self._rank:
            self._turn_to(date)
            self._rank, self.is_from_a_title = rank, True


def date_of(table: Table, row: Row, left_of: int | None = None) -> Cell | None:
    """The day of collection before any other. Tables side by side each have a date column."""
    places = table.of_kind(*DATES)
    if not places:
        return _from_parts(table, row)
    alike = [at for at in places if table.columns[at].kind == table.columns[places[0]].kind]
    if left_of is not None and alike[1:]:
        return row.cells.get(max((at for at in alike if at < left_of), default=alike[0]))
    return row.cells.get(places[0])


def _from_parts(table: Table, row: Row) -> Cell | None:
    parts = [row.cells[at] for at in table.of_kind("year", "month", "day") if at in row.cells]
    return parts[0].saying("-".join(part.text for part in parts)) if len(parts) == 3 else None
