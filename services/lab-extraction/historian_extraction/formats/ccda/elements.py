"""Reads the small parts of a CDA document, any of which may be missing."""

from collections.abc import Iterator

from lxml import etree

from historian_extraction.formats.fhir.elements import Json, line

Element = etree._Element

_XSI_TYPE = "{http://www.w3.org/2001/XMLSchema-instance}type"


def child(element: Element | None, path: str) -> Element | None:
    if element is None or path == ".":
        return element
    # Several times as fast as `find`, and this runs dozens of times an entry.
    return next(element.iterchildren(path), None) if path.isalpha() else element.find(path)


def attribute(element: Element | None, path: str, name: str) -> str | None:
    found = child(element, path)
    return None if found is None else line(found.get(name))


def code_at(element: Element | None, path: str = "code") -> str:
    return attribute(element, path, "code") or ""


def says_true(element: Element, name: str) -> bool:
    return element.get(name, "").strip().lower() in ("true", "1")


def type_of(element: Element) -> str:
    return (element.get(_XSI_TYPE) or element.get("type") or "").rpartition(":")[2].upper()


def templates(element: Element) -> list[str]:
    return [each.get("root", "").strip() for each in element.iterchildren("templateId")]


def related(statement: Element, tag: str, type_code: str | None = None) -> Iterator[Element]:
    for relationship in statement.iterchildren("entryRelationship"):
        if type_code in (None, relationship.get("typeCode")):
            yield from relationship.iterchildren(tag)


def all_text(element: Element, separator: str = "") -> str:
    return separator.join(map(str, element.itertext()))


def plain(element: Element | None) -> str | None:
    return None if element is None else line(" ".join(all_text(element, " ").split()))


def human_name(name: Element) -> Json:
    parts = {
        part: [plain(each) for each in name.iterchildren(part) if _is_current(each)]
        for part in ("prefix", "given", "family")
    }
    legal = "L" in name.get("use", "").split()
    return parts | {"text": plain(name), "use": "official" if legal else None}


def _is_current(part: Element) -> bool:
    """Not a name at birth or a nickname, where another stands beside it."""
    parent = part.getparent()
    alone = parent is None or len(parent.findall(part.tag)) == 1
    return alone or part.get("qualifier") not in ("BR", "CL")
