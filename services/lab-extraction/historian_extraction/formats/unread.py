"""Names a file that no format reads, so that the refusal can say what it was and what to do."""

import re

from historian_extraction.formats.json_text import starts_like_json
from historian_extraction.formats.upload import MAX_WHOLE_BYTES, Upload

_AS_SHEET = "Save it as XLSX or CSV"
_AS_PDF = "Save it as a PDF"
_UNPACK = "Unpack it and import the files inside"
_ALONE = "Import it as a file of its own"

# Zips that are one document, by the name of a file inside.
_DOCUMENTS = (
    (r"word/document\d*\.xml", "a Word document", _AS_PDF),
    (r"ppt/presentation\.xml", "a PowerPoint presentation", _AS_PDF),
    (r"xl/workbook\.bin", "a binary Excel workbook (.xlsb)", _AS_SHEET),
    (r"xl/workbook\.xml", "an Excel workbook with no table of results", "Check its headings"),
    (
        r"(.*/)?Index(/Document\.iwa|\.zip)",
        "an Apple Numbers or Pages document",
        "Export it as XLSX, CSV or PDF (File > Export To)",
    ),
    (r"META-INF/manifest\.xml", "an OpenDocument file", "Save it as XLSX, CSV or PDF"),
)
_SIGNATURES = (
    (rb"\s*%PDF-", "a PDF", _ALONE),
    (rb"\x89PNG|\xff\xd8\xff|....ftyphei", "an image", _ALONE),
    (rb"GIF8|II\*\x00|MM\x00\*|RIFF....WEBP|....ftypavif", "an image", "Save it as JPEG or PNG"),
    (
        rb"\xd0\xcf\x11\xe0",
        "an old Excel or Word file (.xls, .doc), or one locked with a password",
        "Save it as XLSX, CSV or PDF, with no password",
    ),
    (rb"7z\xbc\xaf|Rar!\x1a", "a 7z or RAR archive", _UNPACK),
    (rb"BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd", "a bzip2, xz or zstd archive", _UNPACK),
    (rb".{257}ustar", "a tar archive", _UNPACK),
    (rb"SQLite format 3", "an app's SQLite database", "Export CSV from that app"),
    (rb".{8}\.FIT", "a FIT activity file", "Export CSV from that app"),
    (rb".{128}DICM", "a DICOM image", "Import the radiologist's report"),
    (rb"\{\\rtf", "a rich text document", _AS_PDF),
)
_OPENINGS = (
    (r"<.*<!ENTITY", "XML that declares entities", "Entities are unsafe: export it without them"),
    (r"<(!doctype html|html)", "a web page", "The download may have saved a sign-in page"),
    (r"<.*hl7\.org/fhir", "FHIR in XML", "Export it as JSON"),
    (r"<.*office:spreadsheet", "a spreadsheet in XML", _AS_SHEET),
    (r"<[?!\w]", "XML that is neither C-CDA nor an Apple Health export", ""),
    (r"```", "JSON in a Markdown code block", "Remove the ``` lines"),
    (r"(//|/\*|#).*\n\s*[{\[]", "JSON that starts with a comment", "Remove the comment"),
    (r"[^{]*\{\s*\"\w+\"\s*:", "JSON with other text before it", "Remove that text"),
    (r"MSH\|", "an HL7 version 2 message", "Ask for the report as a PDF, FHIR or C-CDA"),
    (
        r"([^\n]*\n){0,5}?[^\n,;\t]*([,;\t])[^\n]*\n[^\n]*\2",
        "a CSV table with no dated results",
        "Give it a heading row, and a date for each result",
    ),
)


def is_a_document(upload: Upload) -> bool:
    """Whether a zip is one document, whose parts mean nothing alone."""
    return _document(upload) is not None


def name_of(upload: Upload) -> str:
    """Completes the sentence "This file …"."""
    if document := _document(upload):
        return _told("is", *document)
    # Parsing it finds a file that was cut short before it showed its format.
    if starts_like_json(upload.head_text) and (upload.size > MAX_WHOLE_BYTES or upload.json):
        return 'is JSON, but has neither a FHIR "resourceType" nor a list of "events"'
    for signature, name, fix in _SIGNATURES:
        if re.match(signature, upload.head[:2_000], re.DOTALL):
            return _told("is", name, fix)
    head = upload.head_text[:2_000].lstrip()
    for opening, name, fix in _OPENINGS:
        if "\x00" not in head and re.match(opening, head, re.DOTALL | re.IGNORECASE):
            return _told("looks like", name, fix)
    return "is in no format that can be imported"


def _document(upload: Upload) -> tuple[str, str] | None:
    for inside, name, fix in _DOCUMENTS:
        if any(re.fullmatch(inside, member.name) for member in upload.members):
            return name, fix
    return None


def _told(verb: str, name: str, fix: str) -> str:
    if fix == _ALONE:
        return f"{verb} {name}, which is not read inside an archive. {fix}"
    return f"{verb} {name}, which can't be imported" + (f". {fix}" if fix else "")
