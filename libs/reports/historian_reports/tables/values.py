"""Picks, among the figures of a line, the result: never a range, a code or an earlier result."""

import re
from dataclasses import dataclass, field, replace

from historian_contracts.events import Flag
from historian_reports.tables.cells import part_of, text_of
from historian_reports.tables.headers import Header
from historian_reports.tables.lexicon import begins_with, key_of, meanings
from historian_reports.tables.pieces import VALUES, Piece
from historian_reports.tables.shapes import is_per_field

_SEVERAL = "The line holds several numbers, and no heading says which is this report's result."
_BETWEEN = "The number stands between two columns, and may be from another date."
# In points: how far from its heading a result may stand.
_UNDER = 25
# Columns that hold no figures: a figure near one belongs to its neighbour.
_WORDY = ("name", "unit", "flag")
# German reports mark a low result with a minus after it.
_MARKED = re.compile(r"(\d+(?:[.,]\d+)?)--?")


@dataclass(slots=True)
class Value:
    piece: Piece
    # Under a heading that says it is a result.
    placed: bool = False
    date: str | None = None
    flag: Flag | None = None
    # The same result in a second unit.
    twin: Piece | None = None
    doubts: list[str] = field(default_factory=list)


def values_in(rest: list[Piece], header: Header | None) -> list[Value]:
    """One, or in a cumulative report one for each date."""
    if len(rest) > 1 and rest[0].kind == "range" and is_per_field(rest[1].text) and not header:
        return [Value(replace(rest[0], kind="text"))]
    figures = [piece for n, piece in enumerate(rest) if _may_be_result(rest, n)]
    if len(figures) > 1:
        # "01" is a footnote, or the code of a laboratory.
        figures = [piece for piece in figures if not _is_code(piece)] or figures
    if header is None:
        return _first(figures, rest)
    if header.having("dated"):
        return _by_date(figures, header) or _in_words(rest, header)
    slots = header.having("result", "previous")
    plain = [p for p in figures if header.column_of(p, _WORDY).role in ("result", "previous")]
    in_order = len(slots) == len(plain) > 1 and len({slot.role for slot in slots}) > 1
    if in_order and len({piece.cell for piece in plain}) == len(plain):
        results = [p for p, slot in zip(plain, slots, strict=True) if slot.role == "result"]
    else:
        results = [p for p in plain if header.column_of(p, _WORDY).role == "result"]
    if results:
        value = _first(results, rest)[0]
        gap = min(column.distance(value.piece) for column in header.having("result"))
        value.placed = gap < _UNDER
        earlier = [column.distance(value.piece) for column in header.having("previous")]
        if earlier and not in_order and gap > 0 and min(earlier) < 2 * gap:
            value.doubts.append(_BETWEEN)
        return [value]
    if worded := _in_words(rest, header):
        return worded
    # A lone number is no range, so the heading is out of line, or another table's.
    loose = [p for p in figures if p.kind == "number" and p not in plain]
    if header.having("low", "high"):
        return []
    return _first([p for p in loose if _is_loose(p, header)], rest)


def _is_loose(piece: Piece, header: Header) -> bool:
    column = header.column_of(piece, _WORDY)
    return column.role != "other" or column.distance(piece) > 0


def _may_be_result(rest: list[Piece], n: int) -> bool:
    piece = rest[n]
    if piece.kind not in VALUES:
        return False
    before = [other for other in rest[:n] if other.cell == piece.cell]
    after = rest[n + 1] if n + 1 < len(rest) and rest[n + 1].cell == piece.cell else None
    if piece.kind == "worded" and after and after.kind == "text" and after.text[0].isalpha():
        return False
    if piece.kind == "worded" and before and before[-1].text in ("A", "B", "O", "0"):
        # A blood group: "A POS".
        return False
    labelled = any(o.text.endswith(":") and len(o.text) > 1 for o in before)
    return not labelled and not any(o.kind == "text" and len(key_of(o.text)) > 1 for o in before)


def _is_code(piece: Piece) -> bool:
    return len(piece.text) == 2 and piece.text[0] == "0" and piece.text.isdigit()


def _first(figures: list[Piece], rest: list[Piece]) -> list[Value]:
    if not figures:
        return []
    first = figures[0]
    numbers = [piece for piece in figures if piece.kind in ("number", "smudge")]
    ranged = any(p.kind == "range" for p in rest) or any(p.kind == "bound" for p in figures[1:])
    if first.kind == "bound" and numbers and not ranged:
        # With the range before the result, "<200  185" is 185.
        first = numbers[0]
    value = Value(first)
    own = _unit_after(first, rest)
    if own:
        later = rest[rest.index(first) + 1 :]
        others = (p for p in later if p.kind == first.kind or p.kind == "number")
        value.twin = next((p for p in others if _unit_after(p, rest) not in (None, own)), None)
    rivals = [piece for piece in numbers if piece is not first and piece is not value.twin]
    if any(not _is_dated(piece, rest) for piece in rivals) or (rivals and _is_dated(first, rest)):
        value.doubts.append(_SEVERAL)
    return [value]


def _unit_after(piece: Piece, rest: list[Piece]) -> str | None:
    after = [other for other in rest[rest.index(piece) + 1 :] if other.kind != "flag"]
    return after[0].text if after and after[0].kind == "unit" else None


def _is_dated(piece: Piece, rest: list[Piece]) -> bool:
    return any(other.kind == "date" for other in rest[rest.index(piece) + 1 :][:1])


def _by_date(figures: list[Piece], header: Header) -> list[Value]:
    dated = header.having("dated")
    figures = [piece for piece in figures if header.column_of(piece, _WORDY).role == "dated"]
    nearest = [header.column_of(piece, _WORDY) for piece in figures]
    full = len(figures) == len(dated)
    values = []
    for piece, column in zip(figures, dated if full else nearest, strict=True):
        value = Value(piece, placed=True, date=column.date)
        gap, second = sorted(other.distance(piece) for other in dated)[:2]
        if not full and (nearest.count(column) > 1 or gap > _UNDER or 0 < second < 2 * gap):
            value.doubts.append(_BETWEEN)
        values.append(value)
    return values


def _in_words(rest: list[Piece], header: Header) -> list[Value]:
    """Whatever short text stands under the heading of the results: "A Rh+", "Normal", "2-4"."""
    for column in header.having("result"):
        for place in {piece.cell for piece in rest if column.distance(piece) < 0}:
            cell = [piece for piece in rest if piece.cell == place]
            if cell[0].kind == "range":
                cell = cell[:1]
            words = [word for piece in cell for word in piece.words]
            text = text_of(words)
            piece = Piece("text", text, words, place)
            if marked := _MARKED.fullmatch(text):
                number = part_of(words[0], 0, marked.end(1))
                piece = Piece("number", number.text, [number], place)
                return [Value(piece, placed=True, flag="low")]
            # With nothing beside it, A is a blood group and no flag.
            group = text == "A" and len(rest) == 1
            flag = "normal" if group else meanings("flags").get(key_of(text), "normal")
            said = key_of(text) and flag == "normal" and not begins_with(text, "no_result")
            alone = sum(other.distance(piece) < 0 for other in header.columns) == 1
            if said and alone and len(words) <= 4 and cell[0].kind not in ("unit", "date"):
                return [Value(piece, placed=True)]
    return []
