"""`GET /api/state` on the running system."""

import datetime as dt
import signal
from itertools import islice, pairwise
from uuid import uuid4

import nats
import pytest

from historian_bus import subjects
from historian_contracts.body import BodyReading, Stimulate, Stimulus
from historian_physio.arc import decode_arc
from historian_physio.emotive_hash import decode_hash
from tests.support.api import SSE, frames_of, ok, refusal, until

FRIGHT = Stimulus(valence=-0.8, arousal=0.8, stress=0.9)
FIELDS = {"hormones", "vitals", "matrix", "qualia", "color", "emotiveHash", "notice"}


@pytest.fixture
async def bus(stack):
    connection = await nats.connect(stack.nats_url)
    yield connection
    await connection.close()


@pytest.fixture
def frighten(bus, tenant):
    async def send(turn_id=None):
        asked = Stimulate(tenant=tenant, turn_id=turn_id or uuid4(), stimulus=FRIGHT, confidence=1)
        reply = await bus.request(subjects.STIMULUS, asked.model_dump_json().encode(), 10)
        return BodyReading.model_validate_json(reply.data)

    return send


def watching(client):
    return client.stream("GET", "/api/state", headers=SSE)


def test_a_new_body_is_at_rest_and_says_whose_it_is(client):
    state = ok(client.get("/api/state"))
    assert set(state) == FIELDS | {"arc"}
    assert "simulated" in state["notice"]
    assert "not your health data" in state["notice"]
    assert len(state["hormones"]) == len(state["matrix"]) == 9
    assert (state["vitals"]["heartRate"], state["vitals"]["breathingRate"]) == (70, 14)
    assert decode_hash(state["emotiveHash"]).resonance_index == 0
    assert decode_arc(state["arc"]).turns == 0


def test_the_state_needs_a_token(stack):
    refusal(stack.anonymous().get("/api/state"), 401)
    refusal(stack.anonymous().get("/api/state", headers=SSE), 401)


def test_the_day_is_the_profiles(client):
    def melatonin_at(local_hour):
        ahead = (local_hour - dt.datetime.now(dt.UTC).hour + 12) % 24 - 12
        # These names have the sign reversed.
        ok(client.put("/api/profile", json={"timeZone": f"Etc/GMT{-ahead:+}"}))
        return ok(client.get("/api/state"))["hormones"]["melatonin"]

    assert melatonin_at(3) > 5 * melatonin_at(15)


async def test_a_turn_shows_at_once_and_the_body_lives_on(client, frighten):
    moved = (await frighten()).state
    first, second = (ok(client.get("/api/state"))["hormones"]["adrenaline"] for _ in range(2))
    assert 0.25 < second <= first <= moved.hormones["adrenaline"]
    assert second < moved.hormones["adrenaline"]


async def test_the_stream_gives_every_tick_and_shows_a_turn(client, frighten):
    with watching(client) as response:
        assert response.headers["content-type"] == "text/event-stream"
        assert response.headers["cache-control"] == "no-cache"
        assert response.headers["connection"] == "keep-alive"
        assert response.headers["x-accel-buffering"] == "no"
        frames = frames_of(response)
        calm = list(islice(frames, 3))
        await frighten()
        next(frame for frame in frames if frame["data"]["matrix"]["stress"] > 0.55)
        after = list(islice(frames, 40))[10:]
    assert [(frame["id"], frame["type"]) for frame in calm] == [(n, "state") for n in (1, 2, 3)]
    assert set(calm[0]["data"]) == FIELDS
    assert calm[0]["data"]["matrix"]["stress"] < 0.3
    excess = [frame["data"]["hormones"]["adrenaline"] - 0.1 for frame in after]
    # By adrenaline's half-life of 180 s, how many thirtieths of a second lie between frames.
    ticks = [round((a - b) / a * 180 / 0.693 * 30) for a, b in pairwise(excess)]
    assert min(ticks) == sorted(ticks)[len(ticks) // 2] == 1


async def test_a_watcher_who_leaves_is_no_longer_fetched_for(stack, client, bus):
    with watching(client) as response:
        next(frames_of(response))
    # Another watcher's frames measure the time that the first had in which to stop.
    with watching(stack.account()) as response:
        frames = frames_of(response)
        list(islice(frames, 15))
        asked = await bus.subscribe(subjects.WATCH_BODY)
        await bus.flush()
        list(islice(frames, 30))
    heard = [(await asked.next_msg(10)).data.decode() for _ in range(3)]
    assert not any(client.user_id in message for message in heard)


def test_the_stream_ends_when_its_token_is_revoked(client):
    with watching(client) as response:
        frames = frames_of(response)
        next(frames)
        ok(client.post("/api/auth/logout"))
        assert until(frames, "error")[-1]["data"]["code"] == "unauthorized"
        assert list(frames) == []


async def test_an_outage_is_named_and_the_body_survives_it(stack, client, frighten):
    turn_id = uuid4()
    moved = await frighten(turn_id)
    # Paused, so that the supervisor does not end the outage before it has been seen.
    with watching(client) as response:
        frames = frames_of(response)
        next(frames)
        stack.process.send_signal(signal.SIGSTOP)
        try:
            stack.kill("physio-core", signal.SIGTERM)
            assert "physio-core" in until(frames, "error")[-1]["data"]["message"]
            assert list(frames) == []
            assert "physio-core" in refusal(client.get("/api/state"), 503)
            assert "physio-core" in refusal(client.get("/api/state", headers=SSE), 503)
        finally:
            stack.process.send_signal(signal.SIGCONT)
    stack.wait_ready()
    assert await frighten(turn_id) == moved
    state = ok(client.get("/api/state"))
    assert decode_arc(state["arc"]).turns == 1
    assert 0.25 < state["hormones"]["adrenaline"] < moved.state.hormones["adrenaline"]
