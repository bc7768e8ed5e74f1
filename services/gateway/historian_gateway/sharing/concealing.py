"""Forgets a guest's answers and memories that drew on an event which has since become private.

It runs before the guest's next request is served, so no route needs a check of its own.
"""

from uuid import UUID

from historian_contracts.base import Tenant
from historian_database.pool import Connection
from historian_episodes import forgetting, writing
from historian_gateway.chat import store as chat

_TURNS = """FROM chat.conversations c, LATERAL (
  SELECT * FROM chat.turns WHERE conversation_id = c.id OFFSET 0) t"""


async def conceal(connection: Connection, guest: Tenant) -> list[UUID]:
    """Gives the turns that it blanked."""
    await writing.lock(connection)
    events = await connection.fetchval(
        "SELECT to_conceal FROM record.members WHERE account_id = tenancy.account_id()"
    )
    # A turn that is under way may have read the event, and has no lineage until it ends.
    is_last_look = not await connection.fetchval(f"SELECT true {_TURNS} WHERE status = 'pending'")
    # One that failed keeps what it had written, and has no lineage at all.
    turns = await connection.fetch(
        f"""SELECT t.id {_TURNS}
            WHERE NOT forgotten AND (event_ids && $1 OR status IN ('failed', 'cancelled'))""",
        events,
    )
    episodes = await connection.fetch(
        "SELECT id FROM msp.episodes WHERE event_ids && $1"
        " UNION SELECT id FROM msp.pending WHERE event_ids && $1",
        events,
    )
    await forgetting.forget(connection, guest, [row["id"] for row in episodes])
    for turn in turns:
        await chat.blank(connection, turn["id"])
    if is_last_look:
        await connection.execute(
            "UPDATE record.members SET to_conceal = to_conceal[$1 + 1:]"
            " WHERE account_id = tenancy.account_id()",
            len(events),
        )
    return [turn["id"] for turn in turns]
