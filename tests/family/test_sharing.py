"""Several records an account, and what a guest can see and do."""

import re
import signal

import pytest

from tests.support.api import (
    add,
    ask,
    events,
    export_of,
    finished,
    frames_of,
    import_file,
    lab,
    ok,
    refusal,
    result,
    resumed,
    streaming,
    until,
    upload,
    values,
)
from tests.support.embodied import episodes, remember
from tests.support.fake_models import Call, Pause, Reply
from tests.support.family import another_record, guest_of, record_of, share, unshare
from tests.support.uploads import LDL, confirm, read, report

PUBLIC = lab("2024-01-01", result("LDL", 111))
SECRET = lab("2024-04-04", result("Lithium", 0.7713, "mmol/L"), title="Quokka", isPrivate=True)
VICE = {"type": "vice", "date": "2024-05-05", "viceCategory": "Cigars"}


@pytest.fixture
def owner(stack):
    return stack.account(provider="builtin")


def shows_the_secret(text):
    # A time's seconds may hold the same digits.
    return bool(re.search(r"Quokka|(?<!\d)0\.77", text))


def test_each_record_of_an_account_has_its_own_events_conversations_and_chain(stack, owner):
    mum = another_record(stack, owner)
    add(owner, PUBLIC)
    add(mum, lab("2024-01-01", result("LDL", 177)))
    assert "177" in ask(mum, "What is my LDL?")["content"]
    assert (values(owner, "LDL"), values(mum, "LDL")) == ([111], [177])
    assert (len(episodes(owner)), len(episodes(mum))) == (0, 1)
    assert ok(owner.get("/api/conversations"))["total"] == 0
    assert ok(mum.get("/api/memory/verify"))["valid"]
    ok(owner.patch(f"/api/records/{record_of(mum)}", json={"name": "Mother"}))
    listed = [(r["name"], r["role"], r["isDefault"]) for r in ok(mum.get("/api/records"))["data"]]
    assert listed == [(owner.email, "owner", True), ("Mother", "owner", False)]
    assert "/api/account" in refusal(owner.delete(f"/api/records/{record_of(owner)}"), 409)


def test_a_new_record_needs_a_name_and_may_come_with_a_profile(owner):
    assert "name" in refusal(owner.post("/api/records", json={}), 422)
    made = ok(owner.post("/api/records", json={"displayName": "Sam", "dateOfBirth": "2019-02-03"}))
    profile = ok(owner.get("/api/profile", headers={"X-Record": made["id"]}))
    assert (made["name"], profile["dateOfBirth"]) == ("Sam", "2019-02-03")


def test_a_share_needs_another_account_and_a_known_role(owner):
    path = f"/api/records/{record_of(owner)}/shares"
    nobody = {"email": "nobody@example.com", "role": "read"}
    assert "users add" in refusal(owner.post(path, json=nobody), 404)
    assert "role" in refusal(owner.post(path, json=nobody | {"role": "owner"}), 422)
    assert "your own" in refusal(share(owner, owner, "read"), 422)
    refusal(unshare(owner, owner), 404)


def test_a_reader_asks_and_remembers_apart_from_the_owner(stack, owner):
    add(owner, PUBLIC)
    reader = guest_of(stack, owner, "read")
    remember(owner, "I keep a wombat.")
    theirs = ask(owner, "What is my LDL?")
    answer = ask(reader, "What is my LDL?")
    assert "111" in answer["content"]
    assert answer["metadata"]["lacked"] == []
    assert [episode["contextId"] for episode in episodes(reader)] == [answer["turnId"]]
    assert "wombat" not in reader.get("/api/memory/search?q=wombat").text
    assert ok(reader.get("/api/memory/verify"))["episodes"] == 1
    refusal(reader.get(f"/api/conversations/{theirs['conversationId']}"), 404)
    refusal(owner.get(f"/api/conversations/{answer['conversationId']}"), 404)


def test_no_route_shows_a_guest_a_private_event(stack, owner):
    add(owner, PUBLIC)
    job = import_file(owner, export_of(SECRET, VICE))
    (secret,) = events(owner, search="Quokka")
    editor = guest_of(stack, owner, "edit")
    for path in (
        "/api/events?includePrivate=true",
        "/api/events?includePrivate=true&search=lithium",
        "/api/biomarkers",
        "/api/biomarkers/history?name=lithium",
        *(f"/api/export?format={kind}" for kind in ("json", "csv", "fhir")),
    ):
        assert shows_the_secret(owner.get(path).text), path
        assert not shows_the_secret(editor.get(path).text), path
    assert ok(editor.get("/api/events?includePrivate=true"))["total"] == 1
    assert not shows_the_secret(str(ask(editor, "What was my latest lithium level?")))
    for method in ("GET", "PATCH", "DELETE"):
        refusal(editor.request(method, f"/api/events/{secret['id']}", json={}), 404)
    refusal(editor.delete(f"/api/imports/{job['id']}"), 404)
    assert ok(editor.get("/api/imports"))["data"] == []


