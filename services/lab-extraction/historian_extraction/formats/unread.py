"""Names a file that no format reads, so that the refusal can say what it was."""

import re

from historian_extraction.formats.upload import Upload

_SIGNATURES = (
    (rb"\s*%PDF-", "a PDF"),
    (rb"PK\x03\x04.*(xl/|word/|\[Content_Types\])", "an Excel or Word file"),
    (rb"PK(\x03\x04|\x05\x06)", "a zip archive (unpack it and import the JSON inside)"),
    (rb"\x1f\x8b", "a gzip archive (unpack it and import the JSON inside)"),
    (rb"\xd0\xcf\x11\xe0", "an Excel or Word file"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8|II\*\x00|MM\x00\*|RIFF....WEBP|....ftyp(hei|avif)", "an image"),
    (rb".{128}DICM", "a DICOM image"),
    (rb"\{\\rtf", "a rich text document (save it as plain text)"),
)
_OPENINGS = (
    (r"<(!doctype html|html)", "a web page (the download may have saved a sign-in page)"),
    (r"<.*ClinicalDocument", "a C-CDA document in XML"),
    (r"<.*HealthData", "an Apple Health export in XML"),
    (r"<.*hl7\.org/fhir", "FHIR in XML (export it as JSON)"),
    (r"<[?!\w]", "XML"),
    (r"```", "JSON in a Markdown code block (remove the ``` lines)"),
    (r"(//|/\*|#).*\n\s*[{\[]", "JSON that starts with a comment (remove the comment)"),
    (r"[^{]*\{\s*\"\w+\"\s*:", "JSON with other text before it (remove that text)"),
    (r"MSH\|", "an HL7 version 2 message"),
    (r"([^\n]*\n){0,5}?[^\n,;\t]*([,;\t])[^\n]*\n[^\n]*\2", "a CSV table"),
)


def name_of(upload: Upload) -> str:
    """Completes the sentence "This file …"."""
    if upload.json:
        return 'is JSON, but has neither a FHIR "resourceType" nor a list of "events"'
    for signature, name in _SIGNATURES:
        if re.match(signature, upload.content[:2_000], re.DOTALL):
            return f"is {name}, which can't be imported"
    head = upload.text[:2_000].lstrip()
    for opening, name in _OPENINGS:
        if "\x00" not in head and re.match(opening, head, re.DOTALL | re.IGNORECASE):
            return f"looks like {name}, which can't be imported"
    return "is in no format that can be imported"
