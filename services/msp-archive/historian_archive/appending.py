"""Moves a tenant's pending episodes into their chain, and signs its head."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

import asyncpg
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from historian_archive import store
from historian_contracts.base import Tenant
from historian_contracts.episodes import EpisodeDraft
from historian_database.pool import Connection
from historian_episodes import chain, heads, keys, rows, writing
from historian_episodes.chain import Line
from historian_episodes.heads import Head

log = logging.getLogger(__name__)

_BATCH = 100


@dataclass(frozen=True)
class Batch:
    changed: bool
    # Where in the queue the next batch starts, if there may be one.
    next_after: int | None


async def append_batch(
    connection: Connection, tenant: Tenant, key: Ed25519PrivateKey, after: int
) -> Batch:
    revision, head_text = await writing.lock(connection)
    waiting = await store.waiting(connection, after, _BATCH)
    stored = None if head_text is None else rows.from_text(head_text)
    if not (waiting.drafts or waiting.forgotten or _wants_signing(stored, waiting.last, key)):
        return Batch(False, None)
    head = heads.to_extend(stored, tenant, waiting.last, keys.fingerprint(key.public_key()))
    lines, head = _linked([row for row in waiting.drafts if not row["is_known"]], head)
    known = [row["id"] for row in waiting.drafts if row["is_known"]]
    if waiting.forgotten:
        await store.number_forgotten(connection, waiting.forgotten, head.forgotten_count)
    signed = heads.sign(head.forgetting(waiting.forgotten), key)
    await store.append(connection, lines, known, revision, signed)
    is_full = len(waiting.drafts) == _BATCH
    return Batch(bool(lines or waiting.forgotten), waiting.drafts[-1]["place"] if is_full else None)


def _wants_signing(
    stored: Line | None, last: tuple[int, str] | None, key: Ed25519PrivateKey
) -> bool:
    """An empty chain needs a head, and another key's head must not be exported as if ours."""
    if stored is None:
        return last is None
    is_ours = stored.get("publicKey") == key.public_key().public_bytes_raw().hex()
    return not is_ours and heads.opened(stored) is not None


def _linked(drafts: Sequence[asyncpg.Record], head: Head) -> tuple[list[Line], Head]:
    lines: list[Line] = []
    count, end = head.count, head.hash
    for row in drafts:
        try:
            episode = rows.episode_of(row)
            EpisodeDraft.model_validate(episode)
            lines.append(chain.link(episode, count + 1, end))
        except (ValueError, RecursionError):
            # It may be a newer release's, which will read it.
            log.error("episode %s can't be read, and stays pending", row["id"])
            continue
        count, end = count + 1, lines[-1]["hash"]
    return lines, head.model_copy(update={"count": count, "hash": end})
