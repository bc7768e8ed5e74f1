"""`historian users reset-link`."""

import asyncio
import datetime as dt

from historian_cli.local.folder import DataFolder
from historian_cli.people import links
from historian_cli.people.reaching import account_of, address_of, as_account, database_for
from historian_cli.terminal import one_line
from historian_contracts.errors import HistorianError
from historian_contracts.tokens import digest, new_token

_MOST_DAYS = 7


def reset_link(folder: DataFolder, email: str, expires: str, as_json: bool) -> None:
    address, token = address_of(email), new_token()
    lifetime, site = links.lifetime(expires, _MOST_DAYS), links.public_url(folder)
    with database_for(folder, "No link was made") as url:
        until = asyncio.run(_issue(url, address, token, lifetime))
    links.hand_over(f"{site}/#reset={token}", until, as_json, email=address)


async def _issue(url: str, address: str, token: str, lifetime: dt.timedelta) -> dt.datetime:
    """In place of any earlier one, which may have gone to the wrong person."""
    async with as_account(url, await account_of(url, address)) as connection:
        if await connection.fetchval(
            """SELECT disabled_at FROM accounts.accounts
               WHERE id = tenancy.account_id() FOR NO KEY UPDATE"""
        ):
            raise HistorianError(
                f"{one_line(address)} is disabled, so a link would not work. "
                "Run `historian users enable` first."
            )
        until: dt.datetime = await connection.fetchval(
            """WITH earlier AS (DELETE FROM accounts.tokens WHERE kind = 'reset')
               INSERT INTO accounts.tokens (hash, account_id, kind, expires_at)
               VALUES ($1, tenancy.account_id(), 'reset', now() + $2) RETURNING expires_at""",
            digest(token),
            lifetime,
        )
        return until
