"""The rows of conversations and turns, as the gateway accepts and shows them."""

import datetime as dt
import re
from collections.abc import Sequence
from typing import Any, NamedTuple
from uuid import UUID

from pydantic import Json

from historian_contracts.base import Model
from historian_contracts.errors import NotFoundError
from historian_contracts.settings import AISettings
from historian_contracts.turns import Conversation, Frame, TurnStatus
from historian_database.pool import Connection
from historian_models.quotas import TOKENS_SPENT

_TITLE_CHARACTERS = 80
_LATEST_TURNS = 1_000
_FORGOTTEN_TITLE = "Untitled"
_CONVERSATION = "id, title, created_at, updated_at"
# Postgres refuses to read any field of JSON that holds a NUL, and a model may write one.
_MATCHES = r"""cardinality($1::text[]) = 0 OR concat_ws(' ', c.title, (
  SELECT string_agg(concat_ws(' ', t.question, e.data->>'content', e.data->>'partialContent'), ' ')
  FROM chat.turns t,
    LATERAL (SELECT replace(t.ending::text, '\u0000', '\u0020')::json->'data' AS data OFFSET 0) e
  WHERE t.conversation_id = c.id AND NOT t.forgotten)) ~* ALL($1)"""


class StoredTurn(Model):
    id: UUID
    conversation_id: UUID
    question: str
    status: TurnStatus
    ending: Json[Frame] | None
    created_at: dt.datetime
    finished_at: dt.datetime | None
    # Its question is then blank, and it has no ending.
    forgotten: bool = False
    # It ended within the last second, so the orchestrator may still add a notice to its ending.
    is_fresh: bool = False
    decisions: Json[dict[str, dict[str, Any]]] | None = None

    @property
    def proposals(self) -> list[dict[str, Any]]:
        """Its proposed events, as they stand now."""
        proposed = self.ending.data.get("proposedEvents", ()) if self.ending else ()
        return [(self.decisions or {}).get(each["id"], each) for each in proposed]


class Standing(NamedTuple):
    """The account's turns that have not ended, but for the new one, and the tokens spent."""

    pending: int
    tokens_today: int
    tokens_month: int


async def accept_turn(
    connection: Connection,
    turn_id: UUID,
    conversation_id: UUID,
    question: str,
    settings: AISettings,
    *,
    is_first: bool,
    is_limited: bool = False,
) -> Standing:
    """Touching the conversation locks it, so turns sent at once get one order."""
    arguments: list[object] = [turn_id, conversation_id, question, settings.model_dump_json()]
    touch = "UPDATE chat.conversations SET updated_at = now() WHERE id = $2"
    if is_first:
        touch = "INSERT INTO chat.conversations (id, title) VALUES ($2, $5)"
        arguments.append(_title(question))
    standing = f"usage.pending('turn'), {TOKENS_SPENT}" if is_limited else "0, 0, 0"
    accepted = await connection.fetchrow(
        f"""WITH conversation AS ({touch} RETURNING id)
            INSERT INTO chat.turns (id, conversation_id, question, settings)
            SELECT $1, id, $3, $4 FROM conversation RETURNING {standing}""",
        *arguments,
    )
    if accepted is None:
        raise NotFoundError("conversation")
    return Standing(*accepted)


def _title(question: str) -> str:
    line = " ".join(question.split())
    return line if len(line) <= _TITLE_CHARACTERS else line[: _TITLE_CHARACTERS - 1] + "…"


async def turn(connection: Connection, turn_id: UUID) -> StoredTurn:
    found = await _turns(connection, "id", turn_id)
    if not found:
        raise NotFoundError("turn")
    return found[0]


async def turns_of(connection: Connection, conversation_id: UUID) -> list[StoredTurn]:
    return await _turns(connection, "conversation_id", conversation_id)


async def _turns(connection: Connection, column: str, value: UUID) -> list[StoredTurn]:
    rows = await connection.fetch(
        "SELECT id, conversation_id, question, status, ending, created_at, finished_at, forgotten,"
        " decisions,"
        " coalesce(finished_at BETWEEN now() - interval '1.2 s' AND now(), false) AS is_fresh"
        f" FROM chat.turns WHERE {column} = $1 ORDER BY position",
        value,
    )
    return [StoredTurn.model_validate(dict(row)) for row in rows]


