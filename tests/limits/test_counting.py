import asyncio
import datetime as dt
from contextlib import ExitStack, aclosing
from ipaddress import ip_address, ip_network
from uuid import uuid4

import pytest
from starlette.requests import HTTPConnection

from historian_cli.local.doctor import check_variables
from historian_contracts.errors import HistorianError
from historian_contracts.proxies import trusted_networks
from historian_gateway.accounts import passwords
from historian_gateway.admission.minutes import Minutes
from historian_gateway.admission.seats import Seats
from historian_gateway.client_address import client_address
from historian_gateway.rate_limits import Rate, RateLimits
from historian_models.quotas import Quotas


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:DB8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        ("fe80::1%eth0", "fe80::/64"),
        ("<script>", "unknown"),
    ],
)
def test_an_address_has_one_spelling(host, address):
    assert client_address(HTTPConnection({"type": "http", "client": (host, 1)})) == address


@pytest.mark.parametrize(
    ("setting", "trusted"),
    [
        ("", {"127.0.0.1", "::1"}),
        ("none", set()),
        ("10.0.0.0/8,fd00::/8", {"10.1.2.3", "::ffff:10.1.2.3", "fd00::1"}),
    ],
)
def test_only_the_named_proxies_are_trusted(setting, trusted):
    networks = [ip_network(each) for each in trusted_networks(setting)]
    hosts = "127.0.0.1", "::1", "10.1.2.3", "::ffff:10.1.2.3", "fd00::1", "192.0.2.7"
    assert {host for host in hosts if any(ip_address(host) in n for n in networks)} == trusted


@pytest.mark.parametrize("entry", ["*", "proxy.example", "10.0.0.1/8", "10.0.0.0/33", "0.0.0.0/0"])
def test_the_doctor_names_a_proxy_that_is_no_address_or_is_everyone(entry):
    (finding,) = check_variables({"HISTORIAN_TRUSTED_PROXIES": f"192.0.2.7, {entry}"})
    assert finding.text.startswith(f"HISTORIAN_TRUSTED_PROXIES holds {entry!r}")


def test_a_count_is_forgotten_a_minute_after_it_began():
    minutes = Minutes(iter([0, 10, 59.5, 60, 61]).__next__)
    assert [minutes.count(key) for key in "abaab"] == [(1, 60), (1, 60), (2, 1), (1, 60), (2, 9)]


@pytest.mark.parametrize(
    ("today", "month", "lifts", "seconds"),
    [(10, 99, "31 December 2025", 3600), (10, 100, "1 January 2026", 25 * 3600)],
)
def test_a_token_limit_says_when_it_lifts(today, month, lifts, seconds):
    quotas = Quotas(are_on=True, daily_tokens=10, monthly_tokens=100)
    refusal = quotas.refusal(today, month, dt.datetime(2025, 12, 30, 23, tzinfo=dt.UTC))
    assert (f"lifts on {lifts} at 00:00 UTC" in refusal.message, refusal.retry_after) == (
        True,
        seconds,
    )
    assert quotas.refusal(9, 99) is None


def test_a_rate_limit_of_zero_turns_every_quota_off(monkeypatch):
    monkeypatch.setenv("HISTORIAN_RATE_LIMIT", "0")
    monkeypatch.setenv("HISTORIAN_DAILY_TOKENS", "1")
    quotas = Quotas.from_environment()
    assert (quotas.refusal(10**12, 10**12), quotas.storage_bytes(own_mb=1)) == (None, None)


async def test_passwords_past_the_queue_are_refused_at_once():
    queued = [asyncio.create_task(passwords.matches("guess", None)) for _ in range(100)]
    await asyncio.sleep(0)
    with pytest.raises(HistorianError) as over:
        await passwords.hashed("one more")
    for task in queued:
        task.cancel()
    await asyncio.wait(queued)
    assert (over.value.status, over.value.retry_after) == (503, 2)
    assert not await passwords.matches("guess", "$argon2id$v=19$m=8,t=1,p=1$c2FsdHNhbHQ$aGFzaA")


@pytest.fixture
async def replicas(stack):
    one, other = (RateLimits(stack.redis_url, enabled=True) for _ in range(2))
    async with aclosing(one), aclosing(other):
        yield one, other


async def is_seated(seats, until, who):
    try:
        await seats.take(until, "open streams", who, 2)
    except HistorianError:
        return False
    return True


async def test_replicas_share_an_accounts_seats_and_a_killed_ones_lapse(replicas):
    living, killed = (Seats(limits, lease_seconds=1) for limits in replicas)
    who, never_closed = uuid4().hex, ExitStack()
    async with living.kept(), asyncio.timeout(60):
        # The second replica renews nothing and frees nothing.
        assert await is_seated(living, never_closed, who)
        assert await is_seated(killed, never_closed, who)
        assert not await is_seated(living, never_closed, who)
        with ExitStack() as stream:
            has_lapsed = False
            while not has_lapsed:
                await asyncio.sleep(0.1)
                has_lapsed = await is_seated(living, stream, who)
            # The first seat is older than the one that lapsed, and was renewed.
            assert not await is_seated(killed, never_closed, who)
    assert await is_seated(killed, never_closed, who)


async def test_replicas_share_a_rate(replicas):
    (one, other), rate = replicas, Rate("turns", uuid4().hex, 2)
    await one.spend(rate.actions, rate.who, 2)
    await Seats(other).take(ExitStack(), "open streams", rate.who, 9, rate)
    with pytest.raises(HistorianError, match="2 turns a minute"):
        await Seats(other).take(ExitStack(), "open streams", rate.who, 9, rate)
    with pytest.raises(HistorianError, match="2 turns a minute"):
        await one.spend(rate.actions, rate.who, 2)


async def test_a_rate_and_a_seat_of_one_name_are_both_shared(replicas):
    (one, other), who = replicas, uuid4().hex
    await one.spend("uploads", who, 1)
    await Seats(one).take(ExitStack(), "uploads", who, 1)
    with pytest.raises(HistorianError, match="1 at once"):
        await Seats(other).take(ExitStack(), "uploads", who, 1)
    with pytest.raises(HistorianError, match="1 uploads a minute"):
        await other.spend("uploads", who, 1)
