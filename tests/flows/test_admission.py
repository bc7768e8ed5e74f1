"""A gateway with tight bounds, behind a proxy at 127.0.0.2."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse
from itertools import count
from uuid import uuid4

import httpx
import pytest

from tests.archive.database import sql
from tests.support.api import SSE, export_of, ok, refusal, streaming, upload
from tests.support.fake_models import Pause, Reply
from tests.support.lone_gateway import lone_gateway
from tests.support.stack import PASSWORD, PLAIN_HTTP, wait_for

PROXY = "127.0.0.2"
_visitors = (f"192.0.2.{n}" for n in count(1))


@pytest.fixture(scope="module")
def gateway(stack):
    bounds = {
        "RATE_LIMIT": 30,
        "TRUSTED_PROXIES": f"{PROXY}, 10.0.0.0/8",
        "SIGNIN_LIMIT": 12,
        "ACCOUNT_TURNS": 2,
        "ACCOUNT_STREAMS": 3,
        "ACCOUNT_UPLOADS": 1,
        "ACCOUNT_IMPORTS": 3,
        "MAX_REQUESTS": 16,
        "MAX_STREAMS": 4,
        "MAX_UPLOADS": 2,
        "STALL_SECONDS": 3,
        "TURN_BACKLOG": 20,
        "IMPORT_BACKLOG": 20,
    }
    with lone_gateway(stack, {f"HISTORIAN_{k}": str(v) for k, v in bounds.items()}) as url:
        yield httpx.URL(url)


@pytest.fixture
def closing():
    with ExitStack() as opened:
        yield opened.enter_context


@pytest.fixture
def person(stack, gateway):
    def signed_in(**settings):
        client = stack.account(**{"provider": "builtin", "embodiedMode": False} | settings)
        client.base_url = gateway
        return client

    return signed_in


@pytest.fixture
def visitor(gateway, closing):
    def through_the_proxy(address=None, via=PROXY):
        transport = httpx.HTTPTransport(local_address=via, **PLAIN_HTTP)
        headers = {"X-Forwarded-For": address or next(_visitors)}
        return closing(httpx.Client(base_url=gateway, transport=transport, headers=headers))

    return through_the_proxy


@pytest.fixture
def begun(gateway, closing):
    def without_its_body(path, *headers):
        """A POST that the gateway has taken in, since it has asked for the body."""
        connection = closing(socket.create_connection((gateway.host, gateway.port), 30, (PROXY, 0)))
        usual = "Host: x", "Content-Length: 9000", "Expect: 100-continue"
        connection.sendall(
            "\r\n".join([f"POST {path} HTTP/1.1", *usual, *headers, "\r\n"]).encode()
        )
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        return connection

    return without_its_body


@contextmanager
def waiting_jobs(stack, kind, number, account_id):
    """Leased, so that no worker takes them."""
    lane = uuid4()
    insert = """INSERT INTO work.outbox (id, kind, record_id, account_id, lane, leased_until)
        SELECT gen_random_uuid(), $1, $2, $3, $2, 'infinity' FROM generate_series(1, $4)"""
    sql(stack, insert, kind, lane, account_id, number)
    try:
        yield
    finally:
        sql(stack, "DELETE FROM work.outbox WHERE lane = $1", lane)


def told_to_wait(response, status):
    assert int(response.headers.get("retry-after", 0)) > 0, (response.status_code, response.read())
    response.read()
    return refusal(response, status)


def knock(client, path="/api/auth/login", **headers):
    return client.post(path, json={}, headers=headers).status_code


def sign_in(client, email, password="a wrong guess"):
    return client.post("/api/auth/login", json={"email": email, "password": password})


def uploading(begun, client):
    form = "Content-Type: multipart/form-data; boundary=b"
    return begun("/api/imports", f"Authorization: Bearer {client.token}", form)


def test_every_post_under_auth_counts_against_the_senders_address(visitor):
    one, paths = visitor(), ["login", "register", "session/login", "a-later-route"] * 3
    assert 429 not in {knock(one, f"/api/auth/{path}") for path in paths}
    over = one.post("/api/auth/register", json={}, headers={"Authorization": "Bearer made-up"})
    assert "12 requests to sign in or register from one address" in told_to_wait(over, 429)
    assert knock(one, "/api/auth/logout") == 401
    assert knock(visitor()) == 422


def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(visitor):
    direct = visitor(via="127.0.0.3")
    forged = [knock(direct, **{"X-Forwarded-For": f"198.51.100.{n}"}) for n in range(13)]
    # Two proxies each added the address that they saw, after the one that the client made up.
    chains = [f"198.51.100.{n}, 203.0.113.9, 10.1.2.3" for n in range(13)]
    proxy = visitor()
    chained = [knock(proxy, **{"X-Forwarded-For": chain}) for chain in chains]
    assert forged == chained == [422] * 12 + [429]


def test_an_ipv6_network_counts_as_one_address(visitor):
    proxy = visitor()
    knocks = [knock(proxy, **{"X-Forwarded-For": f"2001:db8:0:1::{n}"}) for n in range(13)]
    assert knocks == [422] * 12 + [429]
    assert knock(visitor("2001:db8:0:2::1")) == 422


def test_behind_tls_the_cookie_is_secure_and_other_sites_are_refused(person, visitor):
    owner, proxy = person(), visitor()
    given = {"email": owner.email, "password": PASSWORD}
    proxy.headers.update({"Host": "health.example", "X-Forwarded-Proto": "https"})
    link = ok(proxy.post("/api/auth/link", headers={"Authorization": f"Bearer {owner.token}"}))
    assert link["url"].startswith("https://health.example/")
    assert "; Secure" in proxy.get(httpx.URL(link["url"]).raw_path.decode()).headers["set-cookie"]
    path = "/api/auth/session/login"
    own = proxy.post(path, json=given, headers={"Origin": "https://health.example"})
    assert "; Secure" in own.headers["set-cookie"]
    refusal(proxy.post(path, json=given, headers={"Origin": "https://other.example"}), 403)
    forged = ok(owner.post("/api/auth/link", headers={"X-Forwarded-Proto": "https"}))
    assert forged["url"].startswith("http://")


def test_a_strangers_guesses_do_not_lock_the_owner_out(person, visitor):
    email, home, stranger = person().email, visitor(), visitor()
    assert [sign_in(stranger, email).status_code for _ in range(12)] == [401] * 10 + [429] * 2
    ok(sign_in(home, email, PASSWORD))
    crowd = [sign_in(each, email) for each in (visitor(), visitor()) for _ in range(10)]
    assert [response.status_code for response in crowd] == [401] * 19 + [429]
    assert "from new addresses" in told_to_wait(sign_in(visitor(), email, PASSWORD), 429)
    ok(sign_in(home, email, PASSWORD))


def test_turns_sent_at_once_can_not_pass_the_accounts_pending_limit(stack, person, fake_models):
    client, pause = person(provider="openai"), Pause()
    with fake_models.script(*[Reply(["One", pause, "."])] * 2) as script, ExitStack() as opened:

        def send(_):
            return opened.enter_context(streaming(client, script.marker))

        with ThreadPoolExecutor(3) as threads:
            *taken, over = sorted(threads.map(send, range(3)), key=lambda sent: sent.status_code)
        assert "2 unanswered questions" in told_to_wait(over, 429)
        assert ok(client.get("/api/conversations"))["total"] == 2
        pause.release()
        assert all(b'"type":"complete"' in response.read() for response in taken)
    ok(client.post("/api/ai/chat", json={"message": "Hi", "settings": {"provider": "builtin"}}))


def test_streams_are_bounded_for_an_account_and_for_a_gateway(person):
    one, other = person(), person()
    with ExitStack() as opened:

        def watch(client):
            return opened.enter_context(client.stream("GET", "/api/state", headers=SSE))

        first, *rest = (watch(one) for _ in range(3))
        assert "open streams is 3" in told_to_wait(watch(one), 429)
        assert "open streams is 3" in told_to_wait(
            one.post("/api/ai/chat", json={"message": "Hi"}), 429
        )
        assert {each.status_code for each in (first, *rest, watch(other))} == {200}
        assert "too many open streams" in told_to_wait(watch(other), 503)
        ok(one.get("/api/state"))
        first.close()
        wait_for(lambda: watch(one).is_success)
    wait_for(lambda: one.post("/api/ai/chat", json={"message": "Hi"}).is_success)


def test_a_full_backlog_refuses_a_turn_unstored_and_still_warns_of_an_emergency(stack, person):
    client, urgent = person(), {"message": "I have crushing chest pain right now"}
    with waiting_jobs(stack, "turn", 20, uuid4()):
        # A turn of no conversation is refused either way, so none is stored while the count is old.
        lost = {"message": "Hi", "conversationId": str(uuid4())}
        wait_for(lambda: client.post("/api/ai/chat", json=lost).status_code == 503)
        said = told_to_wait(client.post("/api/ai/chat", json=urgent), 503)
    assert ok(client.get("/api/conversations"))["total"] == 0
    advice = wait_for(lambda: client.post("/api/ai/chat", json=urgent).json().get("content"))
    first, _, reason = said.rpartition("\n\n")
    assert first
    assert advice.startswith(first)
    assert "too many questions waiting" in reason


def test_a_full_backlog_or_a_full_share_of_it_refuses_a_file_unstored(stack, person):
    hoarder, other = person(), person()
    with waiting_jobs(stack, "import", 20, hoarder.user_id):
        assert "3 files waiting" in told_to_wait(upload(hoarder, export_of()), 429)
        assert "too many files waiting" in told_to_wait(upload(other, export_of()), 503)
        told_to_wait(other.post("/api/lab-uploads", files={"file": b"%PDF"}), 503)
    assert ok(other.get("/api/usage"))["storage"]["usedBytes"] == 0
    wait_for(lambda: upload(other, export_of()).is_success)


def test_uploads_at_once_are_bounded_and_a_stalled_one_gives_way(person, begun):
    one, two, three = person(), person(), person()
    stalled = uploading(begun, one)
    assert "limit for uploads is 1 at once" in told_to_wait(upload(one, export_of()), 429)
    uploading(begun, two)
    assert "too many uploads" in told_to_wait(upload(three, export_of()), 503)
    response = HTTPResponse(stalled)
    response.begin()
    assert (response.status, b"too_slow" in response.read()) == (408, True)
    assert ok(one.get("/api/imports"))["data"] == []
    wait_for(lambda: upload(one, export_of()).is_success)


def test_requests_in_flight_are_bounded_and_one_address_gets_half(visitor, begun):
    greedy, other = visitor("203.0.113.1"), visitor()
    held = [begun("/api/events", "X-Forwarded-For: 203.0.113.1") for _ in range(8)]
    assert "8 requests at once" in told_to_wait(greedy.get("/api/auth/signup"), 429)
    held += [begun("/api/events", "X-Forwarded-For: 203.0.113.2") for _ in range(8)]
    assert "too many requests" in told_to_wait(other.get("/api/auth/signup"), 503)
    ok(other.get("/healthz"))
    for connection in held:
        connection.close()
    wait_for(lambda: greedy.get("/api/auth/signup").is_success)
