"""A chain as its lines, from one moment. Export and online verification both read this."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import orjson

from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_database.pool import Connection, Database
from historian_episodes import rows
from historian_episodes.chain import Line

_ROWS_AT_ONCE = 50
_TRIES = 20


@asynccontextmanager
async def settled_snapshot(
    database: Database, tenant: Tenant, settle: Callable[[], Awaitable[object]]
) -> AsyncIterator[Connection]:
    """A tombstone is made before the head lists it, and a snapshot between the two would fail."""
    for _ in range(_TRIES):
        await settle()
        async with database.snapshot(tenant) as connection:
            if not await connection.fetchval(
                "SELECT true FROM msp.forgotten WHERE number IS NULL LIMIT 1"
            ):
                yield connection
                return
    message = "Episodes are being forgotten right now. Try again when that has ended."
    raise HistorianError(message, "unavailable", 503, 2)


async def episode_lines(connection: Connection) -> AsyncIterator[Line]:
    following = await connection.prepare(
        f"SELECT {rows.WHOLE} FROM msp.episodes WHERE position > 0 AND position > $1"
        f" ORDER BY position LIMIT {_ROWS_AT_ONCE}"
    )
    after = 0
    while found := await following.fetch(after):
        for row in found:
            yield rows.line_of(row)
        after = found[-1]["position"]


async def head_line(connection: Connection) -> Line | None:
    head = await connection.fetchval("SELECT head FROM msp.heads")
    if head is None:
        return None
    forgotten = await connection.fetch("SELECT id FROM msp.forgotten ORDER BY number")
    return rows.from_text(head) | {"forgotten": [str(row["id"]) for row in forgotten]}


def encoded(line: Line) -> bytes:
    data = orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)
    # JSON allows these raw, but to editors and to Python's splitlines they end a line.
    for mark in "\x85\u2028\u2029":
        data = data.replace(mark.encode(), b"\\u%04x" % ord(mark))
    return data
