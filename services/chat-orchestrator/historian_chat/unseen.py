"""What an answer will leave out: rows that await review, and private events for a guest."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from historian_chat.awaiting_review import waiting_rows
from historian_chat.store import Turn
from historian_database.pool import Connection
from historian_record.reader import Label


@dataclass(frozen=True)
class Unseen:
    waiting: Mapping[Label, int] = field(default_factory=dict)
    is_guest: bool = False


async def read_unseen(connection: Connection, turn: Turn) -> Unseen:
    """Before the lookups, since a row that is confirmed after them is still left out."""
    return Unseen(await waiting_rows(connection) if turn.has_waiting_rows else {}, turn.is_guest)
