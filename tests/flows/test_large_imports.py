import datetime as dt
from typing import get_args

from historian_contracts.events import Biomarker, Draft
from historian_contracts.profile import Profile
from tests.support.api import add, events, export_of, import_file, lab, ok, result, values
from tests.support.family import guest_of

DAY = "2024-05-14"
SOME_ID = "6f1c1f0e-0000-4000-8000-000000000001"
COMMON = {
    "date": DAY,
    "time": "08:30:15",
    "datePrecision": "day",
    "title": 'A "title", µ 导',
    "notes": "  Two\r\nlines\t",
    "tags": ["a", "b c"],
    "isPrivate": True,
    "sourceId": "Thing/1",
}
MEASURED = {
    "value": 0.123456789012345,
    "comparator": "<",
    "unit": "mg/L",
    "referenceMin": 0,
    "referenceMax": 3,
    "referenceText": "0-3",
    "flag": "normal",
    "loinc": "1988-5",
    "sourceId": "Observation/1",
    "revision": "corrected",
    "dailyFrom": "An app",
}
READ = {"uploadId": SOME_ID, "page": 2, "box": [0.1, 0.2, 0.3, 0.4]}
CRP = MEASURED | READ | {"name": "CRP", "standardCode": "crp", "specimen": "serum"}
SPAN = {"startDate": "2024-05-15", "endDate": "2024-06-01"}
OWN_FIELDS = {
    "lab_result": {"labName": "L", "orderingDoctor": "D", "biomarkers": [CRP], "uploadId": SOME_ID},
    "doctor_visit": dict.fromkeys(("doctorName", "specialty", "facility", "followUp"), "x")
    | {"diagnosis": ["a", "b"], "date": "2024-05-01", "datePrecision": "month"},
    "medication": dict.fromkeys(("medicationName", "dosage", "frequency", "prescriber"), "x")
    | SPAN
    | {"reason": "r", "isActive": True, "sideEffects": ["s"]},
    "intervention": SPAN
    | {"interventionName": "x", "category": "diet", "protocol": "p", "isOngoing": False},
    "metric": MEASURED | {"source": "s", "metricName": "m"},
    "vice": {"viceCategory": "alcohol", "quantity": 0, "unit": "u", "context": "c", "trigger": "t"},
    "condition": {"name": "n", "code": "c", "isActive": False, "doubt": "unconfirmed"}
    | {"endDate": "2024-06-01"},
    "procedure": {"name": "n", "code": "c"},
    "immunization": {"name": "n", "code": "c"},
    "document": {"text": ["one", "", "three"], "uploadId": SOME_ID},
}
EVERYTHING = [COMMON | fields | {"type": kind} for kind, fields in OWN_FIELDS.items()]
PROFILE = {
    "displayName": "Alex Example",
    "gender": "female",
    "dateOfBirth": "1980-02-29",
    "heightCm": 170.5,
    "weightKg": 64,
    "medicalConditions": ["Asthma"],
    "allergies": ["Penicillin", "Latex"],
    "surgicalHistory": ["Appendectomy"],
    "familyHistory": {"Mother": ["Gout", "Stroke"], "Father": "None known", "Cancer": False},
    "smokingStatus": "never",
    "alcoholFrequency": "weekly",
    "exerciseFrequency": "daily",
    "timeZone": "Europe/Paris",
}


def aliases(model):
    return {field.alias for field in model.model_fields.values()}


def counts(job):
    return job["added"], job["updated"], job["duplicates"]


def steps(value, date=DAY, **fields):
    figure = {"type": "metric", "metricName": "Steps", "unit": "steps", "dailyFrom": "An app"}
    return figure | {"date": date, "value": value} | fields


def test_the_sample_has_every_type_and_field():
    models = get_args(get_args(Draft)[0])
    assert list(map(set, EVERYTHING)) == list(map(aliases, models))
    assert (set(CRP), set(PROFILE)) == (aliases(Biomarker), aliases(Profile))


def test_every_type_and_field_and_the_profile_survive_a_round_trip(stack, client):
    import_file(client, export_of(*EVERYTHING, *EVERYTHING, profile=PROFILE))
    other = stack.account()
    job = import_file(other, client.get("/api/export").content)
    assert (job["status"], job["skipped"], job["added"]) == ("complete", [], 20)
    again = ok(other.get("/api/export"))
    assert again["profile"] == PROFILE
    for given in EVERYTHING:
        kept = [event for event in again["events"] if event["type"] == given["type"]]
        assert [{name: event[name] for name in given} for event in kept] == [given, given]
    assert counts(import_file(other, again)) == (0, 0, 20)


def test_the_next_export_completes_a_partial_day_and_undo_restores_it(client):
    old = export_of(steps(900, revision="preliminary"))
    import_file(client, old)
    whole = import_file(client, export_of(steps(8000), steps(7000, "2024-05-15")))
    assert counts(whole) == (1, 1, 0)
    assert counts(import_file(client, old)) == (0, 0, 1)
    assert values(client, "steps") == [8000, 7000]
    ok(client.delete(f"/api/imports/{whole['id']}"))
    assert values(client, "steps") == [900]


def test_a_moved_event_is_met_once_though_its_dates_are_in_two_batches(client):
    days = [str(dt.date(2020, 1, 1) + dt.timedelta(number)) for number in range(1_000)]
    import_file(client, export_of(steps(5, days[0])))
    [event] = events(client)
    ok(client.patch(f"/api/events/{event['id']}", json={"date": days[-1]}))
    assert counts(import_file(client, export_of(*(steps(5, day) for day in days)))) == (998, 0, 2)


def test_a_metric_and_a_lab_result_are_one_result_that_outlives_either_import(client):
    weight = {"type": "metric", "date": DAY, "metricName": "Weight", "unit": "kg"}
    first = import_file(client, export_of(weight | {"value": 70.3718264519283}))
    panel = export_of(lab(DAY, result("Weight", 70.37, "kg")))
    assert counts(import_file(client, panel)) == (0, 0, 1)
    ok(client.delete(f"/api/imports/{first['id']}"))
    assert values(client, "weight") == [70.37]


def test_a_failed_import_has_its_code(client):
    assert import_file(client, b"\x1f\x8b\x08\x00")["code"] == "truncated_file"


def test_an_editors_import_and_undo_leave_private_events_alone(stack, client):
    editor = guest_of(stack, client, "edit")
    secret = lab(DAY, result("LDL", 118))
    add(client, secret | {"isPrivate": True})
    drink = {"type": "vice", "date": DAY, "viceCategory": "alcohol"}
    job = import_file(editor, export_of(secret, drink, steps(5)))
    assert (job["status"], counts(job)) == ("partial", (2, 0, 0))
    assert [skipped["where"] for skipped in job["skipped"]] == ["Private events (1)"]
    [walk] = events(client, eventTypes="metric")
    ok(client.patch(f"/api/events/{walk['id']}", json={"isPrivate": True}))
    ok(editor.delete(f"/api/imports/{job['id']}"))
    left = events(client, includePrivate=True)
    assert sorted((event["type"], event["isPrivate"]) for event in left) == [
        ("lab_result", True),
        ("metric", True),
    ]
