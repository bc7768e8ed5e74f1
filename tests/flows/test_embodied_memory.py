"""What is recalled, and what privacy and forgetting keep out of a request."""

import json

import pytest
from redis import Redis

from tests.support.api import add, ask, lab, ok, result, resumed
from tests.support.embodied import (
    answer,
    episodes,
    forget,
    predict,
    prediction,
    remember,
    simple_turn,
    sync,
    taken,
)
from tests.support.fake_models import Call, Reply

KNEE = "My left knee has ached since the quokka hike."
ABOUT_IT = "How should I think about my left knee ache?"
SECRET = lab("2024-04-04", result("Lithium", 0.7713, "mmol/L"), title="Wombat")


@pytest.fixture
def client(stack):
    return stack.account(provider="openai")


def memories(script):
    return json.loads(script.requests[1].tool_outputs[0])["memories"]


def everything_sent(script):
    return " ".join(request.text for request in script.requests)


def test_builtin_gives_the_persons_words_and_their_date_in_a_new_conversation(stack):
    client = stack.account(provider="builtin")
    remember(client, KNEE, occurredAt="2024-03-05T10:00:00Z")
    ask(client, "My shoulder clicks when I swim.")
    answered = ask(client, "what did I tell you about my knee?")
    assert KNEE.rstrip(".") in answered["content"]
    assert "5 March 2024" in answered["content"]
    assert "shoulder" not in answered["content"]
    assert "clicks when I swim" in ask(client, "What did I say about my shoulder?")["content"]


def test_a_quotation_is_not_archived_a_second_time(stack):
    client = stack.account(provider="builtin")
    told = ask(client, KNEE)["metadata"]["episodeId"]
    quoting = ask(client, "what did I tell you about my knee?")
    assert quoting["metadata"]["recalled"] == [told]
    forget(client, told)
    assert "quokka" not in client.get("/api/memory/export").text
    assert "quokka" not in ask(client, "what did I tell you about my knee?")["content"]


def test_a_model_is_shown_what_bears_on_the_message_with_its_date(client, fake_models):
    ok(client.put("/api/profile", json={"timeZone": "Pacific/Auckland"}))
    knee = remember(client, KNEE, occurredAt="2024-03-05T20:00:00Z")
    remember(client, "The tax return is due in April.")
    answered, script = taken(client, fake_models, *simple_turn(), message=ABOUT_IT)
    [memory] = memories(script)
    assert (memory["said"], memory["date"]) == (KNEE, "2024-03-06")
    assert answered["metadata"]["recalled"] == [knee]
    conversation = client.get(f"/api/conversations/{answered['conversationId']}")
    assert "quokka" not in conversation.text


def test_a_model_that_skips_the_sync_call_is_given_its_memories_anyway(client, fake_models):
    remember(client, KNEE)
    steps = Reply("I know of no knee."), Reply("You told me of it."), predict()
    answered, script = taken(client, fake_models, *steps, message=ABOUT_IT)
    assert KNEE in script.requests[1].user_text
    assert answered["content"] == "You told me of it."


def test_a_turn_that_has_left_the_window_comes_back_through_recall(client, fake_models):
    first, _ = taken(client, fake_models, *simple_turn(), message=KNEE)
    same = first["conversationId"]
    _, within = taken(client, fake_models, *simple_turn(), message=ABOUT_IT, conversation=same)
    assert memories(within) == []
    for _ in range(4):
        taken(client, fake_models, *simple_turn(), conversation=same)
    _, beyond = taken(client, fake_models, *simple_turn(), message=ABOUT_IT, conversation=same)
    assert "quokka" not in beyond.requests[0].text
    assert any("quokka" in memory["said"] for memory in memories(beyond))


def test_the_bodys_state_picks_between_two_memories_with_the_same_words(stack, fake_models):
    moods = {
        "afraid": {"valence": -1, "arousal": 1, "stress": 1, "warmth": 0},
        "glad": {"valence": 1, "arousal": 0.4, "stress": 0, "warmth": 1},
    }

    def say(client, mood, message):
        steps = sync(confidence_score=1, stimulus=moods[mood]), answer(), predict()
        with fake_models.script(*steps, marker=message):
            answered = ask(client, message)
            prediction(client, answered)
        return answered["metadata"]

    for now in moods:
        client = stack.account(provider="openai")
        told = {}
        for mood in ("glad", "afraid"):
            say(client, mood, "Hello.")
            told[mood] = say(client, mood, "The scan result came in the post.")["episodeId"]
        for _ in range(4):
            say(client, now, "Hello.")
        recalled = say(client, now, "Remind me about the scan result?")["recalled"]
        assert recalled[0] == told[now]
        assert set(recalled) == set(told.values())


