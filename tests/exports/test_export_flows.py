import json

import pypdfium2
import pytest

from tests.support import command
from tests.support.api import add, events, import_file, lab, ok, refusal, result
from tests.support.odd_record import EVENTS, PROFILE


def text_of(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pages).split())


@pytest.fixture(scope="module")
def owner(stack):
    client = stack.account()
    for event in EVENTS:
        add(client, event)
    ok(client.put("/api/profile", json=PROFILE))
    yield client
    client.close()


@pytest.mark.parametrize("kind", ["csv", "fhir"])
def test_an_export_fills_another_record_and_adds_nothing_to_its_own(owner, client, kind):
    exported = owner.get("/api/export", params={"format": kind}).content
    job = import_file(client, exported)
    assert (job["status"], job["added"]) == ("complete", len(EVENTS))
    assert sum(event["isPrivate"] for event in events(client)) == 3
    job = import_file(owner, exported)
    assert (job["status"], job["added"]) == ("complete", 0)


def test_private_events_stay_out_of_a_summary(client):
    add(client, lab("2024-01-01", result("LDL", 131, referenceMax=100)))
    hidden = (result("LDL", 777, referenceMax=100), result("Lithium", 3, "mmol/L", flag="high"))
    add(client, lab("2024-02-01", *hidden, isPrivate=True))
    add(client, {"type": "condition", "date": "2024-02-01", "name": "Mania", "isPrivate": True})
    wanted = {"markers": ["LDL"], "since": "2023-01-01", "questions": ["Diet, or a statin?"]}
    asked = client.post("/api/visit-summary", json=wanted)
    assert asked.headers["content-type"] == "application/pdf"
    assert text_of(client.get("/api/visit-summary", params=wanted).content) == text_of(
        asked.content
    )
    for said in map(text_of, (asked.content, client.post("/api/visit-summary").content)):
        assert "131 mg/dL high" in said
        assert not [word for word in ("777", "Lithium", "Mania", "Feb 2024") if word in said]
    assert "Lithium" in refusal(client.get("/api/visit-summary?markers=Lithium"), 422)


def test_the_commands_write_a_summary_and_a_bundle(owner, tmp_path):
    token = owner.headers["authorization"].removeprefix("Bearer ")
    env = {"HISTORIAN_URL": str(owner.base_url), "HISTORIAN_TOKEN": token}
    pdf, bundle = tmp_path / "visit.pdf", tmp_path / "record.fhir.json"
    command.historian("summary", "-o", pdf, "--marker", "CRP", "--question", "Why?", env=env)
    said = text_of(pdf.read_bytes())
    assert ("<0.3 mg/L" in said, "1. Why?" in said) == (True, True)
    command.historian("export", "-o", bundle, env=env)
    assert json.loads(bundle.read_bytes())["resourceType"] == "Bundle"
