import datetime as dt
import json

from historian_cli.demo_record import demo_bundle
from tests.support.api import (
    add,
    events,
    export_of,
    finished,
    import_file,
    lab,
    medication,
    ok,
    refusal,
    result,
    upload,
    values,
)

DAY = "2024-05-14"
LDL, HDL = result("LDL", 118), result("HDL", 55)


def undo(client, job):
    ok(client.delete(f"/api/imports/{job['id']}"))


def counts(job):
    return job["added"], job["updated"], job["duplicates"]


def weighed(when):
    return {
        "resourceType": "Observation",
        "status": "final",
        "code": {"coding": [{"system": "http://loinc.org", "code": "29463-7"}], "text": "Weight"},
        "effectiveDateTime": when,
        "valueQuantity": {"value": 70, "unit": "kg"},
    }


def test_importing_twice_adds_nothing(client):
    bundle = demo_bundle(dt.date(2025, 6, 1))
    first, before = import_file(client, bundle), events(client)
    assert (first["status"], first["format"], first["added"]) == ("complete", "fhir", len(before))
    assert counts(import_file(client, bundle)) == (0, 0, len(before))
    assert len(events(client)) == len(before)


def test_a_records_own_export_changes_nothing_in_it(client):
    added = import_file(client, demo_bundle(dt.date(2025, 6, 1)))["added"]
    assert counts(import_file(client, client.get("/api/export").content)) == (0, 0, added)


def test_two_imports_at_once_add_each_event_once(client):
    started = [ok(upload(client, export_of(lab(DAY, LDL)))) for _ in range(3)]
    assert sum(finished(client, job["id"])["added"] for job in started) == 1


def test_a_result_stays_until_its_last_import_is_undone(client):
    first = import_file(client, export_of(lab(DAY, LDL)))
    second = import_file(client, export_of(lab(DAY, result("LDL Cholesterol", 118, "mg/dl"))))
    undo(client, first)
    assert values(client, "LDL") == [118]
    undo(client, second)
    assert events(client) == []
    refusal(client.get(f"/api/imports/{second['id']}"), 404)


def test_a_late_result_joins_its_panel_and_leaves_with_its_import(client):
    import_file(client, export_of(lab(DAY, LDL)))
    fuller = import_file(client, export_of(lab(DAY, LDL, HDL)))
    assert counts(fuller) == (0, 1, 0)
    assert (values(client, "LDL"), values(client, "HDL")) == ([118], [55])
    undo(client, fuller)
    assert (values(client, "LDL"), values(client, "HDL")) == ([118], [])


def test_undo_leaves_what_the_person_typed(client):
    add(client, lab(DAY, LDL))
    undo(client, import_file(client, export_of(lab(DAY, LDL, HDL))))
    assert (values(client, "LDL"), values(client, "HDL")) == ([118], [])


def test_a_correction_outlives_a_second_import_and_an_undo(client):
    file = export_of(lab(DAY, result("LDL", 811)))
    first = import_file(client, file)
    [event] = events(client)
    ok(client.patch(f"/api/events/{event['id']}", json={"biomarkers": [LDL]}))
    second = import_file(client, file)
    assert values(client, "LDL") == [118]
    undo(client, first)
    undo(client, second)
    assert values(client, "LDL") == [118]


def test_a_later_file_ends_a_medication_and_an_older_one_does_not_reopen_it(client):
    taking = export_of(medication("Metformin", DAY, isActive=True))
    import_file(client, taking)
    [event] = events(client)
    ok(client.patch(f"/api/events/{event['id']}", json={"tags": ["morning"]}))
    stopped = import_file(client, export_of(medication("Metformin", DAY, isActive=False)))
    import_file(client, taking)
    assert [(e["isActive"], e["tags"]) for e in events(client)] == [(False, ["morning"])]
    undo(client, stopped)
    assert events(client)[0]["isActive"]


def test_an_import_fills_the_profile_without_overwriting_and_undo_takes_it_back(client):
    own = {"dateOfBirth": "1980-01-01", "allergies": ["Latex"]}
    before = ok(client.put("/api/profile", json=own))
    theirs = {"gender": "male", "allergies": ["Latex", "Penicillin"]}
    job = import_file(client, export_of(lab(DAY, LDL), profile=theirs))
    filled = {"gender": "male", "allergies": ["Latex", "Penicillin"]}
    assert ok(client.get("/api/profile")) == before | filled
    undo(client, job)
    assert ok(client.get("/api/profile")) == before


def test_a_file_adds_nothing_after_the_person_changes_time_zone(client):
    file = weighed("2024-05-14T23:30:00Z")
    import_file(client, file)
    ok(client.put("/api/profile", json={"timeZone": "Asia/Tokyo"}))
    assert import_file(client, file)["added"] == 0


def test_what_is_skipped_is_listed_and_the_rest_is_kept(client):
    job = import_file(client, [weighed(DAY), weighed("soon")])
    assert (job["status"], job["added"], len(job["skipped"])) == ("partial", 1, 1)
    assert "Observation" in job["skipped"][0]["where"]


def test_a_cut_file_is_refused_whole(client):
    job = import_file(client, json.dumps([weighed(DAY), weighed("2024-06-01")]).encode()[:-20])
    assert job["status"] == "failed"
    assert "incomplete" in job["error"]
    assert events(client) == []


def test_a_file_larger_than_one_chunk_and_one_batch_arrives_whole(client):
    days = [dt.date(2018, 1, 1) + dt.timedelta(n) for n in range(2_500)]
    file = [weighed(str(day)) | {"note": [{"text": "x" * 500}]} for day in days]
    assert import_file(client, file)["added"] == len(values(client, "weight")) == 2_500


def test_another_persons_file_is_warned_of_and_leaves_the_profile_alone(client):
    before = ok(client.put("/api/profile", json={"dateOfBirth": "1980-01-01"}))
    theirs = {"dateOfBirth": "2015-05-05", "allergies": ["Peanut"]}
    [warning] = import_file(client, export_of(lab(DAY, LDL), profile=theirs))["warnings"]
    assert "2015-05-05" in warning
    assert ok(client.get("/api/profile")) == before


def test_a_corrected_result_replaces_the_wrong_one_until_it_is_undone(client):
    first = weighed(DAY) | {"id": "w"}
    import_file(client, first)
    right = {"status": "corrected", "valueQuantity": {"value": 77, "unit": "kg"}}
    correction = import_file(client, first | right)
    assert (counts(correction), values(client, "weight")) == ((0, 1, 0), [77])
    undo(client, correction)
    assert values(client, "weight") == [70]


def test_a_result_that_a_later_file_retracts_is_named(client):
    import_file(client, [weighed(DAY) | {"id": "w"}, weighed("2020-01-01") | {"id": "other"}])
    job = import_file(client, weighed(DAY) | {"id": "w", "status": "entered-in-error"})
    [warning] = job["warnings"]
    assert events(client)[0]["id"] in warning


def test_a_fact_stays_while_any_import_supplies_it_in_any_spelling(client):
    family = {"diabetes": False, "mother": "asthma", "father": ["gout"]}
    first = import_file(
        client, export_of(profile={"allergies": ["Latex"], "familyHistory": family})
    )
    assert ok(client.get("/api/profile"))["familyHistory"] == family
    import_file(client, export_of(profile={"allergies": ["LATEX"]}))
    undo(client, first)
    profile = ok(client.get("/api/profile"))
    assert (profile["allergies"], profile["familyHistory"]) == (["Latex"], {})
