"""The characters of a PDF page, and how each is drawn."""

import ctypes
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium  # type: ignore[import-untyped]

_BOLD_NAME = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_UNPAINTED = (pdfium.FPDF_TEXTRENDERMODE_INVISIBLE, pdfium.FPDF_TEXTRENDERMODE_CLIP)
# Text that leans further than this from the rest, in degrees, is a stamp or a watermark.
_MAX_LEAN = 5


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
    ways = Counter(round(style.angle / 90) % 4 for _, _, style in drawn if style.painted)
    quarters = ways.most_common(1)[0][0] if ways else page.get_rotation() // 90
    left, bottom, right, top = page.get_bbox()
    width, height = right - left, top - bottom
    if quarters % 2:
        width, height = height, width
    owners = {bytes(style.owner) for style in {style for _, _, style in drawn}}
    layer = TextLayer([], width, height, quarters, (left, bottom, right, top), owners)
    for text, (x, y, *area), style in drawn:
        if abs((style.angle - 90 * quarters + 180) % 360 - 180) > _MAX_LEAN:
            continue
        x0, baseline, _, _ = layer.upright((x, y, x, y))
        x1 = layer.upright(area)[2]
        if x1 > 0 and x0 < width and 0 < baseline < height + style.size / 2:
            layer.glyphs.append(Glyph(text, x0, max(x0, x1), baseline, style))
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


def _drawn(text_page: Any) -> list[tuple[str, tuple[float, ...], Style]]:
    x, y, box = ctypes.c_double(), ctypes.c_double(), pdfium.FS_RECTF()
    styles: dict[bytes, Style] = {}
    drawn: list[tuple[str, tuple[float, ...], Style]] = []
    for index in range(pdfium.FPDFText_CountChars(text_page)):
        code = pdfium.FPDFText_GetUnicode(text_page, index)
        # PDFium guesses at spaces and line ends. The gaps themselves say more.
        if code in (10, 13, 32) and pdfium.FPDFText_IsGenerated(text_page, index):
            continue
        owner = pdfium.FPDFText_GetTextObject(text_page, index)
        if not owner:
            continue
        key = bytes(owner)
        if (style := styles.get(key)) is None:
            style = styles[key] = _style(text_page, index, owner)
        if code == 2 and pdfium.FPDFText_IsHyphen(text_page, index):
            code = ord("-")
        pdfium.FPDFText_GetCharOrigin(text_page, index, x, y)
        pdfium.FPDFText_GetLooseCharBox(text_page, index, box)
        text = "\ufffd" if 0xD800 <= code <= 0xDFFF or code > 0x10FFFF else chr(code)
        drawn.append((text, (x.value, y.value, box.left, box.bottom, box.right, box.top), style))
    return drawn


def _style(text_page: Any, index: int, owner: Any) -> Style:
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
    red, green, blue, alpha = (ctypes.c_uint(start) for start in (0, 0, 0, 255))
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
