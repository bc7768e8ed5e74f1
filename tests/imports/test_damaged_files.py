import contextlib
import copy
import datetime as dt
import random

import pytest

from historian_cli.demo_record import demo_bundle
from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportOptions, Parsed
from historian_extraction.formats import parse
from tests.support import fhir

ODD = [None, True, 0, -1, 1e308, 10**30, "", " ", "#", "\x00", "\ud800", "x" * 1_500, "9" * 400]
ODD += [[], {}, [[]], [None], [{}], ["a", 1], {"a": []}, {"coding": 3}, {"text": {}}, {"value": []}]
ODD += ["2024", "0001-01-01T00:30:00Z", "Bundle", "Observation", fhir.ref("#"), fhir.ref("a?b")]


def every_kind():
    demo = [entry["resource"] for entry in demo_bundle(dt.date(2026, 3, 1))["entry"]]
    shapes = {(each["resourceType"], *each): each for each in demo}
    own = {"subject": fhir.ref("Patient/demo")}
    strength = {"numerator": fhir.quantity(5, "mg"), "denominator": fhir.quantity(1)}
    drug = fhir.resource(
        "Medication", id="m", code=fhir.concept("Drug"), ingredient=[{"strength": strength}]
    )
    dose = fhir.instruction(
        2, "tablet", "Two", when=["HS"], dayOfWeek=["mon"], boundsDuration=fhir.quantity(7, "d")
    )
    by_reference = own | {"medicationReference": fhir.ref("#m"), "contained": [drug]}
    ranges = [
        {"text": "1-2 g/L", "age": {"low": fhir.quantity(18, "a")}, "type": fhir.coded("normal")},
        {"low": fhir.quantity(1, "mmol/L"), "appliesTo": [fhir.concept("Male")]},
    ]
    return fhir.bundle(
        *shapes.values(),
        fhir.prescription(None, dose, **by_reference),
        fhir.resource("MedicationDispense", whenHandedOver="2024-01-01", **by_reference),
        fhir.observation(id="a", referenceRange=ranges, meta={"versionId": "1"}, **own),
        fhir.observation(valueRatio=strength, hasMember=[fhir.ref("Observation/a")], **own),
        fhir.observation("Tobacco smoking status", kind="survey", valueString="Smoker", **own),
        fhir.resource("NutritionOrder", dateTime="2024", oralDiet={"type": [fhir.concept("Soft")]}),
        {"request": {"method": "DELETE", "url": "Observation/b"}, "fullUrl": "urn:uuid:1"},
    )


def an_export():
    parsed = parse(fhir.as_file(every_kind()), ImportOptions())
    events = {event.type: event.model_dump(mode="json") for event in parsed.events}
    profile = parsed.profile.model_dump(mode="json")
    return {"version": "1.0", "count": 10, "profile": profile, "events": list(events.values())}


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@pytest.mark.parametrize("build", [every_kind, an_export])
def test_wrong_types_anywhere_give_events_or_a_clear_error(build):
    document, chance, read = build(), random.Random(7), 0
    everywhere = list(slots(document))
    for _ in range(500):
        chosen = [(holder, key, holder[key]) for holder, key in chance.sample(everywhere, 6)]
        for holder, key, _ in chosen:
            holder[key] = copy.deepcopy(chance.choice(ODD))
        with contextlib.suppress(HistorianError):
            parsed = parse(fhir.as_file(document), ImportOptions(), "Pacific/Auckland")
            assert Parsed.model_validate_json(parsed.model_dump_json()) == parsed
            read += 1
        for holder, key, original in chosen:
            holder[key] = original
    assert read > 300
