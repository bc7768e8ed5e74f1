import io
import signal

import asyncpg
import pypdfium2

from tests.support.api import add, events, import_file, lab, ok, refusal, values
from tests.support.fake_models import Status
from tests.support.stack import wait_for
from tests.support.uploads import (
    FERRITIN,
    LDL,
    POTASSIUM,
    confirm,
    extract,
    letter,
    model_finds,
    read,
    report,
    send,
    settled,
)

LETTER = letter(
    ["Cardiology clinic letter", "Date: 18 June 2024", "Dear colleague,", "I saw Alex today."],
    ["The echocardiogram was normal.", "Yours sincerely"],
)


def awaiting(client):
    return sum(each["awaitingReview"] for each in ok(client.get("/api/lab-uploads"))["data"])


def upload_of(client, job):
    return ok(client.get(f"/api/lab-uploads/{job['uploadId']}"))


def test_a_report_reaches_the_record_once_and_only_when_confirmed(client):
    upload = send(client, report(LDL, FERRITIN))
    ldl, _ = ok(extract(client, upload))["biomarkers"]
    assert (ldl["value"], events(client), awaiting(client)) == (141, [], 2)
    first, again = ok(confirm(client, upload)), ok(confirm(client, upload))
    [event] = events(client)
    assert first["eventIds"] == again["eventIds"] == [event["id"]]
    assert (event["date"], event["uploadId"], awaiting(client)) == ("2024-06-18", upload["id"], 0)
    assert (event["biomarkers"][0]["page"], event["biomarkers"][0]["box"]) == (1, ldl["box"])
    assert "already" in refusal(confirm(client, upload, testDate="2024-01-01"), 409)

    copy = read(client, report(FERRITIN, LDL, top=600))
    assert (copy["status"], copy["duplicateOf"]) == ("duplicate", upload["id"])
    assert ok(confirm(client, copy))["eventIds"] == [event["id"]]
    assert values(client, "LDL") == [141]


def test_provenance_survives_an_edit_an_export_and_the_originals_deletion(stack, client):
    content = report(LDL)
    upload = read(client, content, name='<b>"résumé".html')
    address = f"/api/lab-uploads/{upload['id']}"
    original = client.get(f"{address}/file")
    assert (original.content, original.headers["content-type"]) == (content, "application/pdf")
    assert original.headers["content-disposition"].startswith("attachment; filename*=UTF-8''%3Cb")
    [event_id] = ok(confirm(client, upload))["eventIds"]
    ok(client.delete(address))
    refusal(client.get(f"{address}/file"), 404)
    bare = {"name": "LDL Cholesterol", "value": 114, "unit": "mg/dL"}
    ok(client.patch(f"/api/events/{event_id}", json={"biomarkers": [bare]}))
    other = stack.account()
    assert import_file(other, client.get("/api/export").content)["status"] == "complete"
    [event] = events(other)
    [saved], [as_read] = event["biomarkers"], upload["result"]["biomarkers"]
    assert (saved["value"], saved["page"], saved["box"]) == (114, 1, as_read["box"])
    assert event["uploadId"] == upload["id"]


def test_extracted_rows_can_be_posted_as_they_are_but_not_to_another_day(client):
    upload = read(client, report(LDL))
    [row] = upload["result"]["biomarkers"]
    event = add(client, lab("2024-06-18", row))
    assert (event["uploadId"], event["biomarkers"][0]["box"]) == (upload["id"], row["box"])
    misdated = lab("2024-06-18", row | {"date": "2023-01-01"})
    assert "date" in refusal(client.post("/api/events", json=misdated), 422)


def test_a_storage_path_that_is_not_ones_own_is_a_404(stack, client):
    upload = send(client, b"not a report")
    refusal(extract(stack.account(), upload), 404)
    for path in ("", "../../x", f"x/{upload['id']}", f"{upload['storagePath']}/..", "a/\x00"):
        refusal(extract(client, {"storagePath": path}), 404)
    assert ok(extract(client, upload))["code"] == "unsupported_file"
    assert "nothing to save" in refusal(confirm(client, upload), 409)


