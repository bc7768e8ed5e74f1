"""Reads one line as a name, its results, a unit, a range and a flag."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from historian_record.catalogue import markers_named
from historian_reports.page import Page, Word
from historian_reports.tables.cells import text_of
from historian_reports.tables.details import details_of
from historian_reports.tables.headers import Header
from historian_reports.tables.lexicon import key_of, meanings
from historian_reports.tables.panels import Line
from historian_reports.tables.partings import partings_of, without_footnote
from historian_reports.tables.pieces import Piece, kind_of
from historian_reports.tables.values import Value, values_in

_FOOTNOTE = re.compile(r"(?:(?<=[^\d\s]{2}) ?0\d| ?[º°][\d¹²³]?| 0[¹²³]?)$")
# British practices print a code after the name, as in "Serum sodium level (XE2q0)".
_READ_CODE = re.compile(r" \((?:X[A-Za-z][A-Za-z\d]{3}|4[\dA-Za-z]{2}[\w.]\.)\)$")
_UNIT_IN_NAME = re.compile(r"(.+?),? ?[(\[]([^()\[\]]+)[)\]]|(.+), (\S+/\S+)")


@dataclass(slots=True)
class Entry:
    """A line that may be a result. `name` is empty where it stands in another line."""

    page: Page
    line: Line
    header: Header | None
    name: list[Word]
    values: list[Value]
    unit: str | None = None
    # The range with its labels, which may go on in the lines below.
    reference: list[list[Word]] = field(default_factory=list)
    # The name and the value are parted by a space alone.
    run_on: bool = False
    # Words that were given no meaning.
    strays: int = 0
    in_block: bool = False
    in_comment: bool = False
    specimen: str | None = None


def entry_of(page: Page, line: Line, header: Header | None) -> Entry | None:
    if len(line.pieces) == 1 and len(line.pieces[0]) == 1 and line.pieces[0][0].kind == "text":
        return None
    for name, rest, run_on in partings_of(line, header):
        rest = _without_the_whole(name, rest)
        if values := values_in(rest, header):
            # In a block of "Result: 5.2" and "Range: 3.9 - 5.5", the name is the line above.
            in_block = role_of(name) == "result"
            name = [] if in_block else without_footnote(name)
            entry = Entry(page, line, header, name, values, run_on=run_on and not in_block)
            entry.in_block = in_block
            details = details_of(values, rest, header)
            entry.unit, entry.strays = details.unit, details.strays
            entry.reference = [details.reference] if details.reference else []
            return entry
    return None


def _without_the_whole(name: list[Word], rest: list[Piece]) -> list[Piece]:
    """Above a differential, the white cells are "100 %" before they are counted."""
    if len(rest) < 3 or rest[0].text not in ("100", "100,0", "100.0"):
        return rest
    counted = rest[1].text == "%" and rest[2].kind == "number"
    white = counted and any(marker.code == "wbc" for marker in markers_named(text_of(name)))
    return rest[2:] if white else rest


def role_of(label: Sequence[Word]) -> str | None:
    key, listed = key_of(text_of(label)), meanings("columns")
    roles = {listed.get(word) for word in key.split()}
    return listed.get(key) or (roles.pop() if len(roles) == 1 else None)


def labelled(line: Line, role: str) -> list[Word]:
    """What follows a label such as "Test name:" or "Units:"."""
    words = [word for cell in line.cells for word in cell]
    count = next((n for n, word in enumerate(words[:3], 1) if word.text[-1] == ":"), 0)
    return words[count:] if count and role_of(words[:count]) == role else []


def labelled_range(line: Line) -> list[Word]:
    """What follows the label of "Reference range: 70 - 99", in a line of its own."""
    words = [word for cell in line.cells for word in cell]
    for count in range(min(4, len(words) - 1), 0, -1):
        last = words[count - 1].text
        if (key_of(last) or last == ":") and role_of(words[:count]) == "range":
            # "Desirable: <200" is one of several ranges, and keeps its label.
            keeps = key_of(words[0].text) == "desirable"
            return words if keeps else words[count:]
    return []


def name_and_unit(entry: Entry) -> tuple[str, str | None]:
    name, unit = _as_printed(entry)
    if not entry.page.scanned:
        return name, unit
    # OCR runs a footnote's number into the name, and can't tell the l of g/l from I or 1.
    bare = _FOOTNOTE.sub("", name)
    if bare not in ("", name) and (markers_named(bare) or not markers_named(name)):
        name = bare
    if unit:
        unit = re.sub(r"(?<=/)([dmuµμ]?)[I1]$", r"\1l", unit)
        unit = re.sub(r"^([muµμ]?)l(?=U/)", r"\1I", unit)
    return name, unit


def _as_printed(entry: Entry) -> tuple[str, str | None]:
    """The unit may be printed in the name, as in "Albumin (g/L)"."""
    name = text_of(entry.name).strip(" :*•·-–.=")
    if text_of(entry.name).endswith(".") and text_of(entry.name)[-2:-1].isalpha():
        name += "."
    name = _READ_CODE.sub("", name)
    if entry.unit is None and (found := _UNIT_IN_NAME.fullmatch(name)):
        unit = found[2] or found[4]
        if kind_of(unit) == "unit" and ("/" in unit or unit in ("%", "fL", "fl", "pg", "s")):
            return found[1] or found[3], unit
    return name, entry.unit