@pytest.mark.parametrize("agentic", [True, False])
def test_a_guests_model_is_sent_no_private_event_and_no_address(stack, fake_models, owner, agentic):
    public, secret = add(owner, PUBLIC), add(owner, SECRET)
    settings = {"provider": "openai", "embodiedMode": False, "agenticMode": agentic}
    guest = guest_of(stack, owner, "read", sharePrivate=True, **settings)
    calls = [Call("get_event_details", {"event_id": each["id"]}) for each in (public, secret)]
    lookups = [Reply(calls=[*calls, Call("search_events"), Call("list_biomarkers")])] * agentic
    with fake_models.script(*lookups, Reply("Done.")) as script:
        ask(guest, script.marker)
    sent = script.requests[-1].text
    assert "111" in sent
    assert not shows_the_secret(sent)
    assert owner.email not in sent


def test_an_editor_can_not_make_anything_private(stack, owner):
    editor = guest_of(stack, owner, "edit")
    path = f"/api/events/{add(editor, PUBLIC)['id']}"
    assert "owner" in refusal(editor.post("/api/events", json=SECRET), 403)
    assert "vice" in refusal(editor.post("/api/events", json=VICE), 403)
    assert "owner" in refusal(editor.patch(path, json={"isPrivate": True}), 403)
    assert [event["isPrivate"] for event in events(owner)] == [False]


def test_an_editors_import_leaves_out_private_events_and_says_so(stack, owner):
    editor = guest_of(stack, owner, "edit")
    job = import_file(editor, export_of(PUBLIC, VICE))
    assert (job["status"], job["added"]) == ("partial", 1)
    assert "owner" in job["skipped"][0]["reason"]
    assert [event["type"] for event in events(owner)] == ["lab_result"]


def test_an_editors_deletion_keeps_the_private_results_of_the_owner(stack, owner):
    add(owner, SECRET)
    editor = guest_of(stack, owner, "edit")
    ok(editor.delete(f"/api/events/{add(editor, PUBLIC)['id']}"))
    assert values(owner, "lithium") == [0.7713]


def test_an_edit_shows_its_author_even_after_the_share_ends(stack, owner):
    editor = guest_of(stack, owner, "edit")
    ok(editor.patch(f"/api/events/{add(owner, PUBLIC)['id']}", json={"notes": "Fasting"}))
    ok(unshare(editor, editor))
    (event,) = events(owner)
    assert event["createdBy"] == {"id": owner.user_id, "email": owner.email}
    assert event["updatedBy"] == {"id": editor.user_id, "email": editor.email}
    assert ok(owner.patch(f"/api/events/{event['id']}", json=event)) == event
    job = import_file(another_record(stack, owner), owner.get("/api/export").content)
    assert (job["status"], job["added"], job["warnings"]) == ("complete", 1, [])


def test_a_guest_sees_only_the_files_that_they_sent(stack, owner):
    editor = guest_of(stack, owner, "edit")
    owners = read(owner, report(("Ferritin", "80", "ng/mL", "30 - 400")))
    editors = read(editor, report(LDL))
    assert [each["id"] for each in ok(editor.get("/api/lab-uploads"))["data"]] == [editors["id"]]
    assert len(ok(owner.get("/api/lab-uploads"))["data"]) == 2
    refusal(editor.get(f"/api/lab-uploads/{owners['id']}/file"), 404)
    assert "review" in ask(owner, "What is my ferritin?")["content"]
    assert "review" not in ask(editor, "What is my ferritin?")["content"]
    ok(confirm(owner, editors))
    ok(editor.delete(f"/api/imports/{editors['id']}"))
    assert values(owner, "LDL") == []


def test_one_report_sent_by_two_people_awaits_each_and_names_neither_to_the_other(stack, owner):
    editor, content = guest_of(stack, owner, "edit"), report(LDL)
    first, owners = read(editor, content), read(owner, content)
    ok(editor.delete(f"/api/lab-uploads/{first['id']}"))
    editors = read(editor, content)
    assert ok(owner.get(f"/api/lab-uploads/{owners['id']}"))["status"] == "review"
    ok(confirm(owner, owners))
    assert owners["id"] not in editor.get(f"/api/lab-uploads/{editors['id']}").text
    ok(confirm(editor, editors))
    assert len(values(owner, "LDL")) == 1


