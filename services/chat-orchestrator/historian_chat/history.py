"""The earlier turns that a provider may be sent."""

from dataclasses import dataclass, replace

from historian_chat import privacy
from historian_chat.cim.briefing import phrase
from historian_chat.store import Lineage, PastTurn
from historian_database.pool import Connection
from historian_episodes.reading import forgotten_among
from historian_models.provider import Exchange
from historian_record.store.reading import PostgresReader


@dataclass(frozen=True)
class History:
    turns: list[PastTurn]
    # How many were left out for privacy.
    withheld: int = 0


async def sendable(
    connection: Connection, past: list[PastTurn], *, is_builtin: bool, include_private: bool
) -> History:
    allowed = past
    if not is_builtin:
        reader = PostgresReader(connection, include_private=include_private)
        allowed = await privacy.shareable(past, reader, include_private=include_private)
    # A turn's own episode may have been forgotten since its row was read.
    episodes = {one for turn in allowed for one in (*turn.episode_ids, *turn.lineage.episode_ids)}
    forgotten = await forgotten_among(connection, list(episodes))
    turns = [
        _unanswered(turn) if turn.lineage.episode_ids & forgotten else turn
        for turn in allowed
        if forgotten.isdisjoint(turn.episode_ids)
    ]
    return History(turns, len(past) - len(allowed))


def _unanswered(turn: PastTurn) -> PastTurn:
    """The person's words stay: they drew on nothing."""
    exchange = Exchange(turn.exchange.question, phrase("withheld_answer"))
    return replace(turn, exchange=exchange, lineage=Lineage())
