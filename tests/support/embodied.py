"""The embodied steps of a scripted model, and shorthand for what the assistant remembers."""

from tests.support.api import ask, ok
from tests.support.fake_models import Call, Reply
from tests.support.stack import wait_for


def sync(**arguments):
    usual = {"confidence_score": 0.8, "salience_anchor": "", "tags": []}
    return Reply(calls=[Call("sync_biocognitive_state", usual | arguments)])


def proposal(summary="They asked something.", interpretation="Routine.", fragments=()):
    arguments = {"summary": summary, "interpretation": interpretation, "fragments": list(fragments)}
    return Call("propose_episodic_memory", arguments)


def answer(text="Done.", **proposed):
    return Reply(text, calls=[proposal(**proposed)])


def predict(intent="Wants the trend.", follow_ups=()):
    arguments = {
        "implicit_intent": intent,
        "emotional_trajectory": "Calm.",
        "follow_ups": list(follow_ups),
    }
    return Reply(calls=[Call("predict_next_turn", arguments)])


def simple_turn(text="Done.", **proposed):
    return sync(), answer(text, **proposed), predict()


def prediction(client, answered):
    """Waits for it, so the turn's script has ended when this returns."""
    return ok(client.get(f"/api/ai/turns/{answered['turnId']}/prediction"))["prediction"]


def episodes(client):
    return ok(client.get("/api/memory/episodes", params={"limit": 1000}))["data"]


def episode_of(client, turn_id):
    """Waits for it to be archived."""
    return wait_for(lambda: [e for e in episodes(client) if e["contextId"] == turn_id])[0]


def remember(client, text, **fields):
    return ok(client.post("/api/memory/episodes", json={"text": text, **fields}))["id"]


def forget(client, episode_id):
    ok(client.delete(f"/api/memory/episodes/{episode_id}"))


def taken(client, fake_models, *steps, message="", conversation=None):
    """A scripted turn, to the end of its prediction."""
    with fake_models.script(*steps) as script:
        answered = ask(client, f"{message} {script.marker}".strip(), conversation)
        script.predicted = prediction(client, answered)
    return answered, script
