"""What an answer will leave out: rows that await review, and private events for a guest."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from historian_chat.awaiting_review import waiting_rows
from historian_database.pool import Connection
from historian_record.reader import Label


@dataclass(frozen=True)
class Unseen:
    waiting: Mapping[Label, int] = field(default_factory=dict)
    is_guest: bool = False


async def read_unseen(connection: Connection) -> Unseen:
    """Before the lookups, since a row that is confirmed after them is still left out."""
    is_owner, has_waiting = await connection.fetchval(
        "SELECT (tenancy.is_owner(), EXISTS (SELECT FROM files.awaiting_review))"
    )
    return Unseen(await waiting_rows(connection) if has_waiting else {}, not is_owner)
