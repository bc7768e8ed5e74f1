"""Notes and reports whose text is inside the file."""

import base64
import re
from html import unescape

from historian_contracts.base import MAX_TEXT
from historian_contracts.events import Document
from historian_extraction.formats.fhir.chart import Chart, common
from historian_extraction.formats.fhir.elements import (
    Json,
    at,
    distinct,
    line,
    many,
    one,
    prose,
    word,
    words,
)
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.harvest import SkipError

_HIDDEN = re.compile(r"<(script|style)\b.*?(</\1\s*>|\Z)", re.I | re.S)
_BREAK = re.compile(r"<(br|/p|/div|/tr|/li|/h\d)\b[^<>]*>", re.I)
_TAG = re.compile(r"</?[a-zA-Z!?][^<>]*>")


def document(reference: Resource, chart: Chart) -> Document:
    get = reference.get
    attachments = [one(each.get("attachment")) for each in many(get("content"))]
    texts = attached_texts(attachments, reference, chart)
    if not texts:
        raise SkipError(unreadable(attachments))
    dates = (at(get("context"), "period", "start"), get("date"), at(attachments, "creation"))
    title = line(get("description")) or line(at(attachments, "title")) or word(get("type"))
    return Document(
        **common(reference, chart.dated(reference, *dates)), title=title or "", text=_pages(texts)
    )


def conclusions(report: Resource) -> tuple[str, ...]:
    return distinct([prose(report.get("conclusion")), *words(report.get("conclusionCode"))])


def report_document(report: Resource, texts: tuple[str, ...], chart: Chart) -> Document:
    get = report.get
    dates = (get("effectiveDateTime"), at(get("effectivePeriod"), "start"))
    moment = chart.dated(report, *dates, chart.encounter_start(report), get("issued"))
    return Document(**common(report, moment), title=word(get("code")) or "", text=_pages(texts))


def attached_texts(attachments: list[Json], holder: Resource, chart: Chart) -> tuple[str, ...]:
    """The text of each. Several attachments are usually one note in several forms."""
    binaries = [chart.index.find(line(each.get("url")), holder, "Binary") for each in attachments]
    return distinct(
        _text(each | binary.body if binary else each)
        for each, binary in zip(attachments, binaries, strict=True)
    )


def unreadable(attachments: list[Json]) -> str:
    if not any(each.get("data") for each in attachments):
        return "Its text is not in the file."
    kinds = ", ".join(distinct(line(each.get("contentType")) for each in attachments))
    return (
        f"Its attachment ({kinds[:100] or 'no type'}) is not plain text or HTML that can be read."
    )


def _text(attachment: Json) -> str | None:
    kind, _, parameters = (line(attachment.get("contentType")) or "").lower().partition(";")
    markup = kind.strip() in ("text/html", "application/xhtml+xml")
    data = attachment.get("data")
    if not isinstance(data, str) or not (markup or kind.strip() in ("text/plain", "text/markdown")):
        return None
    try:
        compact = "".join(data.split()).rstrip("=")
        content = base64.b64decode(compact + "=" * (-len(compact) % 4), b"-_", validate=True)
    except ValueError:
        return None
    charset = re.search(r"charset=\W?(utf-16(?:le|be)?|iso-8859-\d+|windows-125\d)", parameters)
    try:
        text = content.decode(charset[1] if charset else "utf-8-sig")
    except (UnicodeError, LookupError):
        text = content.decode("cp1252", errors="replace")
    if markup:
        plain = unescape(_TAG.sub(" ", _BREAK.sub("\n", _HIDDEN.sub("", text))))
        text = "\n".join(filter(None, (" ".join(row.split()) for row in plain.splitlines())))
    return prose(text.replace("\r\n", "\n"))


def _pages(texts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(text[n : n + MAX_TEXT] for text in texts for n in range(0, len(text), MAX_TEXT))
