"""Checks a code and spends it. Postgres counts the wrong ones, so the limit needs no Redis."""

import datetime as dt
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg

from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_database.pool import Connection, Database
from historian_gateway.accounts import codes


class WrongCodeError(HistorianError):
    def __init__(self, message: str) -> None:
        # Not a 401, which would tell a client that its token or its password is no good.
        super().__init__(message, "wrong_code", 403)


@asynccontextmanager
async def counting(database: Database, tenant: Tenant) -> AsyncIterator[Connection]:
    """A transaction that a wrong code commits, or it would go uncounted.

    So change nothing in it before the code is checked.
    """
    async with database.transaction(tenant) as connection:
        try:
            yield connection
        except WrongCodeError as error:
            wrong = error
        else:
            return
    raise wrong


async def find(connection: Connection) -> asyncpg.Record | None:
    """Held until the transaction ends, so that of two requests with one code, one is first."""
    return await connection.fetchrow(
        """SELECT *, locked_until - clock_timestamp() AS wait FROM accounts.second_steps
           WHERE account_id = tenancy.account_id() FOR UPDATE"""
    )


async def is_on(connection: Connection) -> bool:
    found = await find(connection)
    return bool(found and found["confirmed_at"])


async def require(connection: Connection, code: str | None) -> None:
    """Lets an account that has no second step through. Call it within `counting`."""
    found = await find(connection)
    if found and found["confirmed_at"]:
        await spend(connection, found, code)


async def spend(connection: Connection, found: asyncpg.Record, code: str | None) -> None:
    if not code or not code.strip():
        message = "Two-step sign-in is on. Give the code from your app, or a recovery code."
        raise HistorianError(message, "code_required", 403)
    if found["wait"] and found["wait"] > dt.timedelta():
        raise _locked(math.ceil(found["wait"].total_seconds()))
    period = codes.period_of(found["secret"], code, time.time())
    recovery = codes.recovery_hash(code)
    if (period and period > found["last_period"]) or recovery in found["recovery_hashes"]:
        await connection.execute(
            """UPDATE accounts.second_steps
               SET last_period = greatest(last_period, $1), failures = 0, locked_until = NULL,
                   recovery_hashes = array_remove(recovery_hashes, $2)
               WHERE account_id = tenancy.account_id()""",
            period,
            recovery,
        )
        return
    pause = codes.pause_after(found["failures"] + 1)
    await connection.execute(
        """UPDATE accounts.second_steps
           SET failures = failures + 1, locked_until = clock_timestamp() + $1::interval
           WHERE account_id = tenancy.account_id()""",
        pause or None,
    )
    if period:
        raise WrongCodeError("That code has been used. Wait for your app to show the next one.")
    raise WrongCodeError("That code is wrong. Check it, and that your phone's clock is right.")


async def begin(connection: Connection, secret: str) -> None:
    await remove(connection)
    await connection.execute("INSERT INTO accounts.second_steps (secret) VALUES ($1)", secret)


async def confirm(connection: Connection) -> list[str]:
    """Gives new recovery codes, which replace any others."""
    recovery = codes.new_recovery_codes()
    await connection.execute(
        """UPDATE accounts.second_steps
           SET confirmed_at = coalesce(confirmed_at, now()), recovery_hashes = $1
           WHERE account_id = tenancy.account_id()""",
        [codes.recovery_hash(code) for code in recovery],
    )
    return recovery


async def remove(connection: Connection) -> None:
    await connection.execute(
        "DELETE FROM accounts.second_steps WHERE account_id = tenancy.account_id()"
    )


def _locked(seconds: int) -> HistorianError:
    wait = f"{seconds} s" if seconds < 120 else f"{math.ceil(seconds / 60)} minutes"
    message = f"Too many wrong codes were tried. Try again in {wait}."
    return HistorianError(message, "rate_limited", 429, seconds)
