"""C-CDA: one document in XML, or a portal's zip of them.

Entries become FHIR resources, so that one set of rules reads both formats.
"""

import re

from historian_contracts.imports import Parsed
from historian_extraction.formats.upload import Format, Upload

__all__ = ["FORMAT"]

_ROOT = re.compile(r"<(!DOCTYPE\s+)?([\w.-]+:)?ClinicalDocument(?![\w.-])")
_MARKUP = re.compile(r"\s*<(?!html|!doctype html)", re.IGNORECASE)


def _is_document(upload: Upload) -> bool:
    return bool(_MARKUP.match(upload.head_text) and _ROOT.search(upload.head_text))


def _recognises(upload: Upload) -> bool:
    return any(map(_is_document, upload.members or [upload]))


def _read(upload: Upload) -> Parsed:
    from historian_extraction.formats.ccda.reading import read_documents

    files = upload.members or [upload]
    others = [each for each in files if not _is_document(each)]
    return read_documents(upload, list(filter(_is_document, files)), others)


FORMAT = Format("C-CDA (an XML document or a portal's zip)", _recognises, _read)
