"""One installation as an operator hosts it: with replicas, a collector and JSON logs."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import pairwise
from threading import Event

import asyncpg
import pytest

from historian_bus.interface import service_packages
from historian_cli.local.replicas import read_scale
from historian_contracts.errors import HistorianError
from tests.support import embodied
from tests.support.api import (
    add,
    ask,
    export_of,
    finished,
    frames_of,
    lab,
    ok,
    result,
    streaming,
    until,
    upload,
    well_formed,
    whole_stream,
)
from tests.support.collector import Collector
from tests.support.command import historian
from tests.support.fake_models import Call, Pause, Reply, Status
from tests.support.stack import Stack, wait_for

LOOKUP = Reply(calls=[Call("get_biomarker_history", {"name": "LDL"})])
GATEWAYS, ORCHESTRATORS = ("gateway", "gateway.2"), ("chat-orchestrator", "chat-orchestrator.2")


@pytest.fixture(scope="module")
def collector():
    with Collector() as listening:
        yield listening


@pytest.fixture(scope="module")
def hosted(tmp_path_factory, fake_models, collector):
    env = {"HISTORIAN_RATE_LIMIT": "0", "HISTORIAN_LOG_FORMAT": "json", "GOOGLE_API_KEY": ""}
    folder = tmp_path_factory.mktemp("hosted") / "data"
    scale = {"gateway": 2, "chat-orchestrator": 2}
    with Stack(folder, fake_models.env | collector.env | env, scale=scale) as running:
        yield running


def whole_trace(collector, response, services):
    """Once these services have reported, and every span's parent has too."""

    def arrived():
        spans = collector.trace(response.headers["x-trace-id"])
        is_whole = {span.parent_id for span in spans} <= {"", *(span.id for span in spans)}
        return is_whole and services <= {span.service for span in spans} and spans

    return wait_for(arrived)


def log_lines(stack, name):
    text = (stack.data_dir / "logs" / f"{name}.log").read_text()
    return [json.loads(line) for line in text.splitlines()]


def test_a_turn_is_one_trace_from_the_request_to_the_model(hosted, fake_models, collector):
    client = hosted.account(provider="openai")
    with fake_models.script(embodied.sync(), LOOKUP, embodied.answer(), embodied.predict()) as s:
        forged = {"traceparent": f"00-{'a' * 32}-{'b' * 16}-00"}
        response = client.post("/api/ai/chat", json={"message": s.marker}, headers=forged)
        embodied.prediction(client, ok(response))

    trace_id = response.headers["x-trace-id"]
    wait_for(lambda: [span.name for span in collector.trace(trace_id)].count("model") == 4)
    spans = whole_trace(collector, response, set(service_packages()) - {"lab-extraction"})
    assert [span.name for span in spans if not span.parent_id] == ["POST /api/ai/chat"]
    assert [s.attributes["historian.tokens"] for s in spans if s.name == "model"] == [100] * 4
    assert trace_id != "a" * 32


def test_an_import_is_one_trace(hosted, collector):
    client = hosted.account()
    response = upload(client, export_of(lab("2024-03-01", result("LDL", 141))))
    finished(client, ok(response)["id"])
    spans = whole_trace(collector, response, {"gateway", "lab-extraction"})
    assert {"POST /api/imports", "bus.operational.imports"} <= {span.name for span in spans}


def test_a_waiting_turn_is_counted_and_keeps_its_own_trace(hosted, fake_models, collector):
    client, pause = hosted.account(provider="openai", embodiedMode=False), Pause()
    with (
        fake_models.script(Reply(["One", pause, "."]), Reply("Two.")) as script,
        streaming(client, script.marker) as first,
        streaming(client, "And then?", first.headers["x-conversation-id"]) as second,
    ):
        wait_for(lambda: collector.total("historian.queue.depth", kind="turn"))
        pause.release()
        assert well_formed(list(frames_of(second)))[-1]["data"]["content"] == "Two."
    for response in (first, second):
        spans = whole_trace(collector, response, {"gateway", "chat-orchestrator"})
        assert [span.name for span in spans].count("model") == 1


def test_metrics_count_latency_tokens_fallbacks_and_unsupported_claims(
    hosted, fake_models, collector
):
    client = hosted.account(provider="local", embodiedMode=False, agenticMode=False)
    add(client, lab("2024-03-01", result("LDL", 141)))
    with fake_models.script(*[Reply("Your LDL was 99 mg/dL.", tokens=70)] * 2) as script:
        ask(client, f"What was my LDL? {script.marker}")

    def counted():
        return (
            collector.total("historian.turn.duration", provider="local", status="complete"),
            collector.total("historian.model.duration", provider="local"),
            collector.total("historian.tokens", provider="local"),
            collector.total("historian.fallbacks", provider="local", reason="agentic_mode_off"),
            collector.total("historian.repairs", provider="local"),
            collector.total("historian.claims", provider="local", status="unsupported"),
        )

    wait_for(lambda: counted()[0] and counted()[-1])
    assert counted() == (1, 2, 140, 1, 1, 1)
    assert collector.total("http.server.request.duration", **{"http.route": "/api/ai/chat"})


