"""A document's text for people, which its coded entries point into."""

from collections.abc import Iterator

from lxml import etree

from historian_extraction.formats.ccda.elements import Element, attribute, child
from historian_extraction.formats.ccda.vocabulary import vocabulary
from historian_extraction.formats.fhir.elements import Json, line

_SYSTEMS = {"2.16.840.1.113883.6.1": "http://loinc.org"}
_BLOCKS = {"paragraph", "item", "tr", "br", "caption", "table", "list", "footnote"}
_CELLS = ("td", "th")


class Narrative:
    def __init__(self, document: Element) -> None:
        self._by_id = {each.get("ID"): each for each in document.iterfind(".//*[@ID]")}

    def text(self, holder: Element | None) -> str | None:
        """What an element says itself, or else the text that it points to."""
        return readable(holder) or readable(self.target(holder))

    def name(self, holder: Element | None) -> str | None:
        """As `text`, on one line. Of a table's row, only the first cell."""
        target = self.target(holder)
        if target is not None and target.tag == "tr":
            target = next(target.iterchildren(*_CELLS), None)
        return line(readable(holder) or readable(target))

    def cells(self, holder: Element | None) -> list[str]:
        """The whole row, or the item of a list, that an element points into."""
        target = self.target(holder)
        if target is None:
            return []
        rows = (each for each in (target, *target.iterancestors()) if each.tag in ("tr", "item"))
        row = next(rows, target)
        return list(filter(None, map(readable, row if row.tag == "tr" else [row])))

    def concept(self, code: Element | None, fallback: str | None = None) -> Json:
        """As a CodeableConcept. The code's own name leads, since pointers often miss their row."""
        codings = [] if code is None else [code, *code.iterchildren("translation")]
        names = (attribute(each, ".", "displayName") for each in codings)
        candidates = (
            attribute(code, ".", "displayName"),
            self.name(child(code, "originalText")),
            *names,
            fallback,
        )
        coded = [
            {"system": _system(each), "code": each.get("code")}
            for each in codings
            if each.get("code", "").strip() and not _is_null(each)
        ]
        empty = vocabulary().no_information
        given = (each for each in candidates if each and (coded or not empty.fullmatch(each)))
        return {"text": next(given, None), "coding": coded}

    def target(self, holder: Element | None) -> Element | None:
        pointer = attribute(holder, "reference", "value")
        target = self._by_id.get(pointer.removeprefix("#")) if pointer else None
        if target is not None and target.tag == "content" and not target.text and not len(target):
            # An empty anchor stands at the head of the cell that it marks.
            parent = target.getparent()
            return parent if parent is not None and parent.tag in (*_CELLS, "item") else None
        return target


def is_named(concept: Json) -> bool:
    return bool(concept["text"] or concept["coding"])


def readable(element: Element | None) -> str | None:
    """As plain text, with a line for each paragraph, item and row."""
    if element is None:
        return None
    rows = (" ".join(row.split()).strip("| ") for row in "".join(_pieces(element)).split("\0"))
    return "\n".join(filter(None, rows)) or None


def _pieces(element: Element) -> Iterator[str]:
    walk = etree.iterwalk(element, events=("start", "end"))
    in_cells = 0
    for event, each in walk:
        if each.tag in _CELLS:
            in_cells += 1 if event == "start" else -1
            yield " | " if event == "start" else ""
        elif each.tag in _BLOCKS:
            yield " " if in_cells else "\0"
        if event == "end":
            yield "" if each is element else each.tail or ""
        elif each.get("revised") == "delete":
            walk.skip_subtree()
        else:
            # Text that is pasted in whole has only its own line breaks.
            text = each.text or ""
            yield text.replace("\n", "\0") if each is element and not len(each) else text


def _system(coding: Element) -> str | None:
    system = attribute(coding, ".", "codeSystem")
    if system is None and coding.get("codeSystemName", "").upper() == "LOINC":
        return "http://loinc.org"
    return system and _SYSTEMS.get(system, f"urn:oid:{system}")


def _is_null(coding: Element) -> bool:
    return coding.get("codeSystem") == "2.16.840.1.113883.5.1008"
