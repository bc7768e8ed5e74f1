"""The tables and lists of a section's narrative, as rows of text."""

from collections.abc import Iterator
from dataclasses import dataclass

from historian_extraction.formats.ccda.elements import Element
from historian_extraction.formats.ccda.narrative import readable
from historian_extraction.formats.ccda.vocabulary import vocabulary


@dataclass(frozen=True, slots=True)
class Row:
    """`headings` has one for each cell, which is empty if it is not known."""

    element: Element
    cells: list[str]
    headings: list[str]


def tables_in(section: Element) -> Iterator[list[Row]]:
    """A plain list is a table of one column. What is inside a cell belongs to that cell."""
    for each in section.iterfind("text//table"):
        if next(each.iterancestors("td"), None) is None:
            yield list(_rows(each))
    for each in section.iterfind("text/list"):
        if each.find(".//table") is None and each.find(".//list") is None:
            yield [Row(item, [readable(item) or ""], [""]) for item in each.iterchildren("item")]


def _rows(table: Element) -> Iterator[Row]:
    headings: list[str] = []
    for number, row in enumerate(table.findall("tr") + table.findall("*/tr")):
        parts = list(row.iterchildren("td", "th"))
        cells = [" ".join((readable(each) or "").split()) for each in parts]
        labels = sum(bool(vocabulary().heading.fullmatch(cell)) for cell in cells)
        in_head = next(row.iterancestors()).tag == "thead" or row.find("td") is None
        if in_head or (number == 0 and labels * 2 > len(cells)):
            headings = cells if cells[1:] or not headings else headings
        elif parts and parts[0].get("colspan", "1") == "1" and len(cells) * 2 > len(headings):
            # A row that spans the table is a title or a remark.
            yield Row(row, cells, headings if len(headings) == len(cells) else [""] * len(cells))
