"""What a PDF page is made of: pictures, shapes and text objects."""

from dataclasses import dataclass, field
from typing import Any

import pypdfium2  # type: ignore[import-untyped]
import pypdfium2.raw as pdfium  # type: ignore[import-untyped]

Area = tuple[float, float, float, float]


@dataclass
class Drawings:
    # In the PDF's own coordinates.
    pictures: list[Area] = field(default_factory=list)
    shapes: int = 0
    # PDFium's handles, good while the page is loaded.
    texts: list[Any] = field(default_factory=list)


def drawings_of(page: Any) -> Drawings:
    found = Drawings()
    count = pdfium.FPDFPage_CountObjects(page.raw)
    top_level = [pdfium.FPDFPage_GetObject(page.raw, index) for index in range(count)]
    groups = [(top_level, pypdfium2.PdfMatrix())]
    while groups:
        group, matrix = groups.pop()
        for drawing in group:
            kind = pdfium.FPDFPageObj_GetType(drawing)
            if kind == pdfium.FPDF_PAGEOBJ_TEXT:
                found.texts.append(drawing)
            elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
                found.pictures.append(_placed(drawing, matrix).on_rect(0, 0, 1, 1))
            elif kind == pdfium.FPDF_PAGEOBJ_FORM:
                count = pdfium.FPDFFormObj_CountObjects(drawing)
                inner = [pdfium.FPDFFormObj_GetObject(drawing, index) for index in range(count)]
                groups.append((inner, _placed(drawing, matrix)))
            else:
                found.shapes += 1
    return found


def _placed(drawing: Any, outer: Any) -> Any:
    own = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(drawing, own)
    return pypdfium2.PdfMatrix.from_raw(own).multiply(outer)
