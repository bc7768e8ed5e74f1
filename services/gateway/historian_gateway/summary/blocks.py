"""The headings, tables and paragraphs that sections are made of."""

from collections.abc import Iterator, Sequence
from typing import Any

from reportlab.platypus import CondPageBreak, Flowable, HRFlowable, Paragraph, Spacer, Table

from historian_gateway.summary.lettering import (
    ACCENT,
    ALERT,
    BODY,
    GREY,
    HEADING,
    RULE,
    SMALL,
    Lettering,
)

WIDTH = 516
MOST_PAST = 8

Section = Iterator[Flowable]


def title(words: str, room: int = 70) -> Section:
    yield CondPageBreak(room)
    yield Spacer(0, 9)
    yield Paragraph(words, HEADING)
    yield HRFlowable(width="100%", thickness=0.7, color=ACCENT, spaceBefore=1, spaceAfter=3)


def aside(label: str, items: Sequence[str], text: Lettering, most: int = MOST_PAST) -> Section:
    if items:
        yield Spacer(0, 3)
        yield small(f"<b>{label}:</b> " + " · ".join(map(text, first(items, most))))


def first(items: Sequence[str], most: int) -> list[str]:
    more = len(items) - most
    return [*items[:most], f"and {more:,} more"] if more > 0 else list(items)


def table(
    rows: list[list[Any]], widths: list[float], headings: Sequence[str] = (), ruled: bool = True
) -> Table:
    padding = 2.5 if ruled else 1
    style: list[Any] = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("RIGHTPADDING", (-1, 0), (-1, -1), 0),
        ("TOPPADDING", (0, 0), (-1, -1), padding),
        ("BOTTOMPADDING", (0, 0), (-1, -1), padding),
    ]
    style += [("LINEBELOW", (0, 0), (-1, -1), 0.4, RULE)] if ruled else []
    top = [list(map(small, headings))] if headings else []
    # A row is split only if it is taller than a page.
    return Table(top + rows, widths, style=style, repeatRows=len(top), splitInRow=1, hAlign="LEFT")


def body(markup: str) -> Paragraph:
    return Paragraph(markup, BODY)


def small(markup: str) -> Paragraph:
    return Paragraph(markup, SMALL)


def faint(markup: str) -> str:
    return f'<font size="{SMALL.fontSize}" color="#{GREY.hexval()[2:]}">{markup}</font>'


def alert(markup: str) -> str:
    return f'<font color="#{ALERT.hexval()[2:]}">{markup}</font>'


def columns(items: list[list[Any]], widths: list[float]) -> Table:
    """A table's second half beside its first. `widths` are of one half."""
    half, filled = (len(items) + 1) // 2, [*items, [""] * len(widths)]
    return table([filled[n] + filled[n + half] for n in range(half)], widths * 2, ruled=False)
