"""The characters of a PDF page, and how each is drawn."""

import ctypes
import math
import re
import struct
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium  # type: ignore[import-untyped]

from historian_reports.sources import calls

_BOLD_NAME = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_UNPAINTED = (pdfium.FPDF_TEXTRENDERMODE_INVISIBLE, pdfium.FPDF_TEXTRENDERMODE_CLIP)
# Text that leans further than this from the rest, in degrees, is a stamp or a watermark.
_MAX_LEAN = 5

# Its text, the x and y of its origin, and its left, top, right and bottom, as the PDF has them.
_Character = tuple[str, float, float, tuple[float, ...]]


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    """What the characters of one text object share."""

    size: float
    # Anticlockwise, in the PDF's own coordinates.
    angle: float
    bold: bool
    painted: bool
    # From 0 for black to 255 for white.
    shade: float
    # Whether its font says which letters its shapes are.
    mapped: bool
    # PDFium's handle, good while the page is loaded.
    owner: Any


class Glyph(NamedTuple):
    """In points from the top left of the upright page."""

    text: str
    x0: float
    x1: float
    baseline: float
    style: Style


class TextLayer(NamedTuple):
    glyphs: list[Glyph]
    width: float
    height: float
    # Quarter turns clockwise from the PDF's own coordinates to upright text.
    quarters: int
    # The left, bottom, right and top of what is shown, in the PDF's own coordinates.
    crop: tuple[float, float, float, float]
    # The handles of the text objects that PDFium took characters from.
    owners: set[bytes]

    def upright(self, area: Sequence[float]) -> tuple[float, float, float, float]:
        """From the PDF's own coordinates to x0, top, x1 and bottom on the upright page."""
        west, south, east, north = area
        left, bottom, right, top = self.crop
        if self.quarters == 0:
            return west - left, top - north, east - left, top - south
        if self.quarters == 1:
            return south - bottom, west - left, north - bottom, east - left
        if self.quarters == 2:
            return right - east, south - bottom, right - west, north - bottom
        return top - north, right - east, top - south, right - west


def text_layer(page: Any) -> TextLayer:
    """The characters that run the way most of them do, in the order they are drawn."""
    text_page = page.get_textpage()
    try:
        drawn = _drawn(text_page.raw)
    finally:
        text_page.close()
    ways: Counter[int] = Counter()
    for style, characters in drawn:
        if style.painted:
            ways[round(style.angle / 90) % 4] += len(characters)
    quarters = ways.most_common(1)[0][0] if ways else page.get_rotation() // 90
    left, bottom, right, top = page.get_bbox()
    width, height = right - left, top - bottom
    if quarters % 2:
        width, height = height, width
    owners = {bytes(style.owner) for style, _ in drawn}
    layer = TextLayer([], width, height, quarters, (left, bottom, right, top), owners)
    for style, characters in drawn:
        if abs((style.angle - 90 * quarters + 180) % 360 - 180) > _MAX_LEAN:
            continue
        lowest = height + style.size / 2
        for text, x, y, area in characters:
            if quarters:
                x0, baseline, _, _ = layer.upright((x, y, x, y))
                x1 = layer.upright((area[0], area[3], area[2], area[1]))[2]
            else:
                x0, baseline, x1 = x - left, top - y, area[2] - left
            if x1 > 0 and x0 < width and 0 < baseline < lowest:
                layer.glyphs.append(Glyph(text, x0, x1 if x1 > x0 else x0, baseline, style))
    return layer


def is_garbled(glyphs: Sequence[Glyph]) -> bool:
    """Whether much of the text is in fonts that don't say what their letters are."""
    letters = [glyph for glyph in glyphs if glyph.text != " " and glyph.style.painted]
    unknown = sum(
        not glyph.style.mapped
        or glyph.text == "\ufffd"
        or unicodedata.category(glyph.text) in ("Cc", "Co", "Cn")
        for glyph in letters
    )
    return unknown > 0.2 * len(letters)


def _drawn(text_page: Any) -> list[tuple[Style, list[_Character]]]:
    """Each stretch of characters that come from one text object."""
    x, y, box = ctypes.c_double(), ctypes.c_double(), pdfium.FS_RECTF()
    handle, to_x, to_y, to_box = map(ctypes.byref, (text_page.contents, x, y, box))
    edges = struct.Struct("4f").unpack
    styles: dict[int, Style] = {}
    drawn: list[tuple[Style, list[_Character]]] = []
    characters: list[_Character] = []
    last = None
    for index in range(pdfium.FPDFText_CountChars(text_page)):
        code = calls.code_of(handle, index)
        # PDFium guesses at spaces and line ends. The gaps themselves say more.
        if code in (10, 13, 32) and calls.is_generated(handle, index):
            continue
        if not (owner := calls.owner_address(handle, index)):
            continue
        if owner != last:
            if owner not in styles:
                styles[owner] = _style(text_page, index)
            last, characters = owner, []
            drawn.append((styles[owner], characters))
        if code == 2 and pdfium.FPDFText_IsHyphen(text_page, index):
            code = ord("-")
        calls.get_origin(handle, index, to_x, to_y)
        calls.get_box(handle, index, to_box)
        text = "\ufffd" if 0xD800 <= code <= 0xDFFF or code > 0x10FFFF else chr(code)
        characters.append((text, x.value, y.value, edges(box)))
    return drawn


def _style(text_page: Any, index: int) -> Style:
    owner = pdfium.FPDFText_GetTextObject(text_page, index)
    matrix = pdfium.FS_MATRIX()
    pdfium.FPDFText_GetMatrix(text_page, index, matrix)
    stretch = math.hypot(matrix.a, matrix.b) or 1.0
    nominal = pdfium.FPDFText_GetFontSize(text_page, index)
    size = abs(nominal * (matrix.a * matrix.d - matrix.b * matrix.c)) / stretch
    angle = math.degrees(math.atan2(matrix.b, matrix.a)) + (180 if nominal < 0 else 0)

    name = ctypes.create_string_buffer(128)
    pdfium.FPDFText_GetFontInfo(text_page, index, name, len(name), None)
    if not name.value or size < 2:
        # A Type 3 font has a scale of its own, which only its glyphs show.
        box = pdfium.FS_RECTF()
        pdfium.FPDFText_GetLooseCharBox(text_page, index, box)
        tall = box.right - box.left if round(angle / 90) % 2 else box.top - box.bottom
        if tall > 0 and not 0.4 < size / tall < 2.5:
            size = tall

    mode = pdfium.FPDFTextObj_GetTextRenderMode(owner)
    outlined = mode == pdfium.FPDF_TEXTRENDERMODE_STROKE
    colour = pdfium.FPDFText_GetStrokeColor if outlined else pdfium.FPDFText_GetFillColor
    red, green, blue, alpha = map(ctypes.c_uint, (0, 0, 0, 255))
    colour(text_page, index, red, green, blue, alpha)
    return Style(
        size=size,
        angle=angle,
        bold=mode == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE or bool(_BOLD_NAME.search(name.value)),
        painted=mode not in _UNPAINTED and alpha.value > 12 and size >= 1.5,
        shade=0.3 * red.value + 0.59 * green.value + 0.11 * blue.value,
        mapped=pdfium.FPDFText_HasUnicodeMapError(text_page, index) != 1,
        owner=owner,
    )
