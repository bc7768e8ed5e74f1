"""A file's pages as words with positions: from a PDF's text where it has some, or else by OCR."""

from collections.abc import Callable

from historian_contracts.errors import HistorianError
from historian_reports.page import Page
from historian_reports.sources.limits import check_size

# Mail gateways and web servers put headers of their own before a PDF's.
_JUNK_BYTES = 65_536


def pages_of(
    content: bytes, password: str | None = None, *, before_ocr: Callable[[int], None] | None = None
) -> list[Page]:
    """The kind of file is told from its content, since names are often wrong."""
    check_size(content)
    if (start := content.find(b"%PDF-", 0, _JUNK_BYTES)) >= 0:
        from historian_reports.sources.pdf import pdf_pages

        return pdf_pages(content[start:], password)
    raise HistorianError(
        "This file is not a PDF, JPEG, PNG or HEIC. Save or print the report as a PDF.",
        "unsupported_file",
    )
