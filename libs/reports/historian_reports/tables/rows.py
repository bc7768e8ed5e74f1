"""From pages to results."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from historian_contracts.extraction import ExtractedBiomarker
from historian_record.catalogue import identify
from historian_record.printed import read_value
from historian_record.reader import Label
from historian_record.units import unit_key
from historian_reports.page import Page, Word
from historian_reports.tables.cells import text_of
from historian_reports.tables.entries import Entry, name_and_unit
from historian_reports.tables.evidence import results_among
from historian_reports.tables.noise import as_digits, scan_doubts
from historian_reports.tables.numbers import Notation, in_figures, is_two_faced, notation_of
from historian_reports.tables.ranges import range_for
from historian_reports.tables.values import Value
from historian_reports.tables.walk import entries_of

_LONGEST_TEXT = 200
_PER_VOLUME = re.compile(r"(?:cells?)?/?(?:[uµμ]l|mm[3³]|cu\.? ?mm|mmc)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Row:
    biomarker: ExtractedBiomarker
    # As printed, where the result has a date of its own, as in a cumulative report.
    date_text: str | None = None


def read_rows(
    pages: Sequence[Page], *, sex: str | None = None, age: float | None = None
) -> list[Row]:
    """The results in reading order. `sex` and `age` choose among ranges."""
    entries = results_among(entries_of(pages))
    notation = notation_of(
        text
        for entry in entries
        for text in (*(value.piece.text for value in entry.values), _reference_of(entry))
    )
    dates = [_own_date(entry) for entry in entries]
    # One date on every line is that of the report, and may be the day of printing.
    differ = len(set(dates) - {None}) > 1
    rows = [
        Row(_biomarker(entry, value, notation, sex, age), value.date or (date if differ else None))
        for entry, date in zip(entries, dates, strict=True)
        for value in entry.values
    ]
    return _each_once(rows)


def _own_date(entry: Entry) -> str | None:
    """In a history of one result to a line."""
    header, value = entry.header, entry.values[0].piece
    if header is None or header.having("previous", "dated"):
        return None
    pieces = [piece for cell in entry.line.pieces for piece in cell]
    dates = [piece for piece in pieces if piece.kind == "date"]
    others = [
        p for p in pieces if p.kind == "number" and p != value and p.words[0] not in entry.name
    ]
    return (
        dates[0].text
        if len(dates) == 1 and not others and header.holds(dates[0], "other")
        else None
    )


def _reference_of(entry: Entry) -> str:
    return " ".join(map(text_of, entry.reference))


def _in_columns(words: list[Word]) -> str:
    """The gap in "<150   150-199" parts two ranges, and no thousands."""
    text = words[0].text
    for before, word in pairwise(words):
        parted = before.text[-1].isdigit() and word.text[0].isdigit()
        text += ("; " if parted and word.x0 - before.x1 > word.height else " ") + word.text
    return text


def _biomarker(
    entry: Entry, value: Value, notation: Notation, sex: str | None, age: float | None
) -> ExtractedBiomarker:
    name, unit = name_and_unit(entry)
    reference, piece, doubts = _reference_of(entry), value.piece, list(value.doubts)
    # A range such as 0.270 - 4.200 speaks for its own line.
    if notation.mixed and (own := notation_of([reference])).mark == notation.mark:
        notation = own
    if notation.mark is None and _counts_thousands(piece.text, unit):
        notation = Notation("," if "." in piece.text else ".")
    number: float | str = piece.text[:_LONGEST_TEXT]
    comparator = None
    limits = range_for(list(map(_in_columns, entry.reference)), notation.mark, sex, age)
    if piece.kind in ("number", "bound", "smudge"):
        figures = in_figures(as_digits(piece.text) if piece.kind == "smudge" else piece.text)
        read = read_value(figures, notation.mark or ".")
        number, comparator = read.value, read.comparator
        if piece.kind == "smudge" or isinstance(number, str):
            doubts.append(f"The result reads “{piece.text}”, which is not quite a number.")
        elif not notation.settles(figures) or _is_unlikely(figures, number, unit):
            doubts.append(f"The mark in {piece.text} may part thousands or decimals.")
    if notation.mark is None and is_two_faced(reference) and not is_two_faced(piece.text):
        limits = limits if "," in reference else None
    if entry.page.scanned:
        doubts += scan_doubts(entry, value, number, limits, reference)
    specimen = entry.specimen
    marker = identify(Label(name, None, unit, specimen))
    if specimen and not marker and unit and (marker := identify(Label(name, None, unit))):
        # The section on urine has ended, under a title that names no specimen.
        specimen = None
    biomarker = ExtractedBiomarker(
        name=name,
        value=number,
        comparator=comparator,
        unit=unit and unit[:_LONGEST_TEXT],
        reference_min=limits and limits.low,
        reference_max=limits and limits.high,
        reference_text=reference[:_LONGEST_TEXT] or None,
        flag=value.flag,
        standard_code=marker and marker.code,
        specimen=specimen,
        page=entry.page.number,
        box=entry.page.box_of(piece.words),
    )
    for doubt in doubts:
        biomarker = biomarker.doubted(doubt)
    return biomarker


def _counts_thousands(text: str, unit: str | None) -> bool:
    return is_two_faced(text) and bool(_PER_VOLUME.fullmatch(unit or ""))


def _is_unlikely(figures: str, number: float, unit: str | None) -> bool:
    """Cells in a microlitre are not counted to three places, nor are ratios in thousands."""
    if not is_two_faced(figures):
        return False
    return number >= 1000 if unit is None else number < 1000 and bool(_PER_VOLUME.fullmatch(unit))


def _is_rescaled(first: ExtractedBiomarker, second: ExtractedBiomarker) -> bool:
    """A second unit beside the name of the method: the value and both limits move by one factor."""
    factors = [
        new / old
        for old, new in (
            (first.value, second.value),
            (first.reference_min, second.reference_min),
            (first.reference_max, second.reference_max),
        )
        if isinstance(old, float) and isinstance(new, float) and old > 0 and new > 0
    ]
    return first.unit != second.unit and len(factors) == 3 and max(factors) < 1.02 * min(factors)


def _each_once(rows: Sequence[Row]) -> list[Row]:
    """Without a summary's repeats, or the same result in a second unit on the next line."""
    kept: dict[object, Row] = {}
    before = None
    for row in rows:
        this = row.biomarker
        if before and (before.name, before.specimen) == (this.name, this.specimen):
            units = {unit_key(before.unit), unit_key(this.unit)}
            if len(units) == 2 and not units & {"%", ""}:
                continue
        if before and not this.standard_code and len(this.name) > 7 and _is_rescaled(before, this):
            this = this.doubted(f"This may be {before.name} again, in another unit.")
            row = Row(this, row.date_text)
        key = (this.name, this.value, this.comparator, this.unit, this.specimen, row.date_text)
        if key not in kept or (kept[key].biomarker.needs_review and not this.needs_review):
            kept[key] = row
        before = this
    return list(kept.values())
