"""Parses XML with no entities and no network, and says where and why when it can't."""

import re
from contextlib import suppress
from typing import NoReturn

from lxml import etree

from historian_contracts.errors import HistorianError
from historian_extraction.formats.ccda.elements import Element
from historian_extraction.formats.decoding import decode

_DECLARATION = re.compile(r"\s*<\?xml\s[^>]*\?>")
_ENCODING = re.compile(rb"""\s*<\?xml\s[^>]*encoding\s*=\s*["']([\w.:-]+)""")
_READ_WITHOUT_A_NAME = re.compile(r"utf|ucs|unicode|(us-)?ascii|(iso-?8859-|latin-?)1$", re.I)
_ENTITY = re.compile(r"<!ENTITY\s+(?:%\s+)?([^\s>]+)")
# XML forbids these, but they come through from notes that were pasted into a chart.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#(x0*(1?[bcef]|1[\da-f])|0*1[12]);", re.I)
_OPENED = re.compile(r"<([\w.-]+:)?ClinicalDocument(?=[\s>])")
_CLOSED = re.compile(r"</([\w.-]+:)?ClinicalDocument\s*>")


def documents_in(content: bytes) -> list[Element]:
    """The ClinicalDocument elements, with every tag cut to its local name."""
    text = _CONTROL.sub(" ", _text(content))
    if declaration := _DECLARATION.match(text):
        text = "\n" * declaration[0].count("\n") + text[declaration.end() :]
    if "<!DOCTYPE" in text and (entity := _ENTITY.search(text)):
        _refuse_entity(entity[1], text.count("\n", 0, entity.start()) + 1)
    if "xmlns:xsi" not in text:
        # Hand-edited documents lose this declaration, and the prefix can mean nothing else.
        text = _OPENED.sub(r'\g<0> xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"', text)
    parser = etree.XMLParser(
        resolve_entities=False,
        no_network=True,
        load_dtd=False,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
        # An attached scan is one text node of more than the usual limit of 10 MB.
        huge_tree=True,
    )
    try:
        root = etree.fromstring(text.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        _refuse_syntax(text, error)
    for element in root.iter():
        if not isinstance(element.tag, str):
            _refuse_entity(str(element.text).strip("&;"), element.sourceline)
        element.tag = element.tag.rpartition("}")[2]
    return list(root.iter("ClinicalDocument"))


def _text(content: bytes) -> str:
    declared = _ENCODING.match(content)
    if declared and not _READ_WITHOUT_A_NAME.match(name := declared[1].decode()):
        # An editor that saves as UTF-8 leaves the declaration as it was.
        for encoding in (name,) if content.isascii() else ("utf-8", name):
            with suppress(UnicodeError, LookupError):
                return content.decode(encoding)
    return decode(content)


def _refuse_entity(name: str, line: object) -> NoReturn:
    raise HistorianError(
        f'The file has the XML entity "{name[:60]}" at line {line}. Entities are never expanded, '
        "and no health record needs them. Nothing was imported. Export the document again.",
        "xml_entities",
    )


def _refuse_syntax(text: str, error: etree.XMLSyntaxError) -> NoReturn:
    if not _CLOSED.search(text):
        last = text.rstrip().count("\n") + 1
        raise HistorianError(
            f"The file is incomplete: it ends at line {last}, in the middle of its data. "
            "Nothing was imported. Download or export it again.",
            "incomplete_file",
        ) from None
    fault = re.sub(r", line \d+, column \d+$", "", error.msg).strip()[:200]
    raise HistorianError(
        f"The file is not valid XML at line {error.lineno}: {fault}. Nothing was imported. "
        "Mend that place, or export the file again.",
        "malformed_file",
    ) from None
