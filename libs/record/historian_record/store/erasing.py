"""Erases a share, a record or an account from Postgres, for its owner or for the operator."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from uuid import UUID, uuid4

from historian_contracts.base import Tenant
from historian_contracts.extraction import ExtractionResult
from historian_contracts.messages import Job
from historian_database import outbox
from historian_database.pool import Connection
from historian_record.store.members import act_as, ever_joined
from historian_record.store.writing import as_json, lock_record

# The episodes' library has it, and neither library imports the other.
ChainLock = Callable[[Connection], Awaitable[object]]

_STOPPED = "It was stopped, and nothing was added: its sender may no longer edit this record."


@dataclass(frozen=True)
class Erased:
    """One person's traces on one record, of which Redis, NATS and the index may have copies."""

    tenant: Tenant
    recent_turns: Sequence[UUID]
    running_turns: Sequence[UUID]


async def end_share(connection: Connection, guest: Tenant, lock_chain: ChainLock) -> Erased:
    erased = await _wind_up(connection, guest, lock_chain)
    await connection.execute("DELETE FROM record.members WHERE account_id = tenancy.account_id()")
    await stop_files(connection, guest)
    await _unindex(connection, guest)
    return erased


async def delete_record(
    connection: Connection, owner: Tenant, lock_chain: ChainLock
) -> list[Erased]:
    await act_as(connection, owner)
    await lock_record(connection)
    guests = await connection.fetch(
        """SELECT account_id FROM record.members WHERE role <> 'owner'
           ORDER BY created_at, account_id"""
    )
    members = [Tenant(record_id=owner.record_id, account_id=each[0]) for each in guests]
    erased = [await _wind_up(connection, member, lock_chain) for member in (*members, owner)]
    await connection.execute("DELETE FROM record.records")
    for each in erased:
        await _unindex(connection, each.tenant)
    return erased


async def delete_account(
    connection: Connection, caller: Tenant, lock_chain: ChainLock
) -> list[Erased]:
    await connection.execute("SET CONSTRAINTS accounts.accounts_record_id_fkey DEFERRED")
    erased = []
    for owner, role in await ever_joined(connection):
        if role == "owner":
            erased += await delete_record(connection, owner, lock_chain)
            continue
        await act_as(connection, owner)
        await lock_record(connection)
        if role:
            guest = Tenant(record_id=owner.record_id, account_id=caller.account_id)
            erased.append(await end_share(connection, guest, lock_chain))
        await _unsign(connection, owner, caller.account_id)
    await act_as(connection, caller)
    await connection.execute("DELETE FROM accounts.accounts WHERE id = tenancy.account_id()")
    return erased


async def stop_files(connection: Connection, sender: Tenant) -> None:
    """A worker that has one of the jobs can't finish it, so what it wrote is rolled back."""
    withdrawn = await connection.fetch(
        "DELETE FROM work.outbox WHERE record_id = $1 AND account_id = $2 AND kind = 'import'"
        " RETURNING id",
        sender.record_id,
        sender.account_id,
    )
    jobs = [row["id"] for row in withdrawn]
    await connection.execute(
        """UPDATE files.imports SET status = 'failed', progress = 1, password = NULL, report = $2
           WHERE id = ANY($1)""",
        jobs,
        as_json({"error": _STOPPED, "code": "forbidden"}),
    )
    await connection.execute(
        """UPDATE files.uploads
           SET status = 'failed', progress = 1, password = NULL, job_id = NULL, result = $2
           WHERE job_id = ANY($1)""",
        jobs,
        ExtractionResult(success=False, error=_STOPPED, code="forbidden").model_dump_json(),
    )


async def _wind_up(connection: Connection, member: Tenant, lock_chain: ChainLock) -> Erased:
    """Takes its locks in the order that the workers do, so that neither waits for the other."""
    await act_as(connection, member)
    await lock_chain(connection)
    await connection.execute(
        "DELETE FROM work.outbox WHERE record_id = $1 AND account_id = $2 AND kind <> 'import'",
        member.record_id,
        member.account_id,
    )
    turns = await connection.fetch(
        """SELECT t.id, t.status FROM chat.conversations c, LATERAL (
             SELECT id, status, finished_at FROM chat.turns WHERE conversation_id = c.id OFFSET 0) t
           WHERE coalesce(t.finished_at > now() - interval '7 days', true)
           ORDER BY t.finished_at DESC"""
    )
    running = [turn["id"] for turn in turns if turn["status"] == "pending"]
    return Erased(member, [turn["id"] for turn in turns], running)


async def _unindex(connection: Connection, tenant: Tenant) -> None:
    """The one job left: memory finds the chain gone, and clears its index."""
    await connection.execute(
        "DELETE FROM work.outbox WHERE record_id = $1 AND account_id = $2",
        tenant.record_id,
        tenant.account_id,
    )
    job = Job(id=uuid4(), tenant=tenant)
    await outbox.enqueue(connection, "unindex", job, job.id)


async def _unsign(connection: Connection, owner: Tenant, author_id: UUID) -> None:
    """What they gave to another's record stays: events with no name, and files as the owner's."""
    await act_as(connection, owner)
    await connection.execute(
        """UPDATE record.events
           SET created_by = nullif(created_by, $1), updated_by = nullif(updated_by, $1)
           WHERE $1 IN (created_by, updated_by)""",
        author_id,
    )
    for table in ("files.imports", "files.uploads", "files.awaiting_review"):
        await connection.execute(
            f"UPDATE {table} SET account_id = tenancy.account_id() WHERE account_id = $1", author_id
        )
