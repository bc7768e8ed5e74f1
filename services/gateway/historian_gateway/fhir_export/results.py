"""Lab results, metrics and vices as observations."""

import re
from functools import cache
from importlib.resources import files
from uuid import UUID

import yaml

from historian_contracts.events import Biomarker, Event, LabResultEvent, MetricEvent, ViceEvent
from historian_gateway.fhir_export.elements import (
    LOINC,
    Json,
    Subject,
    coded,
    labelled,
    notes,
    part_id,
    reference,
    resource,
)
from historian_record.catalogue import identify
from historian_record.markers import Marker, is_loinc
from historian_record.printed import value_of
from historian_record.reader import Label
from historian_record.sameness import biomarkers_of
from historian_record.series_choice import holds_both_pressures

_VITAL_SIGNS, _DAILY = "Vital signs", "Daily metrics"
_FLAGS = {"high": "H", "low": "L", "normal": "N", "abnormal": "A"}
_PRESSURES = re.compile(r"([0-9]{2,3}) ?/ ?([0-9]{2,3}) ?(?:mm ?Hg)?", re.IGNORECASE)
_BLOOD_PRESSURE = coded(LOINC, "85354-9", "Blood pressure")


def marker_of(metric: MetricEvent) -> Marker | None:
    return identify(Label(metric.metric_name, metric.loinc, metric.unit))


def is_plain(event: Event) -> bool:
    """Whether it is only numbers, which any reader of FHIR takes as the results that they are."""
    if isinstance(event, MetricEvent):
        marker = marker_of(event)
        if marker is None or marker.category not in (_VITAL_SIGNS, _DAILY):
            return False
    results = biomarkers_of(event)
    return bool(results) and all(
        not isinstance(result.value, str)
        and (not result.loinc or is_loinc(result.loinc))
        and f"{result.name}{result.unit}{result.specimen}".isprintable()
        for result in results
    )


def report(event: LabResultEvent, subject: Subject) -> list[Json]:
    laboratory = [{"display": event.lab_name}]
    observations: list[Json] = [
        _observation(part_id(event.id, number), event, "laboratory", subject)
        | _measured(result)
        | {
            "status": result.revision or "final",
            "performer": laboratory,
            "specimen": {"display": result.specimen},
        }
        for number, result in enumerate(event.biomarkers)
    ]
    whole = resource(
        "DiagnosticReport",
        event.id,
        event.is_private,
        status="final",
        category=[coded("v2-0074", "LAB")],
        code={"text": event.title},
        subject=subject.reference,
        effectiveDateTime=subject.when(event),
        performer=laboratory,
        result=[reference(each["id"]) for each in observations],
        conclusion=event.notes,
    )
    if event.ordering_doctor and event.ordering_doctor.strip():
        order = {"resourceType": "ServiceRequest", "id": "order", "subject": subject.reference}
        order |= {"status": "completed", "intent": "order"}
        whole["contained"] = [order | {"requester": {"display": event.ordering_doctor}}]
        whole["basedOn"] = [{"reference": "#order"}]
    return [whole, *observations]


def metric(event: MetricEvent, subject: Subject) -> Json:
    (result,), marker = biomarkers_of(event), marker_of(event)
    both = _PRESSURES.fullmatch(str(event.value).strip())
    if both and holds_both_pressures(Label.of(result)):
        halves = zip(("Systolic", "Diastolic"), both.groups(), strict=True)
        parts = [
            Biomarker(name=f"{half} blood pressure", value=float(value), unit=event.unit or "mmHg")
            for half, value in halves
        ]
        return _pressure(event, parts, subject)
    kinds = {_VITAL_SIGNS: "vital-signs", _DAILY: "activity"}
    category = kinds.get(marker.category if marker else "", "survey")
    return _reading(event, category, subject) | _measured(result)


def blood_pressure(systolic: MetricEvent, diastolic: MetricEvent, subject: Subject) -> Json:
    return _pressure(systolic, [*biomarkers_of(systolic), *biomarkers_of(diastolic)], subject)


def vice(event: ViceEvent, subject: Subject) -> Json:
    amount = None if event.quantity is None else quantity(event.quantity, event.unit)
    kind = None if event.title == event.vice_category else labelled("Kind", event.vice_category)
    return _observation(event.id, event, "social-history", subject) | {
        "code": {"text": event.title},
        "valueQuantity": amount,
        "valueString": None if amount else (event.context or "").strip() or "Yes",
        "note": notes(
            kind,
            labelled("Context", event.context) if amount else None,
            labelled("Trigger", event.trigger),
            event.notes,
        ),
    }


def quantity(value: float, unit: str | None) -> Json:
    code = _ucum().get((unit or "").replace(" ", "").replace("μ", "µ"))
    system = "http://unitsofmeasure.org" if code else None
    return {"value": value, "unit": unit, "system": system, "code": code}


@cache
def _ucum() -> dict[str, str]:
    table = yaml.safe_load(files(__package__).joinpath("ucum.yaml").read_text("utf-8"))
    return {written: code for code, spellings in table.items() for written in (code, *spellings)}


def _observation(own_id: UUID, event: Event, category: str, subject: Subject) -> Json:
    return resource(
        "Observation",
        own_id,
        event.is_private,
        status="final",
        category=[coded("observation-category", category)],
        subject=subject.reference,
        effectiveDateTime=subject.when(event),
    )


def _reading(event: MetricEvent, category: str, subject: Subject) -> Json:
    return _observation(event.id, event, category, subject) | {
        "status": event.revision or "final",
        "device": {"display": event.source},
        "note": notes(event.notes),
    }


def _pressure(event: MetricEvent, halves: list[Biomarker], subject: Subject) -> Json:
    parts = {"code": _BLOOD_PRESSURE, "component": list(map(_measured, halves))}
    return _reading(event, "vital-signs", subject) | parts


def _measured(result: Biomarker) -> Json:
    printed, loinc = value_of(result), _loinc(result)
    fields: Json = {"code": coded(LOINC, loinc, result.name) if loinc else {"text": result.name}}
    if isinstance(printed.value, str):
        text = f"{printed.comparator or ''}{printed.value}"
        has_unit = printed.unit and any(map(str.isdigit, text))
        fields["valueString"] = f"{text} {printed.unit}" if has_unit else text
    else:
        amount = quantity(printed.value, printed.unit)
        fields["valueQuantity"] = amount | {"comparator": printed.comparator}
    if result.flag:
        fields["interpretation"] = [coded("v3-ObservationInterpretation", _FLAGS[result.flag])]
    ends = {"low": result.reference_min, "high": result.reference_max}
    limits = {end: quantity(at, printed.unit) for end, at in ends.items() if at is not None}
    return fields | {"referenceRange": [limits | {"text": result.reference_text}]}


def _loinc(result: Biomarker) -> str | None:
    """A lab test's code depends on its method and unit, so only a vital sign's is filled in."""
    if result.loinc:
        return result.loinc if is_loinc(result.loinc) else None
    marker = identify(Label.of(result))
    return next(iter(marker.loinc), None) if marker and marker.category == _VITAL_SIGNS else None
