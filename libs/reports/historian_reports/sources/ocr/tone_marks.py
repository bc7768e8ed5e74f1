"""Wipes Vietnamese tone marks from a line's picture.

The recogniser lacks most of the marked vowels and skips them, so that "Huyết" would be "Huyt".
Without its marks the word is read as "Huyet", which still names the marker.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from historian_reports.page import Word
from historian_reports.sources.ocr.networks import LINE_HEIGHT, Pixels

_TELLTALES = frozenset("ươđƯƠĐ")


def is_vietnamese(words: Sequence[Word]) -> bool:
    return sum(not _TELLTALES.isdisjoint(word.text) for word in words) >= 2


def without_tone_marks(line: Pixels) -> Pixels:
    _, light = cv2.threshold(line, 0, 1, cv2.THRESH_BINARY | cv2.THRESH_OTSU)
    ink = 1 - light if light.mean() > 0.5 else light
    _, labels, measures, _ = cv2.connectedComponentsWithStats(ink)
    left, top, width, height = (measures[:, column] / LINE_HEIGHT for column in range(4))
    is_letter = (height > 0.3) & (height < 0.9)
    marks = []
    for blot in np.flatnonzero((height < 0.3) & (width < 0.5)):
        middle = left[blot] + width[blot] / 2
        in_line = is_letter & (left - 0.06 < middle) & (middle < left + width + 0.06)
        is_dot = width[blot] < 0.16
        # An i keeps its dot, and ≤ its bar.
        above = (top >= top[blot] + height[blot]) & ((width > 0.18) | ~is_dot)
        below = (top + height <= top[blot]) & is_dot
        if (in_line & (above | below)).any():
            marks.append(blot)
    wiped = cv2.dilate(np.isin(labels, marks).astype(np.uint8), np.ones((5, 5), np.uint8)) > 0
    kept = (ink > 0) & ~np.isin(labels, marks)
    return np.where(wiped & ~kept, np.median(line[ink == 0]), line).astype(np.uint8)
