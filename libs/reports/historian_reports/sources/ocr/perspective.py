"""Levels the rows and columns of a page that was photographed from an angle.

On such a page the lines fan out, and a name would be paired with its neighbour's value.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from historian_contracts.extraction import Box
from historian_reports.page import Page, Word
from historian_reports.sources.ocr.networks import Pixels
from historian_reports.sources.ocr.strips import Strip

_FEWEST_STRIPS = 8
# Rows that are out by less than this share of the text's height are left as they are.
_TOLERANCE = 0.3


@dataclass(frozen=True, slots=True)
class LevelledPage(Page):
    # From a levelled word back to its place on the straightened page: a homography, by rows.
    back: tuple[float, ...] = (1, 0, 0, 0, 1, 0, 0, 0, 1)

    def box_of(self, words: Sequence[Word]) -> Box:
        matrix = np.reshape(self.back, (3, 3))
        return Page.box_of(self, [_moved(word, matrix) for word in words])


def levelled(page: Page, strips: Sequence[Strip], scale: float) -> Page:
    """`scale` is in points to a pixel of the strips."""
    strips = [strip for strip in strips if abs(strip.slope) < 12]
    if sum(bool(strip.slope) for strip in strips) < _FEWEST_STRIPS:
        return page
    # About the page's middle, in units of half its longer side.
    half = max(page.width, page.height) / 2
    centring = np.array([[1, 0, -page.width / 2], [0, 1, -page.height / 2], [0, 0, half]]) / half
    middles, starts = (
        _through(centring, np.array(points) * scale)
        for points in ([(s.x, s.y) for s in strips], [s.at(s.zoom * s.size / 3) for s in strips])
    )
    size = float(np.median([strip.size for strip in strips])) * scale / half

    x, y = middles.T
    slope, fan = _fitted(strips, y)
    slope, fan = _sharpest(y, x, (slope, fan), (0.006, 0.012), size / 6)
    rows = np.array([[1, 0, 0], [-slope, 1, 0], [fan, 0, 1]])
    drift = (slope + fan * y) * (x - x.mean())
    if np.abs(drift).max() < _TOLERANCE * size:
        rows = np.eye(3)

    x, y = _through(rows, starts).T
    shear, taper = _sharpest(x, y, (0, 0), (0.15, 0.2), size / 4)
    columns = np.array([[1, -shear, 0], [0, 1, 0], [0, taper, 1]])
    if _sharpness((x - shear * y) / (1 + taper * y), size / 4) < 1.25 * _sharpness(x, size / 4):
        columns = np.eye(3)

    if np.array_equal(columns @ rows, np.eye(3)):
        return page
    matrix = np.linalg.inv(centring) @ columns @ rows @ centring
    words = [_moved(word, matrix) for word in page.words]
    back = tuple(np.linalg.inv(matrix).ravel().tolist())
    return LevelledPage(page.number, page.width, page.height, words, True, page.turned, back)


def _fitted(strips: Sequence[Strip], y: Pixels) -> tuple[float, float]:
    """The lines' slope at the page's middle, and how it grows on the way down."""
    slopes = np.tan(np.radians([strip.slope for strip in strips]))
    lengths = np.array([strip.length * bool(strip.slope) for strip in strips])
    weights = trust = (lengths / lengths.max()) ** 1.5
    terms = np.column_stack([np.ones_like(y), y])
    for _ in range(4):
        # The small last term keeps a few lines in one place from making a fan.
        weighted = terms * weights[:, None] ** 2
        fit = np.linalg.solve(weighted.T @ terms + np.diag([1e-9, 1e-3]), weighted.T @ slopes)
        weights = trust / (1 + ((slopes - terms @ fit) / 0.015) ** 2)
    return float(fit[0]), float(fit[1])


def _sharpest(
    across: Pixels,
    along: Pixels,
    around: tuple[float, float],
    reach: tuple[float, float],
    blur: float,
) -> tuple[float, float]:
    """The lean and the fan, near those given, at which the most points line up."""

    def score(trial: tuple[float, float]) -> float:
        spread = 1 + trial[1] * along
        return _sharpness((across - trial[0] * along) / spread * spread.mean(), blur)

    # From the middle outwards, so that a tie changes nothing.
    steps = sorted(np.linspace(-1, 1, 31).tolist(), key=abs)
    trials = ((around[0] + a * reach[0], around[1] + b * reach[1]) for a in steps for b in steps)
    return max(trials, key=score)


def _sharpness(places: Pixels, blur: float) -> float:
    counts = np.bincount(((places - places.min()) * 3 / blur).astype(int))
    return float((np.convolve(counts, [1, 2, 3, 2, 1]) ** 2).sum())


def _through(matrix: Pixels, points: Pixels) -> Pixels:
    moved = np.column_stack([points, np.ones(len(points))]) @ matrix.T
    return np.asarray(moved[:, :2] / moved[:, 2:])


def _moved(word: Word, matrix: Pixels) -> Word:
    middle = (word.top + word.bottom) / 2
    ends = np.array([(word.x0, middle), (word.x1, middle)])
    (x0, y0), (x1, y1) = _through(matrix, ends).tolist()
    top = (y0 + y1 - word.height) / 2
    return replace(word, x0=x0, x1=x1, top=top, bottom=top + word.height)
