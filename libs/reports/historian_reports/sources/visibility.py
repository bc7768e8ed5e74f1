"""Leaves out text that a person looking at the page would not see, and watermarks."""

import ctypes
import itertools
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pypdfium2.raw as pdfium  # type: ignore[import-untyped]

from historian_reports.sources.drawings import bounds_of
from historian_reports.sources.glyphs import Glyph, TextLayer, text_layer
from historian_reports.sources.words import Run, runs_of

# In shades of grey, of 255.
_CONTRAST, _WATERMARK_CONTRAST, _PALE = 20, 70, 215
# Text this many times the usual size may be a watermark.
_GIANT = 2.5
_MOST_PIXELS = 2400
_MOST_LAYERS = 6
# In points.
_COPY_SHIFT = 1.0

Copies = dict[bytes, list[Any]]


@dataclass(frozen=True)
class _Rendering:
    # An array of characters, whose slices are bytes.
    pixels: Any
    stride: int
    depth: int
    scale: float

    def rows(self, run: Run) -> Iterator[bytes]:
        x0, top, x1, bottom = [int(edge * self.scale) if edge > 0 else 0 for edge in run.box]
        left, right = min(x0 * self.depth, self.stride), min((x1 + 1) * self.depth, self.stride)
        # The middle comes first, since that is where the ink is.
        middle = (top + bottom) // 2
        for y in itertools.chain(range(middle, bottom + 1), range(top, middle)):
            if row := self.pixels[y * self.stride + left : y * self.stride + right]:
                yield row


def visible(
    page: Any, layer: TextLayer, texts: Sequence[Any], *, may_be_covered: bool
) -> list[Glyph]:
    """`texts` are the page's text objects. It may change them: load the page again to draw it."""
    # PDFium passes over a character that repeats an earlier one in its place, even if the earlier
    # one is hidden. So hidden text is switched off, and the page is read again.
    off: set[bytes] = set()
    for _ in range(_MOST_LAYERS):
        copies = _copies(texts, layer.owners)
        known = layer.owners | off | {bytes(copy) for each in copies.values() for copy in each}
        passed_over = any(bytes(text) not in known and _has_width(text) for text in texts)
        shown = _shown(page, layer, copies, suspect=may_be_covered or passed_over)
        styles = {glyph.style for glyph in shown}
        hidden = [
            glyph for glyph in layer.glyphs if glyph.style not in styles and glyph.text != " "
        ]
        lines = {(round(glyph.baseline), glyph.style.size) for glyph in shown} if hidden else set()
        if not any(passed_over or (round(g.baseline), g.style.size) in lines for g in hidden):
            break
        for style in {glyph.style for glyph in hidden}:
            pdfium.FPDFPageObj_SetIsActive(style.owner, False)
            off.add(bytes(style.owner))
        if (again := text_layer(page)).quarters != layer.quarters:
            break
        if len(shown) == sum(not glyph.text.isspace() for glyph in again.glyphs):
            break
        layer = again
    else:
        return layer.glyphs
    kept = set(map(id, shown))
    return [glyph for glyph in layer.glyphs if id(glyph) in kept or glyph.text.isspace()]


def _copies(texts: Sequence[Any], owners: set[bytes]) -> Copies:
    """Text drawn again in its place to look bold. PDFium reads the first, which the rest cover."""
    copies: Copies = defaultdict(list)
    first = None
    for text in texts:
        if bytes(text) in owners:
            first = text
        elif first is not None and _has_width(text):
            edges = zip(bounds_of(first), bounds_of(text), strict=True)
            if all(abs(one - other) < _COPY_SHIFT for one, other in edges):
                copies[bytes(first)].append(text)
    return copies


def _has_width(text: Any) -> bool:
    left, bottom, right, top = bounds_of(text)
    return right - left > 0.5 and top - bottom > 0.5


