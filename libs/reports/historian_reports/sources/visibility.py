"""Leaves out text that a person looking at the page would not see, and watermarks."""

import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pypdfium2.raw as pdfium

from historian_reports.sources.glyphs import Glyph, TextLayer
from historian_reports.sources.words import Run, runs_of

# In shades of grey, of 255.
_CONTRAST, _WATERMARK_CONTRAST, _PALE = 20, 70, 215
# Text this many times the usual size may be a watermark.
_GIANT = 2.5
_MOST_PIXELS = 2400


@dataclass(frozen=True)
class _Rendering:
    pixels: bytes
    stride: int
    depth: int
    scale: float

    def rows(self, run: Run) -> Iterator[bytes]:
        x0, top, x1, bottom = (max(0, int(edge * self.scale)) for edge in run.box)
        left, right = (min(x * self.depth, self.stride) for x in (x0, x1 + 1))
        # The middle comes first, since that is where the ink is.
        middle = (top + bottom) // 2
        for y in (*range(middle, bottom + 1), *range(top, middle)):
            if row := self.pixels[y * self.stride + left : y * self.stride + right]:
                yield row


def visible(page: Any, layer: TextLayer, *, has_picture: bool) -> list[Glyph]:
    """It may change the colours of the page's text: load the page again to draw it."""
    pieces = runs_of(layer.glyphs)
    if not pieces:
        return []
    usual = statistics.median(piece.size for piece in pieces)
    grey = _render(page, layer, 1.25, grayscale=True)
    kept = [piece for piece in pieces if _shows(piece, grey, piece.size > _GIANT * usual)]
    clashes = list(_clashes(kept))
    stamps = {a for a, b in clashes if a.size > _GIANT * max(usual, b.size)}
    kept = [piece for piece in kept if piece not in stamps]
    clashes = [(a, b) for a, b in clashes if a not in stamps and b not in stamps]
    if has_picture or any(a.text != b.text for a, b in clashes):
        kept = _uncovered(page, layer, kept, clashes)
    shown = {id(glyph) for piece in kept for glyph in piece.glyphs}
    return [glyph for glyph in layer.glyphs if id(glyph) in shown or glyph.text.isspace()]


def _shows(piece: Run, grey: _Rendering, giant: bool) -> bool:
    shade = piece.glyphs[0].style.shade
    if giant or shade > _PALE:
        # Other text may cross it, so it is judged by most of its box and not by any one pixel.
        shades = sorted(b"".join(grey.rows(piece))) or [255]
        if giant:
            return shades[-len(shades) // 12] - shades[len(shades) // 12] > _WATERMARK_CONTRAST
        if shades[len(shades) * 2 // 5] > shade - _CONTRAST:
            return False
    darkest, lightest = 255, 0
    for row in grey.rows(piece):
        darkest, lightest = min(darkest, *row), max(lightest, *row)
        if lightest - darkest > _CONTRAST:
            return True
    # A full stop is too small to judge, and to lose it would change a number.
    return not any(glyph.text.isalnum() for glyph in piece.glyphs) and shade <= _PALE


def _clashes(pieces: Sequence[Run]) -> Iterator[tuple[Run, Run]]:
    """Each pair that is drawn in one place, both ways round."""
    bands: dict[int, list[Run]] = defaultdict(list)
    for piece in pieces:
        for band in range(int(piece.box[1] // 8), int(min(piece.box[3], 15_000) // 8) + 1):
            bands[band].append(piece)
    for band_pieces in bands.values():
        open_ones: list[Run] = []
        for a in sorted(band_pieces, key=lambda piece: piece.box[0]):
            open_ones = [b for b in open_ones if b.box[2] > a.box[0]]
            for b in open_ones:
                size = min(a.size, b.size)
                across = min(a.box[2], b.box[2]) - a.box[0]
                down = min(a.box[3], b.box[3]) - max(a.box[1], b.box[1])
                if across > 0.3 * size and down > 0.4 * size:
                    yield from ((a, b), (b, a))
            open_ones.append(a)


def _uncovered(
    page: Any, layer: TextLayer, pieces: Sequence[Run], clashes: Sequence[tuple[Run, Run]]
) -> list[Run]:
    """Gives each text object a colour of its own, and looks for it on the page.

    That finds what is clipped away or painted over, however it was done.
    """
    crisp = {"no_smoothtext": True, "rev_byteorder": True}
    before = _render(page, layer, 2, **crisp)
    styles = dict.fromkeys(glyph.style for piece in pieces for glyph in piece.glyphs)
    colours = {style: bytes((253, n // 251 % 200, n % 251)) for n, style in enumerate(styles)}
    for style, colour in colours.items():
        pdfium.FPDFPageObj_SetFillColor(style.owner, *colour, 255)
        pdfium.FPDFPageObj_SetStrokeColor(style.owner, *colour, 255)
    after = _render(page, layer, 2, **crisp)

    seen = {
        piece
        for piece in pieces
        for colour in {colours[glyph.style] for glyph in piece.glyphs}
        if any(colour in row for row in after.rows(piece))
    }
    beaten = {a for a, b in clashes if a not in seen and b in seen}
    # Under a translucent highlight the colour is not the same, but it still changes.
    return [
        piece
        for piece in pieces
        if piece in seen
        or (piece not in beaten and list(before.rows(piece)) != list(after.rows(piece)))
        or (piece not in beaten and piece.text in ".,")
    ]


def _render(page: Any, layer: TextLayer, scale: float, **options: Any) -> _Rendering:
    scale = min(scale, _MOST_PIXELS / max(layer.width, layer.height))
    bitmap = page.render(
        scale=scale,
        rotation=(90 * layer.quarters - page.get_rotation()) % 360,
        draw_annots=False,
        may_draw_forms=False,
        no_smoothimage=True,
        **options,
    )
    return _Rendering(bytes(bitmap.buffer), bitmap.stride, bitmap.n_channels, scale)
