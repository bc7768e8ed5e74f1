"""Finds what a section's tables show and its entries leave out.

A table may round a value, convert it, or call a drug by its brand. So each entry that matches no
row excuses one row that matches no entry, and only a surplus of rows is reported.
"""

import re
from collections.abc import Callable, Iterator

from historian_extraction.formats.ccda.allergies import allergens_in
from historian_extraction.formats.ccda.concerns import problem_in
from historian_extraction.formats.ccda.elements import Element
from historian_extraction.formats.ccda.entry import Document, Entry
from historian_extraction.formats.ccda.medications import product_of
from historian_extraction.formats.ccda.quantities import value_of
from historian_extraction.formats.ccda.sections import kind_of, statements_in
from historian_extraction.formats.ccda.tables import Row, tables_in
from historian_extraction.formats.ccda.vocabulary import vocabulary
from historian_extraction.formats.fhir.elements import Json, at, code_of
from historian_record.catalogue import markers_named

_NAMED_BY: dict[str | None, Callable[[Entry], list[Json]]] = {
    "medications": lambda entry: [product_of(entry)],
    "problems": lambda entry: [problem_in(entry)],
    "allergies": allergens_in,
}
_READING = re.compile(
    r"""[<>≤≥=\ ]* (\d{1,7}(?:[.,]\d+)*) (?:\ ?/\ ?(\d{2,3}))?  # One number, or two pressures,
    (?![\d.,:/] | \ ?[-\u2013] | .*\b(?:19|20)\d\d\b)           # but no range, time or date,
    .{0,30}                                                     # and a unit or a flag.
    """,
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]{3,}")


def uncoded_in(section: Element, document: Document) -> list[str]:
    """The names of those rows."""
    kind = kind_of(section)
    if kind not in ("results", "vitals", *_NAMED_BY) or not (tables := list(tables_in(section))):
        return []
    if kind in _NAMED_BY:
        coded = [
            (entry, concept["text"] or "")
            for each in section.iterfind(".//entry/*")
            for _, entry in statements_in(Entry(each, document, kind))
            for concept in _NAMED_BY[kind](entry)
        ]
        names = _items(tables, coded)
    else:
        names = _measurements([row for table in tables for row in table], Entry(section, document))
    return list(dict.fromkeys(names))


def _items(tables: list[list[Row]], coded: list[tuple[Entry, str]]) -> list[str]:
    known = vocabulary()
    rows = {
        row.element: (name, _words(" ".join(row.cells)))
        for table in tables
        if not any(known.heading.fullmatch(row.cells[0]) for row in table)
        for row in table
        if (name := next(filter(_WORD.search, row.cells), None))
        and not (known.none_known.fullmatch(name) or known.no_information.fullmatch(name))
    }
    by_word: dict[str, set[Element]] = {}
    for element, (_, words) in rows.items():
        for word in words:
            by_word.setdefault(word, set()).add(element)
    matched: set[Element] = set()
    spare = 0
    for entry, called in coded:
        first = next(iter(_words(called)), "")
        own = (_pointed_at(entry) & rows.keys()) | by_word.get(first, set())
        matched |= own
        spare += not own
    left = [name for element, (name, _) in rows.items() if element not in matched]
    return left if len(left) > spare else []


def _measurements(rows: list[Row], section: Entry) -> list[str]:
    coded = [
        (number, _measured(entry))
        for entry in map(section.inner, section.element.iter("observation"))
        for number in _numbers(_written(value_of(entry)))
    ]
    known, pointed = set(coded), _pointed_at(section)
    matched: set[tuple[str, str | None]] = set()
    left = []
    for row in rows:
        readings = [(name, number) for name, cell in _readings(row) for number in _numbers(cell)]
        for name, number in readings:
            # A weight of 88 kg doesn't account for a pressure of 88.
            own = known.intersection((number, marker) for marker in (*_markers(name), None))
            matched |= own
            if not own and (readings[1:] or row.element not in pointed):
                left.append(name)
    return left if len(left) > sum(each not in matched for each in coded) else []


def _readings(row: Row) -> Iterator[tuple[str, str]]:
    """Cells with a number, where the column or the row is named for a biomarker."""
    name, taken = None, False
    for cell, heading in zip(row.cells, row.headings, strict=True):
        if not _READING.fullmatch(cell):
            name = name or (cell if _markers(cell) else None)
        elif _markers(heading):
            yield heading, cell
        elif name and not vocabulary().not_results.fullmatch(heading):
            # A row has one result, unless its columns are dates.
            if not taken or re.search(r"\d", heading):
                yield name, cell
            taken = True


def _markers(name: str) -> list[str]:
    found = (markers_named(name) or markers_named(name.split(" (")[0])) if len(name) < 100 else ()
    return [marker.code for marker in found]


def _measured(observation: Entry) -> str | None:
    concept = observation.concept("code")
    found = map(_markers, (code_of(concept) or "", concept["text"] or ""))
    return next((markers[0] for markers in found if len(markers) == 1), None)


def _written(value: Json) -> str:
    span = value.get("valueRange")
    amount = value.get("valueQuantity") or at(span, "low") or at(span, "high")
    text = value.get("valueString") or at(value, "valueCodeableConcept", "text")
    return str(at(amount, "value") or text or "")


def _numbers(text: str) -> list[str]:
    """As bare digits, so that 4,10 is 4.1."""
    found = _READING.fullmatch(text)
    return [re.sub(r"\D", "", each).strip("0") for each in found.groups() if each] if found else []


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _pointed_at(entry: Entry) -> set[Element]:
    """With all that holds each target, such as its row."""
    targets = (entry.narrative.target(each.getparent()) for each in entry.element.iter("reference"))
    return {held for each in targets if each is not None for held in (each, *each.iterancestors())}
