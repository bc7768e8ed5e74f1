"""Whether 1,204 is about one or about a thousand, settled for the whole file."""

import re
from collections.abc import Iterable, Sequence

from historian_contracts.errors import HistorianError
from historian_extraction.formats.sheets.date_spellings import is_mangled
from historian_extraction.formats.sheets.grid import Cell
from historian_record.catalogue import identify
from historian_record.printed import DecimalMark
from historian_record.reader import Label
from historian_record.units import convert

# Not the 1.73 of mL/min/1.73m², which is written so everywhere.
_NUMBER = re.compile(r"(?<![\d.,/^])\d*(?:[.,]\d+)+")
_EITHER = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_ROUND_THOUSANDS = re.compile(r"[1-9]\d\d?[.,]000")
_SPACED = re.compile(r"(?<![\d.,^*/])[1-9]\d{0,2}(?: \d{3})+(?![\d/])")
_MARKS: dict[str, DecimalMark] = {"point": ".", "comma": ","}


class Decimals:
    def __init__(
        self,
        cells: Iterable[Cell],
        counts: Iterable[Cell],
        option: str | None,
        plain_csv: bool,
        is_padded: bool = False,
    ) -> None:
        """`counts` hold whole numbers. `plain_csv` is a file with commas between its cells."""
        numbers = list(_numbers(cells))
        # Nobody writes 250 as 250,000, unless the whole file has three decimal places.
        rounded = () if is_padded else filter(_ROUND_THOUSANDS.fullmatch, numbers)
        self._shown = set(filter(None, map(_mark_shown_by, numbers))) or {
            _other_than(number[-4]) for number in rounded
        }
        self._counts = set(counts)
        self._option = _MARKS.get(option or "")
        self._plain_csv = plain_csv and not is_padded

    def mark_for(self, cell: Cell) -> DecimalMark | None:
        """None where either mark gives the same number."""
        if cell.is_number:
            return "."
        numbers = _NUMBER.findall(ungrouped(cell.text))
        doubtful = next((number for number in numbers if _EITHER.fullmatch(number)), None)
        if doubtful is None or self._option:
            return self._option
        if cell in self._counts:
            return _other_than(doubtful[-4])
        shown = set(filter(None, map(_mark_shown_by, numbers))) or self._shown
        if len(shown) == 1:
            return min(shown)
        if not shown and self._plain_csv and "." in doubtful:
            return "."
        small, large = doubtful.replace(",", "."), re.sub("[.,]", "", doubtful)
        both = ", and the file has numbers of both kinds" if shown else ""
        raise HistorianError(
            f"{cell.where}: {cell.quoted} may mean {small} or {large}{both}. Import again with "
            "the decimalMark option (--decimal-mark) set to point or comma.",
            "ambiguous_number",
        )


def may_be_padded(results: Sequence[tuple[Cell, Label]]) -> bool:
    """A database may give every result three decimal places: 120.000 is then 120."""
    numbers = [(cell.text, label) for cell, label in results if cell.text[0].isdigit()]
    return all(re.match(r"\d+[.,]\d{3}(?![\d.,])", text) for text, _ in numbers) and any(
        _ROUND_THOUSANDS.match(text) and not _runs_to_thousands(label) for text, label in numbers
    )


def _runs_to_thousands(label: Label) -> bool:
    """Steps, and cells that are counted by the microlitre."""
    marker = identify(label)
    if marker is None or marker.code == "steps":
        return marker is not None
    per_microlitre = convert(1, label.unit or marker.unit, "/uL", marker)
    return per_microlitre == 1 if label.unit else per_microlitre is not None


def ungrouped(text: str) -> str:
    """Within one cell, "1 204" is one number."""
    return _SPACED.sub(lambda number: number[0].replace(" ", ""), text)


def _numbers(cells: Iterable[Cell]) -> Iterable[str]:
    for text in {cell.text for cell in cells if not cell.is_number}:
        if not is_mangled(text):
            yield from _NUMBER.findall(ungrouped(text))


def _mark_shown_by(number: str) -> DecimalMark | None:
    last: DecimalMark = "." if number.rfind(".") > number.rfind(",") else ","
    if number.count(last) > 1:
        return _other_than(last) if re.fullmatch(r"\d+([.,]\d{2,3})+[.,]\d{3}", number) else None
    return None if _EITHER.fullmatch(number) else last


def _other_than(mark: str) -> DecimalMark:
    return "," if mark == "." else "."
