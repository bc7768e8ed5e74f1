"""Characters joined into words by where they stand."""

import functools
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from historian_reports.page import Word
from historian_reports.sources.glyphs import Glyph

# Shares of the font's size.
_ASCENT, _DESCENT = 0.8, 0.2
_GAP = 0.16
_RAISED = 0.15

_SUPERSCRIPTS = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_SPELLED = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st", "\xad": "-"}
    # The Symbol font's characters, which office programs leave in the private use area.
    | {"\uf06d": "µ", "\uf0a3": "≤", "\uf0b3": "≥", "\uf0b4": "×", "\uf0b1": "±"}
    | {"\uf03c": "<", "\uf03e": ">", "\uf0ad": "↑", "\uf0af": "↓", "\uf0b7": "•"}
)


@dataclass(eq=False)
class Run:
    """Characters drawn one after another, with no gap between them."""

    glyphs: list[Glyph]
    overdrawn: bool = False
    # A space was drawn next, so the word ends here however narrow that was.
    closed: bool = False

    @property
    def text(self) -> str:
        return "".join(glyph.text for glyph in self.glyphs)

    @functools.cached_property
    def size(self) -> float:
        return max(glyph.style.size for glyph in self.glyphs)

    @functools.cached_property
    def box(self) -> tuple[float, float, float, float]:
        first, last = self.glyphs[0], self.glyphs[-1]
        top, bottom = first.baseline - _ASCENT * self.size, first.baseline + _DESCENT * self.size
        return first.x0, top, last.x1, bottom

    @property
    def word(self) -> Word:
        main = max(self.glyphs, key=lambda glyph: glyph.style.size)
        size = main.style.size
        text = ""
        for glyph in self.glyphs:
            if main.baseline - glyph.baseline <= _RAISED * size:
                text += glyph.text
            else:
                text += glyph.text.translate(_SUPERSCRIPTS)
        if not text.isascii():
            text = unicodedata.normalize("NFC", text.translate(_SPELLED))
        return Word(
            text,
            self.glyphs[0].x0,
            main.baseline - _ASCENT * size,
            max(glyph.x1 for glyph in self.glyphs),
            main.baseline + _DESCENT * size,
            bold=self.overdrawn or main.style.bold,
        )


def words_of(glyphs: Sequence[Glyph]) -> list[Word]:
    words = (run.word for run in _joined(runs_of(glyphs, once=True)))
    return sorted(words, key=lambda word: (word.top, word.x0))


def runs_of(glyphs: Sequence[Glyph], *, once: bool = False) -> list[Run]:
    """In the order of drawing, which keeps apart two texts that run into each other.

    With `once`, a character that is drawn several times in one place is taken once.
    """
    runs: list[Run] = []
    run: Run | None = None
    drawn: dict[tuple[str, int], list[tuple[Glyph, Run]]] = defaultdict(list)
    for glyph in glyphs:
        if glyph.text.isspace() or glyph.text in "\u200b\ufeff":
            if run and abs(glyph.x0 - run.glyphs[-1].x1) < _GAP * glyph.style.size:
                run.closed = glyph.x1 - glyph.x0 > 0.05 * glyph.style.size
            continue
        if once and (first := _drawn_before(glyph, drawn)):
            first.overdrawn = True
            continue
        if run and _follows(run, glyph):
            run.glyphs.append(glyph)
        else:
            runs.append(run := Run([glyph]))
        if once:
            drawn[glyph.text, int(glyph.baseline // 4)].append((glyph, run))
    return runs


def _joined(runs: Sequence[Run]) -> Iterator[Run]:
    """Joins the pieces of a word that were drawn at different times, as superscripts often are."""
    ends: dict[int, list[Run]] = defaultdict(list)
    for run in sorted(runs, key=lambda run: run.glyphs[0].x0):
        first = run.glyphs[0]
        near = int(first.x0 // 4)
        before = next(
            (
                other
                for place in (near, near - 1, near + 1)
                for other in ends[place]
                if abs(first.x0 - other.glyphs[-1].x1) < 0.1 * first.style.size
                and _follows(other, first)
            ),
            None,
        )
        if before:
            ends[int(before.glyphs[-1].x1 // 4)].remove(before)
            run = Run(before.glyphs + run.glyphs, before.overdrawn, run.closed)
        ends[int(run.glyphs[-1].x1 // 4)].append(run)
    for finished in ends.values():
        yield from finished


def _follows(run: Run, glyph: Glyph) -> bool:
    last = run.glyphs[-1]
    small, large = sorted((last.style.size, glyph.style.size))
    step = abs(glyph.baseline - last.baseline)
    if glyph.x0 - last.x1 > _GAP * large or step > 0.6 * large or large > 2.2 * small:
        return False
    if run.closed and glyph.x0 - last.x1 > 0.05 * large:
        return False
    # A ligature's letters share one box, and an accent is drawn over its letter.
    if last.style is glyph.style:
        return glyph.x0 > last.x0 - large
    return glyph.x0 > last.x1 - 0.3 * large or unicodedata.combining(glyph.text) > 0


def _drawn_before(
    glyph: Glyph, drawn: dict[tuple[str, int], list[tuple[Glyph, Run]]]
) -> Run | None:
    """The run that has this character already, where it is drawn again to look bold."""
    reach = min(0.12 * glyph.style.size, 2.0)
    for band in {int((glyph.baseline - reach) // 4), int((glyph.baseline + reach) // 4)}:
        for other, run in drawn.get((glyph.text, band), ()):
            sideways = max(0.45 * min(glyph.x1 - glyph.x0, other.x1 - other.x0), 0.01)
            if abs(other.x0 - glyph.x0) < sideways and abs(other.baseline - glyph.baseline) < reach:
                is_ligature = other.style is glyph.style and other.x0 == glyph.x0
                if not (is_ligature and glyph.text == "f"):
                    return run
    return None
