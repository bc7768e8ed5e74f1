"""Reads a file into events. Bytes in, `Parsed` out, and no I/O."""

import gc

from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions, Parsed
from historian_extraction.formats import fhir, historian_export
from historian_extraction.formats.archives import noticing_damage
from historian_extraction.formats.unread import name_of
from historian_extraction.formats.upload import Format, Upload

__all__ = ["parse"]

FORMATS: tuple[Format, ...] = (
    fhir.FORMAT,
    historian_export.FORMAT,
)


def parse(content: bytes, options: ImportOptions, time_zone: str | None = None) -> Parsed:
    """Finds the format from the content. A file that can't be read whole is refused whole."""
    # A large file is millions of objects with no garbage among them, and the collector's
    # passes over them would take a third of the time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        with noticing_damage():
            return _read(Upload(content, options, time_zone))
    finally:
        if collecting:
            gc.enable()


def _read(upload: Upload) -> Parsed:
    for known in FORMATS:
        if known.recognises(upload):
            return known.read(upload)
    readable = " and ".join(known.description for known in FORMATS)
    readable = f"{readable}, and lab reports as PDF, JPEG, PNG or HEIC"
    if not upload.text.strip():
        raise HistorianError(f"The file is empty. Imports read {readable}.", "empty_file")
    raise HistorianError(
        f"This file {name_of(upload)}. Imports read {readable}.", "unsupported_format"
    )
