"""Erases episodes in the caller's transaction, which must hold `writing.lock`."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from historian_contracts.base import Tenant
from historian_contracts.messages import Job
from historian_database import outbox
from historian_database.pool import Connection
from historian_episodes import chain, reading, rows

_ROWS_AT_ONCE = 100


async def forget(connection: Connection, tenant: Tenant, ids: Sequence[UUID]) -> list[UUID]:
    """Returns those of the ids that were there to forget, archived or pending."""
    revision = await reading.revision(connection)
    erased: list[UUID] = []
    for start in range(0, len(ids), _ROWS_AT_ONCE):
        erased += await _erase(connection, ids[start : start + _ROWS_AT_ONCE], revision + start)
    pending = await connection.fetch("DELETE FROM msp.pending WHERE id = ANY($1) RETURNING id", ids)
    dropped = [row["id"] for row in pending]
    if not erased and not dropped:
        return []
    await outbox.withdraw(connection, dropped)
    gone = erased + dropped
    await connection.execute(
        "INSERT INTO msp.forgotten (id) SELECT unnest($1::uuid[]) ON CONFLICT DO NOTHING", gone
    )
    await _withhold(connection, gone, revision + len(ids))
    for kind in ("episode", "unindex"):
        job = Job(id=uuid4(), tenant=tenant)
        await outbox.enqueue(connection, kind, job, job.id)
    return gone


async def in_conversation(connection: Connection, conversation_id: UUID) -> list[UUID]:
    found = await connection.fetch(
        "SELECT id FROM msp.episodes WHERE conversation_id = $1"
        " UNION SELECT id FROM msp.pending WHERE conversation_id = $1",
        conversation_id,
    )
    return [row["id"] for row in found]


async def context_of(connection: Connection, episode_id: UUID) -> UUID | None:
    """The id of the episode's turn, if it has one."""
    content = await connection.fetchval(
        "SELECT content FROM msp.episodes WHERE id = $1"
        " UNION ALL SELECT content FROM msp.pending WHERE id = $1",
        episode_id,
    )
    try:
        return UUID(str(rows.from_text(content or "").get("contextId")))
    except ValueError:
        return None


async def _erase(connection: Connection, ids: Sequence[UUID], revision: int) -> list[UUID]:
    found = await connection.fetch(
        f"SELECT found.* FROM {rows.each_of('episodes', rows.WHOLE)} WHERE content IS NOT NULL", ids
    )
    await connection.executemany(
        """UPDATE msp.episodes
           SET digest = coalesce(digest, $2), revision = $3, content = NULL, occurred_at = NULL,
               conversation_id = NULL, event_ids = '{}', episode_ids = '{}', saw_private = false
           WHERE id = $1""",
        [
            (row["id"], chain.tombstone(rows.line_of(row))["digest"], number)
            for number, row in enumerate(found, revision + 1)
        ],
    )
    return [row["id"] for row in found]


async def _withhold(connection: Connection, gone: Sequence[UUID], revision: int) -> None:
    """Gives each episode that drew on these a new revision, so that the index reads it again."""
    drew_on = await connection.fetch("SELECT id FROM msp.episodes WHERE episode_ids && $1", gone)
    await connection.executemany(
        "UPDATE msp.episodes SET revision = $2 WHERE id = $1",
        [(row["id"], number) for number, row in enumerate(drew_on, revision + 1)],
    )
    # A reader is up to date once it has seen the row with the head's revision.
    await connection.execute(
        """UPDATE msp.heads SET revision = greatest(revision, (
             SELECT revision FROM msp.episodes WHERE revision > 0
             ORDER BY revision DESC LIMIT 1))"""
    )
