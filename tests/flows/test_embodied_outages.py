"""These kill and freeze processes, so they have a system of their own."""

import json
import signal
import threading
from contextlib import contextmanager

import asyncpg
import psutil
import pytest

from tests.chaos.aiming import ports_of
from tests.support.api import (
    add,
    ask,
    frames_of,
    lab,
    ok,
    result,
    shown_text,
    streaming,
    until,
    well_formed,
)
from tests.support.embodied import (
    answer,
    episode_of,
    episodes,
    forget,
    predict,
    prediction,
    proposal,
    remember,
    simple_turn,
    sync,
    taken,
)
from tests.support.fake_models import Pause, Reply
from tests.support.stack import wait_for


@pytest.fixture
def stack(breakable_stack):
    breakable_stack.wait_ready()
    return breakable_stack


@contextmanager
def dead(stack, *names):
    """The supervisor is frozen meanwhile, so that it restarts nothing."""
    stack.process.send_signal(signal.SIGSTOP)
    try:
        for name in names:
            stack.kill(name, signal.SIGTERM)
        wait_for(lambda: set(stack.anonymous().get("/readyz").json().get("down", ())) >= {*names})
        yield
    finally:
        stack.process.send_signal(signal.SIGCONT)


def caller_of(stack, request):
    """The replica that sent this request to the model."""
    processes = {n: psutil.Process(stack.pid(n)) for n in stack.replicas("chat-orchestrator")}
    return next(n for n, each in processes.items() if request.client_port in ports_of([each]))


@pytest.mark.parametrize("service", ["physio-core", "memory", "msp-archive"])
def test_a_turn_answers_without_a_service_and_is_archived_once(stack, service):
    client = stack.account(provider="builtin")
    add(client, lab("2024-06-18", result("LDL", 96)))
    with dead(stack, service):
        answered = ask(client, "What is my LDL?")
        ask(client, "My knee has ached since the hike.")
    assert "96 mg/dL" in answered["content"]
    assert answered["metadata"]["lacked"] == [service]
    assert any("did not answer" in notice for notice in answered["metadata"]["notices"])
    stored = ok(client.get(f"/api/conversations/{answered['conversationId']}"))["messages"][1]
    assert stored["metadata"] == answered["metadata"]

    stack.wait_ready()
    episode = episode_of(client, answered["turnId"])
    assert (episode["state"] is None) == (service == "physio-core")
    assert {"valid": True, "episodes": 2}.items() <= ok(client.get("/api/memory/verify")).items()
    assert "since the hike" in ask(client, "What did I tell you about my knee?")["content"]


def test_with_all_three_frozen_a_model_is_told_that_it_has_no_memory(stack, fake_models):
    client, services = stack.account(provider="openai"), ["physio-core", "memory", "msp-archive"]
    remember(client, "My knee aches.")
    for service in services:
        stack.kill(service, signal.SIGSTOP)
    try:
        answered, script = taken(client, fake_models, *simple_turn(), message="My knee?")
    finally:
        for service in services:
            stack.kill(service, signal.SIGCONT)
    assert answered["metadata"]["lacked"] == services
    assert list(json.loads(script.requests[1].tool_outputs[0])) == ["note"]
    assert "can't be reached" in script.requests[1].tool_outputs[0]
    assert episode_of(client, answered["turnId"])["bioImpact"] == 0


async def test_a_turn_taken_again_has_one_episode_and_moves_the_body_once(stack, fake_models):
    client = stack.account(provider="openai")
    with (
        fake_models.script(sync(), Reply(["Lost ", Pause()]), *simple_turn("Found.")) as script,
        streaming(client, f"I am terrified. {script.marker}") as response,
    ):
        frames = frames_of(response)
        early = until(frames, "content_chunk")
        stack.kill(caller_of(stack, script.requests[-1]))
        # Spares the wait for the dead worker's lease to run out.
        admin = await asyncpg.connect(stack.admin_database_url)
        expire = "UPDATE work.outbox SET leased_until = now(), sent_at = 'epoch' WHERE id = $1"
        await admin.execute(expire, response.headers["x-turn-id"])
        await admin.close()
        whole = well_formed(early + list(frames))
        prediction(client, whole[-1]["data"])
    assert shown_text(whole) == whole[-1]["data"]["content"] == "Found."
    first, second = (script.requests[n].tool_outputs[0] for n in (1, 3))
    assert first == second
    assert [episode["answer"] for episode in episodes(client)] == ["Found."]


def test_a_session_that_times_out_drops_its_prediction(stack, fake_models):
    client = stack.account(provider="openai")
    first, script = taken(client, fake_models, sync(), answer("Kept."), predict("Wants a quokka."))
    assert script.predicted
    wait_for(lambda: prediction(client, first) is None)
    _, later = taken(client, fake_models, *simple_turn(), conversation=first["conversationId"])
    assert "Kept." in later.requests[0].text
    assert "quokka" not in later.requests[0].text


def test_a_turn_forgotten_while_the_next_is_being_perceived_is_not_sent(stack, fake_models):
    client = stack.account(provider="openai")
    told, _ = taken(client, fake_models, *simple_turn(), message="I saw a quokka.")
    # The snapshot then keeps the next turn in perception, after its history has been read.
    stack.kill("physio-core", signal.SIGSTOP)
    with (
        fake_models.script(*simple_turn()) as script,
        streaming(client, script.marker, told["conversationId"]) as response,
    ):
        try:
            frames = frames_of(response)
            until(frames, "phase")
            forget(client, told["metadata"]["episodeId"])
        finally:
            stack.kill("physio-core", signal.SIGCONT)
        prediction(client, list(frames)[-1]["data"])
    assert not any("quokka" in request.text for request in script.requests)


def test_a_hung_archive_is_named_after_a_model_that_pauses_to_propose(stack, fake_models):
    client, pause = stack.account(provider="openai"), Pause()
    slow = Reply(["Done.", pause], calls=[proposal()])
    stack.kill("msp-archive", signal.SIGSTOP)
    try:
        with (
            fake_models.script(sync(), slow, predict()) as script,
            streaming(client, script.marker) as response,
        ):
            frames = frames_of(response)
            until(frames, "content_chunk")
            # The gateway's quiet second then ends while the archive is being waited for.
            threading.Timer(0.6, pause.release).start()
            answered = list(frames)[-1]["data"]
            assert prediction(client, answered)
    finally:
        stack.kill("msp-archive", signal.SIGCONT)
    assert answered["metadata"]["lacked"] == ["msp-archive"]
