"""What a document says only in words, as a document event."""

import base64

from historian_extraction.formats.ccda.elements import Element, all_text, plain
from historian_extraction.formats.ccda.entry import Document, Entry, id_of, role_of
from historian_extraction.formats.ccda.narrative import readable
from historian_extraction.formats.ccda.sections import heading_of, kind_of
from historian_extraction.formats.ccda.uncoded import uncoded_in
from historian_extraction.formats.ccda.vocabulary import vocabulary
from historian_extraction.formats.fhir.elements import Json, line
from historian_extraction.formats.harvest import Harvest, shorten

_TEXT = ("text/plain", "text/html", "application/xhtml+xml", "text/markdown")


def read_notes(document: Document, harvest: Harvest) -> None:
    """Of the sections that say more than their entries, or whose kind is not read."""
    texts: dict[bool, list[str]] = {False: [], True: []}
    for section in document.root.iter("section"):
        uncoded = uncoded_in(section, document) if section.find(".//entry") is not None else []
        text = readable(section.find("text")) if uncoded else _only_in_words(section, document)
        if not text:
            continue
        entry, kind = Entry(section, document, heading=heading_of(section)), kind_of(section)
        # Habits are private wherever else they come from.
        private = kind == "social history" or _is_restricted(entry)
        texts[private].append(f"{entry.heading}\n{text}")
        if uncoded:
            harvest.skip(entry.where, _about_uncoded([] if private else uncoded))
        elif kind in vocabulary().untemplated and section.find("entry") is None:
            reason = "It has no coded entries, so its text is kept as a document."
            harvest.skip(entry.where, reason, lost=False)
    for private, parts in texts.items():
        if parts:
            _add(document, _attachment("\n\n".join(parts), "text/plain"), private)
    body = document.root.find("component/nonXMLBody/text")
    if body is not None and why_unreadable(document.root) is None:
        media, text = body.get("mediaType", "text/plain"), all_text(body)
        is_packed = body.get("representation") == "B64"
        attachment = {"contentType": media, "data": text} if is_packed else _attachment(text, media)
        _add(document, attachment, Entry(body, document).is_private())


def why_unreadable(root: Element) -> str | None:
    """Of a document that only wraps another file."""
    body = root.find("component/nonXMLBody/text")
    if body is None:
        return None
    kind = body.get("mediaType", "text/plain").partition(";")[0].strip().lower()
    if not all_text(body).strip():
        return "only points to another file. Import that file."
    if kind in _TEXT and not body.get("compression"):
        return None
    return (
        f"has no entries, only an attached file ({kind[:60]}) that is not plain text or HTML. "
        "Download that file from the portal, and import it."
    )


def _about_uncoded(names: list[str]) -> str:
    listed = "; ".join(shorten(name, 30) for name in names[:8])
    more = f"; and {len(names) - 8} more" if names[8:] else ""
    return (
        f"Its text shows more than its coded entries hold{listed and f' ({listed}{more})'}. "
        "That is kept only as a document. Add it by hand if you want it in the record."
    )


def _only_in_words(section: Element, document: Document) -> str | None:
    statements = section.findall("entry/*")
    notes = [each for each in statements if role_of(each) == "note"]
    if len(notes) < len(statements) and kind_of(section) is not None:
        texts = (document.narrative.text(each.find("text")) for each in notes if _is_words(each))
        return "\n".join(filter(None, texts))
    text, known = readable(section.find("text")), vocabulary()
    said = line(text) or ""
    return (
        None if known.no_information.fullmatch(said) or known.none_known.fullmatch(said) else text
    )


def _is_restricted(section: Entry) -> bool:
    """Its narrative tells of every entry, so one restricted entry is enough."""
    return section.is_private() or not section.document.restricted.isdisjoint(
        section.element.iter()
    )


def _is_words(note: Element) -> bool:
    return note.find("text[@representation='B64']") is None


def _attachment(text: str, kind: str) -> Json:
    return {"contentType": kind.partition(";")[0], "data": base64.b64encode(text.encode()).decode()}


def _add(document: Document, attachment: Json, private: bool) -> None:
    root = document.root
    body = {
        "description": plain(root.find("title")),
        "type": document.narrative.concept(root.find("code")),
        "date": document.visited or document.issued,
        "content": [{"attachment": attachment}],
    }
    document.add("DocumentReference", body, "The document's text", private, id_of(root))
