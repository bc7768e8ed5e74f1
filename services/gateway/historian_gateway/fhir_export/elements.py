"""FHIR's data types, from the record's."""

import datetime as dt
import re
from dataclasses import dataclass
from typing import Any
from uuid import UUID, uuid5
from zoneinfo import ZoneInfo

from historian_contracts import fhir_marks
from historian_contracts.events import Common

Json = dict[str, Any]

TERMINOLOGY = "http://terminology.hl7.org/CodeSystem"
LOINC = "http://loinc.org"

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")
_LENGTHS = {"day": 10, "month": 7, "year": 4}
_RESTRICTED = {"system": f"{TERMINOLOGY}/v3-Confidentiality", "code": "R", "display": "restricted"}
_WIDEST_OFFSET = dt.timedelta(hours=14)


@dataclass(frozen=True)
class Subject:
    """Whose record it is, and where their clock is."""

    id: UUID
    zone: ZoneInfo | None

    @property
    def reference(self) -> Json:
        return reference(self.id)

    def when(self, event: Common, day: dt.date | None = None) -> str:
        day = day or event.date
        if event.time is None or event.date_precision != "day" or day != event.date:
            return day.isoformat()[: _LENGTHS[event.date_precision]]
        local = dt.datetime.combine(day, event.time.replace(microsecond=0))
        offset = self.zone.utcoffset(local) if self.zone else None
        # FHIR wants an offset in whole minutes. RFC 3339's "-00:00" says that none is known.
        if offset is None or offset.seconds % 60 or abs(offset) > _WIDEST_OFFSET:
            return f"{local.isoformat()}-00:00"
        return local.replace(tzinfo=self.zone).isoformat()


def resource(kind: str, own_id: UUID, private: bool = False, /, **fields: Any) -> Json:
    meta = {"security": [_RESTRICTED] if private else None}
    return {"resourceType": kind, "id": str(own_id), "meta": meta, **fields}


def part_id(whole: UUID, *place: object) -> UUID:
    return uuid5(whole, repr(place))


def reference(target: UUID | str) -> Json:
    return {"reference": f"urn:uuid:{target}"}


def coded(system: str, code: str, text: str | None = None) -> Json:
    address = system if "://" in system else f"{TERMINOLOGY}/{system}"
    return {"coding": [{"system": address, "code": code}], "text": text}


def notes(*texts: str | None) -> list[Json]:
    return [{"text": text} for text in texts]


def labelled(label: str, text: str | None) -> str | None:
    return f"{label}: {text}" if text and text.strip() else None


def with_original(resources: list[Json], url: str, original: str) -> list[Json]:
    """Keeps, on the first resource, what FHIR's own fields can't give back exactly."""
    first, *parts = resources
    first["extension"] = [{"url": url, "valueString": original}]
    for part in parts:
        part["meta"]["tag"] = [{"system": fhir_marks.TAGS, "code": fhir_marks.PART}]
    return resources


def pruned(value: Any) -> Any:
    """FHIR allows no null, blank string, empty list or empty object."""
    if isinstance(value, str):
        return (value if value.isprintable() else _CONTROL.sub(" ", value)).strip() or None
    if isinstance(value, dict):
        pairs = ((key, pruned(item)) for key, item in value.items() if item is not None)
        return {key: item for key, item in pairs if item is not None} or None
    if isinstance(value, list):
        return [item for item in map(pruned, value) if item is not None] or None
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        # In FHIR, 120.0 claims more precision than 120.
        return int(value)
    return value
