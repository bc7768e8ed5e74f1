"""Forgetting a turn, or its whole conversation."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from historian_contracts.episodes import episode_id_of
from tests.archive.database import (
    exported,
    forget,
    listed,
    remember,
    tables_holding,
    verified,
)
from tests.support.api import ask, ok, refusal, resumed, streaming


@pytest.fixture
def client(stack):
    return stack.account(provider="builtin")


def episode_of(answer):
    return episode_id_of(uuid.UUID(answer["turnId"]))


def test_forgetting_blanks_the_turn_and_leaves_its_words_in_no_table(stack, client):
    first = ask(client, "I am scared, my narwhal knee hurts.")
    path = f"/api/conversations/{first['conversationId']}"
    second = ask(client, "What is my LDL?", first["conversationId"])
    assert verified(client)["episodes"] == 2
    holding = {"chat.conversations", "chat.turns", "msp.episodes"}
    assert tables_holding(stack, "narwhal") == holding

    forget(client, episode_of(first))
    assert tables_holding(stack, "narwhal") == set()
    conversation = ok(client.get(path))
    assert conversation["title"] == "Untitled"
    assert [(m["role"], m["content"], m["forgotten"]) for m in conversation["messages"]] == [
        ("user", "", True),
        ("assistant", "", True),
        ("user", "What is my LDL?", False),
        ("assistant", second["content"], False),
    ]
    (frame,) = resumed(client, first["turnId"])
    assert (frame["type"], frame["data"]["code"]) == ("error", "forgotten")
    assert verified(client).items() >= {"valid": True, "episodes": 2}.items()
    refusal(client.delete(f"/api/memory/episodes/{episode_of(first)}"), 404)
    assert ask(client, "And my HDL?", first["conversationId"])["content"]


def test_a_title_that_the_person_chose_stays(client):
    answer = ask(client, "My knee hurts.")
    path = f"/api/conversations/{answer['conversationId']}"
    ok(client.patch(path, json={"title": "Spring"}))
    forget(client, episode_of(answer))
    assert ok(client.get(path))["title"] == "Spring"


def test_deleting_a_conversation_forgets_its_episodes_and_no_others(stack, client):
    note = remember(client, "a note")
    first = ask(client, "My axolotl elbow hurts.")
    second = ask(client, "The axolotl elbow is worse.", first["conversationId"])
    ok(client.delete(f"/api/conversations/{first['conversationId']}"))
    assert tables_holding(stack, "axolotl") == set()
    assert [episode["id"] for episode in listed(client)] == [str(note)]
    assert set(exported(client)[-1]["forgotten"]) == {str(episode_of(a)) for a in (first, second)}
    assert verified(client)["valid"]


def test_a_conversation_deleted_as_its_turn_ends_leaves_no_episode(stack, client):
    def delete_after(frames):
        with streaming(client, "My pangolin wrist hurts.") as response:
            lines = (line for line in response.iter_lines() if line.startswith("data:"))
            for _ in zip(range(frames), lines, strict=False):
                pass
            ok(client.delete(f"/api/conversations/{response.headers['x-conversation-id']}"))

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(delete_after, [*range(8)] * 2))
    assert verified(client)["valid"]
    assert tables_holding(stack, "pangolin") == set()
