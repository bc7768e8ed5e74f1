"""Between an episode's row and its line."""

import datetime as dt
import json
import re
from typing import Any

import asyncpg
import orjson

from historian_episodes.chain import Line

LINEAGE = "event_ids, episode_ids, saw_private"
CONTENT = f"content, occurred_at, conversation_id, {LINEAGE}"
WHOLE = f"id, position, previous_hash, hash, digest, {CONTENT}"

_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def each_of(table: str, columns: str, ids: str = "$1::uuid[]") -> str:
    """A FROM clause with one index look-up for each id.

    While statistics lag, the plan for `id = ANY(...)` reads all of the tenant's rows.
    """
    return (
        f"unnest({ids}) AS wanted,"
        f" LATERAL (SELECT {columns} FROM msp.{table} WHERE id = wanted LIMIT 1) AS found"
    )


def to_text(value: Line) -> str:
    """JSON that Postgres can store: a NUL is escaped, and half a character becomes U+FFFD."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)
    return _HALF_CHARACTER.sub("\ufffd", text)


def from_text(text: str) -> Line:
    """What is not an object still makes a line, which then fails verification."""
    try:
        value = orjson.loads(text)
    except ValueError:
        value = None
    return value if isinstance(value, dict) else {"unreadable": text}


def episode_of(row: asyncpg.Record) -> Line:
    episode: Line = {"id": None} | from_text(row["content"]) | {"id": str(row["id"])}
    # Reads sort and select by these copies, so one that differs must spoil the hash.
    copies = (row["occurred_at"], row["conversation_id"] and str(row["conversation_id"]))
    if copies != (_time(episode.get("occurredAt")), episode.get("conversationId")):
        episode["filedUnder"] = list(map(str, copies))
    episode["lineage"] = {
        "eventIds": list(map(str, row["event_ids"])),
        "episodeIds": list(map(str, row["episode_ids"])),
        "sawPrivate": row["saw_private"],
    }
    return episode


def line_of(row: asyncpg.Record) -> Line:
    line: Line = {"id": str(row["id"])} if row["content"] is None else episode_of(row)
    if row["digest"] is not None:
        line |= {"forgotten": True, "digest": row["digest"]}
    elif "forgotten" in line:
        # Only the column makes a tombstone.
        line["forgotten"] = False
    place = {"position": row["position"], "previousHash": row["previous_hash"], "hash": row["hash"]}
    return line | place


def _time(written: Any) -> dt.datetime | None:
    try:
        return dt.datetime.fromisoformat(written).astimezone(dt.UTC)
    except (TypeError, ValueError, OverflowError):
        return None
