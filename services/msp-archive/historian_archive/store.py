"""The archive's SQL. No query of an append reads more rows as the chain grows."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

import asyncpg

from historian_contracts.messages import Job
from historian_database.pool import Connection
from historian_episodes import rows
from historian_episodes.chain import Line

_IN_COLUMNS = ("id", "lineage", "position", "previousHash", "hash")


@dataclass(frozen=True)
class Waiting:
    drafts: Sequence[asyncpg.Record]
    # Forgotten, and not yet in the head.
    forgotten: Sequence[UUID]
    # The position and hash of the last stored episode.
    last: tuple[int, str] | None


async def waiting(connection: Connection, after: int, limit: int) -> Waiting:
    found = await connection.fetch(
        f"""SELECT draft.*, last.position, last.hash, unsigned
            FROM (SELECT ARRAY(SELECT id FROM msp.forgotten WHERE number IS NULL) AS unsigned
                  OFFSET 0) AS once
            LEFT JOIN (SELECT position, hash FROM msp.episodes WHERE position > 0
                       ORDER BY position DESC LIMIT 1) AS last ON true
            LEFT JOIN (SELECT id, place, {rows.CONTENT},
                         coalesce((SELECT true FROM msp.episodes WHERE id = p.id),
                                  (SELECT true FROM msp.forgotten WHERE id = p.id)) AS is_known
                       FROM msp.pending p WHERE place > 0 AND place > $1
                       ORDER BY place LIMIT $2) AS draft ON true
            ORDER BY place""",
        after,
        limit,
    )
    first = found[0]
    last = (first["position"], first["hash"]) if first["position"] else None
    return Waiting(found if first["id"] else [], first["unsigned"], last)


async def number_forgotten(connection: Connection, ids: Sequence[UUID], after: int) -> None:
    await connection.executemany(
        "UPDATE msp.forgotten SET number = $2 WHERE id = $1",
        [(episode_id, number) for number, episode_id in enumerate(ids, after + 1)],
    )


async def append(
    connection: Connection, lines: Sequence[Line], known: Sequence[UUID], revision: int, head: Line
) -> None:
    """Moves each line's draft into the chain, drops the `known` drafts, and stores the head."""
    if known:
        await connection.executemany(
            "DELETE FROM msp.pending WHERE id = $1", [(episode_id,) for episode_id in known]
        )
    copied = f"id, occurred_at, conversation_id, {rows.LINEAGE}"
    if lines:
        await connection.executemany(
            f"""WITH job AS (DELETE FROM work.outbox WHERE id = $1),
                     draft AS (DELETE FROM msp.pending WHERE id = $1 RETURNING {copied})
                INSERT INTO msp.episodes
                  ({copied}, position, previous_hash, hash, content, revision)
                SELECT {copied}, $2, $3, $4, $5, $6 FROM draft""",
            [_values(line, number) for number, line in enumerate(lines, revision + 1)],
        )
    await connection.execute(
        "UPDATE msp.heads SET revision = $1, head = $2", revision + len(lines), rows.to_text(head)
    )


def _values(line: Line, revision: int) -> tuple[object, ...]:
    content = rows.to_text({name: line[name] for name in line if name not in _IN_COLUMNS})
    return line["id"], line["position"], line["previousHash"], line["hash"], content, revision


async def is_open(connection: Connection, job: Job) -> bool:
    return bool(await connection.fetchval("SELECT true FROM work.outbox WHERE id = $1", job.id))


async def close(connection: Connection, job: Job) -> None:
    """A job stays for as long as its episode is pending."""
    await connection.execute(
        "DELETE FROM work.outbox WHERE id = $1"
        " AND NOT EXISTS (SELECT FROM msp.pending WHERE id = $1)",
        job.id,
    )
