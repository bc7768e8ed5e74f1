"""Characters joined into words by where they stand."""

import math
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
# In points.
_BAND = 4

_SUPERSCRIPTS = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_SPELLED = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st", "\xad": "-"}
    # The Symbol font's characters, which office programs leave in the private use area.
    | {"\uf06d": "µ", "\uf0a3": "≤", "\uf0b3": "≥", "\uf0b4": "×", "\uf0b1": "±"}
    | {"\uf03c": "<", "\uf03e": ">", "\uf0ad": "↑", "\uf0af": "↓", "\uf0b7": "•"}
)


@dataclass(eq=False, slots=True)
class Run:
    """Characters drawn one after another, with no gap between them."""

    glyphs: list[Glyph]
    overdrawn: bool = False
    # A space was drawn next, so the word ends here however narrow that was.
    closed: bool = False
    # Of its largest letters.
    size: float = 0.0

    @property
    def text(self) -> str:
        return "".join([glyph.text for glyph in self.glyphs])

    @property
    def box(self) -> tuple[float, float, float, float]:
        first, last = self.glyphs[0], self.glyphs[-1]
        top, bottom = first.baseline - _ASCENT * self.size, first.baseline + _DESCENT * self.size
        return first.x0, top, last.x1, bottom

    @property
    def word(self) -> Word:
        size, text, x1 = self.size, "", self.glyphs[0].x1
        for main in self.glyphs:
            if main.style.size == size:
                break
        for letter, _, end, baseline, _ in self.glyphs:
            is_raised = main.baseline - baseline > _RAISED * size
            text += letter.translate(_SUPERSCRIPTS) if is_raised else letter
            if end > x1:
                x1 = end
        if not text.isascii():
            text = unicodedata.normalize("NFC", text.translate(_SPELLED))
        return Word(
            text,
            self.glyphs[0].x0,
            main.baseline - _ASCENT * size,
            x1,
            main.baseline + _DESCENT * size,
            bold=self.overdrawn or main.style.bold,
        )


_Drawn = dict[tuple[str, float], list[tuple[Glyph, Run]]]


def words_of(glyphs: Sequence[Glyph]) -> list[Word]:
    words = (run.word for run in _joined(runs_of(glyphs, once=True)))
    return sorted(words, key=lambda word: (word.top, word.x0))


def runs_of(glyphs: Sequence[Glyph], *, once: bool = False) -> list[Run]:
    """In the order of drawing, which keeps apart two texts that run into each other.

    With `once`, a character that is drawn several times in one place is taken once.
    """
    runs: list[Run] = []
    run: Run | None = None
    drawn: _Drawn = defaultdict(list)
    # Where the rightmost character starts, in each band of baselines and those beside it.
    reached: dict[float, float] = defaultdict(lambda: -math.inf)
    last = None
    for glyph in glyphs:
        text, x0, x1, baseline, style = glyph
        if text.isspace() or text in "\u200b\ufeff":
            if run and abs(x0 - run.glyphs[-1].x1) < _GAP * style.size:
                run.closed = x1 - x0 > 0.05 * style.size
            continue
        if once:
            band = baseline // _BAND
            # Most text runs on into fresh paper, where there is nothing to look for.
            is_fresh = x0 - reached[band] > 0.45 * (x1 - x0) + 0.01
            if not is_fresh and (first := _drawn_before(glyph, drawn)):
                first.overdrawn = True
                continue
            for near in (band - 1, band, band + 1):
                if x0 > reached[near]:
                    reached[near] = x0
        if (
            run
            and last
            and (
                # The usual case, settled without a call.
                (
                    style is last.style
                    and baseline == last.baseline
                    and x0 > last.x0
                    and x0 - last.x1 <= 0.05 * style.size
                )
                or _follows(run, glyph)
            )
        ):
            run.glyphs.append(glyph)
            if style.size > run.size:
                run.size = style.size
        else:
            runs.append(run := Run([glyph], size=style.size))
        last = glyph
        if once:
            drawn[text, band].append((glyph, run))
    return runs


def _joined(runs: Sequence[Run]) -> Iterator[Run]:
    """Joins the pieces of a word that were drawn at different times, as superscripts often are."""
    ends: dict[int, list[Run]] = defaultdict(list)
    for run in sorted(runs, key=lambda run: run.glyphs[0].x0):
        if before := _leading_to(run.glyphs[0], ends):
            ends[int(before.glyphs[-1].x1 // 4)].remove(before)
            size = max(before.size, run.size)
            run = Run(before.glyphs + run.glyphs, before.overdrawn, run.closed, size)
        ends[int(run.glyphs[-1].x1 // 4)].append(run)
    for finished in ends.values():
        yield from finished


def _leading_to(first: Glyph, ends: dict[int, list[Run]]) -> Run | None:
    _, x0, _, baseline, style = first
    near, across = int(x0 // 4), 0.1 * style.size
    # No letter that it may follow is further up or down.
    above, below = baseline - 1.4 * style.size, baseline + 1.4 * style.size
    for place in (near, near - 1, near + 1):
        for other in ends[place]:
            last = other.glyphs[-1]
            if (
                above < last.baseline < below
                and abs(x0 - last.x1) < across
                and _follows(other, first)
            ):
                return other
    return None


def _follows(run: Run, glyph: Glyph) -> bool:
    last = run.glyphs[-1]
    small, large = last.style.size, glyph.style.size
    if small > large:
        small, large = large, small
    step = abs(glyph.baseline - last.baseline)
    if glyph.x0 - last.x1 > _GAP * large or step > 0.6 * large or large > 2.2 * small:
        return False
    if run.closed and glyph.x0 - last.x1 > 0.05 * large:
        return False
    # A ligature's letters share one box, and an accent is drawn over its letter.
    if last.style is glyph.style:
        return glyph.x0 > last.x0 - large
    return glyph.x0 > last.x1 - 0.3 * large or unicodedata.combining(glyph.text) > 0


def _drawn_before(glyph: Glyph, drawn: _Drawn) -> Run | None:
    """The run that has this character already, where it is drawn again to look bold."""
    reach = min(0.12 * glyph.style.size, 2.0)
    half = 0.45 * (glyph.x1 - glyph.x0) + 0.01
    left, right = glyph.x0 - half, glyph.x0 + half
    for band in {(glyph.baseline - reach) // _BAND, (glyph.baseline + reach) // _BAND}:
        for other, run in drawn.get((glyph.text, band), ()):
            if not left <= other.x0 <= right:
                continue
            sideways = max(0.45 * min(glyph.x1 - glyph.x0, other.x1 - other.x0), 0.01)
            if abs(other.x0 - glyph.x0) < sideways and abs(other.baseline - glyph.baseline) < reach:
                is_ligature = other.style is glyph.style and other.x0 == glyph.x0
                if not (is_ligature and glyph.text == "f"):
                    return run
    return None
