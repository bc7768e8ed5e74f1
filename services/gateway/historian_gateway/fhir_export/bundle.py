"""Writes the bundle an event at a time."""

import datetime as dt
from collections.abc import AsyncIterator, Callable, Hashable
from typing import Any
from uuid import uuid4
from zoneinfo import ZoneInfo

import orjson

from historian_contracts import fhir_marks
from historian_contracts.events import Event, LabResultEvent, MetricEvent, Saved
from historian_gateway.fhir_export import care, results
from historian_gateway.fhir_export.elements import Json, Subject, pruned, with_original
from historian_gateway.fhir_export.patient import patient
from historian_record.reader import RecordReader
from historian_record.series_choice import PRESSURES

_WRITERS: dict[str, Callable[[Any, Subject], Json]] = {
    "metric": results.metric,
    "vice": results.vice,
    "doctor_visit": care.visit,
    "medication": care.medication,
    "intervention": care.intervention,
    "condition": care.condition,
    "procedure": care.procedure,
    "immunization": care.immunization,
    "document": care.document,
}


async def bundle(reader: RecordReader, events: AsyncIterator[Event]) -> AsyncIterator[str]:
    """`events` come oldest first."""
    profile = await reader.profile()
    subject = Subject(uuid4(), ZoneInfo(profile.time_zone) if profile.time_zone else None)
    head = {
        "resourceType": "Bundle",
        "meta": {"tag": [{"system": fhir_marks.TAGS, "code": "export"}]},
        "type": "collection",
        "timestamp": dt.datetime.now(dt.UTC).isoformat(timespec="seconds"),
    }
    yield orjson.dumps(head).decode().removesuffix("}") + ',"entry":[\n'
    yield ",\n".join(map(_entry, patient(profile, subject)))
    async for group in _paired(events):
        for resource in _resources(group, subject):
            yield ",\n" + _entry(resource)
    yield "\n]}\n"


async def _paired(events: AsyncIterator[Event]) -> AsyncIterator[list[Any]]:
    """Each event alone, but the two halves of a blood pressure together."""
    halves: dict[Hashable, dict[str, list[MetricEvent]]] = {}
    day = None
    async for event in events:
        if event.date != day:
            for group in _pairs(halves):
                yield group
            halves, day = {}, event.date
        if isinstance(event, MetricEvent) and (half := _half(event)):
            taken = (event.time, event.is_private, event.source, event.notes, event.revision)
            halves.setdefault(taken, {name: [] for name in PRESSURES})[half].append(event)
        else:
            yield [event]
    for group in _pairs(halves):
        yield group


def _half(event: MetricEvent) -> str | None:
    marker = results.marker_of(event)
    return marker.code if marker and marker.code in PRESSURES and results.is_plain(event) else None


def _pairs(halves: dict[Hashable, dict[str, list[MetricEvent]]]) -> list[list[MetricEvent]]:
    groups = []
    for taken in halves.values():
        upper, lower = taken.values()
        # With two readings at one time, nothing says which halves belong together.
        together = len(upper) == len(lower) == 1
        groups += [upper + lower] if together else [[half] for half in upper + lower]
    return groups


def _resources(group: list[Any], subject: Subject) -> list[Json]:
    event = group[0]
    if group[1:]:
        return [results.blood_pressure(event, group[1], subject)]
    if isinstance(event, LabResultEvent):
        resources = results.report(event, subject)
    else:
        resources = [_WRITERS[event.type](event, subject)]
    if results.is_plain(event):
        return resources
    original = event.model_dump_json(exclude=set(Saved.model_fields), exclude_none=True)
    return with_original(resources, fhir_marks.EVENT, original)


def _entry(resource: Json) -> str:
    entry = {"fullUrl": f"urn:uuid:{resource['id']}", "resource": pruned(resource)}
    return orjson.dumps(entry).decode()
