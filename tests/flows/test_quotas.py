"""Tokens and storage, on a stack whose limits are on and at their defaults."""

import datetime as dt
import json
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from historian_cli.evaluation.running import evaluate
from tests.archive.database import sql
from tests.support import command
from tests.support.api import (
    add,
    export_of,
    finished,
    lab,
    ok,
    refusal,
    result,
    streaming,
    upload,
)
from tests.support.embodied import simple_turn, taken
from tests.support.fake_models import Call, Pause, Reply, Status
from tests.support.family import guest_of
from tests.support.stack import PASSWORD, wait_for
from tests.support.uploads import LDL, model_finds, read, report

DAY, MONTH = 2_000_000, 100_000_000


@pytest.fixture
def stack(breakable_stack):
    breakable_stack.wait_ready()
    return breakable_stack


@pytest.fixture
def client(stack):
    return stack.account(provider="openai", embodiedMode=False)


def usage(client):
    return ok(client.get("/api/usage"))


def counted(client, least):
    """Today's tokens, once there are that many."""
    wait_for(lambda: usage(client)["tokens"]["used"] >= least)
    return usage(client)["tokens"]["used"]


def spend(stack, account_id, tokens):
    sql(
        stack,
        "SELECT usage.add(ARRAY[$1::uuid], ARRAY[$2::bigint], '{0}', '{0}')",
        account_id,
        tokens,
    )


def users(stack, *arguments):
    return command.historian("users", *arguments, "--data-dir", stack.data_dir)


def padded(size):
    return json.dumps(export_of()).encode().ljust(size)


def test_tokens_of_failed_turns_and_reports_count_and_outlive_their_owner(
    stack, client, fake_models
):
    steps = Reply(calls=[Call("get_profile")], tokens=7_000), Status(400), Reply("OK.", tokens=50)
    with fake_models.script(*steps) as script:
        failed = client.post("/api/ai/chat", json={"message": script.marker})
        local = {"message": script.marker, "settings": {"provider": "local"}}
        ok(client.post("/api/ai/chat", json=local))
    assert failed.status_code == 502
    with fake_models.script(model_finds(LDL), marker="the attached file"):
        read(client, report(LDL))
    ok(client.delete(f"/api/conversations/{failed.json()['conversationId']}"))
    assert counted(client, 7_100) == 7_100
    before = json.loads(users(stack, "usage", "--json").stdout)
    assert {
        "email": client.email,
        "id": client.user_id,
        "tokensToday": 7_100,
        "tokens": 7_100,
        "localTokens": 50,
        "turns": 2,
        "storageBytes": len(report(LDL)),
        "quotaMb": None,
    } in before["accounts"]
    ok(client.request("DELETE", "/api/account", json={"password": PASSWORD}))
    *accounts, total, _ = users(stack, "usage").stdout.splitlines()
    assert client.email not in "".join(accounts)
    assert total.split()[2] == f"{before['totals']['tokens']:,}"


def test_predictions_and_connection_tests_are_counted(stack, fake_models):
    client = stack.account(provider="openai")
    answered, _ = taken(client, fake_models, *simple_turn())
    assert (answered["tokensUsed"], counted(client, 300)) == (200, 300)
    with fake_models.script(Reply("OK"), marker="Reply with the word OK."):
        assert ok(client.post("/api/settings/connection-test", json={"provider": "openai"}))["ok"]
    assert counted(client, 301) < 400


def test_past_the_days_tokens_only_hosted_models_stop(stack, client):
    spend(stack, client.user_id, DAY)
    over = client.post("/api/ai/chat", json={"message": "Hi"})
    said, tokens = refusal(over, 429), usage(client)["tokens"]
    lifts = dt.datetime.fromisoformat(tokens["resetsAt"])
    assert f"today's 2,000,000 tokens of hosted models. The limit lifts on {lifts.day} " in said
    assert "builtin provider and the local report reader still work" in said
    assert (tokens["used"], tokens["limit"], tokens["blocked"]) == (DAY, DAY, said)
    assert 0 < int(over.headers["retry-after"]) <= 86_400
    assert ok(client.get("/api/conversations"))["total"] == 0
    tested = ok(client.post("/api/settings/connection-test", json={"provider": "openai"}))
    assert (tested["ok"], tested["code"]) == (False, "token_limit")
    reading = read(client, report(LDL))
    assert ([row["value"] for row in reading["result"]["biomarkers"]], reading["sentTo"]) == (
        [141],
        [],
    )
    assert f"No model read the file. {said}" in reading["result"]["warnings"]
    ok(client.post("/api/ai/chat", json={"message": "Hi", "settings": {"provider": "builtin"}}))
    sql(stack, "UPDATE usage.days SET day = day - 1 WHERE account_id = $1", client.user_id)
    assert usage(client)["tokens"]["blocked"] is None


def test_an_evaluation_past_the_days_tokens_goes_on_to_the_next_provider(
    stack, client, monkeypatch, tmp_path, capsys
):
    spend(stack, client.user_id, DAY)
    for name, value in {"URL": stack.url, "TOKEN": client.token, "CONFIG_DIR": tmp_path}.items():
        monkeypatch.setenv(f"HISTORIAN_{name}", str(value))
    flags = {"one_shot": False, "embodied": False, "show_wrong": False, "as_json": True}
    assert not evaluate(["openai", "builtin"], [], count=1, seed=1, **flags)
    out, err = capsys.readouterr()
    assert "stopped at question 0. You have used today's 2,000,000 tokens" in err
    assert "Trying again" not in err
    assert [each["provider"] for each in json.loads(out)["results"]] == ["builtin"]


