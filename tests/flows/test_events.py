import csv
import io

import pytest

from tests.support.api import (
    add,
    events,
    history,
    import_file,
    lab,
    medication,
    ok,
    refusal,
    result,
    values,
)

DAY = "2024-03-15"
ONE_OF_EACH = [
    lab(DAY, result("CRP", 3, "mg/L", comparator="<"), labName="City Lab", orderingDoctor="Dr. A"),
    {"type": "doctor_visit", "date": DAY, "doctorName": "Dr. Müller", "diagnosis": ["Gout"]},
    medication("Lipitor", DAY, dosage="10 mg", frequency="daily", sideEffects=["cramps"]),
    {"type": "intervention", "date": DAY, "interventionName": "Keto", "category": "diet"},
    {"type": "metric", "date": DAY, "metricName": "steps", "value": 0, "source": "watch"},
    {"type": "vice", "date": DAY, "viceCategory": "alcohol", "quantity": 2, "unit": "drinks"},
    {"type": "condition", "date": DAY, "name": "Asthma", "code": "J45", "isActive": True},
    {"type": "procedure", "date": DAY, "name": "Colonoscopy"},
    {"type": "immunization", "date": DAY, "name": "Tdap", "tags": ["travel"]},
    {"type": "document", "date": DAY, "title": "Letter", "text": ["Page one", "Page twö"]},
]


def edit(client, event, **changes):
    return ok(client.patch(f"/api/events/{event['id']}", json=changes))


@pytest.mark.parametrize("draft", ONE_OF_EACH, ids=lambda draft: draft["type"])
def test_an_event_reads_back_as_it_was_written(client, draft):
    saved = ok(client.get(f"/api/events/{add(client, draft)['id']}"))
    for written, read in zip(draft.get("biomarkers", []), saved.get("biomarkers", []), strict=True):
        assert written.items() <= read.items()
    assert all(saved[name] == value for name, value in draft.items() if name != "biomarkers")
    assert saved["origin"]["kind"] == "manual"


def test_a_vice_is_private_whatever_is_sent(client):
    vice = add(client, ONE_OF_EACH[5] | {"isPrivate": False})
    assert edit(client, vice, isPrivate=False)["isPrivate"]
    assert ok(client.get("/api/events"))["total"] == 0
    assert len(events(client)) == 1


def test_filters_narrow_and_pages_cover_the_list(client):
    for day in range(1, 6):
        add(client, lab(f"2024-01-0{day}", title=f"Draw {day}", tags=["odd"] if day % 2 else []))
    add(client, medication("Aspirin", "2024-01-03"))

    def titles(**query):
        return [event["title"] for event in events(client, **query)]

    assert titles(eventTypes="medication,vice", startDate="", tags="") == ["Aspirin"]
    assert titles(startDate="2024-01-04", endDate="2024-01-05") == ["Draw 5", "Draw 4"]
    assert titles(tags="odd", limit=2, page=2) == ["Draw 1"]
    page = ok(client.get("/api/events", params={"limit": 4}))
    assert (page["total"], page["hasMore"], len(page["data"])) == (6, True, 4)


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("muller", ["doctor_visit"]),
        ("atorvastatin", ["medication"]),
        ("cramp", ["medication"]),
        ("page two", ["document"]),
        ("gout or asthma", ["condition", "doctor_visit"]),
        ("gout asthma", []),
        ("'); DROP TABLE events; -- & | !(", []),
    ],
)
def test_search_finds_words_in_any_field(client, words, found):
    for draft in ONE_OF_EACH:
        add(client, draft)
    assert sorted(event["type"] for event in events(client, search=words)) == found


def test_an_edit_reaches_the_history_and_the_search(client):
    event = add(client, lab(DAY, result("LDL", 141, referenceMax=130), notes="before"))
    assert event["biomarkers"][0]["flag"] == "high"
    edit(client, event, notes="afterwards", biomarkers=[event["biomarkers"][0] | {"value": 114}])
    [point] = history(client, "LDL")["points"]
    assert (point["value"], point["flag"]) == (114, "normal")
    assert len(events(client, search="afterwards")) == 1


