"""`historian users list`. It shows nothing from a record, not even its name."""

import asyncio
import datetime as dt
import json
from uuid import UUID

from historian_cli.local.folder import DataFolder
from historian_cli.people.reaching import across_accounts, database_for
from historian_cli.terminal import one_line, say
from historian_contracts.base import Model


class ListedAccount(Model):
    id: UUID
    email: str
    created_at: dt.datetime
    disabled_at: dt.datetime | None
    two_step: bool
    records: int
    # By a session or an API token that it still has.
    last_used_at: dt.datetime | None


def show(folder: DataFolder, as_json: bool) -> None:
    with database_for(folder, "The accounts were not read") as url:
        accounts = asyncio.run(_accounts(url))
    if as_json:
        say(json.dumps({"data": [account.model_dump(mode="json") for account in accounts]}))
        return
    if not accounts:
        say("There are no accounts.")
        return
    say(f"{'STATE':<8}  TWO-STEP  RECORDS  {'MADE':<10}  {'LAST USED':<10}  EMAIL")
    for each in accounts:
        say(
            f"{'disabled' if each.disabled_at else 'active':<8}  "
            f"{'on' if each.two_step else 'off':<8}  {each.records:>7}  "
            f"{_day(each.created_at)}  {_day(each.last_used_at):<10}  {one_line(each.email)}"
        )


def _day(moment: dt.datetime | None) -> str:
    return f"{moment.astimezone():%Y-%m-%d}" if moment else "-"


async def _accounts(url: str) -> list[ListedAccount]:
    async with across_accounts(url) as connection:
        rows = await connection.fetch(
            """SELECT id, email, created_at, disabled_at,
                 EXISTS (SELECT FROM accounts.second_steps
                         WHERE account_id = a.id AND confirmed_at IS NOT NULL) AS two_step,
                 (SELECT count(*) FROM record.members
                  WHERE account_id = a.id AND role = 'owner') AS records,
                 (SELECT max(last_used_at) FROM accounts.tokens
                  WHERE account_id = a.id) AS last_used_at
               FROM accounts.accounts a ORDER BY email"""
        )
    return [ListedAccount.model_validate(dict(row)) for row in rows]