def test_a_date_that_was_settled_once_settles_that_laboratorys_later_reports(client):
    upload = read(client, report(LDL, collected="03/04/2024"))
    assert "date is not known" in refusal(confirm(client, upload), 422)
    assert ok(confirm(client, upload, testDate="2024-04-03"))["warnings"] == []
    later = read(client, report(LDL, collected="05/06/2024"))
    elsewhere = read(client, report(LDL, collected="05/06/2024", lab="Southfield Laboratory"))
    assert (later["testDate"], elsewhere["testDate"]) == ("2024-06-05", None)
    many = {"ids": [elsewhere["id"], later["id"]]}
    outcomes = ok(client.post("/api/lab-uploads/confirm", json=many))["data"]
    assert [each["code"] for each in outcomes] == ["date_unknown", None]
    assert [event["date"] for event in events(client)] == ["2024-06-05", "2024-04-03"]
    assert ok(extract(client, elsewhere, dateOrder="mdy"))["testDate"] == "2024-05-06"


def test_a_corrected_name_is_remembered(client):
    upload = read(client, report(("Frtn-X", *FERRITIN[1:]), LDL))
    odd, ldl = upload["result"]["biomarkers"]
    ok(confirm(client, upload, biomarkers=[odd | {"name": "Ferritin"}, ldl], labName="Mine"))
    assert (values(client, "ferritin"), events(client)[0]["labName"]) == ([80], "Mine")
    later = read(client, report(("Frtn-X", "95", *FERRITIN[2:]), LDL, collected="19 July 2024"))
    row = later["result"]["biomarkers"][0]
    assert (row["name"], row["printedName"]) == ("Ferritin", "Frtn-X")


async def test_a_password_can_come_later_and_is_not_kept(stack, client):
    content = report(LDL, password="open-sesame")
    upload = read(client, content)
    assert upload["result"]["biomarkers"] == []
    ok(client.post(f"/api/lab-uploads/{upload['id']}/read", json={"password": "open-sesame"}))
    assert settled(client, upload)["status"] == "review"
    assert "password" in refusal(extract(client, upload, dateOrder="dmy"), 422)
    assert import_file(client, content, password="open-sesame")["added"] == 1
    admin = await asyncpg.connect(stack.admin_database_url)
    rows = await admin.fetch(
        "SELECT u::text FROM files.uploads u UNION ALL SELECT i::text FROM files.imports i"
    )
    await admin.close()
    assert "open-sesame" not in "".join(row[0] for row in rows) + stack.logs()


def test_a_locked_pdf_asks_for_its_password(client):
    content = report(LDL, password="open-sesame")
    upload = read(client, content)
    assert (upload["status"], upload["code"]) == ("needs_password", "password_required")
    assert ok(extract(client, upload, password="open-sesame"))["success"]


def test_an_import_saves_the_sure_rows_and_holds_the_others(client):
    content = report(LDL, FERRITIN, POTASSIUM)
    job, second = import_file(client, content), import_file(client, content)
    assert (job["status"], job["added"], job["held"], second["added"]) == ("partial", 1, 1, 0)
    assert second["uploadId"] == job["uploadId"]
    assert (values(client, "LDL"), values(client, "potassium"), awaiting(client)) == ([141], [], 1)
    [before] = events(client)
    upload = upload_of(client, job)
    ldl, ferritin, potassium = upload["result"]["biomarkers"]
    rows = [ldl | {"value": 94}, ferritin, potassium | {"value": 4.2}]
    assert ok(confirm(client, upload, biomarkers=rows))["eventIds"] == [before["id"]]
    assert import_file(client, content)["added"] == awaiting(client) == 0
    saved = {row["value"]: row["flag"] for row in events(client)[0]["biomarkers"]}
    assert saved == {94: "normal", 80: "normal", 4.2: "normal"}
    ok(client.delete(f"/api/imports/{job['id']}"))
    assert events(client) == []
    refusal(client.get(f"/api/lab-uploads/{upload['id']}/file"), 404)


def test_an_import_with_no_settled_date_saves_nothing_and_says_how_to_settle_it(client):
    content = report(LDL, collected="03/04/2024")
    job = import_file(client, content)
    assert (job["status"], events(client), awaiting(client)) == ("failed", [], 1)
    assert job["error"].count("--date-order") == 1
    assert import_file(client, content, dateOrder="mdy")["status"] == "complete"
    assert (events(client)[0]["date"], awaiting(client)) == ("2024-03-04", 0)


def test_a_letter_becomes_one_document_by_either_route(client):
    upload = read(client, LETTER)
    ok(confirm(client, upload))
    assert import_file(client, LETTER)["duplicates"] == 1
    [event] = events(client, search="echocardiogram")
    assert (event["type"], event["date"]) == ("document", "2024-06-18")
    assert (event["uploadId"], event["text"][1][:18]) == (upload["id"], "The echocardiogram")