def test_a_failure_is_logged_with_its_trace_and_nothing_holds_health_data(
    hosted, fake_models, collector
):
    client = hosted.account(provider="openai", model="quokka-1", embodiedMode=False)
    event = add(client, lab("2024-03-01", result("Quokka factor", 7), notes="quokka"))
    client.get("/api/events", params={"search": "quokka"})
    client.patch(f"/api/events/{event['id']}", json={"quokka": "quokka"})
    client.get("/api/quokka")
    steps = Reply(calls=[Call("quokka", {"name": "quokka"})]), Status(400, "No quokka.")
    with fake_models.script(*steps) as script:
        response = client.post("/api/ai/chat", json={"message": f"quokka {script.marker}"})

    spans = whole_trace(collector, response, {"gateway", "chat-orchestrator", "tool-executor"})
    assert "ProviderError" in [span.attributes.get("error.type") for span in spans]
    wait_for(lambda: collector.total("historian.turn.duration", status="failed"))
    lines = [line for name in ORCHESTRATORS for line in log_lines(hosted, name)]
    [line] = [line for line in lines if line.get("trace_id") == response.headers["x-trace-id"]]
    assert (line["level"], line["service"]) == ("WARNING", "chat-orchestrator")
    sent = b"".join(collector.bodies).lower()
    for private in ("quokka", client.email, client.token.lower(), client.user_id, event["id"]):
        assert private.encode() not in sent
    assert "quokka" not in hosted.logs().lower()


def test_status_lists_each_replica(hosted):
    done = historian("status", "--json", "--data-dir", hosted.data_dir)
    processes = json.loads(done.stdout)["processes"]
    assert [process["name"] for process in processes].count("chat-orchestrator") == 2
    assert len({process["pid"] for process in processes if process["healthy"]}) == 12


async def test_postgres_has_room_for_each_replicas_pool(hosted):
    connection = await asyncpg.connect(hosted.admin_database_url)
    assert await connection.fetchval("SHOW max_connections") == str(150 + 2 * 21)
    await connection.close()


def test_messages_sent_at_once_are_answered_one_at_a_time_in_their_order(hosted, fake_models):
    client = hosted.account(provider="openai", embodiedMode=False)
    with fake_models.script(Reply("Noted."), repeat=True) as script:
        conversation = ask(client, script.marker)["conversationId"]
        with ThreadPoolExecutor(5) as senders:
            list(senders.map(lambda n: ask(client, f"{script.marker} {n}", conversation), "abcde"))
    messages = ok(client.get(f"/api/conversations/{conversation}"))["messages"]
    asked = [message["content"] for message in messages if message["role"] == "user"]
    assert [message["role"] for message in messages] == ["user", "assistant"] * 6
    seen = [[text for role, text in r.messages if role == "user"] for r in script.requests]
    assert seen == [asked[: n + 1] for n in range(6)]


def test_a_rolling_restart_drops_no_turn(hosted, fake_models):
    client, restarted = hosted.account(provider="openai", embodiedMode=False), Event()
    script = fake_models.shared_script(Reply("Noted.", delay=0.3), marker="zqrolling")

    def keep_asking():
        streams = []
        while not restarted.is_set():
            streams.append(whole_stream(client, script.marker))
        return streams

    before = hosted.pids()
    with script, ThreadPoolExecutor(2) as askers:
        asking = [askers.submit(keep_asking) for _ in range(2)]
        try:
            done = historian(
                "restart", "gateway", "chat-orchestrator", "--data-dir", hosted.data_dir
            )
        finally:
            restarted.set()
        streams = [frames for each in asking for frames in each.result()]
    assert done.returncode == 0, done.stderr
    changed = {name for name, pid in hosted.pids().items() if pid != before[name]}
    assert changed == {*GATEWAYS, *ORCHESTRATORS}
    assert {frames[-1]["data"].get("content") for frames in streams} == {"Noted."}
    assert all(b["id"] == a["id"] + 1 for frames in streams for a, b in pairwise(frames))
    assert ok(client.get("/api/conversations"))["total"] == len(streams)


def test_a_replica_that_is_told_to_stop_ends_its_turn_first(hosted, fake_models):
    client, pause = hosted.account(provider="openai", embodiedMode=False), Pause()
    before = hosted.pids()
    with ExitStack() as held:
        script = held.enter_context(fake_models.script(Reply(["One", pause, " two."])))
        frames = frames_of(held.enter_context(streaming(client, script.marker)))
        seen = until(frames, "content_chunk")
        for name in (*GATEWAYS, *ORCHESTRATORS):
            hosted.kill(name, signal.SIGTERM)
        # The two that have no part in the turn are replaced while it goes on.
        wait_for(lambda: sum(pid != before[name] for name, pid in hosted.pids().items()) == 2)
        pause.release()
        seen = well_formed([*seen, *frames])
    assert seen[-1]["data"]["content"] == "One two."
    assert "content_reset" not in [frame["type"] for frame in seen]
    wait_for(lambda: all(hosted.pid(name) != before[name] for name in (*GATEWAYS, *ORCHESTRATORS)))


def test_scale_takes_several_services():
    wanted = {"gateway": 2, "tool-executor": 3, "memory": 1}
    assert read_scale(["gateway=2, tool-executor=3", "memory=1"]) == wanted


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("gateway", "a service and a count"),
        ("gateway=0", "from 1 to 16"),
        ("postgres=2", "no service named 'postgres'"),
        ("gateway=2,gateway=3", "two different counts"),
        ("memory=2", "HISTORIAN_QDRANT_URL"),
    ],
)
def test_a_bad_scale_names_its_fault(option, cause):
    with pytest.raises(HistorianError, match=cause):
        read_scale([option])
