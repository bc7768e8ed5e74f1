"""Makes, lists and revokes invitations."""

import asyncio
import datetime as dt
import json
from uuid import UUID

from historian_cli.local.folder import DataFolder
from historian_cli.people import links
from historian_cli.people.reaching import across_accounts, address_of, database_for, find_account
from historian_cli.terminal import one_line, say, sendable
from historian_contracts.addresses import check_new_address
from historian_contracts.base import Model
from historian_contracts.errors import HistorianError
from historian_contracts.tokens import digest, new_token

_MOST_DAYS = 90
_COLUMNS = "id, email, created_at, expires_at"
_DROP_EXPIRED = "DELETE FROM accounts.invitations WHERE expires_at <= now()"


class Invitation(Model):
    id: UUID
    email: str | None
    created_at: dt.datetime
    expires_at: dt.datetime


def invite(folder: DataFolder, email: str | None, expires: str, as_json: bool) -> None:
    address = None if email is None else address_of(email)
    if address:
        check_new_address(address)
    lifetime, site = links.lifetime(expires, _MOST_DAYS), links.public_url(folder)
    token = new_token()
    with database_for(folder, "No invitation was made") as url:
        made = asyncio.run(_make(url, token, address, lifetime))
    link = f"{site}/#invitation={token}"
    links.hand_over(link, made.expires_at, as_json, id=str(made.id), email=address)


def show(folder: DataFolder, as_json: bool) -> None:
    with database_for(folder, "The invitations were not read") as url:
        waiting = asyncio.run(_waiting(url))
    if as_json:
        say(json.dumps({"data": [each.model_dump(mode="json") for each in waiting]}))
    elif not waiting:
        say("No invitation is waiting. Make one with `historian users invite`.")
    else:
        for each in waiting:
            whose = one_line(each.email or "any address")
            say(f"{each.id}  until {links.moment(each.expires_at)}  {whose}")


def revoke(folder: DataFolder, given: str) -> None:
    with database_for(folder, "Nothing was revoked") as url:
        count = asyncio.run(_revoke(url, sendable(given).strip().lower()))
    if not count:
        raise HistorianError(
            f'No waiting invitation has the id or the address "{one_line(given)}". '
            "`historian users invitations` lists them."
        )
    say(f"Revoked {count} invitation{'s' * (count != 1)}.")


async def _make(url: str, token: str, address: str | None, lifetime: dt.timedelta) -> Invitation:
    if address and await find_account(url, address):
        raise HistorianError(
            f"{one_line(address)} already has an account. If its password is lost, use "
            "`historian users reset-link`."
        )
    async with across_accounts(url) as connection:
        await connection.execute(_DROP_EXPIRED)
        (row,) = await connection.fetch(
            f"""INSERT INTO accounts.invitations (hash, email, expires_at)
                VALUES ($1, $2, now() + $3) RETURNING {_COLUMNS}""",
            digest(token),
            address,
            lifetime,
        )
    return Invitation.model_validate(dict(row))


async def _waiting(url: str) -> list[Invitation]:
    async with across_accounts(url) as connection:
        await connection.execute(_DROP_EXPIRED)
        rows = await connection.fetch(
            f"SELECT {_COLUMNS} FROM accounts.invitations ORDER BY created_at"
        )
    return [Invitation.model_validate(dict(row)) for row in rows]


async def _revoke(url: str, id_or_address: str) -> int:
    async with across_accounts(url) as connection:
        await connection.execute(_DROP_EXPIRED)
        query = "DELETE FROM accounts.invitations WHERE $1 IN (id::text, email) RETURNING true"
        return len(await connection.fetch(query, id_or_address))
