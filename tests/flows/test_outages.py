"""These kill and freeze processes, so they have a system of their own."""

import asyncio
import signal
from contextlib import contextmanager

import asyncpg
import pytest

from tests.support.api import (
    add,
    ask,
    events,
    export_of,
    finished,
    frames_of,
    lab,
    ok,
    refusal,
    result,
    streaming,
    upload,
)
from tests.support.fake_models import Call, Pause, Reply
from tests.support.uploads import LDL, confirm, model_finds, report, send, settled

DRAW = lab("2024-06-18", result("LDL", 96))


@pytest.fixture
def stack(breakable_stack):
    breakable_stack.wait_ready()
    return breakable_stack


@contextmanager
def frozen(stack, name):
    stack.kill(name, signal.SIGSTOP)
    try:
        yield
    finally:
        stack.kill(name, signal.SIGCONT)


def test_readyz_names_what_is_down(stack):
    with frozen(stack, "memory"), frozen(stack, "redis"):
        response = stack.anonymous().get("/readyz")
    assert (response.status_code, response.json()["down"]) == (503, ["redis", "memory"])
    assert response.headers["retry-after"] == "2"


def test_the_operators_limits_hold(stack, fake_models):
    client = stack.account(embodiedMode=False, provider="openai")
    with fake_models.script(*[Reply(calls=[Call("get_profile")])] * 3, Reply("Done.")) as script:
        assert ask(client, script.marker)["metadata"]["toolCallCount"] == 2
    assert "1 MB" in refusal(upload(client, b" " * (2**20 + 1)), 413)
    ok(client.put("/api/settings/ai", json={"provider": "google"}))
    *allowed, over = (client.post("/api/ai/chat", json={"message": "Hi"}) for _ in range(3))
    assert all("GOOGLE_API_KEY" in refusal(response, 502) for response in allowed)
    assert "3 turns a minute" in refusal(over, 429)
    assert 0 < int(over.headers["retry-after"]) <= 60


def test_guesses_at_the_password_are_limited_across_the_routes_that_ask_for_it(stack):
    client, guess = stack.account(), {"currentPassword": "a guess", "newPassword": "long enough"}
    for _ in range(5):
        refusal(client.post("/api/auth/password", json=guess), 403)
    refusal(client.request("DELETE", "/api/account", json={"password": "a guess"}), 429)


def test_a_connection_test_names_a_missing_key_and_is_limited(stack):
    client, body = stack.account(), {"provider": "google"}
    *allowed, over = (client.post("/api/settings/connection-test", json=body) for _ in range(11))
    assert all("Set GOOGLE_API_KEY" in ok(response)["error"] for response in allowed)
    assert "10 connection tests a minute" in refusal(over, 429)


def test_uploads_and_extractions_are_limited_each_by_itself(stack):
    client = stack.account()
    for path, actions in (("lab-uploads", "uploads"), ("ai/extract-lab-results", "extractions")):
        *allowed, over = (client.post(f"/api/{path}", json={"storagePath": ""}) for _ in range(61))
        assert 429 not in {response.status_code for response in allowed}
        assert f"60 {actions} a minute" in refusal(over, 429)
    assert "uploads" in refusal(upload(client, b" " * 900_000), 429)


