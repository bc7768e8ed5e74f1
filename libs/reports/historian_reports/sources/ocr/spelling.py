"""The words of one strip of text, each with its place and with how sure its reading is."""

import itertools
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from historian_reports.page import Word
from historian_reports.sources.ocr.networks import (
    LINE_HEIGHT,
    STEP,
    Pixels,
    alphabet,
    character_chances,
)
from historian_reports.sources.ocr.powers import raised_digits
from historian_reports.sources.ocr.strips import Strip

# Text that leans further than this from the rest, in degrees, is a stamp or a watermark.
_MAX_LEAN = 12
# The font's size, as a share of its strip's height.
_FONT = 0.75
# A gap this wide parts two words even if the recogniser saw no space.
_WIDE_GAP = 0.55 * LINE_HEIGHT
_NOISE = 0.25
_PLAIN_FORMS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


class Letter(NamedTuple):
    code: int
    first_step: int
    last_step: int
    chance: float

    @property
    def middle(self) -> int:
        return (self.first_step + self.last_step + 1) * STEP // 2


def legibility(line: Pixels) -> float:
    letters = _letters(character_chances(line))
    return sum(letter.chance for letter in letters) / max(len(letters), 4)


def words_in(line: Pixels, strip: Strip, scale: float) -> Iterator[Word]:
    """`line` is the strip, cut out. `scale` is in points to a pixel."""
    if abs(strip.slope) > _MAX_LEAN:
        return
    chances = character_chances(line)
    inked = _inked_columns(line)
    letters = _letters(chances)
    raised = raised_digits(line, {letter.middle: alphabet()[letter.code] for letter in letters})
    half = _FONT * strip.size / 2
    for word in _split(letters, inked):
        if max(letter.chance for letter in word) < _NOISE:
            continue
        text = "".join(raised.get(letter.middle) or alphabet()[letter.code] for letter in word)
        x0, y0 = strip.at(_edge(inked, word[0].middle, -1))
        x1, y1 = strip.at(_edge(inked, word[-1].middle, 1))
        middle = (y0 + y1) / 2
        yield Word(
            unicodedata.normalize("NFC", text.translate(_PLAIN_FORMS)),
            x0 * scale,
            (middle - half) * scale,
            x1 * scale,
            (middle + half) * scale,
            confidence=round(min(0.999, _confidence(word, chances)), 3),
        )


def _letters(chances: Pixels) -> list[Letter]:
    best = chances.argmax(axis=1).tolist()
    letters = []
    for code, group in itertools.groupby(range(len(best)), key=best.__getitem__):
        steps = list(group)
        if code:
            letters.append(Letter(code, steps[0], steps[-1], float(chances[steps, code].max())))
    return letters


def _split(letters: list[Letter], inked: Pixels) -> list[list[Letter]]:
    words: list[list[Letter]] = [[]]
    for letter in letters:
        if alphabet()[letter.code].isspace():
            words.append([])
        elif words[-1] and (~inked[words[-1][-1].middle : letter.middle]).sum() > _WIDE_GAP:
            words.append([letter])
        else:
            words[-1].append(letter)
    return [word for word in words if word]


def _confidence(letters: list[Letter], chances: Pixels) -> float:
    """That of the weakest letter, or less if another, such as a decimal point, was nearly read."""
    least = 1.0
    for letter in letters:
        # A letter that straddles two steps shares its chance between them.
        around = chances[max(0, letter.first_step - 1) : letter.last_step + 2, letter.code]
        own = chances[letter.first_step : letter.last_step + 1, 1:-1].sum(axis=1).max()
        least = min(least, float(around.sum()), letter.chance / max(float(own), letter.chance))
    for before, after in itertools.pairwise(letters):
        between = chances[before.last_step + 1 : after.first_step]
        if len(between):
            expected = between[:, list({0, before.code, after.code, -1})].sum(axis=1)
            least = min(least, float(expected.min()))
    return least


def _inked_columns(line: Pixels) -> Pixels:
    core = np.ascontiguousarray(line[LINE_HEIGHT // 5 : -LINE_HEIGHT // 5])
    _, light = cv2.threshold(core, 0, 1, cv2.THRESH_BINARY | cv2.THRESH_OTSU)
    ink = light == (0 if light.mean() > 0.5 else 1)
    # A rule that runs under the text is no part of it.
    inked: Pixels = ink[ink.mean(axis=1) < 0.9].any(axis=0)
    return inked


def _edge(inked: Pixels, middle: int, way: int) -> int:
    """Where the ink of a word's first or last letter ends."""
    edge = middle + 2 * way
    for column in range(middle, middle + way * LINE_HEIGHT // 3, way):
        if 0 <= column < len(inked) and inked[column]:
            edge = column + way
        elif (column - edge) * way > 3:
            break
    return edge
