"""Accepting an episode, and the lock under which a chain changes."""

import datetime as dt

from historian_contracts.base import Tenant
from historian_contracts.episodes import EpisodeDraft, EpisodeLineage
from historian_contracts.messages import Job
from historian_database.pool import Connection
from historian_episodes import rows
from historian_telemetry import tracing

_NO_LINEAGE = EpisodeLineage()


async def accept(
    connection: Connection,
    tenant: Tenant,
    draft: EpisodeDraft,
    lineage: EpisodeLineage = _NO_LINEAGE,
) -> Job:
    """Once the caller commits, the episode will be archived. A known id changes nothing."""
    # A time with no zone is in UTC.
    occurred_at = draft.occurred_at.replace(tzinfo=draft.occurred_at.tzinfo or dt.UTC)
    content = draft.model_dump(exclude={"id"}) | {"occurredAt": _written(occurred_at)}
    await connection.execute(
        f"""WITH accepted AS (
              INSERT INTO msp.pending (id, {rows.CONTENT})
              SELECT $1, $2, $3, $4, $5, $6, $7
              WHERE NOT EXISTS (SELECT FROM msp.episodes WHERE id = $1)
                AND NOT EXISTS (SELECT FROM msp.forgotten WHERE id = $1)
              ON CONFLICT DO NOTHING RETURNING id, record_id, account_id)
            INSERT INTO work.outbox (id, kind, record_id, account_id, lane, trace)
            SELECT id, 'episode', record_id, account_id, id, $8 FROM accepted
            ON CONFLICT DO NOTHING""",
        draft.id,
        rows.to_text(content),
        occurred_at,
        draft.conversation_id,
        sorted(lineage.event_ids),
        sorted(lineage.episode_ids),
        lineage.saw_private,
        tracing.traceparent(),
    )
    return Job(id=draft.id, tenant=tenant)


def _written(time: dt.datetime) -> str:
    offset = time.utcoffset() or dt.timedelta()
    # Zones had offsets in seconds until 1972, which RFC 3339 can't write.
    shown = time.astimezone(dt.UTC) if offset.seconds % 60 else time
    return shown.isoformat().replace("+00:00", "Z")


async def lock(connection: Connection) -> tuple[int, str | None]:
    """Holds the chain until the transaction ends, and gives its revision and its head."""
    row = await connection.fetchrow(
        """INSERT INTO msp.heads AS h (revision)
           VALUES (coalesce((SELECT revision FROM msp.episodes WHERE revision > 0
                             ORDER BY revision DESC LIMIT 1), 0))
           ON CONFLICT (record_id, account_id)
           DO UPDATE SET revision = greatest(h.revision, excluded.revision)
           RETURNING revision, head,
             -- A frozen replica would otherwise keep the person from forgetting for minutes.
             set_config('idle_in_transaction_session_timeout', '10s', true)"""
    )
    assert row
    return row["revision"], row["head"]
