"""`historian users delete`: what `DELETE /api/account` does, with no gateway."""

import asyncio
import itertools
import logging
from collections.abc import Sequence

import nats.errors

from historian_bus import subjects
from historian_bus.bus import Bus
from historian_bus.interface import load_interface
from historian_cli import prompts
from historian_cli.local.folder import DataFolder
from historian_cli.local.programs import NATS
from historian_cli.local.services import GATEWAY
from historian_cli.people.reaching import account_of, address_of, as_account, database_for
from historian_cli.terminal import note, one_line, say
from historian_contracts.base import Tenant
from historian_contracts.episodes import DropContexts, ForTenant
from historian_contracts.errors import HistorianError
from historian_contracts.messages import CancelTurn, Done
from historian_episodes import writing as chain
from historian_record.store.erasing import Erased, delete_account
from historian_record.store.members import ever_joined

_SECONDS = 5


def delete(folder: DataFolder, email: str, yes: bool) -> None:
    address = address_of(email)
    with database_for(folder, "Nothing was deleted") as url:
        tenant = asyncio.run(account_of(url, address))
        if not yes:
            owned = asyncio.run(_owned(url, tenant))
            note(
                f"This erases the account, its conversations and memories, and the {owned} "
                f"record{'s' * (owned != 1)} that it owns, for their guests too."
            )
            prompts.confirm_by_typing(address)
        erased, is_last = asyncio.run(_erase(url, tenant))
    say(f"Deleted the account {one_line(address)}.")
    running = folder.running()
    nats_url = running.nats_url if running else NATS.own_url
    if not (nats_url and asyncio.run(_announce(nats_url, erased))):
        note(
            "The services were not reached. The memory index is cleared as soon as they run, and "
            "the copies of recent answers in Redis and NATS expire by themselves."
        )
    if is_last:
        note("warning: no account is left, so whoever reaches the server first may register.")


async def _owned(url: str, tenant: Tenant) -> int:
    async with as_account(url, tenant) as connection:
        return sum(role == "owner" for _, role in await ever_joined(connection))


async def _erase(url: str, tenant: Tenant) -> tuple[list[Erased], bool]:
    """What was erased, and whether it was the last account."""
    async with as_account(url, tenant) as connection:
        if not await connection.fetchval(
            "SELECT true FROM accounts.accounts WHERE id = tenancy.account_id() FOR NO KEY UPDATE"
        ):
            raise HistorianError("The account has been deleted meanwhile.")
        erased = await delete_account(connection, tenant, chain.lock)
        return erased, not await connection.fetchval("SELECT accounts.any_exist()")


async def _announce(nats_url: str, erased: Sequence[Erased]) -> bool:
    """Says what a gateway would. False unless every service answered."""
    # The bus logs each attempt to connect, and the caller says what a failure means.
    logging.getLogger("historian_bus").setLevel(logging.CRITICAL)
    bus = Bus(load_interface(GATEWAY))
    try:
        await asyncio.wait_for(bus.connect(nats_url), _SECONDS)
        for turn_id in itertools.chain.from_iterable(each.running_turns for each in erased):
            await bus.publish(subjects.CANCEL_TURN, CancelTurn(turn_id=turn_id))
        return all(await asyncio.gather(*(_drop_copies(bus, each) for each in erased)))
    except (OSError, ValueError, nats.errors.Error):
        return False
    finally:
        await bus.close()


async def _drop_copies(bus: Bus, erased: Erased) -> bool:
    asked = [bus.request(subjects.INDEX, ForTenant(tenant=erased.tenant), Done, _SECONDS)]
    for drop in DropContexts.in_batches(erased.tenant, erased.recent_turns):
        asked.append(bus.request(subjects.DROP_CONTEXTS, drop, Done, _SECONDS))
    answers = await asyncio.gather(*asked, return_exceptions=True)
    return all(isinstance(answer, Done) for answer in answers)
