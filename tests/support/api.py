"""Shorthand for driving the HTTP API."""

import json

from tests.support.stack import wait_for

SSE = {"Accept": "text/event-stream"}


def ok(response):
    assert response.is_success, f"{response.status_code}: {response.text}"
    return response.json() if response.content else None


def refusal(response, status):
    assert response.status_code == status, response.text
    assert response.json()["code"]
    return response.json()["error"]


def result(name, value, unit="mg/dL", **fields):
    return {"name": name, "value": value, "unit": unit, **fields}


def lab(date, *biomarkers, **fields):
    return {"type": "lab_result", "date": date, "biomarkers": list(biomarkers), **fields}


def medication(name, start, **fields):
    return {"type": "medication", "medicationName": name, "startDate": start, **fields}


def add(client, event):
    return ok(client.post("/api/events", json=event))


def events(client, **query):
    return ok(client.get("/api/events", params={"includePrivate": True, "limit": 1000} | query))[
        "data"
    ]


def history(client, name, **query):
    return ok(client.get("/api/biomarkers/history", params={"name": name, **query}))


def values(client, name, **query):
    return [point["value"] for point in history(client, name, **query)["points"]]


def export_of(*drafts, **fields):
    return {"exportedAt": "2025-01-01T00:00:00Z", "version": "1.0", "events": drafts, **fields}


def upload(client, content, **options):
    body = content if isinstance(content, bytes) else json.dumps(content).encode()
    return client.post("/api/imports", files={"file": ("record.json", body)}, data=options)


def finished(client, import_id):
    def ended():
        job = ok(client.get(f"/api/imports/{import_id}"))
        return job if job["status"] not in ("pending", "processing") else None

    return wait_for(ended)


def import_file(client, content, **options):
    return finished(client, ok(upload(client, content, **options))["id"])


def ask(client, message, conversation=None):
    return ok(
        client.post("/api/ai/chat", json={"message": message, "conversationId": conversation})
    )


def streaming(client, message, conversation=None):
    body = {"message": message, "conversationId": conversation}
    return client.stream("POST", "/api/ai/chat", json=body, headers=SSE)


def frames_of(response):
    """Each frame as {"id", "type", "data"}, held to the exact wire format."""
    assert response.status_code == 200
    waiting = ""
    for text in response.iter_text():
        *blocks, waiting = (waiting + text).split("\n\n")
        for block in blocks:
            if not block.startswith(":"):
                number, data = block.splitlines()
                frame = json.loads(data.removeprefix("data: "))
                yield {"id": int(number.removeprefix("id: ")), **frame}
    assert not waiting


def until(frames, kind):
    seen = []
    for frame in frames:
        seen.append(frame)
        if frame["type"] == kind:
            return seen
    raise AssertionError(f"The stream ended with no {kind}: {seen}")


def whole_stream(client, message, conversation=None):
    with streaming(client, message, conversation) as response:
        return well_formed(list(frames_of(response)))


def resumed(client, turn_id, after=0):
    headers = {"Last-Event-ID": str(after)}
    with client.stream("GET", f"/api/ai/turns/{turn_id}/events", headers=headers) as response:
        return list(frames_of(response))


def well_formed(frames):
    ids = [frame["id"] for frame in frames]
    assert ids == sorted(set(ids))
    assert [f for f in frames if f["type"] in ("complete", "error")] == [frames[-1]]
    return frames


def shown_text(frames):
    text = ""
    for frame in frames:
        if frame["type"] == "content_reset":
            text = ""
        elif frame["type"] == "content_chunk":
            text += frame["data"]["content"]
    return text
