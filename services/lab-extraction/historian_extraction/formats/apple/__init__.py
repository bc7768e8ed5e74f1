"""Apple Health's export.zip, or the export.xml from inside it."""

import re
from itertools import chain

from historian_contracts.errors import HistorianError
from historian_contracts.imports import Parsed
from historian_contracts.profile import Profile
from historian_extraction.formats.fhir import read_values
from historian_extraction.formats.harvest import Harvest
from historian_extraction.formats.upload import Format, Upload

__all__ = ["FORMAT"]

_OPENING = re.compile(
    r"\s*+(?>(?:<\?.*?\?>|<!--.*?-->)\s*+)*+<(?:!DOCTYPE\s+)?HealthData[\s>/\[]", re.DOTALL
)
_MOST_TRIED = 20


def _exports(upload: Upload) -> list[Upload]:
    """The XML's name is in the phone's language."""
    inside = [member for member in upload.members if member.name.lower().endswith(".xml")]
    largest = sorted(inside, key=lambda member: -member.size)[:_MOST_TRIED]
    return [file for file in largest or [upload] if _OPENING.match(file.head_text)]


def _read(upload: Upload) -> Parsed:
    # These load numpy, which a service that reads no export should not wait for.
    from historian_extraction.formats.apple.reading import read_xml
    from historian_extraction.formats.apple.scanning import require_ending

    xml, *others = _exports(upload)
    if others:
        raise HistorianError(
            f"This zip holds {len(others) + 1} Apple Health exports, which may be different "
            "people's. Import each one by itself.",
            "several_exports",
        )
    if xml is upload:
        require_ending(xml)
    harvest = Harvest()
    resources = list(chain.from_iterable(_resources(file, harvest) for file in upload.members))
    clinical = read_values(resources, upload) if resources else Parsed(format="fhir", events=())
    harvest.events.extend(clinical.events)
    harvest.retractions.extend(clinical.retractions)
    me, listed = read_xml(xml, harvest)
    if listed > len(resources):
        harvest.skip(
            f"Clinical records ({listed - len(resources):,})",
            "They are listed in the XML, but their files are missing. Import the whole export.zip.",
        )
    profile = clinical.profile.model_dump() | me.model_dump(exclude_defaults=True)
    parsed = harvest.parsed("apple_health", Profile.model_validate(profile))
    skipped, lost = parsed.skipped + clinical.skipped, parsed.lost or clinical.lost
    return parsed.model_copy(update={"skipped": skipped, "lost": lost})


def _resources(file: Upload, harvest: Harvest) -> list[object]:
    """Each clinical record is a FHIR resource in a file of its own."""
    kind = file.name.rpartition(".")[2].lower()
    if kind in ("gpx", "csv"):
        harvest.tally("Routes and electrocardiograms", "These files are not imported.")
    if kind != "json":
        return []
    try:
        return [value for value in file.json if isinstance(value, dict) and "resourceType" in value]
    except HistorianError as error:
        harvest.skip(file.name, str(error))
        return []
    finally:
        file.forget()


FORMAT = Format(
    "Apple Health's export.zip or export.xml", lambda upload: bool(_exports(upload)), _read
)
