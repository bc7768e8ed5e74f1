"""The stretches of text that the detector found, and which way they run."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from historian_reports.sources.ocr.networks import LINE_HEIGHT, Pixels

_EDGE, _SURE = 0.2 * 255, 0.4 * 255
# The detector marks only a line's core. This is how far it is grown back.
_GROWTH = 1.5
# Shorter strips than this many times their height show no direction.
_LONG = 4


@dataclass(frozen=True, slots=True)
class Strip:
    """In pixels. `x` and `y` are its middle, and `slope` is in degrees clockwise."""

    x: float
    y: float
    length: float
    size: float
    slope: float

    @property
    def zoom(self) -> float:
        return LINE_HEIGHT / self.size

    def at(self, along: float) -> tuple[float, float]:
        """Where on the page a column of the cut-out line lies."""
        offset, slope = along / self.zoom - self.length / 2, math.radians(self.slope)
        return self.x + offset * math.cos(slope), self.y + offset * math.sin(slope)

    def cut_from(self, pixels: Pixels) -> Pixels:
        """Level, and as high as the recogniser wants it."""
        width = max(16, round(self.length * self.zoom))
        matrix = cv2.getRotationMatrix2D((self.x, self.y), self.slope, self.zoom)
        matrix[:, 2] = matrix[:, 2] + np.array([width / 2 - self.x, LINE_HEIGHT / 2 - self.y])
        return cv2.warpAffine(
            pixels,
            matrix,
            (width, LINE_HEIGHT),
            flags=cv2.INTER_CUBIC,
            borderMode=cv2.BORDER_REPLICATE,
        )


def strips_of(found: Pixels) -> list[Strip]:
    outlines, _ = cv2.findContours(
        (found > _EDGE).astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
    )
    strips = []
    for outline in outlines:
        left, top, width, height = cv2.boundingRect(outline)
        if min(width, height) < 4:
            continue
        inside = np.zeros((height, width), np.uint8)
        cv2.drawContours(inside, [outline], 0, (1,), cv2.FILLED, offset=(-left, -top))
        if found[top : top + height, left : left + width][inside > 0].mean() < _SURE:
            continue
        _, sides, _ = cv2.minAreaRect(outline)
        slope = 0.0
        if max(sides) > _LONG * min(sides):
            shape = cv2.moments(inside)
            slope = math.atan2(2 * shape["mu11"], shape["mu20"] - shape["mu02"]) / 2
        strips.append(_around(outline[:, 0], slope))
    return strips


def lean_of(strips: Sequence[Strip]) -> float:
    """The turn, in degrees anticlockwise, that levels most of the text, maybe upside down."""
    long = [strip for strip in strips if strip.slope or strip.length > 2 * strip.size]
    if not long:
        return 0.0
    lengths = np.array([strip.length for strip in long])
    slopes = np.array([strip.slope for strip in long])
    apart = (slopes[None, :] - slopes[:, None] + 90) % 180 - 90
    commonest = int(((np.abs(apart) < 3) @ lengths).argmax())
    # The longer a line is, the better it shows its slope.
    weights = lengths**2 * (np.abs(apart[commonest]) < 3)
    order = apart[commonest].argsort()
    middle = order[np.searchsorted(weights[order].cumsum(), weights.sum() / 2)]
    lean = float(slopes[middle])
    square = 90.0 * round(lean / 90)
    return square if abs(lean - square) < 0.06 else round(lean, 2)


def _around(points: Pixels, slope: float) -> Strip:
    axes = np.array([[math.cos(slope), math.sin(slope)], [-math.sin(slope), math.cos(slope)]])
    levelled = points @ axes.T
    low, high = levelled.min(axis=0), levelled.max(axis=0)
    x, y = ((low + high) / 2 @ axes).tolist()
    length, size = (high - low + 1).tolist()
    margin = _GROWTH * length * size / (length + size)
    return Strip(x, y, length + margin + size / 2, size + margin, math.degrees(slope))
