"""Finds raised digits in a line's ink, since the recogniser often reads 10³ as 103."""

import statistics
from collections.abc import Mapping

import cv2

from historian_reports.sources.ocr.networks import LINE_HEIGHT, Pixels

_RAISED = dict(zip("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", strict=True))
_DESCENDERS = "gjpqyµμQJ"


def raised_digits(line: Pixels, letters: Mapping[int, str]) -> dict[int, str]:
    """Both mappings are from the column at a character's middle to the character."""
    if not any(text in _RAISED for text in letters.values()):
        return {}
    _, light = cv2.threshold(line, 0, 1, cv2.THRESH_BINARY | cv2.THRESH_OTSU)
    ink = 1 - light if light.mean() > 0.5 else light
    blots = [
        (left, left + width, top, top + height)
        for left, top, width, height, _ in cv2.connectedComponentsWithStats(ink)[2][1:].tolist()
        if 0.2 * LINE_HEIGHT < height < 0.9 * LINE_HEIGHT and 3 < width < 3 * LINE_HEIGHT
    ]
    if not blots:
        return {}
    raised = {}
    # The top and bottom of the characters so far that stand on the line.
    standing: list[tuple[int, int]] = []
    for middle, text in letters.items():
        if not text.isalnum() or text in _DESCENDERS:
            continue
        _, _, top, bottom = min(blots, key=lambda blot: max(blot[0] - middle, middle - blot[1]))
        if text in _RAISED and standing:
            baseline = statistics.median_low(low for _, low in standing[-3:])
            highest = min(high for high, _ in standing[-3:])
            if baseline - bottom > 0.25 * (baseline - highest) and top <= highest + 1:
                raised[middle] = _RAISED[text]
                continue
        standing.append((top, bottom))
    return raised
