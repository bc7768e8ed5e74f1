"""This product's own FHIR export. Its numbers are read as any FHIR is, and the rest exactly."""

import json
from typing import Any

from historian_contracts import fhir_marks
from historian_contracts.imports import Parsed
from historian_contracts.profile import Profile
from historian_extraction.formats import fhir
from historian_extraction.formats.dates import Calendar
from historian_extraction.formats.fhir.elements import at, many
from historian_extraction.formats.fhir.resource import is_restricted
from historian_extraction.formats.harvest import SkipError
from historian_extraction.formats.historian_export import YEARS, ExportReader, cleaned
from historian_extraction.formats.upload import Format, Upload


def _recognises(upload: Upload) -> bool:
    marked = fhir_marks.TAGS in upload.head_text and len(upload.json) == 1
    return marked and isinstance(upload.json[0], dict) and _is_tagged(upload.json[0], "export")


def _is_tagged(resource: object, code: str) -> bool:
    tags = many(at(resource, "meta", "tag"))
    return any((tag.get("system"), tag.get("code")) == (fhir_marks.TAGS, code) for tag in tags)


def _read(upload: Upload) -> Parsed:
    (bundle,) = upload.json
    reader = ExportReader(Calendar(upload.time_zone, None, YEARS))
    harvest, profile, plain = reader.harvest, Profile(), []
    for number, entry in enumerate(many(bundle.get("entry")), 1):
        resource, where = entry.get("resource"), f"entry {number}"
        with harvest.attempt(where):
            if (event := _original(resource, fhir_marks.EVENT)) is not None:
                private = {"isPrivate": True} if is_restricted(entry["resource"]) else {}
                harvest.events.append(reader.event(event | private, where))
                continue
            if (person := _original(resource, fhir_marks.PROFILE)) is not None:
                profile = reader.profile(person)
            if not _is_tagged(resource, fhir_marks.PART):
                plain.append(entry)
    read = fhir.read_values([bundle | {"entry": plain}], upload, one_person=False)
    harvest.events.extend(read.events)
    exact = reader.parsed(profile)
    return exact.model_copy(
        update={
            "format": read.format,
            "skipped": exact.skipped + read.skipped,
            "lost": exact.lost or read.lost,
        }
    )


def _original(resource: object, url: str) -> dict[str, Any] | None:
    for extension in many(at(resource, "extension")):
        if extension.get("url") == url:
            try:
                return dict(cleaned(json.loads(extension["valueString"])))
            except (KeyError, TypeError, ValueError, RecursionError):
                raise SkipError("Its extension is damaged. Export the record again.") from None
    return None


FORMAT = Format("Health Historian's own FHIR export", _recognises, _read)
