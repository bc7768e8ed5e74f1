"""Made-up pages typed in a font of fixed width, and the results that are read from them."""

import re

from historian_reports.page import Page, Word
from historian_reports.tables import read_rows


def page_of(text, number=1, scanned=False):
    """A line that begins with ~ is set closer to the one above, as in a cell that wraps."""
    words, top = [], 40
    for line in text.split("\n"):
        top += 10 if line.lstrip().startswith("~") else 13
        for found in re.finditer(r"\S+", line.replace("~", "", 1)):
            words.append(Word(found[0], 5 * found.start(), top, 5 * found.end(), top + 9))
    return Page(number, 700, 800, words, scanned)


def read(*texts, scanned=False, **person):
    pages = [page_of(text, number, scanned) for number, text in enumerate(texts, 1)]
    return [row.biomarker for row in read_rows(pages, **person)]


def sure(*texts, **options):
    return [(row.name, row.value) for row in read(*texts, **options) if not row.needs_review]
