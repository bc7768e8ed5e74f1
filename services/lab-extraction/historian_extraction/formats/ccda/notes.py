"""What a document says only in words, as a document event."""

import base64

from historian_extraction.formats.ccda.elements import Element, all_text, plain
from historian_extraction.formats.ccda.entry import Document, Entry, id_of, role_of
from historian_extraction.formats.ccda.narrative import readable
from historian_extraction.formats.ccda.sections import heading_of, kind_of
from historian_extraction.formats.ccda.vocabulary import vocabulary
from historian_extraction.formats.fhir.elements import Json, line
from historian_extraction.formats.harvest import Harvest

_TEXT = ("text/plain", "text/html", "application/xhtml+xml", "text/markdown")


def read_notes(document: Document, harvest: Harvest) -> None:
    """Of the sections that have no entries, or whose entries are of no kind that is read."""
    texts: dict[bool, list[str]] = {False: [], True: []}
    for section in document.root.iter("section"):
        if text := _only_in_words(section, document):
            entry = Entry(section, document, heading=heading_of(section))
            # Habits are private wherever else they come from.
            private = kind_of(section) == "social history" or _is_restricted(entry)
            texts[private].append(f"{entry.heading}\n{text}")
            if kind_of(section) in vocabulary().untemplated and section.find("entry") is None:
                reason = "It has no coded entries, so its text is kept as a document."
                harvest.skip(entry.where, reason, lost=False)
    for private, parts in texts.items():
        if parts:
            _add(document, _attachment("\n\n".join(parts), "text/plain"), private)
    body = document.root.find("component/nonXMLBody/text")
    if body is not None and why_unreadable(document.root) is None:
        kind, text = body.get("mediaType", "text/plain"), all_text(body)
        is_packed = body.get("representation") == "B64"
        attachment = {"contentType": kind, "data": text} if is_packed else _attachment(text, kind)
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
    visit = document.clock.point(root.find("componentOf/encompassingEncounter"))
    body = {
        "description": plain(root.find("title")),
        "type": document.narrative.concept(root.find("code")),
        "date": visit or document.issued,
        "content": [{"attachment": attachment}],
    }
    document.add("DocumentReference", body, "The document's text", private, id_of(root))