def test_an_editors_undo_leaves_no_trace_of_it_on_an_event_that_became_private(stack, owner):
    editor = guest_of(stack, owner, "edit")
    job = import_file(editor, export_of(PUBLIC))
    path = f"/api/events/{events(owner)[0]['id']}"
    ok(owner.patch(path, json={"isPrivate": True}))
    ok(editor.delete(f"/api/imports/{job['id']}"))
    kept = ok(owner.get(path))
    assert (kept["origin"]["kind"], kept["isPrivate"]) == ("manual", True)
    assert job["id"] not in str(kept)


def test_a_guests_old_answers_do_not_show_what_has_since_become_private(stack, owner):
    add(owner, PUBLIC)
    path = f"/api/events/{add(owner, SECRET | {'isPrivate': False})['id']}"
    reader = guest_of(stack, owner, "read")
    kept, told = ask(reader, "What is my LDL?"), ask(reader, "What was my latest lithium level?")
    assert "0.77" in told["content"]
    ok(owner.patch(path, json={"isPrivate": True}))
    ok(owner.delete(path))
    assert not shows_the_secret(str(resumed(reader, told["turnId"])))
    assert not shows_the_secret(reader.get(f"/api/conversations/{told['conversationId']}").text)
    assert "lithium" not in reader.get("/api/memory/export").text.lower()
    assert [episode["contextId"] for episode in episodes(reader)] == [kept["turnId"]]
    assert ok(reader.get("/api/memory/verify"))["valid"]


def test_a_cancelled_answer_does_not_keep_what_has_since_become_private(stack, fake_models, owner):
    path = f"/api/events/{add(owner, SECRET | {'isPrivate': False})['id']}"
    guest = guest_of(stack, owner, "read", provider="openai", embodiedMode=False)
    with (
        fake_models.script(Reply(["It was 0.77", Pause(), "."])) as script,
        streaming(guest, script.marker) as running,
    ):
        frames = frames_of(running)
        until(frames, "content_chunk")
        ok(guest.post(f"/api/ai/turns/{running.headers['x-turn-id']}/cancel"))
        until(frames, "error")
    conversation = f"/api/conversations/{running.headers['x-conversation-id']}"
    assert "It was 0.77" in guest.get(conversation).text
    ok(owner.patch(path, json={"isPrivate": True}))
    assert "It was 0.77" not in guest.get(conversation).text


def test_taking_a_share_back_ends_a_running_turn_and_the_one_behind_it(stack, fake_models, owner):
    guest = guest_of(stack, owner, "read", provider="openai", embodiedMode=False)
    with (
        fake_models.script(Reply(["One ", Pause(), "two"])) as script,
        streaming(guest, script.marker) as running,
    ):
        frames = frames_of(running)
        until(frames, "content_chunk")
        with streaming(guest, script.marker, running.headers["x-conversation-id"]) as queued:
            ok(unshare(owner, guest))
            assert [frame["type"] for frame in frames_of(queued)] == ["error"]
        assert [frame["type"] for frame in frames] == ["error"]
        assert script.requests[0].dropped.wait(10)
    resuming = f"/api/ai/turns/{running.headers['x-turn-id']}/events"
    refusal(guest.get(resuming), 404)
    refusal(guest.get("/api/events"), 404)
    ok(share(owner, guest, "read"))
    assert ok(guest.get("/api/conversations"))["total"] == 0


@pytest.mark.parametrize("change", [unshare, lambda owner, guest: share(owner, guest, "read")])
def test_a_queued_import_stops_when_its_sender_may_no_longer_edit(stack, owner, change):
    editor = guest_of(stack, owner, "edit")
    stack.kill("lab-extraction", signal.SIGSTOP)
    try:
        job = ok(upload(editor, export_of(PUBLIC)))
        ok(change(owner, editor))
    finally:
        stack.kill("lab-extraction", signal.SIGCONT)
    import_file(owner, export_of(lab("2024-02-02", result("LDL", 122))))
    assert "no longer" in finished(owner, job["id"])["error"]
    assert values(owner, "LDL") == [122]


def test_a_guest_is_told_that_an_answer_leaves_private_events_out(stack, owner):
    def is_told(client):
        notices = ask(client, "What medications am I on?")["metadata"]["notices"]
        return any("private events" in notice for notice in notices)

    assert (is_told(guest_of(stack, owner, "read")), is_told(owner)) == (True, False)