def _shown(page: Any, layer: TextLayer, copies: Copies, *, suspect: bool) -> list[Glyph]:
    pieces = runs_of([glyph for glyph in layer.glyphs if glyph.style.painted])
    if not pieces:
        return []
    usual = statistics.median(piece.size for piece in pieces)
    grey = _render(page, layer, 1.25, grayscale=True)
    kept = [piece for piece in pieces if _shows(piece, grey, piece.size > _GIANT * usual)]
    clashes = list(_clashes(kept))
    stamps = {a for a, b in clashes if a.size > _GIANT * max(usual, b.size)}
    kept = [piece for piece in kept if piece not in stamps]
    clashes = [(a, b) for a, b in clashes if a not in stamps and b not in stamps]
    if suspect or any(a.text != b.text for a, b in clashes):
        kept = _uncovered(page, layer, kept, clashes, copies)
    return [glyph for piece in kept for glyph in piece.glyphs]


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
        darkest, lightest = min(darkest, min(row)), max(lightest, max(row))
        if lightest - darkest > _CONTRAST:
            return True
    # A full stop is too small to judge, and to lose it would change a number.
    return not any(glyph.text.isalnum() for glyph in piece.glyphs) and shade <= _PALE


def _clashes(pieces: Sequence[Run]) -> Iterator[tuple[Run, Run]]:
    """Each pair that is drawn in one place, both ways round."""
    bands: dict[int, list[tuple[float, float, float, float, Run]]] = defaultdict(list)
    for placed in sorted([(*piece.box, piece) for piece in pieces], key=lambda each: each[0]):
        for band in range(int(max(placed[1], -8) // 8), int(min(placed[3], 15_000) // 8) + 1):
            bands[band].append(placed)
    for band_pieces in bands.values():
        for place, (_, top, x1, bottom, b) in enumerate(band_pieces, 1):
            for later in range(place, len(band_pieces)):
                a_x0, a_top, a_x1, a_bottom, a = band_pieces[later]
                if a_x0 >= x1:
                    break
                size = min(a.size, b.size)
                across, down = min(a_x1, x1) - a_x0, min(a_bottom, bottom) - max(a_top, top)
                if across > 0.3 * size and down > 0.4 * size:
                    yield from ((a, b), (b, a))


def _uncovered(
    page: Any,
    layer: TextLayer,
    pieces: Sequence[Run],
    clashes: Sequence[tuple[Run, Run]],
    copies: Copies,
) -> list[Run]:
    """Gives each text object a colour of its own, and looks for it on the page.

    That finds what is clipped away or painted over, however it was done.
    """
    crisp = {"no_smoothtext": True, "rev_byteorder": True}
    styles = dict.fromkeys(glyph.style for piece in pieces for glyph in piece.glyphs)
    colours = {style: bytes((253, n // 251 % 200, n % 251)) for n, style in enumerate(styles)}
    for style, colour in colours.items():
        for text in (style.owner, *copies.get(bytes(style.owner), ())):
            _paint(text, *colour)
    after = _render(page, layer, 2, **crisp)
    for style in colours:
        for text in (style.owner, *copies.get(bytes(style.owner), ())):
            _paint(text, *[round(style.shade)] * 3)

    seen = {
        piece
        for piece in pieces
        for colour in {colours[glyph.style] for glyph in piece.glyphs}
        if any(colour in row for row in after.rows(piece))
    }
    beaten = {a for a, b in clashes if a not in seen and b in seen}
    unsure = {piece for piece in pieces if piece not in seen and piece not in beaten}
    seen |= {piece for piece in unsure if not any(map(str.isalnum, piece.text))}
    if unsure := unsure - seen:
        # Under a translucent highlight the colour is not the same, but it still changes.
        plain = _render(page, layer, 2, **crisp)
        seen |= {piece for piece in unsure if _differs(piece, plain, after)}
    return [piece for piece in pieces if piece in seen]


def _paint(text: Any, *colour: int) -> None:
    pdfium.FPDFPageObj_SetFillColor(text, *colour, 255)
    pdfium.FPDFPageObj_SetStrokeColor(text, *colour, 255)


def _differs(piece: Run, before: _Rendering, after: _Rendering) -> bool:
    """Along its middle, where the lines above and below don't reach."""
    return next(before.rows(piece), b"") != next(after.rows(piece), b"")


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
    pixels = (ctypes.c_char * len(bitmap.buffer)).from_buffer(bitmap.buffer)
    return _Rendering(pixels, bitmap.stride, bitmap.n_channels, scale)
