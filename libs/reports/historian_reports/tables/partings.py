"""Parts a line into the name and the rest."""

import re

from historian_record.catalogue import markers_named
from historian_reports.page import Word
from historian_reports.tables.cells import part_of, text_of
from historian_reports.tables.headers import Header
from historian_reports.tables.panels import Line
from historian_reports.tables.pieces import VALUES, Piece

# In points. A lone number further left counts the lines, or is a code.
_MARGIN = 130
_LETTER = re.compile(r"[A-Za-zÀ-ỹ]")


def is_name(cell: list[Piece]) -> bool:
    text = " ".join(piece.text for piece in cell)
    if not _LETTER.search(text):
        return False
    if cell[0].kind in ("number", "bound", "range") and len(cell) > 1 and cell[1].kind != "text":
        return False
    if any(piece.kind == "text" and _LETTER.search(piece.text) for piece in cell):
        return True
    return cell[0].kind in ("unit", "flag", "smudge") and bool(markers_named(text))


def partings_of(line: Line, header: Header | None) -> list[tuple[list[Word], list[Piece], bool]]:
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
    if len(cell) > 1 and cell[-1].kind == "flag" and cell[-2].text.endswith(":"):
        name, cell, rest = name[: -len(cell[-1].words)], cell[:-1], [cell[-1], *rest]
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
        if len(without_footnote(name)) == len(name):
            plain = any(piece.kind in ("number", "worded") for piece in rest)
            partings.insert(
                0 if labelled or in_column or (not plain and not _has_two(rest)) else 1, cut
            )
    return partings


def _range_in(cell: list[Piece], header: Header | None) -> int:
    """Where the column of ranges begins in a name that reaches up to it."""
    ranges = (n for n, piece in enumerate(cell) if piece.kind in ("range", "bound"))
    return next((n for n in ranges if header and header.holds(cell[n], "range")), 0)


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


def without_footnote(name: list[Word]) -> list[Word]:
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
