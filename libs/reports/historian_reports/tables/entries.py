"""Reads one line as a name, its results, a unit, a range and a flag."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from historian_contracts.events import Flag
from historian_record.catalogue import markers_named
from historian_reports.page import Page, Word
from historian_reports.tables.cells import part_of, text_of
from historian_reports.tables.headers import Header
from historian_reports.tables.lexicon import key_of, meanings
from historian_reports.tables.panels import Line
from historian_reports.tables.pieces import VALUES, Piece, flag_in, kind_of, unit_text
from historian_reports.tables.values import Value, values_in

# In points. A lone number further left counts the lines, or is a code.
_MARGIN = 130
_LETTER = re.compile(r"[A-Za-zÀ-ỹ]")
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
    for name, rest, run_on in _partings(line, header):
        if values := values_in(rest, header):
            # In a block of "Result: 5.2" and "Range: 3.9 - 5.5", the name is the line above.
            in_block = role_of(name) == "result"
            name = [] if in_block else _without_footnote(name)
            entry = Entry(page, line, header, name, values, run_on=run_on and not in_block)
            entry.in_block = in_block
            _describe(entry, rest)
            return entry
    return None


def role_of(label: Sequence[Word]) -> str | None:
    return meanings("columns").get(key_of(text_of(label)))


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
    """The unit may be printed in the name, as in "Albumin (g/L)"."""
    name = text_of(entry.name).strip(" :*•·-–.=")
    if text_of(entry.name).endswith(".") and re.search(r"\b[^\W\d]{1,5}$", name):
        name += "."
    if entry.unit is None and (found := _UNIT_IN_NAME.fullmatch(name)):
        unit = found[2] or found[4]
        if kind_of(unit) == "unit" and ("/" in unit or unit in ("%", "fL", "fl", "pg", "s")):
            return found[1] or found[3], unit
    return name, entry.unit


def is_name(cell: list[Piece]) -> bool:
    text = " ".join(piece.text for piece in cell)
    if not _LETTER.search(text):
        return False
    if cell[0].kind in ("number", "bound", "range") and len(cell) > 1 and cell[1].kind != "text":
        return False
    if any(piece.kind == "text" and _LETTER.search(piece.text) for piece in cell):
        return True
    return cell[0].kind in ("unit", "flag", "smudge") and bool(markers_named(text))


def _partings(line: Line, header: Header | None) -> list[tuple[list[Word], list[Piece], bool]]:
    """The ways to part the name from the rest, the likeliest first."""
    places = [place for place, cell in enumerate(line.pieces) if is_name(cell)]
    named = header.having("name") if header else []
    if header and named and len(places) > 1:
        beside = ("other", "unit", "flag", "result")
        first = line.pieces[places[0]][0]
        if header.column_of(first).role in beside and first.x1 < named[0].x0:
            places = places[1:]
    everything = [piece for cell in line.pieces for piece in cell]
    name_last = bool(header and named and header.having("result", "dated")[0].x0 < named[0].x0)
    if name_last and header:
        places = [p for p in places if named[0].distance(line.pieces[p][0]) < 20] or places
    if not places or (
        places[0] and not name_last and _is_result(line.pieces[places[0] - 1], header)
    ):
        return [([], everything, False)]
    place = places[0]
    name, cell = list(line.cells[place]), line.pieces[place]
    rest = [p for p in everything if p.cell > place or (name_last and p.cell < place)]
    while rest and place + 1 in places[1:2] and _goes_on(name, line.cells[place + 1], header):
        place += 1
        name += line.cells[place]
        cell = cell + line.pieces[place]
        rest = [piece for piece in rest if piece.cell != place]
    if rest and (n := _range_in(cell, header)) and not markers_named(text_of(name)):
        name, cell, rest = [word for p in cell[:n] for word in p.words], cell[:n], cell[n:] + rest
    partings = [(name, rest, False)]
    cuts = [n for n, piece in enumerate(cell) if n and piece.kind in VALUES]
    cuts = [n for n in cuts if n + 1 == len(cell) or cell[n + 1].kind not in ("text", "number")]
    labelled = [n for n in cuts if cell[n - 1].text.endswith(":")]
    cuts = labelled or [n for n in cuts if "/" not in cell[n].text]
    if labelled or (cuts and not markers_named(text_of(name))):
        head = [word for piece in cell[: cuts[0]] for word in piece.words]
        cut = (head, cell[cuts[0] :] + rest, True)
        value = cell[cuts[0]]
        in_column = bool(header and header.having("result", "dated")[0].distance(value) < 0)
        if len(_without_footnote(name)) == len(name):
            plain = any(piece.kind in ("number", "worded") for piece in rest)
            partings.insert(
                0 if labelled or in_column or (not plain and not _has_two(rest)) else 1, cut
            )
    return partings


def _range_in(cell: list[Piece], header: Header | None) -> int:
    """Where the column of ranges begins in a name that reaches up to it."""
    ranges = (n for n, piece in enumerate(cell) if piece.kind in ("range", "bound"))
    return next((n for n in ranges if header and _in(cell[n], header, "range")), 0)


def _has_two(rest: list[Piece]) -> bool:
    return sum(piece.kind in ("bound", "range") for piece in rest) > 1 and rest[0].kind == "bound"


def _is_result(cell: list[Piece], header: Header | None) -> bool:
    """And not a number or a code in the margin."""
    if header:
        return cell[0].x1 > header.having("result", "dated")[0].x0 - 30
    return len(cell) > 1 or cell[0].x0 > _MARGIN or cell[0].kind in ("range", "unit", "bound")


def _goes_on(name: list[Word], cell: list[Word], header: Header | None) -> bool:
    if header and any(c.role != "name" and c.x0 < cell[0].x1 for c in header.columns[1:]):
        return False
    return cell[0].x0 - name[-1].x1 < 1.3 * name[-1].height and not cell[-1].text[-1].isdigit()


def _without_footnote(name: list[Word]) -> list[Word]:
    if len(name) > 1:
        last = name[-1]
        small = last.height < 0.8 * name[0].height and last.bottom < name[0].bottom - 1
        if re.fullmatch(r"0\d", last.text) or (small and re.fullmatch(r"[\d,]+", last.text)):
            return name[:-1]
    if name and (raised := re.search(r"(?<=.)(?<!m)(?<!10)[⁰¹²³⁴-⁹]+$", name[-1].text)):
        bare = [*name[:-1], part_of(name[-1], 0, raised.start())]
        if len(raised[0]) > 1 or markers_named(text_of(bare)) or not markers_named(text_of(name)):
            return bare
    return name


def _describe(entry: Entry, rest: list[Piece]) -> None:
    header, first = entry.header, entry.values[0]
    taken = [value.piece for value in entry.values]
    rest = [piece for piece in rest if piece not in taken]
    if header and header.having("previous"):
        rest = [p for p in rest if p.kind == "range" or not _is_previous(p, header, rest)]
    ranges = _ranges(rest, header, first)
    twin = first.twin
    if twin and ranges and ranges[0].x0 > twin.x0 and len({p.cell for p in ranges}) < 2:
        # One range after two units is the second one's, unless it names the first.
        units = [piece.text for piece in rest if piece.kind == "unit"]
        ranges = ranges if units[:1] == units[2:3] else []
    used: list[Piece] = []
    if ranges:
        used = _around(ranges[0], rest, taken)
        if not twin:
            used += [
                p for other in ranges[1:] for p in _around(other, rest, taken) if p not in used
            ]
        entry.reference = [[word for piece in used for word in piece.words]]
    units = [piece for piece in rest if piece.kind == "unit" and not _is_label(piece, used)]
    if unit := _unit(units, rest, header, first):
        entry.unit = unit_text(unit.text)
    free = [piece for piece in rest if piece not in used and piece is not unit]
    for piece in free:
        if piece.kind == "flag" and not (header and _in(piece, header, "other")):
            owner = first
            if len(entry.values) > 1:
                owner = min(entry.values, key=lambda value: abs(piece.x0 - value.piece.x1))
            flag: Flag | None = flag_in(piece.text)
            owner.flag = flag if owner.flag in (None, "abnormal") else owner.flag
    entry.strays = sum(
        len(p.words) for p in free if p.kind == "text" and p.cell == first.piece.cell
    )


def _in(piece: Piece, header: Header, *roles: str) -> bool:
    column = header.column_of(piece)
    return column.role in roles and column.distance(piece) < 0


def _is_previous(piece: Piece, header: Header, rest: list[Piece]) -> bool:
    lead = next(other for other in rest if other.cell == piece.cell)
    return lead.kind != "unit" and header.column_of(lead).role == "previous"


def _ranges(rest: list[Piece], header: Header | None, first: Value) -> list[Piece]:
    if header and header.having("low") and header.having("high"):
        limits = [
            p for p in rest if p.kind == "number" and header.column_of(p).role in ("low", "high")
        ]
        if limits:
            return [_from_limits(limits, header)]
    kinds = ["range", "bound"]
    if first.piece.kind in ("worded", "text", "flag"):
        kinds.append("worded")
    found = [piece for piece in rest if piece.kind in kinds and piece is not first.twin]
    if header and header.having("range"):
        found = [p for p in found if header.column_of(p).role == "range"] or found
    # A note in the margin may hold a range too.
    wordy = {p.cell for p in rest if p.kind == "text" and len(p.words) > 6}
    return [piece for piece in found if piece.cell not in wordy]


def _from_limits(limits: list[Piece], header: Header) -> Piece:
    low, high = limits[0].words[0], limits[-1].words[0]
    sign = ">=" if header.column_of(limits[0]).role == "low" else "<="
    text = f"{limits[0].text} - {limits[-1].text}" if len(limits) > 1 else sign + limits[0].text
    return Piece("range", text, [replace(low, text=text, x1=high.x1)], -1)


def _around(found: Piece, rest: list[Piece], taken: list[Piece]) -> list[Piece]:
    """A range with the labels in its cell."""
    if any(value.cell == found.cell for value in taken):
        return [found]
    cell = [piece for piece in rest if piece.cell == found.cell] or [found]
    while len(cell) > 1 and cell[0].kind in ("unit", "flag") and len(cell[0].text.strip(":")) > 1:
        if cell[0].text.endswith(":") or flag_in(cell[0].text):
            break
        cell = cell[1:]
    while cell[0].text == "%":
        cell = cell[1:]
    last = cell[-1]
    return cell[:-1] if last.kind == "flag" and len(last.text) < 3 else cell


def _is_label(unit: Piece, reference: list[Piece]) -> bool:
    """In a range, M is for men, and what comes before the figures is no unit."""
    if unit not in reference:
        return False
    before = reference[: reference.index(unit)]
    return not before or before[-1].kind not in ("range", "bound") or unit.text in ("M", "F")


def _unit(
    units: list[Piece], rest: list[Piece], header: Header | None, first: Value
) -> Piece | None:
    if header and header.having("unit") and not first.twin:
        placed = [p for p in rest if p.kind in ("unit", "text", "flag") and _in(p, header, "unit")]
        if known := [piece for piece in placed if piece in units]:
            return known[0]
        if not units and len(placed) == 1 and len(placed[0].text) < 16:
            plain = placed[0].kind == "text" and _LETTER.search(placed[0].text)
            return placed[0] if plain else None
    if header:
        units = [piece for piece in units if not _in(piece, header, "other")]
    # Among other words, "in" and "a" are words.
    wordy = {p.cell for p in rest if p.kind == "text"} - {p.cell for p in rest if p.kind == "range"}
    units = [
        p
        for p in units
        if p.cell not in wordy or not p.text.isalpha() or p.cell == first.piece.cell
    ]
    return units[0] if units else None
