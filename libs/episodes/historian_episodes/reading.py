"""Reading the tenant's archived episodes."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

import asyncpg
from pydantic import ValidationError

from historian_contracts.episodes import Episode, EpisodeLineage
from historian_database.pool import Connection
from historian_episodes import rows

# Worked out on each read, so there is no flag to edit, and none to miss in a race.
_WITHHELD = f"EXISTS (SELECT FROM {rows.each_of('forgotten', 'id', 'episode_ids')})"
_KEPT = f"id, position, revision, previous_hash, hash, digest, content, {_WITHHELD} AS withheld"
_LISTED = "msp.episodes WHERE digest IS NULL"


@dataclass(frozen=True)
class Kept:
    id: UUID
    # None for a tombstone, or a row damaged past reading.
    episode: Episode | None
    # In the chain, from 1.
    position: int
    # Rises within a tenant with every append, forgetting or withholding, in commit order.
    revision: int
    # It drew on a forgotten episode, so only its `user_text`, speaker, times and numbers may
    # be used.
    withheld: bool


async def revision(connection: Connection) -> int:
    return await connection.fetchval("SELECT revision FROM msp.heads") or 0


async def changes(connection: Connection, after: int, limit: int) -> list[Kept]:
    found = await connection.fetch(
        f"SELECT {_KEPT} FROM msp.episodes WHERE revision > 0 AND revision > $1"
        " ORDER BY revision LIMIT $2",
        after,
        limit,
    )
    return list(map(_kept, found))


async def fetch(connection: Connection, ids: Sequence[UUID]) -> dict[UUID, Kept]:
    """Tombstones are left out."""
    columns = "id, position, revision, previous_hash, hash, digest, content, episode_ids"
    found = await connection.fetch(f"SELECT {_KEPT} FROM {rows.each_of('episodes', columns)}", ids)
    return {kept.id: kept for kept in map(_kept, found) if kept.episode}


async def lineages(connection: Connection, ids: Sequence[UUID]) -> dict[UUID, EpisodeLineage]:
    """A tombstone's lineage is empty."""
    found = await connection.fetch(
        f"SELECT found.* FROM {rows.each_of('episodes', f'id, {rows.LINEAGE}')}", ids
    )
    return {row["id"]: EpisodeLineage.model_validate(dict(row)) for row in found}


async def forgotten_among(connection: Connection, ids: Sequence[UUID]) -> set[UUID]:
    found = await connection.fetch(f"SELECT id FROM {rows.each_of('forgotten', 'id')}", ids)
    return {row["id"] for row in found}


async def newest(connection: Connection, offset: int, limit: int) -> tuple[list[Kept], int]:
    """One page by when they occurred, and how many there are in all. Tombstones are left out."""
    page = await connection.fetch(
        f"SELECT id FROM {_LISTED} ORDER BY occurred_at DESC, position DESC OFFSET $1 LIMIT $2",
        offset,
        limit,
    )
    found = await fetch(connection, [row["id"] for row in page])
    total = await connection.fetchval(f"SELECT count(*) FROM {_LISTED}")
    return [found[row["id"]] for row in page if row["id"] in found], total


async def is_pending(connection: Connection, episode_id: UUID | None = None) -> bool:
    """Whether this episode, or with no id any episode, still waits to be archived."""
    if episode_id is None:
        return bool(await connection.fetchval("SELECT true FROM msp.pending LIMIT 1"))
    return bool(await connection.fetchval("SELECT true FROM msp.pending WHERE id = $1", episode_id))


def _kept(row: asyncpg.Record) -> Kept:
    return Kept(row["id"], _episode(row), row["position"], row["revision"], row["withheld"])


def _episode(row: asyncpg.Record) -> Episode | None:
    if row["content"] is None or row["digest"] is not None:
        return None
    place = {"id": row["id"], "previousHash": row["previous_hash"], "hash": row["hash"]}
    try:
        return Episode.model_validate(rows.from_text(row["content"]) | place)
    except ValidationError:
        return None
