"""Finds the FHIR in a file, or in the files of a zip."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from historian_contracts import fhir_marks
from historian_contracts.errors import HistorianError
from historian_extraction.formats.harvest import Harvest
from historian_extraction.formats.json_text import starts_like_json
from historian_extraction.formats.upload import MAX_WHOLE_BYTES, Upload

Source = tuple[str, list[Any]]
"""A file's name within its zip, and its JSON values."""

_TYPED = re.compile(r'"resourceType"\s*:')
_AN_EXPORT = re.compile(r'"(exportedAt|events)"\s*:')
_PACKED = (b"PK\x03\x04", b"\x1f\x8b")


def holds_fhir(upload: Upload) -> bool:
    if upload.members:
        # This product's own export has a reader that loses nothing, which a zip of it must reach.
        heads = (each.head_text for each in upload.members if opens_like_fhir(each))
        return any(fhir_marks.TAGS not in head for head in heads)
    if upload.size > MAX_WHOLE_BYTES or _AN_EXPORT.search(upload.head_text):
        return opens_like_fhir(upload)
    return _are_resources(upload.json)


def opens_like_fhir(upload: Upload) -> bool:
    return starts_like_json(upload.head_text) and _TYPED.search(upload.head_text) is not None


def sources_in(upload: Upload, harvest: Harvest) -> list[Source]:
    if upload.members:
        return sources_among(upload.members, harvest, upload.on_progress)
    return [("", upload.json)]


def sources_among(
    members: list[Upload],
    harvest: Harvest,
    on_progress: Callable[[float], None] = lambda share: None,
) -> list[Source]:
    """The other files are listed as skipped."""
    _require_room([each for each in members if starts_like_json(each.head_text)])
    sources = []
    for number, member in enumerate(members):
        on_progress(number / len(members) / 2)
        if values := _values(member, harvest):
            sources.append((member.name, values))
        member.forget()
    return sources


def _require_room(members: list[Upload]) -> None:
    if (size := sum(member.size for member in members)) > MAX_WHOLE_BYTES:
        raise HistorianError(
            f"The clinical files in a zip can be {MAX_WHOLE_BYTES >> 20} MB at most when unpacked, "
            f"and these are {size >> 20:,} MB. Split it.",
            "too_large",
        )


@contextmanager
def naming(member: Upload) -> Iterator[None]:
    try:
        yield
    except HistorianError as error:
        raise HistorianError(f"{member.name[:200]}, in the zip: {error}", error.code) from None


def _values(member: Upload, harvest: Harvest) -> list[Any]:
    try:
        with naming(member):
            if _are_resources(member.json):
                return member.json
    except HistorianError:
        if opens_like_fhir(member):
            raise
        harvest.skip(member.name, "It is not valid JSON.")
        return []
    if member.head.startswith(_PACKED):
        harvest.skip(member.name, "It is an archive inside the zip. Import it by itself.")
    else:
        reason = "It is neither FHIR in JSON nor C-CDA. If it has health data, import it by itself."
        harvest.skip(member.name, reason, lost=False)
    return []


def _are_resources(values: list[Any]) -> bool:
    tops = (item for top in values for item in (top if isinstance(top, list) else [top]))
    return any(
        isinstance(item, dict) and not item.keys().isdisjoint(("resourceType", "resource", "entry"))
        for item in tops
    )
