"""Lays the summary out as a PDF."""

import io
import threading
from typing import Any

from reportlab.lib.pagesizes import A4
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, Spacer

from historian_gateway.summary import results, sections, wording
from historian_gateway.summary.blocks import WIDTH
from historian_gateway.summary.gathering import Summary
from historian_gateway.summary.lettering import GREY, REGULAR, SMALL, Lettering

_SECTIONS = (
    sections.heading,
    sections.questions,
    sections.conditions,
    sections.medications,
    results.markers,
    sections.what_changed,
)
_LEFT = (A4[0] - WIDTH) / 2
_LACKED = "A code such as [U+4E2D] stands for a character that this page's font lacks."
_ORIGIN = "From a record that the patient keeps. Private entries are left out."
# reportlab's fonts are shared by every document, and are not safe across threads.
_ONE_AT_A_TIME = threading.Lock()


def pdf_of(summary: Summary) -> bytes:
    with _ONE_AT_A_TIME:
        return _pdf(summary, Lettering())


def _pdf(summary: Summary, text: Lettering) -> bytes:
    story = [part for section in _SECTIONS for part in section(summary, text)]
    if text.lacked:
        story += [Spacer(0, 8), Paragraph(_LACKED, SMALL)]
    whose = text.plain(sections.name_of(summary), 200)
    whose = whose if len(whose) <= 40 else f"{whose[:40]}…"

    def footer(canvas: Canvas, document: Any) -> None:
        canvas.setFont(REGULAR, 7.5)
        canvas.setFillColor(GREY)
        canvas.drawString(_LEFT, 30, _ORIGIN)
        place = f"{whose}  ·  {wording.day(summary.today)}  ·  page {document.page}"
        canvas.drawRightString(_LEFT + WIDTH, 30, place)

    file = io.BytesIO()
    frame = Frame(_LEFT, 46, WIDTH, A4[1] - 86, 0, 0, 0, 0)
    BaseDocTemplate(
        file,
        pagesize=A4,
        pageTemplates=[PageTemplate(frames=[frame], onPage=footer)],
        title="Visit summary",
        author=sections.name_of(summary),
        creator="Health Historian",
        lang="en",
    ).build(story)
    return file.getvalue()
