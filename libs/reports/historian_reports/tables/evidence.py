"""Decides which lines are results, and which are addresses, comments or tables that explain."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from historian_record.catalogue import identify
from historian_record.reader import Label
from historian_reports.tables.entries import Entry, name_and_unit
from historian_reports.tables.known import is_known, is_method
from historian_reports.tables.lexicon import begins_with, key_of, meanings, phrases
from historian_reports.tables.shapes import TITRE, is_known_unit, is_per_field

_MAYBE = "This line may not be a result: it has too little of a known name, a unit and a range."
_ASIDE = "The number is not in line with the other results, and may be from another date."
_LONGEST_NAME = 14
# In points.
_INDENT = 24
_IN_LINE = 5


@dataclass(frozen=True, slots=True)
class _Signs:
    """What speaks for a line that is not plainly a result."""

    known: bool
    unit: str | None
    # It is in line with plain results.
    in_table: bool
    # And near one.
    close: bool


def results_among(entries: Sequence[Entry]) -> list[Entry]:
    """Those that are unsure have a doubt added."""
    named = [entry for entry in entries if _has_a_name(entry)]
    anchors = [entry for entry in named if _is_plain_result(entry)]
    plain = set(map(id, anchors))
    results = []
    for entry in named:
        doubt = _out_of_line(entry, anchors) if id(entry) in plain else _weigh(entry, anchors)
        if doubt is not None:
            for value in entry.values if doubt else ():
                value.doubts.append(doubt)
            results.append(entry)
    return results


def _has_a_name(entry: Entry) -> bool:
    name = name_and_unit(entry)[0]
    words = key_of(name).split()
    if not words or len(entry.name) > _LONGEST_NAME or len(name) > 150:
        return False
    if re.fullmatch(r"\d{8,}", entry.values[0].piece.text):
        return False
    if begins_with(name, "not_names") and not (entry.reference and is_known(name)):
        return bool(entry.reference and entry.unit and len(words) > 1 and not entry.run_on)
    if is_known(name):
        return True
    generic = meanings("categories").keys() | meanings("sexes").keys() | meanings("columns").keys()
    if " ".join(words) in generic or all(word in generic or word.isdigit() for word in words):
        return False
    if begins_with(name, "comments") or begins_with(name, "restating"):
        return False
    if re.search(r"[a-z]{7}\. \S", name) or not phrases("advice").isdisjoint(words):
        return False
    return not is_method(name) or (
        name[0].isalpha() and ":" not in name and len(words) > 1 and bool(entry.reference)
    )


def _is_plain_result(entry: Entry) -> bool:
    name, unit = name_and_unit(entry)
    value, known = entry.values[0], is_known(name)
    if value.piece.kind == "text" or entry.strays > 1:
        return False
    labelled = entry.name[-1].text.endswith(":")
    if labelled and entry.reference and entry.reference[0][0].text[0] in "([":
        return True
    boxed = entry.reference and entry.reference[0][0].text[0] == "["
    if entry.run_on and not known and not ((labelled or boxed) and unit and entry.reference):
        return False
    if value.piece.kind == "worded":
        telling = _is_an_outcome(value.piece.text)
        if entry.reference:
            return bool(known or telling or value.placed)
        return known and not entry.run_on and not entry.in_comment
    if entry.reference:
        return bool(unit and is_known_unit(unit)) or known
    plain = value.piece.kind == "number" and not entry.in_comment
    parted = not entry.run_on or labelled
    return bool(known and unit and plain and parted and not entry.strays)


def _weigh(entry: Entry, anchors: Sequence[Entry]) -> str | None:
    """None if it is no result, and otherwise the doubt about it, which may be empty."""
    name, unit = name_and_unit(entry)
    value = entry.values[0]
    # The unit vouches for a name in another language.
    known = is_known(name) or bool(unit and value.placed and identify(Label(name, None, unit)))
    fellows = [anchor for anchor in anchors if _in_one_table(entry, anchor)]
    reach = (8 if value.piece.kind == "worded" else 4) * entry.line.height
    close = any(abs(other.line.middle - entry.line.middle) < reach for other in fellows)
    if entry.strays > 1:
        return None
    if entry.run_on and not entry.reference and not (fellows and (known or unit)):
        # Among results in running text, the numbers are in no column.
        running = any(anchor.run_on and anchor.page is entry.page for anchor in anchors)
        exact = value.piece.kind == "number" and not (entry.in_comment or entry.strays)
        return _MAYBE if running and known and unit and exact else None
    if entry.in_comment and not (entry.reference and fellows):
        return _MAYBE if known and fellows and value.piece.kind != "text" else None
    signs = _Signs(known, unit, bool(fellows), close)
    if value.piece.kind == "text":
        return _weigh_text(entry, signs)
    if value.piece.kind == "worded":
        return _weigh_words(entry, signs)
    return _weigh_figures(entry, signs)


def _weigh_text(entry: Entry, signs: _Signs) -> str | None:
    text = entry.values[0].piece.text
    # "0-5" cells in a field of the microscope.
    if re.fullmatch(r"\d+ ?[-–] ?\d+", text) and is_per_field(signs.unit or ""):
        return ""
    # Other words before it make the line a heading, or a row of a table that explains.
    before = entry.line.pieces[: entry.values[0].piece.cell]
    words = [c for c in before if c[0].kind == "text" and c[0].words[0] not in entry.name]
    if len(words) > 1 and not entry.reference:
        return None
    if signs.in_table and (signs.known or (signs.close and entry.reference)):
        return "" if signs.known and not entry.page.scanned and text.istitle() else _MAYBE
    return _MAYBE if signs.known and entry.header and entry.header.having("name") else None


def _weigh_words(entry: Entry, signs: _Signs) -> str | None:
    value = entry.values[0]
    if _is_an_outcome(value.piece.text):
        return "" if len(entry.name) < 8 and not entry.name[-1].text.endswith("?") else _MAYBE
    if signs.in_table and (signs.known or signs.close or entry.reference):
        return ""
    return _MAYBE if signs.known or value.placed else None


def _weigh_figures(entry: Entry, signs: _Signs) -> str | None:
    value, known, unit = entry.values[0], signs.known, signs.unit
    exact = value.piece.kind == "number"
    if entry.run_on and not (known or entry.reference):
        return _MAYBE if signs.close else None
    if signs.in_table:
        if not (exact or entry.reference or signs.close):
            return _MAYBE if known else None
        if known or entry.reference or (unit and exact and (signs.close or value.placed)):
            return ""
        return _MAYBE if signs.close and (unit or exact) else None
    if entry.reference and (unit or value.placed):
        return "" if value.placed and not entry.run_on else _MAYBE
    if value.placed and known:
        return ""
    return _MAYBE if (value.placed and unit) or (known and (unit or exact)) else None


def _is_an_outcome(text: str) -> bool:
    return key_of(text) in phrases("outcomes") or bool(TITRE.match(text))


def _in_one_table(entry: Entry, other: Entry) -> bool:
    if entry.page is not other.page and not (entry.header and entry.header is other.header):
        return False
    if abs(entry.name[0].x0 - other.name[0].x0) > _INDENT:
        return False
    if entry.values[0].placed and entry.header is other.header:
        return True
    return _in_line(entry, other)


def _in_line(entry: Entry, other: Entry) -> bool:
    one, two = entry.values[0].piece, other.values[0].piece
    return max(one.x0, two.x0) - min(one.x1, two.x1) < _IN_LINE


def _out_of_line(entry: Entry, anchors: Sequence[Entry]) -> str:
    """With no heading, a lone number under the others' second ones is not today's."""
    if entry.values[0].placed:
        return ""
    own, firsts, seconds = entry.values[0].piece, 0, 0
    for other in anchors:
        if other.page is not entry.page or other is entry:
            continue
        if _in_line(entry, other):
            firsts += 1
        else:
            after = other.values[0].piece.x1
            numbers = (p for cell in other.line.pieces[1:] for p in cell if p.kind == "number")
            earlier = (p for p in numbers if p is not other.values[0].twin)
            seconds += any(after < p.x0 < own.x1 and own.x0 < p.x1 for p in earlier)
    return _ASIDE if seconds and 2 * seconds > firsts else ""
