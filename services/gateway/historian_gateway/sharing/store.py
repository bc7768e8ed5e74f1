"""The rows of records and their members."""

import datetime as dt
from uuid import UUID

from pydantic import Field

from historian_contracts.base import Model, Tenant
from historian_contracts.errors import NotFoundError
from historian_contracts.events import Author
from historian_database.pool import Connection
from historian_record.store.members import Role
from historian_record.store.members import act_as as act_as
from historian_record.store.members import ever_joined as ever_joined
from historian_record.store.writing import NotAnEditorError


class Record(Model):
    id: UUID
    name: str
    role: Role
    is_default: bool = Field(description="The account's own, used when X-Record is not sent.")
    is_demo: bool = Field(False, description="Made up, by POST /api/demo.")
    owner: Author
    created_at: dt.datetime


class Share(Model):
    account_id: UUID
    email: str
    role: Role
    created_at: dt.datetime


async def act_as_owner(connection: Connection, record_id: UUID) -> None:
    """Private events are in view from here on, so nothing read afterwards may reach a guest."""
    owner = (await record(connection, record_id)).owner
    await act_as(connection, Tenant(record_id=record_id, account_id=owner.id))


async def records(connection: Connection) -> list[Record]:
    rows = await connection.fetch(
        "SELECT * FROM accounts.records() WHERE role IS NOT NULL"
        " ORDER BY NOT is_default, created_at, id"
    )
    owners = [Author(id=row["owner_id"], email=row["owner_email"]) for row in rows]
    return [Record(**row, owner=owner) for row, owner in zip(rows, owners, strict=True)]


async def record(connection: Connection, record_id: UUID) -> Record:
    for each in await records(connection):
        if each.id == record_id:
            return each
    raise NotFoundError("record")


async def rename(connection: Connection, name: str) -> None:
    await connection.execute("UPDATE record.records SET name = $1", name)


async def mark_as_demo(connection: Connection, name: str) -> None:
    await connection.execute("UPDATE record.records SET name = $1, is_demo = true", name)


async def shares(connection: Connection) -> list[Share]:
    rows = await connection.fetch(
        """SELECT account_id, email, role, created_at
           FROM record.members JOIN record.authors USING (record_id, account_id)
           WHERE role <> 'owner' ORDER BY created_at, account_id"""
    )
    return [Share.model_validate(dict(row)) for row in rows]


async def hold_editor(connection: Connection) -> None:
    """Call as a file's job is queued. A share that ends meanwhile then waits, and withdraws it."""
    role = await connection.fetchval(
        "SELECT role FROM record.members WHERE account_id = tenancy.account_id() FOR SHARE"
    )
    if role in (None, "read"):
        raise NotAnEditorError
