"""Reads a number with the decimal mark that the whole report uses."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from historian_record.printed import DecimalMark
from historian_reports.tables.lexicon import as_written

_FIGURES = re.compile(r"\d+(?:[.,]\d+)+")
# "1,234" is a thousand and more, or one and a bit.
_EITHER = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?![\d.,])")


@dataclass(frozen=True, slots=True)
class Notation:
    mark: DecimalMark | None
    # The report uses both marks.
    mixed: bool = False

    def settles(self, text: str) -> bool:
        return not is_two_faced(text) or (self.mark is not None and not self.mixed)


def is_two_faced(text: str) -> bool:
    return bool(_EITHER.search(text))


def notation_of(texts: Iterable[str]) -> Notation:
    votes: Counter[DecimalMark] = Counter()
    for text in texts:
        for number in _FIGURES.findall(text):
            marks = re.findall("[.,]", number)
            if re.fullmatch(r"[1-9]\d\d?,000|\d{3},\d00", number) and "." not in text:
                continue
            if not _EITHER.fullmatch(number):
                # A mark that comes twice parts thousands.
                grouping = len(marks) > 1 and len(set(marks)) == 1
                votes["." if (marks[-1] == ".") != grouping else ","] += 1
    if not votes:
        return Notation(None)
    mark, count = votes.most_common(1)[0]
    return Notation(mark, mixed=count < 0.85 * votes.total())


def in_figures(text: str) -> str:
    """With signs for words such as "up to", and no spaces between thousands."""
    text = re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "", text.replace("−", "-"))
    text = re.sub(r"(?<![\d.,])([.,]\d)", r"0\1", text)
    worded = re.match(r"(\D+?) ?(-?\d.*)", text)
    if worded and (sign := as_written("signs").get(worded[1].lower())):
        return sign + worded[2]
    return text
