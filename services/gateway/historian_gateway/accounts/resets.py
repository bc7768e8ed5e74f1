"""Setting a password from the operator's one-time link."""

from fastapi import APIRouter, Request
from pydantic import Field

from historian_contracts.base import Line, Model, Tenant
from historian_contracts.errors import HistorianError
from historian_contracts.passwords import MAX_PASSWORD, check_new_password
from historian_database.pool import Database
from historian_gateway.accounts import passwords, second_step, store
from historian_gateway.accounts.invitations import LinkToken
from historian_gateway.accounts.signin import Session, open_session
from historian_gateway.admission.sign_in import note_success
from historian_gateway.backend import backend_of
from historian_record.store import members

router = APIRouter(prefix="/api/auth", tags=["accounts"])


class ResetLink(Model):
    email: str
    needs_code: bool = Field(description="Whether the account has two-step sign-in.")


class Reset(LinkToken):
    new_password: str = Field(max_length=MAX_PASSWORD, repr=False)
    code: Line | None = Field(None, repr=False, description="With two-step sign-in.")


@router.post("/reset-link")
async def check_reset_link(given: LinkToken, request: Request) -> ResetLink:
    """Spends nothing."""
    database = backend_of(request).database
    async with database.transaction(await _whose(database, given.token)) as connection:
        email = (await store.account(connection))["email"]
        return ResetLink(email=email, needs_code=await second_step.is_on(connection))


@router.post("/reset")
async def reset_password(given: Reset, request: Request) -> Session:
    """Ends every session, link and API token of the account, and signs in."""
    database = backend_of(request).database
    check_new_password(given.new_password, "newPassword")
    tenant = await _whose(database, given.token)
    password_hash = await passwords.hashed(given.new_password)
    async with second_step.counting(database, tenant) as connection:
        email = (await store.hold(connection))["email"]
        # Again, now that no one else can be using it.
        if not await store.authenticate(connection, given.token, "reset"):
            raise _spent()
        await second_step.require(connection, given.code)
        await members.reset_password(connection, password_hash)
        session = await open_session(connection, tenant, request)
    await note_success(request, email)
    return session


async def _whose(database: Database, token: str) -> Tenant:
    async with database.no_tenant() as connection:
        found = await store.authenticate(connection, token, "reset")
    if found is None:
        raise _spent()
    return found[0]


def _spent() -> HistorianError:
    message = "This link has been used or withdrawn, or has expired. Ask for another."
    return HistorianError(message, "link_spent", 403)