def test_a_refused_edit_changes_nothing(client):
    event = add(client, medication("Aspirin", DAY))
    path = f"/api/events/{event['id']}"
    assert "endDate" in refusal(client.patch(path, json={"endDate": "2020-01-01"}), 422)
    assert "type" in refusal(client.patch(path, json={"type": "vice"}), 422)
    assert ok(client.get(path)) == event


def test_a_deleted_event_leaves_no_marker_behind(client):
    event = add(client, lab(DAY, result("LDL", 141)))
    ok(client.delete(f"/api/events/{event['id']}"))
    assert ok(client.get("/api/biomarkers"))["data"] == []
    refusal(client.delete(f"/api/events/{event['id']}"), 404)


def test_a_history_is_in_one_unit_with_each_laboratorys_own_range(client):
    add(client, lab("2024-06-01", result("Glucose", 5, "mmol/L", referenceMax=5.5)))
    add(client, lab("2024-01-01", result("Blood sugar", 108, referenceMax=99)))
    add(client, lab("2024-03-01", result("Urine glucose", 15)))
    first, second = history(client, "2345-7", unit="mg/dL")["points"]
    assert (first["value"], first["referenceMax"], first["flag"]) == (108, 99, "high")
    assert second["value"] == pytest.approx(90.08, abs=0.01)
    assert second["referenceMax"] == pytest.approx(99.09, abs=0.01)


def test_a_marker_outside_the_catalogue_has_a_history_and_an_unknown_one_has_none(client):
    add(client, lab(DAY, result("Zonulin-X", 0, "ng/mL")))
    assert values(client, "zonulin x") == [0]
    assert values(client, "no such marker") == []


def test_the_marker_list_has_each_latest_value(client):
    add(client, lab("2024-01-01", result("LDL-C", 130)))
    add(client, lab("2024-06-01", result("LDL Cholesterol", 101)))
    [marker] = ok(client.get("/api/biomarkers"))["data"]
    assert (marker["value"], marker["date"], marker["count"]) == (101, "2024-06-01", 2)


def test_a_dose_change_closes_the_period_before_it(client):
    add(client, medication("Synthroid", "2023-01-10", dosage="50 mcg"))
    add(client, medication("levothyroxine", "2023-06-01", dosage="75 mcg"))
    periods = ok(client.get("/api/medications"))["data"]
    assert [(p["ingredient"], p["endDate"], p["status"]) for p in periods] == [
        ("levothyroxine", "2023-05-31", "changed"),
        ("levothyroxine", None, "ongoing"),
    ]


def test_an_export_imports_into_another_account_whole(stack, client):
    for draft in ONE_OF_EACH:
        add(client, draft)
    ok(client.put("/api/profile", json={"allergies": ["Latex"], "heightCm": 170}))
    exported = client.get("/api/export").content
    other = stack.account()
    assert import_file(other, exported)["added"] == len(ONE_OF_EACH)
    assert import_file(client, exported)["added"] == 0

    def contents(account):
        own = dict.fromkeys(("id", "createdAt", "updatedAt", "origin", "createdBy", "updatedBy"))
        return [event | own for event in events(account)], ok(account.get("/api/profile"))

    assert contents(other) == contents(client)


def test_a_csv_export_holds_no_formula(client):
    add(client, lab(DAY, result("Base excess", -2.5, "mmol/L"), notes="=1+1"))
    text = client.get("/api/export", params={"format": "csv"}).content.decode("utf-8-sig")
    [row] = csv.DictReader(io.StringIO(text))
    assert (row["name"], row["value"], row["notes"]) == ("Base excess", "-2.5", "'=1+1")


def test_a_standard_code_places_a_name_that_the_catalogue_lacks(client):
    add(client, lab(DAY, result("Chol LDL berechnet", 99, standardCode="ldl"), tags=None))
    assert values(client, "LDL") == [99]


def test_two_events_with_the_same_result_both_survive_an_export(stack, client):
    for title in ("Clinic", "Home kit"):
        add(client, lab(DAY, result("LDL", 100), title=title))
    other = stack.account()
    import_file(other, client.get("/api/export").content)
    assert {event["title"] for event in events(other)} == {"Clinic", "Home kit"}
