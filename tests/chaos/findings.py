"""What the system holds afterwards, read through its API."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field

import asyncpg

from tests.chaos.journal import MARK
from tests.support.api import ok
from tests.support.stack import wait_for

_WORD = re.compile(rf"{MARK}[a-z]+")


@dataclass
class Findings:
    # Each copy's state, by (kind, word, account).
    copies: dict = field(default_factory=lambda: defaultdict(list))
    # Each is its messages, as the API gives them.
    conversations: list = field(default_factory=list)
    # The turn's id of each episode that has one.
    archived_turns: list = field(default_factory=list)
    verifications: list = field(default_factory=list)
    # Episodes that a search for their word did not find.
    unrecalled: list = field(default_factory=list)
    outbox: list = field(default_factory=list)
    logs: str = ""


def word_in(text):
    return found.group() if (found := _WORD.search(text)) else None


def gather(stack, people):
    found = Findings()
    with suppress(TimeoutError):
        wait_for(lambda: not asyncio.run(_outbox(stack)))
    found.outbox = asyncio.run(_outbox(stack))
    for person in people:
        for kind, text, state in _held(person.client, found):
            if word := word_in(text):
                found.copies[kind, word, person.number].append(state)
    found.logs = stack.logs() + stack.output()
    return found


async def _outbox(stack):
    admin = await asyncpg.connect(stack.admin_database_url)
    try:
        return [dict(row) for row in await admin.fetch("SELECT kind, attempt FROM work.outbox")]
    finally:
        await admin.close()


def _held(client, found):
    yield from _record(client)
    yield from _uploads(client)
    yield from _messages(client, found)
    yield from _notes(client, found)


def _listed(client, path, limit=100):
    rows = []
    while len(rows) % limit == 0:
        page = ok(client.get(path, params={"limit": limit, "page": len(rows) // limit + 1}))["data"]
        if not page:
            break
        rows += page
    return rows


def _record(client):
    imported = defaultdict(list)
    for event in _listed(client, "/api/events"):
        if event["origin"]["kind"] == "manual":
            yield "event", event["title"], event["notes"]
        else:
            imported[event["title"]].append(event["notes"])
    for job in _listed(client, "/api/imports"):
        word = word_in(job["fileName"])
        yield "import", word, (job["status"], sorted(imported.pop(word, [])))
    for word, parts in imported.items():
        yield "import", word, ("events with no import", parts)


def _uploads(client):
    for upload in _listed(client, "/api/lab-uploads"):
        path = f"/api/lab-uploads/{upload['id']}"
        rows = (ok(client.get(path))["result"] or {}).get("biomarkers", [])
        state = upload["status"], [row["value"] for row in rows], client.get(f"{path}/file").content
        yield "upload", upload["fileName"], state


def _messages(client, found):
    for conversation in _listed(client, "/api/conversations"):
        messages = ok(client.get(f"/api/conversations/{conversation['id']}"))["messages"]
        found.conversations.append(messages)
        yield from (
            ("message", m["content"], m["content"]) for m in messages if m["role"] == "user"
        )


def _notes(client, found):
    found.verifications.append(ok(client.get("/api/memory/verify")))
    for episode in _listed(client, "/api/memory/episodes"):
        text = episode["userText"]
        if episode["contextId"]:
            found.archived_turns.append(episode["contextId"])
        else:
            yield "note", text, text
            if episode["id"] not in _recalled(client, word_in(text)):
                found.unrecalled.append(word_in(text))


def _recalled(client, word):
    def search():
        recall = ok(client.get("/api/memory/search", params={"q": word}))
        return recall["complete"] and recall

    return [hit["id"] for hit in wait_for(search)["data"]]
