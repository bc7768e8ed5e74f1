"""A sheet as the layouts see it: only the cells that hold something."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from historian_extraction.formats.harvest import storable

# Full-width digits and signs become plain ones, and invisible marks go.
_PLAIN: dict[int, int | None] = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_PLAIN |= dict.fromkeys((0x200B, 0x200E, 0x200F, 0xFEFF))


class Cell(NamedTuple):
    text: str
    row: int
    column: int
    sheet: str = ""
    is_number: bool = False
    """Stored as a number, so its point is a decimal point whatever the rest of the file does."""
    is_stored_date: bool = False

    @property
    def where(self) -> str:
        letters, rest = "", self.column + 1
        while rest:
            rest, letter = divmod(rest - 1, 26)
            letters = chr(ord("A") + letter) + letters
        place = f"{letters}{self.row} (row {self.row})" if self.row else "its name"
        return f'Sheet "{self.sheet}", {place}' if self.sheet else f"Cell {place}"

    @property
    def quoted(self) -> str:
        return f'"{self.text[:60]}"'

    def saying(self, text: str) -> "Cell":
        return self._replace(text=text)


@dataclass(slots=True)
class Row:
    number: int
    cells: dict[int, Cell]
    """By column, from left to right. A merged cell is in each place that it covers."""
    width: int = 0

    def own(self, column: int) -> Cell | None:
        """Not the rest of a merged cell: a value that spans two places is one value."""
        cell = self.cells.get(column)
        return cell if cell and (cell.row, cell.column) == (self.number, column) else None

    def distinct(self) -> list[Cell]:
        return list(dict.fromkeys(self.cells.values()))


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    rows: list[Row]
    is_comma_separated: bool = False


def tidy(text: str) -> str:
    """One line, without the marks that keep a spreadsheet from reading text as a number."""
    text = unicodedata.normalize("NFC", storable(text)).translate(_PLAIN)
    text = " ".join(text.split())
    if text.startswith('="') and text.endswith('"'):
        return text[2:-1].strip()
    return text[1:] if text[:1] == "'" and text[1:2] not in ("", "'") else text


def sheet_of(lines: list[list[str]], is_comma_separated: bool) -> Sheet:
    rows = []
    for number, line in enumerate(lines, 1):
        texts = enumerate(map(tidy, line))
        if cells := {column: Cell(text, number, column) for column, text in texts if text}:
            rows.append(Row(number, cells, len(line)))
    return Sheet("", rows, is_comma_separated)
