"""`historian users usage` and `quota`. They read counts and sizes, and nothing that was written."""

import asyncio
import json
import re
from typing import Any

from historian_cli.local.folder import DataFolder
from historian_cli.people.reaching import address_of, database_for
from historian_cli.terminal import one_line, say
from historian_contracts.errors import HistorianError
from historian_contracts.limits import MEGABYTE
from historian_database.pool import Database

_ROLE = "historian_usage"
_SIZE = re.compile(r"([0-9]{1,9}) ?([MGT])B?", re.IGNORECASE)
_MEGABYTES = {"M": 1, "G": 1024, "T": 1024 * 1024}
_ACCOUNTS = """
    SELECT a.email, a.id::text, d.*, s.files + s.events AS "storageBytes", s.quota_mb AS "quotaMb"
    FROM accounts.accounts a, usage.stored_by(a.id) s, LATERAL (
      SELECT coalesce(sum(tokens) FILTER (WHERE day = usage.today()), 0)::bigint AS "tokensToday",
             coalesce(sum(tokens), 0)::bigint AS tokens,
             coalesce(sum(local_tokens), 0)::bigint AS "localTokens",
             coalesce(sum(turns), 0)::bigint AS turns
      FROM usage.days WHERE account_id = a.id AND day >= usage.this_month()) d
    ORDER BY d.tokens DESC, a.email"""
_MONTH = """
    SELECT to_char(usage.this_month(), 'YYYY-MM') AS month,
           coalesce(sum(tokens), 0)::bigint AS tokens,
           coalesce(sum(local_tokens), 0)::bigint AS "localTokens",
           coalesce(sum(turns), 0)::bigint AS turns
    FROM usage.months WHERE month = usage.this_month()"""
_COUNTS = ("tokensToday", "tokens", "localTokens", "turns")
_HEADINGS = ("account", "tokens today", "tokens", "local tokens", "turns", "storage", "quota")


def show(folder: DataFolder, as_json: bool) -> None:
    with database_for(folder, "The usage was not read") as url:
        accounts, totals = asyncio.run(_read(url))
    month = totals.pop("month")
    for name in ("tokensToday", "storageBytes"):
        totals[name] = sum(account[name] for account in accounts)
    if as_json:
        say(json.dumps({"month": month, "accounts": accounts, "totals": totals}, indent=2))
        return
    rows: list[tuple[str, ...]] = [_HEADINGS]
    rows += [(one_line(a["email"]), *_figures(a), _quota(a["quotaMb"])) for a in accounts]
    rows.append(("total", *_figures(totals), ""))
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        say("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip())
    say(f"Tokens and turns are for {month}, in UTC. The month's totals include deleted accounts.")


def set_quota(folder: DataFolder, email: str, size: str) -> None:
    megabytes, address = _megabytes(size), address_of(email)
    with database_for(folder, "The quota was not changed") as url:
        used = asyncio.run(_set(url, address, megabytes))
    say(f"The quota of {one_line(address)} is now {_quota(megabytes)}. It stores {_size(used)}.")


def _megabytes(size: str) -> int | None:
    """0 is no limit, and None the installation's default."""
    if size in ("none", "default"):
        return 0 if size == "none" else None
    found = _SIZE.fullmatch(size.strip())
    if not found or not int(found[1]):
        raise HistorianError(
            f'"{one_line(size)}" is not a quota. Give a whole number above 0 with its unit, such '
            "as 500MB or 40GB, or `none` for no limit, or `default`."
        )
    return int(found[1]) * _MEGABYTES[found[2].upper()]


def _figures(usage: dict[str, Any]) -> list[str]:
    return [*(f"{usage[name]:,}" for name in _COUNTS), _size(usage["storageBytes"])]


def _size(size: int) -> str:
    return f"{size / MEGABYTE:,.1f} MB"


def _quota(megabytes: int | None) -> str:
    return {None: "default", 0: "none"}.get(megabytes) or f"{megabytes:,} MB"


async def _read(url: str) -> tuple[list[dict[str, Any]], dict[str, Any]]:
    async with (
        Database.open(url, _ROLE, size=1) as database,
        database.no_tenant() as connection,
        connection.transaction(isolation="repeatable_read", readonly=True),
    ):
        (month,) = await connection.fetch(_MONTH)
        return [dict(row) for row in await connection.fetch(_ACCOUNTS)], dict(month)


async def _set(url: str, address: str, megabytes: int | None) -> int:
    """Gives the bytes that the account stores."""
    async with Database.open(url, _ROLE, size=1) as database, database.no_tenant() as connection:
        found = await connection.fetchrow(
            """SELECT a.id, s.files + s.events AS used
               FROM accounts.accounts a, usage.stored_by(a.id) s WHERE a.email = $1""",
            address,
        )
        if found is None:
            raise HistorianError(f"No account has the address {one_line(address)}.")
        if megabytes is None:
            await connection.execute("DELETE FROM usage.quotas WHERE account_id = $1", found["id"])
        else:
            await connection.execute(
                """INSERT INTO usage.quotas VALUES ($1, $2)
                   ON CONFLICT (account_id) DO UPDATE SET storage_mb = $2""",
                found["id"],
                megabytes,
            )
        return int(found["used"])
