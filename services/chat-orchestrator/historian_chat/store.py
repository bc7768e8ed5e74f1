"""The rows of a turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from historian_chat.prompt import HISTORY_TURNS
from historian_contracts.settings import AISettings
from historian_contracts.turns import Frame, TurnStatus
from historian_database.pool import Connection
from historian_models.provider import Exchange


@dataclass(frozen=True)
class Lineage:
    """What an answer drew on, through earlier answers too."""

    event_ids: frozenset[UUID] = frozenset()
    saw_private: bool = False

    def __or__(self, other: "Lineage") -> "Lineage":
        ids = self.event_ids | other.event_ids
        return Lineage(ids, self.saw_private or other.saw_private)


@dataclass(frozen=True)
class PastTurn:
    exchange: Exchange
    lineage: Lineage


@dataclass(frozen=True)
class Turn:
    id: UUID
    conversation_id: UUID
    question: str
    settings: AISettings
    cancel_requested: bool
    past: Sequence[PastTurn]


@dataclass(frozen=True)
class Ending:
    status: TurnStatus
    frame: Frame
    memo: str | None = None
    lineage: Lineage = Lineage()


async def load(connection: Connection, turn_id: UUID, conversation_id: UUID) -> Turn | None:
    """The turn, with the answered turns before it. Later ones wait for it, so have no answer."""
    rows = await connection.fetch(
        """SELECT id, question, settings, cancel_requested, ending, memo, event_ids, saw_private
           FROM chat.turns WHERE conversation_id = $2 AND (id = $1 OR status = 'complete')
           ORDER BY position DESC LIMIT $3""",
        turn_id,
        conversation_id,
        HISTORY_TURNS + 1,
    )
    if not rows or rows[0]["id"] != turn_id:
        return None
    own, *earlier = rows
    past = [
        PastTurn(
            Exchange(
                row["question"],
                Frame.model_validate_json(row["ending"]).data["content"],
                row["memo"],
            ),
            Lineage(frozenset(row["event_ids"]), row["saw_private"]),
        )
        for row in reversed(earlier)
    ]
    settings = AISettings.model_validate_json(own["settings"])
    return Turn(turn_id, conversation_id, own["question"], settings, own["cancel_requested"], past)


async def is_cancelled(connection: Connection, turn_id: UUID) -> bool:
    query = "SELECT cancel_requested FROM chat.turns WHERE id = $1"
    return bool(await connection.fetchval(query, turn_id))


async def end(connection: Connection, turn_id: UUID, ending: Ending) -> None:
    await connection.execute(
        """UPDATE chat.turns SET status = $2, ending = $3, memo = $4, event_ids = $5,
                                 saw_private = $6, finished_at = now()
           WHERE id = $1""",
        turn_id,
        ending.status,
        ending.frame.model_dump_json(),
        ending.memo,
        list(ending.lineage.event_ids),
        ending.lineage.saw_private,
    )
