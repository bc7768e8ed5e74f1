"""The PDFium functions that run for each character, without ctypes' costly checks of arguments.

Pass only integers, handles, and pointers made with `ctypes.byref`.
"""

import ctypes
from typing import Any

import pypdfium2.raw as pdfium  # type: ignore[import-untyped]


def _unchecked(function: Any, returns: Any = None) -> Any:
    copy = type(function)(ctypes.cast(function, ctypes.c_void_p).value)
    copy.restype = returns or function.restype
    return copy


code_of = _unchecked(pdfium.FPDFText_GetUnicode)
is_generated = _unchecked(pdfium.FPDFText_IsGenerated)
owner_address = _unchecked(pdfium.FPDFText_GetTextObject, ctypes.c_void_p)
get_origin = _unchecked(pdfium.FPDFText_GetCharOrigin)
get_box = _unchecked(pdfium.FPDFText_GetLooseCharBox)
