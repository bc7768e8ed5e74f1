"""An export's dates, numbers and truth values, after a spreadsheet has written them its own way."""

import datetime as dt
import re
from collections.abc import Iterable

from historian_contracts.errors import HistorianError
from historian_extraction.formats.harvest import SkipError

Placed = Iterable[tuple[str, str]]
"""Cells, each after the name of its row."""

_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](?:\d{4}|\d\d)\b")
_SHORT_YEAR = re.compile(r"(\d\d?[-/.]\d\d?[-/.])(\d\d)")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)*([eE][+-]?\d+)?", re.ASCII)
_MAY_BE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_PLAIN_DIGITS = str.maketrans("−０１２３４５６７８９．", "-0123456789.")
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::(\d\d))?\s*([AP])M", re.IGNORECASE)
_MONTH = "jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_BECAME_A_DATE = re.compile(
    rf"\d\d?[-. ]+(?:{_MONTH})|(?:{_MONTH})[-. ]+\d+|\d+:\d\d:\d\d", re.IGNORECASE
)
# As Excel saves them in English, German, French, Spanish, Italian, Portuguese and Dutch.
_TRUTHS = {
    **dict.fromkeys(("true", "wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar"), True),
    **dict.fromkeys(("false", "falsch", "faux", "falso", "onwaar"), False),
}


def date_order(dates: Placed) -> str | None:
    """One program wrote them all, so one date that can be read only one way settles the rest."""
    orders, doubtful = set(), None
    for where, cell in dates:
        if found := _YEAR_LAST.match(cell):
            first, second = int(found[1]), int(found[2])
            if max(first, second) > 12:
                orders.add("dmy" if first > 12 else "mdy")
            elif first != second:
                doubtful = doubtful or f'{where}: "{cell[:40]}"'
    if doubtful and len(orders) != 1:
        raise HistorianError(
            f"{doubtful} may have the day or the month first. Import again with the dateOrder "
            "option (--date-order) set to dmy or mdy.",
            "ambiguous_date",
        )
    return orders.pop() if len(orders) == 1 else None


def with_century(cell: str, *, is_end: bool) -> str:
    """A record is of a living person's past, though a treatment may end some years ahead."""
    if not (found := _SHORT_YEAR.fullmatch(cell)):
        return cell
    latest = dt.datetime.now(dt.UTC).year + (10 if is_end else 1)
    return f"{found[1]}{latest - (latest - int(found[2])) % 100}"


def decimal_mark(numbers: Placed) -> str:
    """An export is written with points, so only a comma can put that in doubt."""
    marks = set()
    doubtful: dict[str, str] = {}
    for where, cell in numbers:
        if _MAY_BE_THOUSANDS.fullmatch(cell):
            doubtful.setdefault(cell[-4], f'{where}: "{cell}"')
        elif (found := _NUMBER.fullmatch(cell)) and found[1] and cell.count(found[1][0]) == 1:
            marks.add(found[1][0])
    doubt = doubtful.get(",") if len(marks) != 1 else None
    if doubt := doubt or (doubtful.get(".") if "," in marks else None):
        raise HistorianError(
            f"{doubt} may be a decimal or a number in thousands. Import again with the "
            "decimalMark option (--decimal-mark) set to point or comma.",
            "ambiguous_number",
        )
    return "comma" if marks == {","} else "point"


def number(cell: str, mark: str) -> float | str:
    """The cell as it stands, if it is no number."""
    if _BECAME_A_DATE.fullmatch(cell):
        raise SkipError(f'A spreadsheet turned its value into "{cell}". Import the original file.')
    if not _NUMBER.fullmatch(plain := cell.translate(_PLAIN_DIGITS)):
        return cell
    cell = plain
    grouped = _GROUPED.fullmatch(cell)
    thousands = "." if mark == "comma" else ","
    if grouped and (grouped[1] == thousands or not _MAY_BE_THOUSANDS.fullmatch(cell)):
        return float(cell.replace(grouped[1], "").replace(",", "."))
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return cell


def truth(cell: str) -> bool | str:
    return _TRUTHS.get(cell.lower(), cell)


def clock(cell: str) -> str:
    if found := _CLOCK.fullmatch(cell):
        hour = int(found[1]) % 12 + (12 if found[4].upper() == "P" else 0)
        return f"{hour:02}:{found[2]}:{found[3] or '00'}"
    return f"0{cell}" if cell[1:2] == ":" else cell
