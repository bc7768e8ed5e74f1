"""A page's lines as text, with the labels that stand in them."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from historian_reports.heading.vocabulary import (
    TOKEN,
    fold,
    label_beginnings,
    labels,
    shape,
    shape_of,
)
from historian_reports.lines import lines_of
from historian_reports.page import Page, Word

# In heights of the text: a wider gap parts two cells.
_CELL_GAP = 0.9
# In heights of the text: how far under its label a value may stand.
_REACH = 3.0
_COLON = re.compile(r"[.)]?\s?:")
_BEFORE_A_VALUE = re.compile(r"(?:^|(?<=\t))[a-z][a-z01 .'/]{6,32}(?=[:;\t]| \d|$)")


@dataclass(frozen=True, slots=True)
class Label:
    kind: str
    language: str
    start: int
    end: int


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    page: Page
    words: Sequence[Word]
    # With a tab between cells.
    text: str
    folded: str
    # Where each word begins in the text.
    starts: Sequence[int]
    labels: Sequence[Label]

    def words_in(self, start: int, end: int) -> Sequence[Word]:
        return self.words[bisect_right(self.starts, start) - 1 : bisect_right(self.starts, end - 1)]

    def extent(self, start: int, end: int) -> tuple[float, float]:
        words = self.words_in(start, end)
        return words[0].x0, words[-1].x1

    def cell_at(self, position: int) -> tuple[int, int]:
        end = self.text.find("\t", position)
        return self.text.rfind("\t", 0, position) + 1, len(self.text) if end < 0 else end

    def cells(self) -> list[tuple[int, int]]:
        return [cell.span() for cell in re.finditer(r"[^\t]+", self.text)]

    def has_colon(self, label: Label) -> bool:
        return bool(_COLON.match(self.text, label.end))

    def opens_cell(self, label: Label) -> bool:
        before = self.text[self.cell_at(label.start)[0] : label.start]
        return not any(map(str.isalpha, before))


def read_lines(pages: Sequence[Page]) -> list[Line]:
    return [
        _line(page, words)
        for page in pages
        for words in lines_of([word for word in page.words if word.text])
    ]


def neighbours(
    lines: Sequence[Line], index: int, start: int, end: int, step: int
) -> Iterator[tuple[Line, int, int]]:
    """The cells straight above (step -1) or below (1) some text, in the nearest line with any."""
    line = lines[index]
    word = line.words_in(start, end)[0]
    left, right = line.extent(start, end)
    for at in range(index + step, index + 5 * step, step):
        if not 0 <= at < len(lines) or lines[at].page is not line.page:
            return
        other = lines[at]
        touching = []
        for cell in other.cells():
            x0, x1 = other.extent(*cell)
            near = abs(other.words_in(*cell)[0].top - word.top) <= _REACH * word.height
            if near and (overlap := min(right, x1) - max(left, x0)) > 0:
                touching.append((-overlap, cell))
        if touching:
            yield from ((other, *cell) for _, cell in sorted(touching))
            return


def _line(page: Page, words: Sequence[Word]) -> Line:
    text, starts = "", []
    for n, word in enumerate(words):
        if n:
            gap = word.x0 - words[n - 1].x1
            text += "\t" if gap > _CELL_GAP * max(word.height, words[n - 1].height) else " "
        starts.append(len(text))
        text += unicodedata.normalize("NFC", word.text)
    folded = fold(text)
    found = _labels(folded)
    return Line(
        page, words, text, folded, starts, _mended(folded, found) if page.scanned else found
    )


def _labels(folded: str) -> list[Label]:
    known, beginnings = labels(), label_beginnings()
    tokens = [(shape(token[0]), *token.span()) for token in TOKEN.finditer(folded)]
    found: list[Label] = []
    for first, (joined, start, end) in enumerate(tokens):
        if joined not in beginnings or folded[start].isdigit() or (found and start < found[-1].end):
            continue
        longest = Label(*known[joined], start, end) if joined in known else None
        for token, begins, ends in tokens[first + 1 : first + 9]:
            joined += token
            if joined not in beginnings or re.search(r"[\t:\d]", folded[end : begins + 1]):
                break
            end = ends
            if joined in known:
                longest = Label(*known[joined], start, end)
        if longest:
            found.append(longest)
    return found


def _mended(folded: str, found: list[Label]) -> list[Label]:
    """With the labels in which OCR misread a letter or two."""
    from rapidfuzz import process
    from rapidfuzz.distance import Levenshtein

    known = labels()
    for cell in _BEFORE_A_VALUE.finditer(folded):
        joined = shape_of(cell[0])
        if joined in known or len(joined) < 7:
            continue
        slips = 1 if len(joined) < 13 else 2
        near = process.extract(joined, list(known), scorer=Levenshtein.distance, score_cutoff=slips)
        if len({known[label][0] for label, _, _ in near}) == 1:
            start, end = cell.span()
            found = [label for label in found if label.end <= start or label.start >= end]
            found.append(Label(*known[near[0][0]], start, end))
    return sorted(found, key=lambda label: label.start)