def test_the_installations_cap_stops_a_turn_that_was_already_waiting(stack, client, fake_models):
    pause, gone = Pause(), "00000000-0000-0000-0000-000000000000"
    with (
        fake_models.script(Reply(["Begun", pause, " and ended."])) as script,
        streaming(client, script.marker) as first,
        ThreadPoolExecutor(1) as thread,
    ):
        assert pause.reached.wait(60)
        follow_up = {"message": "And?", "conversationId": first.headers["X-Conversation-Id"]}
        second = thread.submit(client.post, "/api/ai/chat", json=follow_up)
        wait_for(
            lambda: (
                len(sql(stack, "SELECT FROM chat.turns WHERE account_id = $1", client.user_id)) == 2
            )
        )
        spend(stack, gone, MONTH)
        try:
            pause.release()
            assert b"Begun and ended." in first.read()
            third = stack.account(provider="openai").post("/api/ai/chat", json={"message": "Hi"})
            for response in second.result(), third:
                assert "for the month. The limit lifts on 1 " in refusal(response, 429)
                assert int(response.headers["retry-after"]) > 0
        finally:
            spend(stack, gone, -MONTH)


def test_a_full_account_takes_no_more_until_something_is_deleted(stack):
    owner = stack.account()
    editor = guest_of(stack, owner, "edit")
    assert usage(owner)["storage"]["limitBytes"] == 20 * 2**30
    assert "now 1 MB" in users(stack, "quota", owner.email, "1MB").stdout
    with ThreadPoolExecutor(3) as threads:
        sent = threads.map(lambda _: upload(editor, padded(1_000_000)), range(3))
    taken, *over = sorted(sent, key=lambda response: response.status_code)
    assert all("owner has no room" in refusal(response, 413) for response in over)
    finished(editor, ok(taken)["id"])
    assert [usage(each)["storage"]["fileBytes"] for each in (owner, editor)] == [1_000_000, 0]
    small = add(owner, lab("2024-01-01", result("LDL", 96)))
    assert usage(owner)["storage"]["recordBytes"] > 100
    large = lab("2024-01-02", notes="x" * 60_000)
    assert "past its 1 MB" in refusal(owner.post("/api/events", json=large), 413)
    refusal(owner.post("/api/lab-uploads", files={"file": b"%PDF".ljust(60_000)}), 413)
    refusal(owner.post("/api/records", json={"name": "Mum", "allergies": ["x" * 999] * 60}), 413)
    refusal(owner.patch(f"/api/events/{small['id']}", json={"notes": large["notes"]}), 413)
    refusal(owner.put("/api/profile", json={"allergies": ["x" * 999] * 60}), 413)
    ok(owner.put("/api/profile", json={"displayName": "Ana"}))
    ok(owner.patch(f"/api/events/{small['id']}", json={"isPrivate": True}))
    ok(owner.delete(f"/api/imports/{taken.json()['id']}"))
    add(owner, large)


def test_notes_are_charged_to_whoever_wrote_them_until_they_are_forgotten(stack):
    owner, notes, note = stack.account(), "/api/memory/episodes", {"text": "Slept well. " * 500}
    reader = guest_of(stack, owner, "read")
    kept = ok(reader.post(notes, json=note))["id"]
    assert 8_048 < wait_for(lambda: usage(reader)["storage"]["usedBytes"]) < 9_000
    assert usage(owner)["storage"]["usedBytes"] == 0
    ok(reader.delete(f"{notes}/{kept}"))
    assert usage(reader)["storage"]["usedBytes"] == 0

    sql(stack, "INSERT INTO usage.quotas VALUES ($1, 1)", owner.user_id)
    finished(owner, ok(upload(owner, padded(2**20 - 4_000)))["id"])
    assert "past its 1 MB" in refusal(owner.post(notes, json=note), 413)
    ok(reader.post(notes, json=note))


def test_a_quota_can_be_lifted_and_a_bad_one_is_refused(stack, client):
    users(stack, "quota", client.email, "none")
    assert usage(client)["storage"]["limitBytes"] is None
    assert "is not a quota" in command.refusal(users(stack, "quota", client.email, "500"))
    assert "No account" in command.refusal(users(stack, "quota", "nobody@example.com", "1GB"))
    users(stack, "quota", client.email, "default")
    assert usage(client)["storage"]["limitBytes"] == 20 * 2**30


def test_sign_in_is_still_limited_without_redis(stack, client):
    guess = {"email": client.email, "password": "a wrong guess"}
    codes = [client.post("/api/auth/login", json=guess).status_code for _ in range(5)]
    stack.kill("redis", signal.SIGSTOP)
    try:
        codes += [client.post("/api/auth/login", json=guess).status_code for _ in range(6)]
    finally:
        stack.kill("redis", signal.SIGCONT)
    assert codes == [401] * 10 + [429]
