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
    drawn_on = {episode for turn in allowed for episode in turn.lineage.episode_ids}
    forgotten = await forgotten_among(connection, list(drawn_on)) if drawn_on else set()
    turns = [_unanswered(t) if t.lineage.episode_ids & forgotten else t for t in allowed]
    return History(turns, len(past) - len(allowed))


def _unanswered(turn: PastTurn) -> PastTurn:
    """The person's words stay: they drew on nothing."""
    exchange = Exchange(turn.exchange.question, phrase("withheld_answer"))
    return replace(turn, exchange=exchange, lineage=Lineage())