async def test_a_slow_reading_keeps_its_lease_and_a_killed_one_ends_once(stack, fake_models):
    client, pause = stack.account(provider="openai"), Pause()
    admin = await asyncpg.connect(stack.admin_database_url)
    its_job = "id = (SELECT job_id FROM files.uploads WHERE id = $1)"
    lease = f"SELECT attempt, leased_until FROM work.outbox WHERE {its_job}"
    steps = model_finds(LDL, after=pause), model_finds(LDL)
    with fake_models.script(*steps, marker="the attached file"):
        sent = send(client, report(LDL))
        assert pause.reached.wait(60)
        first = await admin.fetchrow(lease, sent["id"])
        async with asyncio.timeout(60):
            renewed = first
            while renewed == first:
                await asyncio.sleep(0.05)
                renewed = await admin.fetchrow(lease, sent["id"])
        assert (renewed["attempt"], renewed["leased_until"] > first["leased_until"]) == (1, True)
        stack.kill("lab-extraction")
        pause.release()
        cut_off = ok(client.get(f"/api/lab-uploads/{sent['id']}"))
        assert (cut_off["status"], cut_off["sentTo"]) == ("processing", ["OpenAI"])
        # Spares the wait for the dead worker's lease to run out.
        await admin.execute(
            f"UPDATE work.outbox SET leased_until = now() WHERE {its_job}", sent["id"]
        )
        await admin.close()
        settled(client, sent)
    [only] = ok(client.get("/api/lab-uploads"))["data"]
    assert (only["status"], only["awaitingReview"], only["sentTo"]) == ("review", 1, ["OpenAI"])
    ok(confirm(client, sent))
    assert [len(event["biomarkers"]) for event in events(client)] == [1]


def test_without_the_tools_a_turn_falls_back_to_the_context(stack, fake_models):
    client, rules = (
        stack.account(embodiedMode=False, provider="openai"),
        stack.account(provider="builtin"),
    )
    add(client, DRAW)
    add(rules, DRAW)
    with (
        frozen(stack, "tool-executor"),
        fake_models.script(Reply(calls=[Call("get_recent_labs")]), Reply("96 mg/dL.")) as script,
        streaming(rules, "What is my LDL?") as by_rules,
    ):
        answers = [ask(client, script.marker), list(frames_of(by_rules))[-1]["data"]]
    assert "LDL: 96 mg/dL" in script.requests[1].user_text
    for answer in answers:
        assert answer["metadata"]["fallbackReason"] == "tool_error"
        assert "96 mg/dL" in answer["content"]


async def test_a_turn_interrupted_three_times_fails_and_the_next_is_answered(stack):
    client = stack.account(provider="builtin")
    admin = await asyncpg.connect(stack.admin_database_url)
    spend = "UPDATE work.outbox SET attempt = 3 WHERE account_id = $1 RETURNING true"
    with frozen(stack, "chat-orchestrator"), frozen(stack, "chat-orchestrator.2"):
        post = asyncio.to_thread(client.post, "/api/ai/chat", json={"message": "Hi"})
        asking = asyncio.create_task(post)
        while not (await admin.fetchval(spend, client.user_id) or asking.done()):
            await asyncio.wait([asking], timeout=0.02)
    await admin.close()
    response = await asking
    assert "interrupted too many times" in refusal(response, 503)
    assert (response.json()["code"], response.headers["retry-after"]) == ("interrupted", "2")
    assert ask(client, "Hi", response.json()["conversationId"])["content"]


def test_an_accepted_import_survives_the_loss_of_its_message_and_its_worker(stack):
    client = stack.account()
    stack.kill("lab-extraction", signal.SIGSTOP)
    job = ok(upload(client, export_of(DRAW)))
    stack.kill("nats")
    stack.kill("lab-extraction")
    assert finished(client, job["id"])["added"] == len(events(client)) == 1


def test_an_import_undone_while_it_waits_never_runs(stack):
    client = stack.account()
    with frozen(stack, "lab-extraction"):
        undone = ok(upload(client, export_of(DRAW)))
        later = ok(upload(client, export_of(lab("2020-01-01"))))
        ok(client.delete(f"/api/imports/{undone['id']}"))
    finished(client, later["id"])
    assert [event["date"] for event in events(client)] == ["2020-01-01"]


def test_questions_are_answered_without_redis(stack):
    client = stack.account(provider="builtin")
    add(client, DRAW)
    with frozen(stack, "redis"):
        assert "96 mg/dL" in ask(client, "What is my LDL?")["content"]
