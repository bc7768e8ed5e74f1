"""The body in Postgres."""

import asyncio
import datetime as dt
from uuid import uuid4

import pytest

from historian_contracts.body import BodyRequest, Stimulate, Stimulus, WatchBody
from historian_contracts.errors import HistorianError
from historian_physio import service
from historian_physio.arc import decode_arc
from historian_physio.constants import load_constants

FRIGHT = Stimulus(valence=-0.8, arousal=0.8, stress=0.9)


def fright(tenant):
    return Stimulate(tenant=tenant, turn_id=uuid4(), stimulus=FRIGHT, confidence=0.8)


def look(physio, tenant, **fields):
    return physio.snapshot(BodyRequest(tenant=tenant, **fields))


def adrenaline(reading):
    return reading.state.hormones["adrenaline"]


def turns(reading):
    return decode_arc(reading.arc).turns


def rows(admin, table, tenant):
    return admin.fetch(f"SELECT * FROM physio.{table} WHERE account_id = $1", tenant.account_id)


def shift(admin, tenant, **by):
    query = "UPDATE physio.bodies SET time = time + $2 WHERE account_id = $1"
    return admin.execute(query, tenant.account_id, dt.timedelta(**by))


async def test_looking_writes_nothing(physio, tenant, admin):
    assert (await look(physio, tenant)).state.vitals.heart_rate == pytest.approx(70, abs=0.01)
    assert await rows(admin, "bodies", tenant) == []
    await physio.run_gap(fright(tenant))
    before = await rows(admin, "bodies", tenant)
    await look(physio, tenant)
    await physio.watch(WatchBody(tenant=tenant))
    assert await rows(admin, "bodies", tenant) == before


async def test_another_replica_finds_the_body_and_lets_it_age(replica, tenant, admin):
    moved = await (await replica()).run_gap(fright(tenant))
    other = await replica()
    await shift(admin, tenant, seconds=-180)
    # One half-life later, half of the way back to the resting 0.1.
    assert adrenaline(await look(other, tenant)) == pytest.approx(
        (adrenaline(moved) + 0.1) / 2, abs=0.005
    )


async def test_a_redelivered_stimulus_moves_the_body_once(physio, tenant, admin):
    first = fright(tenant)
    reply = await physio.run_gap(first)
    assert await physio.run_gap(first) == reply
    for _ in range(3):
        await physio.run_gap(fright(tenant))
    before = await rows(admin, "bodies", tenant)
    assert await physio.run_gap(first) == reply
    assert await rows(admin, "bodies", tenant) == before
    assert turns(await look(physio, tenant)) == 4


async def test_two_replicas_lose_no_stimulus_and_repeat_none(replica, tenant, stack, tenant_of):
    one, two = await replica(), await replica()
    stimuli = [fright(tenant) for _ in range(6)]
    replies = await asyncio.gather(*(each.run_gap(s) for s in stimuli for each in (one, two)))
    assert replies[::2] == replies[1::2]
    assert sorted(map(turns, replies[::2])) == [1, 2, 3, 4, 5, 6]

    unhurried = await tenant_of(stack.account())
    for _ in stimuli:
        expected = await one.run_gap(fright(unhurried))
    assert adrenaline(max(replies, key=turns)) == pytest.approx(adrenaline(expected), abs=0.02)


async def test_only_the_latest_stimuli_are_kept(replica, tenant, admin, monkeypatch):
    few = load_constants().model_copy(update={"remembered_stimuli": 3})
    monkeypatch.setattr(service, "load_constants", lambda: few)
    physio, stimuli = await replica(), [fright(tenant) for _ in range(20)]
    for stimulus in stimuli:
        await physio.run_gap(stimulus)
    kept = {row["turn_id"] for row in await rows(admin, "stimuli", tenant)}
    assert kept == {stimulus.turn_id for stimulus in stimuli[-3:]}


async def test_quick_turns_never_put_the_body_ahead_of_the_clock(physio, tenant, admin):
    for _ in range(5):
        await physio.run_gap(fright(tenant))
    (row,) = await rows(admin, "bodies", tenant)
    assert row["time"] <= await admin.fetchval("SELECT clock_timestamp()")


async def test_the_body_lives_on_after_the_clock_steps_back(physio, tenant, admin):
    moved = await physio.run_gap(fright(tenant))
    await shift(admin, tenant, days=365)
    assert (await look(physio, tenant)).state.hormones == moved.state.hormones
    await shift(admin, tenant, hours=-1)
    later = await look(physio, tenant)
    assert adrenaline(later) == pytest.approx(0.1, abs=0.001)
    assert turns(later) == 1


async def test_one_persons_turn_leaves_anothers_body_alone(physio, tenant, stack, tenant_of):
    other, stimulus = await tenant_of(stack.account()), fright(tenant)
    await physio.run_gap(stimulus)
    assert turns(await look(physio, other)) == 0
    same_turn = Stimulate(tenant=other, turn_id=stimulus.turn_id, stimulus=Stimulus(), confidence=1)
    assert (await physio.run_gap(same_turn)).bio_impact == 0


async def test_each_account_on_a_record_has_its_own_body(physio, tenant, stack, tenant_of):
    guest = (await tenant_of(stack.account())).model_copy(update={"record_id": tenant.record_id})
    await physio.run_gap(fright(tenant))
    assert turns(await look(physio, guest)) == 0


async def test_the_body_is_deleted_with_the_account(physio, tenant, admin):
    await physio.run_gap(fright(tenant))
    await admin.execute("DELETE FROM accounts.accounts WHERE id = $1", tenant.account_id)
    assert await rows(admin, "bodies", tenant) == await rows(admin, "stimuli", tenant) == []


async def test_a_body_in_a_newer_format_is_not_overwritten(physio, tenant, admin):
    await physio.run_gap(fright(tenant))
    query = "UPDATE physio.bodies SET format = 2 WHERE account_id = $1"
    await admin.execute(query, tenant.account_id)
    with pytest.raises(HistorianError, match="newer"):
        await physio.run_gap(fright(tenant))
    assert [row["version"] for row in await rows(admin, "bodies", tenant)] == [1]


async def test_an_unknown_time_zone_does_not_fail_the_turn(physio, tenant):
    lost, utc = await look(physio, tenant, time_zone="Mars/Olympus"), await look(physio, tenant)
    assert lost.state.hormones == pytest.approx(utc.state.hormones, abs=0.001)