def test_another_persons_report_is_warned_of_by_either_route(client):
    ok(client.put("/api/profile", json={"displayName": "Sam Example", "dateOfBirth": "1975-01-01"}))
    for shown in (read(client, report(LDL)), import_file(client, report(FERRITIN))):
        name, born = shown["warnings"]
        assert ("Alex Example" in name, "1980-05-21" in born) == (True, True)


def test_a_file_goes_to_a_model_only_by_the_persons_choice(stack, client, fake_models, monkeypatch):
    monkeypatch.setattr(fake_models, "unscripted", sent := [])
    hosted = stack.account(provider="openai")
    upload = read(client, report(LDL))
    ok(extract(client, upload))
    declined = read(hosted, report(LDL), useAi="false")
    ok(extract(hosted, declined))
    ok(extract(hosted, declined, dateOrder="dmy"))
    assert sent == []
    # The models refuse, so the local reading stands.
    assert ok(extract(client, upload, useAi=True))["biomarkers"][0]["value"] == 141
    asked = len(sent)
    read(hosted, report(LDL))
    assert 0 < asked < len(sent)


def test_each_vendor_that_got_the_file_is_named_for_good(stack, fake_models):
    client = stack.account(provider="openai")
    with fake_models.script(model_finds(LDL), Status(400), marker="the attached file"):
        upload = read(client, report(LDL))
    assert upload["result"]["verificationStatus"] == "failed"
    assert upload["sentTo"] == upload["result"]["sentTo"] == ["Google", "OpenAI"]
    assert ok(extract(client, upload, useAi=False, dateOrder="dmy"))["sentTo"] == upload["sentTo"]
    assert read(client, report(FERRITIN), useAi="false")["sentTo"] == []


def test_a_letter_in_which_a_model_finds_a_result_stays_in_the_record(client, fake_models):
    with fake_models.script(*[model_finds(LDL)] * 2, marker="the attached file"):
        job = import_file(client, LETTER, useAi="true")
    [paper] = events(client)
    assert (paper["type"], job["held"], job["sentTo"]) == ("document", 1, ["Google", "OpenAI"])
    assert paper["id"] in ok(confirm(client, job))["eventIds"]
    assert (len(events(client)), values(client, "LDL")) == (2, [141])


def test_a_picture_goes_through_the_queue(client):
    with pypdfium2.PdfDocument(report(LDL, top=725)) as pdf:
        picture = pdf[0].render(scale=1.5, crop=(30, 690, 60, 0)).to_pil()
    picture.save(png := io.BytesIO(), "PNG")
    upload = read(client, png.getvalue(), name="photo.png")
    assert (upload["status"], upload["testDate"]) == ("review", "2024-06-18")
    ok(confirm(client, upload))
    assert values(client, "LDL") == [141]
    assert (
        client.get(f"/api/lab-uploads/{upload['id']}/file").headers["content-type"] == "image/png"
    )


def test_a_reading_outlives_its_worker(stack, client):
    stack.kill("lab-extraction", signal.SIGSTOP)
    try:
        upload = send(client, report(LDL))
        refusal(confirm(client, upload), 409)
    finally:
        stack.kill("lab-extraction")
    assert settled(client, upload)["status"] == "review"
    wait_for(stack.is_ready)


def test_a_corrected_date_does_not_copy_an_event_that_was_made_private(client):
    job = import_file(client, report(LDL, POTASSIUM))
    [event] = events(client)
    ok(client.patch(f"/api/events/{event['id']}", json={"isPrivate": True}))
    assert "edited" in refusal(confirm(client, job, testDate="2024-06-19"), 409)
    assert [each["isPrivate"] for each in events(client)] == [True]


def test_a_report_imported_again_after_its_event_was_deleted_holds_its_doubts_again(client):
    content = report(LDL, POTASSIUM)
    [event_id] = ok(confirm(client, import_file(client, content)))["eventIds"]
    ok(client.delete(f"/api/events/{event_id}"))
    again = import_file(client, content)
    assert (again["status"], again["held"]) == ("partial", 1)
    assert settled(client, again)["status"] == "review"


def test_rows_of_several_unsettled_dates_are_not_taken_as_one_event(client):
    rows = [
        {"name": "Glucose", "value": value, "dateDoubt": {"text": day}}
        for value, day in ((180, "03/04/2022"), (90, "05/06/2024"))
    ]
    event = {"type": "lab_result", "date": "2024-06-05", "biomarkers": rows}
    assert "several dates" in refusal(client.post("/api/events", json=event), 422)
