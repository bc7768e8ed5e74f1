"""What a PDF page is made of: pictures, shapes and text objects."""

import ctypes
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2  # type: ignore[import-untyped]
import pypdfium2.raw as pdfium  # type: ignore[import-untyped]

Area = tuple[float, float, float, float]

# In points. A shape that is thinner is a rule, and hides no letter.
_THIN = 2.0
_BAND, _FURTHEST = 16, 15_000


@dataclass
class Drawings:
    # In the PDF's own coordinates.
    pictures: list[Area] = field(default_factory=list)
    shapes: int = 0
    # PDFium's handles, good while the page is loaded.
    texts: list[Any] = field(default_factory=list)
    # Whether a picture or a filled shape is drawn over some text, which it may hide.
    overlaps_text: bool = False


def drawings_of(page: Any) -> Drawings:
    found = Drawings()
    # Text is only measured once something comes that could cover it.
    unmeasured: list[tuple[Any, Any]] = []
    middles: dict[int, list[tuple[float, float, float]]] = defaultdict(list)
    count = pdfium.FPDFPage_CountObjects(page.raw)
    top_level = [pdfium.FPDFPage_GetObject(page.raw, index) for index in range(count)]
    for kind, drawing, matrix in _in_order(top_level, None):
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            found.texts.append(drawing)
            unmeasured.append((drawing, matrix))
            continue
        if kind == pdfium.FPDF_PAGEOBJ_IMAGE:
            found.pictures.append(_placed(drawing, matrix).on_rect(0, 0, 1, 1))
        else:
            found.shapes += 1
        if found.overlaps_text or not found.texts or not _is_filled(kind, drawing):
            continue
        left, bottom, right, top = bounds_of(drawing, matrix)
        if min(right - left, top - bottom) < _THIN:
            continue
        while unmeasured:
            x0, y0, x1, y1 = bounds_of(*unmeasured.pop())
            middles[_band((y0 + y1) / 2)].append((x0, x1, (y0 + y1) / 2))
        found.overlaps_text = any(
            bottom < y < top and min(x1, right) - max(x0, left) > _THIN
            for band in range(_band(bottom), _band(top) + 1)
            for x0, x1, y in middles.get(band, ())
        )
    return found


def bounds_of(drawing: Any, matrix: Any = None) -> Area:
    """Its left, bottom, right and top."""
    edges = [ctypes.c_float() for _ in range(4)]
    pdfium.FPDFPageObj_GetBounds(drawing, *edges)
    left, bottom, right, top = [edge.value for edge in edges]
    return matrix.on_rect(left, bottom, right, top) if matrix else (left, bottom, right, top)


def _in_order(group: list[Any], matrix: Any) -> Iterator[tuple[int, Any, Any]]:
    for drawing in group:
        kind = pdfium.FPDFPageObj_GetType(drawing)
        if kind == pdfium.FPDF_PAGEOBJ_FORM:
            count = pdfium.FPDFFormObj_CountObjects(drawing)
            inner = [pdfium.FPDFFormObj_GetObject(drawing, index) for index in range(count)]
            yield from _in_order(inner, _placed(drawing, matrix))
        else:
            yield kind, drawing, matrix


def _is_filled(kind: int, drawing: Any) -> bool:
    if kind != pdfium.FPDF_PAGEOBJ_PATH:
        return True
    fill = ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(drawing, fill, ctypes.c_int())
    return bool(fill.value != pdfium.FPDF_FILLMODE_NONE)


def _band(y: float) -> int:
    return int(max(-_FURTHEST, min(_FURTHEST, y)) // _BAND)


def _placed(drawing: Any, outer: Any) -> Any:
    own = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(drawing, own)
    placed = pypdfium2.PdfMatrix.from_raw(own)
    return placed.multiply(outer) if outer else placed
