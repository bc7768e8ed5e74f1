import json
import socket
from urllib.parse import urlsplit

import pytest

from tests.support.api import ask, events, lab, ok, refusal, result, upload

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("body", "status", "named"),
    [
        (b'{"type": "lab_result", ', 400, "not valid JSON"),
        (b"[]", 422, "JSON object"),
        (b"", 422, "JSON object"),
        (b"\xff\xfe\xfa", 400, "body"),
        (b"[" * 100_000, 400, "deeper than 64"),
        (b'{"type": "horoscope", "date": "2024-01-01"}', 422, "lab_result"),
        (b'{"type": "lab_result", "date": "03/04/2024"}', 422, "YYYY-MM-DD"),
        (b'{"type": "lab_result", "date": "2024-02-30"}', 422, "date"),
        (b'{"type": "lab_result", "date": 0}', 422, "YYYY-MM-DD"),
        (b'{"type": "lab_result", "date": "0024-01-01"}', 422, "1800"),
        (b'{"type": "lab_result", "date": "2024-01-01T10:00:00Z"}', 422, "no time"),
        (b'{"type": "lab_result", "date": "2024-01-01", "nots": "x"}', 422, "nots"),
        (b'{"type": "lab_result", "date": "2024-01-01", "notes": "\\u0000"}', 422, "NUL"),
        (b'{"type": "lab_result", "date": "2024-01-01", "notes": "\\ud800"}', 422, "notes"),
        (json.dumps(lab("2024-01-01", result("LDL", float("nan")))).encode(), 422, "finite"),
        (json.dumps(lab("2024-01-01", result("LDL", True))).encode(), 422, "biomarkers.0.value"),
        (
            json.dumps(lab("2024-01-01", result("LDL", 1), datePrecision="year")).encode(),
            422,
            "day",
        ),
        (json.dumps(lab("2024-01-01", notes="x" * 2**20)).encode(), 413, "limit of 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_event_is_refused_with_its_cause(client, body, status, named):
    assert named in refusal(client.post("/api/events", content=body, headers=JSON), status)
    assert events(client) == []


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ({"limit": 1001}, "limit"),
        ({"type": "metric"}, "type: there is no such field"),
        ({"page": 10**30}, "page"),
        ({"eventTypes": "labs"}, "lab_result"),
        ({"search": "\x00"}, "NUL"),
        ({"startDate": "2024-02-01", "endDate": "2024-01-01"}, "after"),
    ],
)
def test_a_bad_filter_is_refused_with_its_cause(client, query, named):
    assert named in refusal(client.get("/api/events", params=query), 422)


def test_a_body_with_no_declared_length_is_limited_too(client):
    body = (b" " * 65_536 for _ in range(17))
    assert "limit" in refusal(client.post("/api/events", content=body, headers=JSON), 413)


def test_an_oversized_upload_is_refused_before_it_is_sent(stack):
    address = urlsplit(stack.url)
    with socket.create_connection((address.hostname, address.port), timeout=10) as connection:
        connection.sendall(
            b"POST /api/imports HTTP/1.1\r\nHost: x\r\nContent-Length: 5000000000\r\n\r\n"
        )
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")


def test_an_upload_needs_a_file_with_something_in_it(client):
    assert "`file`" in refusal(client.post("/api/imports", json={}), 422)
    assert "empty" in refusal(upload(client, b""), 422)
    assert "dmy" in refusal(upload(client, b"{}", dateOrder="ymd"), 422)


def test_a_message_past_the_limit_is_refused_and_never_cut(stack):
    client = stack.account(provider="builtin")
    too_long = client.post("/api/ai/chat", json={"message": "a " * 4_000 + "?"})
    assert "8000" in refusal(too_long, 422)
    assert "blank" in refusal(client.post("/api/ai/chat", json={"message": " "}), 422)
    assert ok(client.get("/api/conversations"))["total"] == 0
    assert ask(client, "a " * 4_000)["content"]


def test_an_unknown_route_or_id_is_a_404_in_our_shape(client):
    assert "route" in refusal(client.get("/api/nothing"), 404)
    assert "event" in refusal(client.get("/api/events/not-an-id"), 404)