def test_forgetting_keeps_the_words_and_what_drew_on_them_out_of_later_requests(
    client, fake_models
):
    told, _ = taken(client, fake_models, *simple_turn(summary="A quokka hike."), message=KNEE)
    echoing = sync(), answer("The quokka hike?", summary="Quokka."), predict("More quokka.")
    drew, script = taken(client, fake_models, *echoing, message=ABOUT_IT)
    assert "quokka" in everything_sent(script)
    same = drew["conversationId"]
    drew_on_that, _ = taken(client, fake_models, *echoing, message="Knee?", conversation=same)

    forget(client, told["metadata"]["episodeId"])
    for conversation in (None, told["conversationId"], drew_on_that["conversationId"]):
        _, later = taken(
            client, fake_models, *simple_turn(), message=ABOUT_IT, conversation=conversation
        )
        assert "quokka" not in everything_sent(later).lower()
    assert ABOUT_IT in later.requests[0].messages[0][1]
    assert ok(client.get("/api/memory/verify"))["valid"]


@pytest.mark.parametrize("how", ["the episode", "the conversation"])
def test_forgetting_drops_the_turns_prediction_and_stream(stack, client, fake_models, how):
    steps = sync(), answer("A quokka!"), predict("More quokka.")
    told, _ = taken(client, fake_models, *steps, message=KNEE)
    with Redis.from_url(stack.redis_url) as redis:
        [key] = redis.keys(f"*{told['turnId']}")
        assert b"quokka" in redis.get(key)
        assert 1700 < redis.ttl(key) <= 1800
        if how == "the episode":
            forget(client, told["metadata"]["episodeId"])
            assert "quokka" not in json.dumps(resumed(client, told["turnId"]))
        else:
            ok(client.delete(f"/api/conversations/{told['conversationId']}"))
        assert not redis.get(key)
    assert episodes(client) == []
    assert "quokka" not in client.get("/api/conversations").text


def test_forgetting_a_note_drops_the_prediction_that_drew_on_it(stack, client, fake_models):
    note = remember(client, KNEE)
    steps = sync(), answer(), predict("More quokka.")
    drew, script = taken(client, fake_models, *steps, message=ABOUT_IT)
    assert script.predicted
    forget(client, note)
    assert prediction(client, drew) is None
    with Redis.from_url(stack.redis_url) as redis:
        assert redis.mget(redis.keys(f"*{drew['turnId']}")) == [b""]


def test_a_memory_that_saw_a_private_event_reaches_no_hosted_provider(stack, fake_models):
    client = stack.account(provider="builtin")
    add(client, SECRET | {"isPrivate": True})
    assert "0.77" in ask(client, "What was my latest lithium level?")["content"]
    for shared in (False, True):
        ok(client.put("/api/settings/ai", json={"provider": "google", "sharePrivate": shared}))
        _, script = taken(client, fake_models, *simple_turn(), message="My lithium level?")
        assert ("latest lithium" in everything_sent(script)) == shared
        assert shared or "0.77" not in json.dumps(memories(script))


@pytest.mark.parametrize("change", ["made private", "deleted"])
def test_a_summary_is_withheld_once_an_event_behind_it_is(client, fake_models, change):
    event = add(client, SECRET)
    reading = Reply(calls=[Call("get_recent_labs")])
    steps = sync(), reading, answer("0.77", summary="Wombat lithium."), predict()
    taken(client, fake_models, *steps, message="The lithium draw worried me.")
    inheriting = sync(), answer(summary="Wombat again."), predict("Wombat.")
    heir, script = taken(client, fake_models, *inheriting, message="That lithium draw, again.")
    assert memories(script)[0]["summary"] == "Wombat lithium."

    if change == "deleted":
        ok(client.delete(f"/api/events/{event['id']}"))
    else:
        ok(client.patch(f"/api/events/{event['id']}", json={"isPrivate": True}))
    for conversation in (heir["conversationId"], None):
        _, later = taken(
            client, fake_models, *simple_turn(), message="Lithium draw?", conversation=conversation
        )
        assert "Wombat" not in everything_sent(later)
    assert ("worried me" in everything_sent(later)) == (change == "deleted")


def test_one_persons_memories_never_reach_another(stack, client, fake_models):
    remember(stack.account(), KNEE)
    _, script = taken(client, fake_models, *simple_turn(), message=ABOUT_IT)
    assert memories(script) == []


def test_logs_hold_nothing_that_was_said(stack, client, fake_models):
    taken(client, fake_models, *simple_turn("Quokka!", summary="Quokka."), message=KNEE)
    ok(client.get("/api/memory/search", params={"q": "quokka"}))
    assert "quokka" not in stack.logs().lower()
