"""The operator's invitations, each of which lets one person register."""

import datetime as dt

import asyncpg
from fastapi import APIRouter, Request
from pydantic import Field

from historian_contracts.base import Input, Line, Model
from historian_contracts.errors import HistorianError
from historian_contracts.tokens import digest
from historian_database.pool import Connection
from historian_gateway.backend import backend_of

router = APIRouter(prefix="/api/auth", tags=["accounts"])


class LinkToken(Input):
    """It travels in a body, because proxies log addresses."""

    token: Line = Field(repr=False, description="What follows the link's `#…=`.")


class Invitation(Model):
    email: str | None = Field(description="The only address that it is good for, if it has one.")
    expires_at: dt.datetime


@router.post("/invitation")
async def check_invitation(given: LinkToken, request: Request) -> Invitation:
    """Spends nothing. Registering with it does."""
    async with backend_of(request).database.no_tenant() as connection:
        return await find(connection, given.token)


async def find(connection: Connection, token: str) -> Invitation:
    return _live(await connection.fetchrow("SELECT * FROM accounts.invitation($1)", digest(token)))


async def spend(connection: Connection, token: str, email: str) -> None:
    """Call in the transaction that makes the account, so that a refusal spends nothing."""
    query = "SELECT * FROM accounts.spend_invitation($1)"
    invited = _live(await connection.fetchrow(query, digest(token))).email
    if invited not in (None, email):
        message = f"This invitation is for {invited}. Use that address, or ask for another."
        raise HistorianError(message, "invited_another", 403)


def _live(row: asyncpg.Record | None) -> Invitation:
    if row is None:
        message = "This invitation has been used or withdrawn, or has expired. Ask for another."
        raise HistorianError(message, "link_spent", 403)
    return Invitation.model_validate(dict(row))
