"""The files in a zip or a gzip, which is refused if it would unpack to too much."""

import gzip
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, NoReturn

from historian_contracts.errors import HistorianError
from historian_extraction.formats.stored import Stored

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
GZIP_SIGNATURE = b"\x1f\x8b\x08"
_MEGABYTE = 1024 * 1024
_MAX_UNPACKED = 20_000 * _MEGABYTE
_MAX_FILES = 200_000
# Health exports shrink 10 to 100 times. Deflate's best, on one repeated byte, is about 1,030.
_MAX_RATIO = 400
_HARMLESS = 10 * _MEGABYTE


def members(file: IO[bytes], size: int) -> list[Stored]:
    """zipfile gives no more of a member than its stated size, so those sizes can be trusted."""
    archive = zipfile.ZipFile(file)
    entries = [entry for entry in archive.infolist() if _is_content(entry)]
    unpacked = sum(entry.file_size for entry in entries)
    sizes = [(unpacked, size), *((entry.file_size, entry.compress_size) for entry in entries)]
    is_dense = any(whole > max(_HARMLESS, _MAX_RATIO * packed) for whole, packed in sizes)
    if is_dense or unpacked > _MAX_UNPACKED or len(entries) > _MAX_FILES:
        raise HistorianError(
            f"This zip would unpack to {unpacked // _MEGABYTE:,} MB in {len(entries):,} files, "
            "which is too large for its size: it looks like a zip bomb. If it is a real export, "
            "unpack it and import the files inside.",
            "zip_bomb",
        )
    for entry in entries:
        _require_readable(entry)
    return [Stored(e.filename, e.file_size, partial(archive.open, e)) for e in entries]


def gunzip(file: IO[bytes], into: IO[bytes], on_block: Callable[[], None]) -> None:
    """A gzip's stated size can't be trusted, so it is watched as it is unpacked."""
    with gzip.GzipFile(fileobj=file) as unpacked:
        while block := unpacked.read(_MEGABYTE):
            into.write(block)
            if into.tell() > min(_MAX_UNPACKED, max(_HARMLESS, _MAX_RATIO * file.tell())):
                _refuse_bomb("gzip archive")
            on_block()


def require_modest(unpacked: int, size: int) -> None:
    """For archives within archives, of which each alone may look harmless."""
    if unpacked > min(_MAX_UNPACKED, max(_HARMLESS, _MAX_RATIO * size)):
        _refuse_bomb("archive")


def _refuse_bomb(kind: str) -> NoReturn:
    raise HistorianError(
        f"This {kind} unpacks to far too much for its size: it looks like a zip bomb. "
        "If it is a real export, unpack it and import the files inside.",
        "zip_bomb",
    )


def _is_content(entry: zipfile.ZipInfo) -> bool:
    """Not a folder, nor what macOS adds to a zip."""
    parts = entry.filename.split("/")
    return not (entry.is_dir() or "__MACOSX" in parts or parts[-1].startswith(("._", ".DS_Store")))


def _require_readable(entry: zipfile.ZipInfo) -> None:
    if entry.flag_bits & 1:
        fault = "is locked with a password"
    elif entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        fault = "is compressed in an unusual way"
    else:
        return
    message = f"This zip {fault}. Unpack it and import the files inside."
    raise HistorianError(message, "unsupported_format")


@contextmanager
def noticing_damage() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise HistorianError(
            "This archive is incomplete or damaged: it may have been cut short. "
            "Download or export it again.",
            "truncated_file",
        ) from error
