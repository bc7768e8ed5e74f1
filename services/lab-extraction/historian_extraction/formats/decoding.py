"""Bytes as text."""

import codecs
from collections.abc import Iterator
from typing import IO

_BLOCK_BYTES = 256 * 1024

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# With no mark, the zero bytes of the first characters tell the width and the order.
_ZEROS = {"x000": "utf-32-le", "000x": "utf-32-be", "x0x0": "utf-16-le", "0x0x": "utf-16-be"}


def decode(content: bytes) -> str:
    # Old editors end a file with Ctrl-Z, and some copies pad it with NULs.
    return content.decode(*_encoding(content)).lstrip("\ufeff").rstrip("\x00\x1a")


def decoded_blocks(file: IO[bytes]) -> Iterator[str]:
    block = file.read(_BLOCK_BYTES)
    name, errors = _encoding(block)
    decoder = codecs.getincrementaldecoder(name)(errors)
    yield decoder.decode(block).lstrip("\ufeff")
    while block:
        block = file.read(_BLOCK_BYTES)
        yield decoder.decode(block, final=not block)


def _encoding(start: bytes) -> tuple[str, str]:
    """With what to do about bytes that are not in it."""
    zeros = "".join("x" if byte else "0" for byte in start[:4])
    wide = next((name for mark, name in _MARKS if start.startswith(mark)), _ZEROS.get(zeros))
    # Byte by byte, so that one stray Windows character doesn't garble every UTF-8 "µ".
    return (wide, "replace") if wide else ("utf-8", "historian-windows-1252")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error("historian-windows-1252", _as_windows_1252)
