"""Finds the unit, the range and the flag that go with a result."""

import re
from dataclasses import dataclass, replace

from historian_contracts.events import Flag
from historian_reports.page import Word
from historian_reports.tables.cells import text_of
from historian_reports.tables.headers import Header, heading_words
from historian_reports.tables.lexicon import key_of
from historian_reports.tables.pieces import Piece, flag_in, unit_text
from historian_reports.tables.values import Value


@dataclass(frozen=True, slots=True)
class Details:
    unit: str | None
    reference: list[Word]
    # Words beside the result that were given no meaning.
    strays: int


def details_of(values: list[Value], rest: list[Piece], header: Header | None) -> Details:
    """Also gives each value its flag."""
    first = values[0]
    taken = [value.piece for value in values]
    rest = [p for p in rest if not any(p.words[0] in piece.words for piece in taken)]
    rest = _without_remark(rest, first.piece)
    if header and header.having("previous"):
        own = [p for p in rest if p.kind == "range" or not _is_previous(p, header, rest)]
        # The column of units may follow the earlier results too closely to be told from them.
        rest = own + [
            p for p in rest if p not in own and p.kind == "unit" and header.holds(p, "unit")
        ]
    ranges = _ranges(rest, header, first)
    twin = first.twin
    if twin and ranges and ranges[0].x0 > twin.x0 and len({p.cell for p in ranges}) < 2:
        # One range after two units is the second one's, unless it names the first.
        spelt = [piece.text for piece in rest if piece.kind == "unit"]
        ranges = ranges if spelt[:1] == spelt[2:3] else []
    used: list[Piece] = []
    if ranges:
        used = _around(ranges[0], rest, taken)
        if not twin:
            used += [
                p for other in ranges[1:] for p in _around(other, rest, taken) if p not in used
            ]
    units = [piece for piece in rest if piece.kind == "unit" and not _is_label(piece, used)]
    unit = _unit(units, rest, header, first)
    free = [piece for piece in rest if piece not in used and piece is not unit]
    for piece in free:
        if piece.kind == "flag" and not (header and header.holds(piece, "other")):
            owner = first
            if len(values) > 1:
                owner = min(values, key=lambda value: abs(piece.x0 - value.piece.x1))
            flag: Flag | None = flag_in(piece.text)
            owner.flag = flag if owner.flag in (None, "abnormal") else owner.flag
    strays = sum(len(p.words) for p in free if p.kind == "text" and p.cell == first.piece.cell)
    reference = [word for piece in used for word in piece.words]
    return Details(unit_text(unit.text) if unit else None, reference, strays)


def _without_remark(rest: list[Piece], value: Piece) -> list[Piece]:
    """In running text, a remark follows the unit or the range after a semicolon or a dash."""
    for n, piece in enumerate(rest[:-1]):
        if piece.cell == value.cell and piece.kind in ("unit", "range"):
            after = rest[n + 1]
            if piece.text[-1] == ";" or (piece.text[-1] in ")]" and after.words[0].text == "-"):
                remark = [p for p in rest[n + 1 :] if p.cell == value.cell]
                if key_of(after.words[0].text) not in heading_words() or piece.kind == "range":
                    return [p for p in rest if p not in remark]
    return rest


def _is_previous(piece: Piece, header: Header, rest: list[Piece]) -> bool:
    before = [other for other in rest[: rest.index(piece) + 1] if other.cell == piece.cell]
    # The range may follow the earlier result so closely that they share a cell.
    if any(other.kind == "range" and header.holds(other, "range") for other in before):
        return False
    lead = before[0]
    return lead.kind != "unit" and header.column_of(lead).role == "previous"


def _ranges(rest: list[Piece], header: Header | None, first: Value) -> list[Piece]:
    if header and header.having("low") and header.having("high"):
        limits = [
            p for p in rest if p.kind == "number" and header.column_of(p).role in ("low", "high")
        ]
        if limits:
            return [_from_limits(limits, header)]
    if header and not any(piece.kind in ("range", "bound") for piece in rest):
        limits = [p for p in rest if p.kind == "number" and header.holds(p, "range")]
        if len(limits) == 2:
            return [_from_limits(limits, header)]
        # German reports leave out a lower limit of nought: "- 150".
        words = [word for p in rest if header.holds(p, "range") for word in p.words]
        if top := re.fullmatch(r"[-–] ?(\d+(?:[.,]\d+)?)", text_of(words)):
            text = f"<={top[1]}"
            return [Piece("range", text, [replace(words[0], text=text, x1=words[-1].x1)], -1)]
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
        before = rest[: rest.index(found)][-1:] if found in rest else []
        return [*(p for p in before if p.cell == found.cell and p.text.endswith(":")), found]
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
        placed = [p for p in rest if p.kind in ("unit", "text", "flag") and header.holds(p, "unit")]
        if known := [piece for piece in placed if piece in units]:
            return known[0]
        if not units and len(placed) == 1 and len(placed[0].text) < 16:
            plain = placed[0].kind == "text" and any(map(str.isalpha, placed[0].text))
            return placed[0] if plain else None
    if header:
        units = [piece for piece in units if not header.holds(piece, "other")]
    # Among other words, "in" and "a" are words.
    wordy = {p.cell for p in rest if p.kind == "text"} - {p.cell for p in rest if p.kind == "range"}
    units = [
        p
        for p in units
        if p.cell not in wordy or not p.text.isalpha() or p.cell == first.piece.cell
    ]
    return units[0] if units else None
