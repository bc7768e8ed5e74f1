"""Reads a file into events. A file in, `Parsed` out, and no I/O but temporary files."""

import gc
import shutil
from collections.abc import Callable
from tempfile import TemporaryFile

from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions, Parsed
from historian_extraction.formats import (
    apple,
    archives,
    ccda,
    fhir,
    historian_export,
    record_csv,
    record_fhir,
    sheets,
    wearables,
)
from historian_extraction.formats.containers import read_members
from historian_extraction.formats.stored import Stored, stored_in
from historian_extraction.formats.unread import is_a_document, name_of
from historian_extraction.formats.upload import Format, Upload

__all__ = ["parse"]

# The first to recognise a file reads it. FHIR may parse a whole file to tell, so it comes late.
FORMATS: tuple[Format, ...] = (
    apple.FORMAT,
    ccda.FORMAT,
    historian_export.FORMAT,
    record_fhir.FORMAT,
    record_csv.FORMAT,
    wearables.FORMAT,
    fhir.FORMAT,
    sheets.FORMAT,
)

_MAX_LAYERS = 3
_USUAL_COLLECTING = gc.get_threshold()


def parse(
    content: bytes | Stored,
    options: ImportOptions,
    time_zone: str | None = None,
    on_progress: Callable[[float], None] = lambda share: None,
) -> Parsed:
    """Finds the format from the content. A file that can't be read whole is refused whole.

    Given bytes, the events are a tuple. Given a stored file, they may wait on disk.
    """
    upload = Upload(content, options, time_zone, on_progress)
    # A large file is millions of objects with little garbage among them, and the collector's
    # usual passes over them would take a third of the time.
    gc.set_threshold(200_000, 50, 100)
    try:
        parsed = _Opener(upload.size).read(upload)
    finally:
        gc.set_threshold(*_USUAL_COLLECTING)
    if isinstance(content, bytes):
        return parsed.model_copy(update={"events": tuple(parsed.events)})
    return parsed


class _Opener:
    """Counts the layers and the bytes that come out of one upload."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._layers = self._unpacked = 0

    def read(self, upload: Upload) -> Parsed:
        with archives.noticing_damage():
            if not upload.head.startswith((archives.GZIP_SIGNATURE, *archives.SIGNATURES)):
                return self._read_as_it_is(upload)
            if self._layers == _MAX_LAYERS:
                raise HistorianError(
                    f"This is an archive within {_MAX_LAYERS} others, which is too deep to be "
                    "opened. Unpack it and import the files inside.",
                    "too_deep",
                )
            self._layers += 1
            try:
                return self._read_archive(upload)
            finally:
                self._layers -= 1

    def _read_archive(self, upload: Upload) -> Parsed:
        is_gzip = upload.head.startswith(archives.GZIP_SIGNATURE)
        if not is_gzip and not upload.name:
            return self._read_zip(upload)
        # A zip is read out of order, which is slow while it is itself packed.
        with TemporaryFile() as copy:
            with upload.open() as file:
                if is_gzip:
                    archives.gunzip(file, copy, lambda: upload.on_progress(0))
                else:
                    shutil.copyfileobj(file, copy)
            inner = Upload(stored_in(copy), upload.options, upload.time_zone, upload.on_progress)
            if not is_gzip:
                return self._read_zip(inner)
            self._count(inner.size)
            return self.read(inner)

    def _read_zip(self, upload: Upload) -> Parsed:
        self._count(sum(member.size for member in upload.members))
        if known := _format_of(upload):
            return known.read(upload)
        if is_a_document(upload):
            raise self._refusal(upload)
        return read_members(upload, self.read)

    def _read_as_it_is(self, upload: Upload) -> Parsed:
        if known := _format_of(upload):
            return known.read(upload)
        raise self._refusal(upload)

    def _count(self, unpacked: int) -> None:
        self._unpacked += unpacked
        archives.require_modest(self._unpacked, self._size)

    def _refusal(self, upload: Upload) -> HistorianError:
        readable = "; ".join(known.description for known in FORMATS)
        advice = f" Supported formats: {readable}; and lab reports (PDF, JPEG, PNG or HEIC)."
        if upload.name:
            advice = ""
        if upload.size == len(upload.head) and not upload.head_text.strip():
            return HistorianError(f"The file is empty.{advice}", "empty_file")
        return HistorianError(f"This file {name_of(upload)}.{advice}", "unsupported_format")


def _format_of(upload: Upload) -> Format | None:
    return next((known for known in FORMATS if known.recognises(upload)), None)
