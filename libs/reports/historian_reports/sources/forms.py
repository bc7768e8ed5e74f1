"""Makes what was typed into a PDF's form fields a part of its pages."""

import contextlib
from typing import Any

import pypdfium2.raw as pdfium  # type: ignore[import-untyped]

# A tick is drawn as a character such as "4", and a button's caption is not part of the report.
_TYPED = (pdfium.FPDF_FORMFIELD_TEXTFIELD, pdfium.FPDF_FORMFIELD_COMBOBOX)
_UNSEEN = pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW
# A field with a box for each character, where one number would be read as several.
_COMB = 1 << 24


def has_fields(document: Any) -> bool:
    return bool(document.get_formtype() != pdfium.FORMTYPE_NONE)


def print_fields(document: Any) -> None:
    """Only in memory. A page with such fields loses its other annotations."""
    # This draws the fields that were saved with a value but no appearance.
    document.init_forms()
    for index in range(len(document)):
        with contextlib.closing(document[index]) as page:
            count = pdfium.FPDFPage_GetAnnotCount(page)
            others = [place for place in range(count) if not _is_typed(document, page, place)]
            if len(others) == count:
                continue
            for place in reversed(others):
                pdfium.FPDFPage_RemoveAnnot(page, place)
            # Flattening would cut a page that inherits its size down to US Letter.
            shown = page.get_bbox()
            page.set_mediabox(*shown)
            page.set_cropbox(*shown)
            pdfium.FPDFPage_Flatten(page, pdfium.FLAT_NORMALDISPLAY)


def _is_typed(document: Any, page: Any, place: int) -> bool:
    field = pdfium.FPDFPage_GetAnnot(page, place)
    try:
        return (
            pdfium.FPDFAnnot_GetFormFieldType(document.formenv, field) in _TYPED
            and not pdfium.FPDFAnnot_GetFlags(field) & _UNSEEN
            and not pdfium.FPDFAnnot_GetFormFieldFlags(document.formenv, field) & _COMB
        )
    finally:
        pdfium.FPDFPage_CloseAnnot(field)
