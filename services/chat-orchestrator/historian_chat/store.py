"""The rows of a turn."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

import orjson

from historian_chat.awaiting_review import without_review_notice
from historian_chat.embodiment.prediction import Continuation
from historian_chat.prompt import HISTORY_TURNS
from historian_chat.striking import struck
from historian_contracts.base import Model
from historian_contracts.disclosure import Sent
from historian_contracts.episodes import EpisodeDraft, episode_id_of
from historian_contracts.perception import Perception
from historian_contracts.settings import AISettings
from historian_contracts.turns import Claim, Frame, TurnStatus
from historian_database.pool import Connection
from historian_models.provider import Exchange
from historian_models.quotas import TOKENS_SPENT


@dataclass(frozen=True)
class Lineage:
    """What an answer drew on, through earlier answers too."""

    event_ids: frozenset[UUID] = frozenset()
    saw_private: bool = False
    episode_ids: frozenset[UUID] = frozenset()

    def __or__(self, other: "Lineage") -> "Lineage":
        return Lineage(
            self.event_ids | other.event_ids,
            self.saw_private or other.saw_private,
            self.episode_ids | other.episode_ids,
        )


class FirstImpression(Model):
    perception: Perception
    initial_rim: float


@dataclass(frozen=True)
class PastTurn:
    exchange: Exchange
    lineage: Lineage
    id: UUID | None = None

    @property
    def episode_ids(self) -> list[UUID]:
        """Its own episode."""
        return [episode_id_of(self.id)] if self.id else []


@dataclass(frozen=True)
class Turn:
    id: UUID
    conversation_id: UUID
    question: str
    settings: AISettings
    cancel_requested: bool
    past: Sequence[PastTurn]
    asked_at: dt.datetime = field(default_factory=lambda: dt.datetime.now(dt.UTC))
    # Set if an earlier attempt got as far as the partial write.
    first_impression: FirstImpression | None = None
    # What earlier attempts sent to a provider.
    sent: Sent | None = None
    # Of hosted models: the account's today, and the installation's this month.
    tokens_spent: tuple[int, int] = (0, 0)
    is_guest: bool = False
    # Whether any uploaded rows await review.
    has_waiting_rows: bool = False


@dataclass(frozen=True)
class Ending:
    status: TurnStatus
    frame: Frame
    memo: str | None = None
    lineage: Lineage = Lineage()
    episode: EpisodeDraft | None = None
    continuation: Continuation | None = None
    sent: Sent | None = None


async def load(connection: Connection, turn_id: UUID, conversation_id: UUID) -> Turn | None:
    """The turn, with the answered turns before it. Later ones wait for it, so have no answer."""
    rows = await connection.fetch(
        f"""SELECT id, question, settings, cancel_requested, ending, memo, event_ids, saw_private,
                  episode_ids, created_at, first_impression, decisions,
                  CASE WHEN id = $1 THEN sent END AS sent, {TOKENS_SPENT},
                  (SELECT NOT tenancy.is_owner()) AS is_guest,
                  EXISTS (SELECT FROM files.awaiting_review) AS has_waiting_rows
           FROM chat.turns
           WHERE conversation_id = $2 AND (id = $1 OR status = 'complete' AND NOT forgotten)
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
            Exchange(row["question"], _as_history(row["ending"]), row["memo"]),
            Lineage(frozenset(row["event_ids"]), row["saw_private"], frozenset(row["episode_ids"]))
            | Lineage(_saved(row["decisions"])),
            row["id"],
        )
        for row in reversed(earlier)
    ]
    impression = own["first_impression"]
    return Turn(
        turn_id,
        conversation_id,
        own["question"],
        AISettings.model_validate_json(own["settings"]),
        own["cancel_requested"],
        past,
        own["created_at"],
        FirstImpression.model_validate_json(impression) if impression else None,
        Sent.model_validate_json(own["sent"]) if own["sent"] else None,
        (own["tokens_today"], own["tokens_month"]),
        own["is_guest"],
        own["has_waiting_rows"],
    )


async def saved_from(connection: Connection, turn_ids: list[UUID]) -> dict[UUID, frozenset[UUID]]:
    """The events that each turn proposed and the person confirmed, by the turn's episode."""
    rows = await connection.fetch(
        """SELECT t.* FROM unnest($1::uuid[]) wanted, LATERAL (
             SELECT id, decisions FROM chat.turns
             WHERE id = wanted AND decisions IS NOT NULL OFFSET 0) t""",
        turn_ids,
    )
    return {episode_id_of(row["id"]): _saved(row["decisions"]) for row in rows}


def _saved(decisions: str | None) -> frozenset[UUID]:
    """A turn tells of the events saved from it, so it is as private as they are."""
    decided = orjson.loads(decisions).values() if decisions else ()
    return frozenset(UUID(each["eventId"]) for each in decided if each.get("eventId"))


def _as_history(ending: str) -> str:
    answer = Frame.model_validate_json(ending).data
    faults = (c for c in answer.get("claims", ()) if c["status"] == "unsupported")
    return struck(without_review_notice(answer), map(Claim.model_validate, faults))


async def write_sent(connection: Connection, turn_id: UUID, sent: Sent | None) -> None:
    await connection.execute(
        "UPDATE chat.turns SET sent = $2 WHERE id = $1 AND status = 'pending'",
        turn_id,
        sent.model_dump_json() if sent else None,
    )


async def write_partial(connection: Connection, turn_id: UUID, impression: FirstImpression) -> None:
    await connection.execute(
        "UPDATE chat.turns SET first_impression = $2 WHERE id = $1",
        turn_id,
        impression.model_dump_json(),
    )


async def is_cancelled(connection: Connection, turn_id: UUID) -> bool:
    query = "SELECT cancel_requested FROM chat.turns WHERE id = $1"
    return bool(await connection.fetchval(query, turn_id))


async def end(connection: Connection, turn_id: UUID, ending: Ending) -> None:
    await connection.execute(
        """UPDATE chat.turns SET status = $2, ending = $3, memo = $4, event_ids = $5,
                                 saw_private = $6, episode_ids = $7, sent = $8,
                                 finished_at = now()
           WHERE id = $1""",
        turn_id,
        ending.status,
        ending.frame.model_dump_json(),
        ending.memo,
        list(ending.lineage.event_ids),
        ending.lineage.saw_private,
        list(ending.lineage.episode_ids),
        ending.sent.model_dump_json() if ending.sent else None,
    )
