"""Keeping, listing and exporting episodes, on the running system."""

import datetime as dt
import uuid

import pytest

from historian_episodes import reading
from tests.archive.chains import draft
from tests.archive.database import (
    accept,
    as_service,
    exported,
    forget,
    jobs,
    listed,
    remember,
    sql,
    verified,
)
from tests.support.api import ok, refusal
from tests.support.command import historian


def test_episodes_are_listed_newest_first_in_pages(client):
    for day in ("2024-03-02", "2024-03-03", "2024-03-01"):
        remember(client, day, occurredAt=day, speaker="Ana", thread="knee")
    first = ok(client.get("/api/memory/episodes", params={"limit": 2}))
    assert [episode["userText"] for episode in first["data"]] == ["2024-03-03", "2024-03-02"]
    assert (first["total"], first["hasMore"]) == (3, True)
    (last,) = listed(client, limit=2, page=2)
    assert (last["kind"], last["speaker"], last["thread"]) == ("note", "Ana", "knee")
    assert ok(client.get(f"/api/memory/episodes/{last['id']}")) == last
    assert exported(client)[2].items() >= last.items()


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("2024-03-04", "2024-03-04T00:00:00+01:00"),
        ("2024-07-04 08:30", "2024-07-04T08:30:00+02:00"),
        ("2024-07-04T08:30:00.25Z", "2024-07-04T08:30:00.250000Z"),
        # Paris was 9 minutes and 21 seconds ahead.
        ("1900-01-02", "1900-01-01T23:50:39Z"),
        # The clocks showed this time twice.
        ("2024-10-27T02:30", "2024-10-27T02:30:00+02:00"),
    ],
)
def test_a_time_with_no_zone_is_in_the_profiles(client, given, kept):
    ok(client.put("/api/profile", json={"timeZone": "Europe/Paris"}))
    remember(client, "a note", occurredAt=given)
    assert listed(client)[0]["occurredAt"] == kept
    assert verified(client)["valid"]


def test_a_bad_note_is_refused_with_its_field(client):
    for body, field in [
        ('{"text": " "}', "text"),
        ('{"text": "a\\u0000"}', "text"),
        ('{"text": "a\\ud800"}', "text"),
        (f'{{"text": "{"a" * 8001}"}}', "text"),
        ('{"text": "a", "speaker": "\\ud800"}', "speaker"),
        ('{"text": "a", "occurredAt": "03/04/2024"}', "occurredAt"),
        ('{"text": "a", "occurredAt": "2024-02-30"}', "occurredAt"),
        ('{"text": "a", "occurredAt": 2024}', "occurredAt"),
        ('{"text": "a", "when": "2024-03-04"}', "when"),
    ]:
        headers = {"Content-Type": "application/json"}
        response = client.post("/api/memory/episodes", content=body, headers=headers)
        assert refusal(response, 422).startswith(f"{field}: ")
    assert verified(client)["episodes"] == 0


def test_another_persons_episode_is_not_there(stack, client):
    episode_id, other = remember(client, "mine"), stack.account()
    refusal(other.get(f"/api/memory/episodes/{episode_id}"), 404)
    refusal(other.delete(f"/api/memory/episodes/{episode_id}"), 404)
    assert (listed(other), len(exported(other)), len(listed(client))) == ([], 1, 1)


def test_an_export_verifies_offline_when_empty_and_straight_after_forgetting(
    stack, client, tmp_path
):
    env = {"HISTORIAN_URL": stack.url, "HISTORIAN_TOKEN": client.token}
    empty, later = tmp_path / "empty.jsonl", tmp_path / "later.jsonl"
    empty.write_bytes(client.get("/api/memory/export").content)
    assert historian("msp", "verify", empty).stdout.startswith("valid: 0 episodes")
    remember(client, "kept")
    forget(client, remember(client, "not kept"))
    assert historian("msp", "export", later, env=env).returncode == 0
    key = verified(client)["keyFingerprint"]
    checked = historian("msp", "verify", later, "--key", key, "--head", empty)
    assert (checked.returncode, checked.stdout.splitlines()[0]) == (0, "valid: 2 episodes")


def test_any_text_is_archived(stack, client):
    texts = ["NUL \x00", "half \ud83e", "a\u2028b\x85c", "long " * 40_000]
    accept(stack, client, *(draft(text, answer=text, tags=(text,)) for text in texts))
    texts[1] = "half \ufffd"
    assert [line["answer"] for line in exported(client)[:-1]] == texts
    assert [episode["userText"] for episode in listed(client)] == texts[::-1]
    assert verified(client)["valid"]


def test_an_episode_accepted_again_is_archived_once_and_never_after_it_is_forgotten(stack, client):
    episode = draft("once", occurred_at=dt.datetime.fromisoformat("2024-03-04T12:00"))
    accept(stack, client, episode, episode)
    assert verified(client)["episodes"] == 1
    accept(stack, client, episode)
    assert len(listed(client)) == 1
    forget(client, episode.id)
    accept(stack, client, episode)
    assert (listed(client), verified(client)["episodes"]) == ([], 1)


def test_a_row_that_cannot_be_read_stays_pending_and_holds_up_no_other(stack, client):
    unreadable = [draft("newer").model_copy(update={"kind": "dream"}) for _ in range(101)]
    backlog = [draft(str(number)) for number in range(120)]
    accept(stack, client, *unreadable, *backlog)
    assert [line["id"] for line in exported(client)[:-1]] == [str(d.id) for d in backlog]
    assert jobs(stack, client) == {d.id for d in unreadable}
    query = (
        "UPDATE msp.pending SET content = replace(content, 'dream', 'note') WHERE account_id = $1"
    )
    sql(stack, query, client.user_id)
    assert verified(client).items() >= {"valid": True, "episodes": 221}.items()


def test_what_drew_on_a_forgotten_episode_is_withheld_and_read_again(stack, client):
    source, bystander = remember(client, "source"), remember(client, "bystander")
    (before,) = accept(stack, client, draft("before"), drew_on=[source])
    verified(client)
    seen = as_service(stack, client, lambda connection, _: reading.revision(connection))
    forget(client, source)
    (after,) = accept(stack, client, draft("after"), drew_on=[source, uuid.uuid4()])
    assert verified(client)["valid"]

    async def read(connection, _):
        changes = await reading.changes(connection, seen, 10)
        assert [(k.id, k.position, bool(k.episode), k.withheld) for k in changes] == [
            (source, 1, False, False),
            (before, 3, True, True),
            (after, 4, True, True),
        ]
        assert changes[-1].revision == await reading.revision(connection)
        fetched = await reading.fetch(connection, [source, bystander])
        assert [(k.id, k.withheld) for k in fetched.values()] == [(bystander, False)]
        assert await reading.forgotten_among(connection, [source, bystander]) == {source}
        assert (await reading.lineages(connection, [before]))[before].episode_ids == {source}

    as_service(stack, client, read, "historian_memory")
