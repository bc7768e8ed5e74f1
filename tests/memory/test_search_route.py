"""Recall through HTTP, on the running system."""

import asyncio
import signal

import asyncpg
import pytest

from tests.support.api import ask, ok, refusal
from tests.support.embodied import episode_of, forget, remember
from tests.support.stack import wait_for

KNEE = "My knee has hurt since the hike"


def search(client, q, **query):
    return client.get("/api/memory/search", params={"q": q, **query})


def ids(client, q):
    return [hit["id"] for hit in ok(search(client, q))["data"]]


def test_a_note_is_found_at_once_and_by_its_owner_alone(stack, client, embedder):
    wait_for(lambda: ok(search(client, "knee"))["dense"])
    knee = remember(client, KNEE, speaker="Priya", occurredAt="2024-03-04T10:00:00Z")
    remember(client, "We adopted a beagle")
    found = ok(search(client, "what did I say about my leg?"))
    (hit,) = found.pop("data")
    assert found == {"dense": True, "complete": True}
    assert hit.pop("score") == pytest.approx(sum(hit.pop("streams").values()))
    assert hit == {
        "id": knee,
        "text": KNEE,
        "speaker": "Priya",
        "occurredAt": "2024-03-04T10:00:00Z",
    }
    assert ids(stack.account(), "knee") == []


def test_a_named_day_is_in_the_profiles_time_zone(client):
    late = remember(client, KNEE, occurredAt="2024-03-04T23:00:00Z")
    assert ids(client, "what did I say on 5 March 2024?") == []
    ok(client.put("/api/profile", json={"timeZone": "Asia/Tokyo"}))
    assert ids(client, "what did I say on 5 March 2024?") == [late]


@pytest.mark.parametrize("last", [0, 1])
def test_the_real_body_picks_between_equal_words(stack, last):
    client = stack.account(provider="builtin")
    moods = (
        "I am terrified, I'm so scared and panicking!",
        "I am so happy, this is wonderful, I'm thrilled!",
    )
    said = [ask(client, f"{mood} The scan results came.") for mood in moods]
    episodes = [episode_of(client, turn["turnId"])["id"] for turn in said]
    ask(client, moods[last])
    assert ids(client, "the scan results")[:2] == [episodes[last], episodes[1 - last]]


@pytest.mark.parametrize(
    ("query", "named"),
    [({"q": " "}, "q"), ({"q": "a" * 8_001}, "8000"), ({"q": "knee", "limit": 0}, "limit")],
)
def test_a_bad_search_is_refused(client, query, named):
    assert named in refusal(search(client, **query), 422)


def test_search_needs_memory_but_not_the_body(stack, client):
    knee = remember(client, KNEE)
    try:
        stack.kill("physio-core", signal.SIGSTOP)
        assert ids(client, "knee") == [knee]
        stack.kill("memory", signal.SIGSTOP)
        assert "memory" in refusal(search(client, "knee"), 503)
    finally:
        stack.kill("physio-core", signal.SIGCONT)
        stack.kill("memory", signal.SIGCONT)


def test_what_happened_around_a_crash_is_made_good_unasked(stack, client):
    async def jobs():
        admin = await asyncpg.connect(stack.admin_database_url)
        query = "SELECT count(*) FROM work.outbox WHERE account_id = $1 AND kind = 'unindex'"
        try:
            return await admin.fetchval(query, client.user_id)
        finally:
            await admin.close()

    kept, gone = remember(client, KNEE), remember(client, "The knee is better")
    stack.kill("memory", signal.SIGSTOP)
    try:
        forget(client, gone)
        assert asyncio.run(jobs()) == 1
    finally:
        stack.kill("memory")
    stack.wait_ready()
    wait_for(lambda: not asyncio.run(jobs()))
    wait_for(lambda: ok(search(client, "knee"))["complete"])
    assert ids(client, "knee") == [kept]
