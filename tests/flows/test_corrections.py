"""A recalled statement comes with the turn that corrected it."""

import json

from tests.support.api import add, ask, lab, result
from tests.support.embodied import answer, episode_of, forget, predict, simple_turn, sync, taken
from tests.support.fake_models import Call, Reply

DOSE = "I take 50 mg of sertraline"
QUESTION = "What did I say about sertraline?"


def test_builtin_quotes_corrections_until_they_are_forgotten(stack):
    client = stack.account(provider="builtin")
    conversation = ask(client, DOSE)["conversationId"]
    first = ask(client, "No wait, 100 mg.", conversation)
    ask(client, "Sorry, make that 150.", conversation)
    episode_of(client, ask(client, "I like quokkas.", conversation)["turnId"])
    quoted = ask(client, QUESTION)["content"]
    assert (
        f"“{DOSE}” Then you said: “No wait, 100 mg.” Then you said: “Sorry, make that 150.”"
        in quoted
    )
    assert "quokkas" not in quoted
    forget(client, first["metadata"]["episodeId"])
    assert "100 mg" not in ask(client, QUESTION)["content"]
    assert "100 mg" not in client.get("/api/memory/export").text


def test_a_model_is_shown_the_correction_and_its_answer_descends_from_it(stack, fake_models):
    client = stack.account(provider="openai")
    told, _ = taken(client, fake_models, *simple_turn(), message=DOSE)
    same = told["conversationId"]
    fixed, _ = taken(client, fake_models, *simple_turn(), message="No, 100 mg.", conversation=same)
    episode_of(client, fixed["turnId"])
    _, script = taken(client, fake_models, *simple_turn(summary="Wombat."), message=QUESTION)
    memories = json.loads(script.requests[1].tool_outputs[0])["memories"]
    [memory] = [each for each in memories if DOSE in each["said"]]
    assert [each["id"] for each in memory["corrections"]] == [fixed["metadata"]["episodeId"]]
    assert len(memory["time"]) == len("09:30:00")
    forget(client, fixed["metadata"]["episodeId"])
    _, script = taken(client, fake_models, *simple_turn(), message=QUESTION)
    sent = script.requests[1].text
    assert DOSE in sent
    assert "100 mg" not in sent
    assert "Wombat" not in sent


def test_a_statement_is_kept_from_a_model_with_its_private_correction(stack, fake_models):
    client = stack.account(provider="openai")
    event = add(client, lab("2024-04-04", result("Lithium", 0.7, "mmol/L")))
    told, _ = taken(client, fake_models, *simple_turn(), message=DOSE)
    look_up = Reply(calls=[Call("get_recent_labs")])
    steps = sync(), look_up, answer(), predict()
    same = told["conversationId"]
    fixed, _ = taken(client, fake_models, *steps, message="No, 100 mg.", conversation=same)
    episode_of(client, fixed["turnId"])
    assert client.patch(f"/api/events/{event['id']}", json={"isPrivate": True}).is_success
    _, script = taken(client, fake_models, *simple_turn(), message=QUESTION)
    assert "0 mg" not in script.requests[1].text
