"""Builders for made-up FHIR resources. A field given as None is left out."""

import json

SUBJECT = {"reference": "Patient/p"}


def resource(kind, **fields):
    return {"resourceType": kind} | {k: v for k, v in fields.items() if v is not None}


def concept(text=None, code=None, system="http://loinc.org"):
    coded = {"coding": [{"system": system, "code": code}]} if code else {}
    return coded | ({"text": text} if text else {})


def coded(code):
    return {"coding": [{"code": code}]}


def quantity(value, unit=None, **fields):
    return {"value": value} | ({"unit": unit} if unit else {}) | fields


def ref(url):
    return {"reference": url}


def patient(given="Pat", family="Example", **fields):
    name = [{"given": [given], "family": family}]
    return resource("Patient", **{"id": "p", "name": name} | fields)


def observation(name="Glucose", value=90, unit="mg/dL", *, loinc=None, kind="laboratory", **fields):
    """A `value…` field of your own takes the place of the quantity."""
    own_value = value is None or any(field.startswith("value") for field in fields)
    usual = {
        "status": "final",
        "category": kind and [coded(kind)],
        "code": concept(name, loinc),
        "subject": SUBJECT,
        "effectiveDateTime": "2024-05-14",
        "valueQuantity": None if own_value else quantity(value, unit),
    }
    return resource("Observation", **usual | fields)


def report(title, *result_ids, **fields):
    results = [ref(f"Observation/{each}") for each in result_ids]
    usual = {"status": "final", "code": concept(title), "subject": SUBJECT, "result": results}
    return resource("DiagnosticReport", **usual | fields)


def instruction(amount=None, unit=None, text=None, **repeat):
    dose = None if amount is None else [{"doseQuantity": quantity(amount, unit)}]
    fields = {"doseAndRate": dose, "text": text, "timing": repeat and {"repeat": repeat}}
    return {name: value for name, value in fields.items() if value}


def prescription(name="Atorvastatin", *instructions, **fields):
    usual = {
        "status": "active",
        "intent": "order",
        "medicationCodeableConcept": name and concept(name),
        "subject": SUBJECT,
        "authoredOn": "2024-03-01",
        "dosageInstruction": list(instructions) or None,
    }
    return resource("MedicationRequest", **usual | fields)


def condition(name="Asthma", **fields):
    usual = {"code": concept(name), "subject": SUBJECT, "onsetDateTime": "2020-02-03"}
    return resource("Condition", **usual | fields)


def encounter(title="Check-up", **fields):
    usual = {
        "status": "finished",
        "type": [concept(title)],
        "subject": SUBJECT,
        "period": {"start": "2024-05-10T09:00:00+02:00"},
    }
    return resource("Encounter", **usual | fields)


def bundle(*entries, kind="collection", **fields):
    """Each entry is a resource, or a whole entry with its `resource` or `request`."""
    wrapped = [{"resource": each} if "resourceType" in each else each for each in entries]
    return resource("Bundle", type=kind, entry=wrapped, **fields)


def as_file(document):
    return json.dumps(document).encode()


def read(*entries, time_zone=None, **options):
    """What an import makes of a bundle of these."""
    from historian_contracts.imports import ImportOptions
    from historian_extraction.formats import parse

    return parse(as_file(bundle(*entries)), ImportOptions(**options), time_zone)


def only_event(*entries, **options):
    parsed = read(*entries, **options)
    assert not parsed.lost, parsed.skipped
    (event,) = parsed.events
    return event
