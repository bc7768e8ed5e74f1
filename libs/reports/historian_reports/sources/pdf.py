"""Opens a PDF, and reads each page from its text or from its picture."""

from typing import Any

import pypdfium2

from historian_contracts.errors import HistorianError
from historian_reports.page import Page
from historian_reports.sources import limits
from historian_reports.sources.glyphs import text_layer
from historian_reports.sources.words import joined, runs_of


def pdf_pages(content: bytes, password: str | None) -> list[Page]:
    try:
        document = pypdfium2.PdfDocument(content, password)
    except pypdfium2.PdfiumError:
        raise HistorianError("This PDF is damaged.", "damaged_file") from None
    with document:
        limits.check_pages(len(document), limits.MAX_PAGES)
        return [_text_page(page, number) for number, page in enumerate(document, 1)]


def _text_page(page: Any, number: int) -> Page:
    layer = text_layer(page)
    words = [run.word for run in joined(runs_of(layer.glyphs))]
    words.sort(key=lambda word: (word.top, word.x0))
    turned = (page.get_rotation() - 90 * layer.quarters) % 360
    return Page(number, layer.width, layer.height, words, turned=float(turned))