async def request_cancel(connection: Connection, turn_id: UUID) -> bool:
    """False if the turn has ended, or is not there."""
    requested = await connection.fetchval(
        "UPDATE chat.turns SET cancel_requested = true"
        " WHERE id = $1 AND status = 'pending' RETURNING true",
        turn_id,
    )
    return bool(requested)


async def blank(connection: Connection, turn_id: UUID) -> None:
    """Erases the turn's messages, and the title if it was made from them."""
    for found in await _turns(connection, "id", turn_id):
        await connection.execute("UPDATE chat.turns SET forgotten = true WHERE id = $1", turn_id)
        await connection.execute(
            "UPDATE chat.conversations SET title = $3 WHERE id = $1 AND title = $2",
            found.conversation_id,
            _title(found.question),
            _FORGOTTEN_TITLE,
        )


async def drawing_on(connection: Connection, episode_ids: Sequence[UUID]) -> list[UUID]:
    """The latest turns that drew on these, whose predictions and streams may repeat them."""
    rows = await connection.fetch(
        """SELECT t.id FROM chat.conversations c, LATERAL (
             SELECT id, position, episode_ids FROM chat.turns WHERE conversation_id = c.id
             ORDER BY position DESC LIMIT $2) t
           WHERE c.updated_at > now() - interval '1 day' AND t.episode_ids && $1::uuid[]
           ORDER BY t.position DESC LIMIT $2""",
        episode_ids,
        _LATEST_TURNS,
    )
    return [row["id"] for row in rows]


async def episodes_behind(connection: Connection, turn_id: UUID) -> list[UUID]:
    query = "SELECT episode_ids FROM chat.turns WHERE id = $1"
    return list(await connection.fetchval(query, turn_id) or ())


async def hold(connection: Connection, conversation_id: UUID) -> dict[UUID, TurnStatus]:
    """The conversation's turns. No other can be added until the transaction ends."""
    query = "SELECT true FROM chat.conversations WHERE id = $1 FOR UPDATE"
    if not await connection.fetchval(query, conversation_id):
        raise NotFoundError("conversation")
    query = "SELECT id, status FROM chat.turns WHERE conversation_id = $1"
    return {row["id"]: row["status"] for row in await connection.fetch(query, conversation_id)}


async def conversations(
    connection: Connection, page: int, limit: int, search: str = ""
) -> tuple[list[Conversation], int]:
    """Those with every word of `search` somewhere in the title or the messages."""
    words = [_pattern(word) for word in set(search.split())]
    found = f"FROM chat.conversations c WHERE {_MATCHES}"
    rows = await connection.fetch(
        f"SELECT {_CONVERSATION}, count(*) OVER () AS total {found}"
        " ORDER BY updated_at DESC, id LIMIT $2 OFFSET $3",
        words,
        limit,
        (page - 1) * limit,
    )
    if not rows:
        return [], await connection.fetchval(f"SELECT count(*) {found}", words) if page > 1 else 0
    return [Conversation.model_validate(dict(row)) for row in rows], rows[0]["total"]


def _pattern(word: str) -> str:
    """In the C locale Postgres knows the case of ASCII letters alone."""
    return "".join(
        re.escape(each) if each.isascii() else f"(?:{each}|{each.lower()}|{each.upper()})"
        for each in word
    )


async def conversation(connection: Connection, conversation_id: UUID) -> Conversation:
    row = await connection.fetchrow(
        f"SELECT {_CONVERSATION} FROM chat.conversations WHERE id = $1", conversation_id
    )
    if row is None:
        raise NotFoundError("conversation")
    return Conversation.model_validate(dict(row))


async def rename(connection: Connection, conversation_id: UUID, title: str) -> None:
    await connection.execute(
        "UPDATE chat.conversations SET title = $2 WHERE id = $1", conversation_id, title
    )


async def delete(connection: Connection, conversation_id: UUID) -> None:
    await connection.execute("DELETE FROM chat.conversations WHERE id = $1", conversation_id)
