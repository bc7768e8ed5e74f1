"""Registering, signing in and signing out."""

from uuid import UUID, uuid4

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from historian_contracts.addresses import Email
from historian_contracts.base import Line, Model, Tenant
from historian_contracts.errors import HistorianError
from historian_contracts.passwords import MAX_PASSWORD, check_new_password
from historian_database.pool import Connection
from historian_gateway.accounts import invitations, passwords, second_step, store
from historian_gateway.accounts.caller import InPerson, SignedIn
from historian_gateway.accounts.cookies import COOKIE, give_cookie
from historian_gateway.admission.sign_in import count_attempt, note_success
from historian_gateway.backend import Backend, backend_of
from historian_record.store.members import open_account

router = APIRouter(prefix="/api/auth", tags=["accounts"])


class Credentials(Model):
    email: Email
    password: str = Field(max_length=MAX_PASSWORD, repr=False)


class Registration(Credentials):
    invitation: Line | None = Field(None, repr=False, description="An invitation's token.")


class Login(Credentials):
    code: Line | None = Field(
        None, repr=False, description="With two-step sign-in: from the app, or a recovery code."
    )


class Session(Model):
    token: str
    user_id: UUID


@router.get("/signup")
async def signup(request: Request) -> dict[str, bool]:
    """Whether a new account may register, and whether it would be the first."""
    backend = backend_of(request)
    async with backend.database.no_tenant() as connection:
        is_first = not await store.any_exist(connection)
    return {"open": backend.policy.open_signup or is_first, "first": is_first}


@router.post("/register", status_code=201)
async def register(given: Registration, request: Request) -> Session:
    backend = backend_of(request)
    check_new_password(given.password)
    # Also before the hash, so that a stranger who will be refused costs little.
    async with backend.database.no_tenant() as connection:
        if given.invitation is None:
            await _require_open(connection, backend)
        else:
            await invitations.find(connection, given.invitation)
    password_hash = await passwords.hashed(given.password)
    tenant = Tenant(record_id=uuid4(), account_id=uuid4())
    async with backend.database.transaction(tenant) as connection:
        await store.lock_signup(connection)
        if given.invitation is None:
            await _require_open(connection, backend)
        else:
            await invitations.spend(connection, given.invitation, given.email)
        await open_account(connection, given.email, password_hash)
        session = await open_session(connection, tenant, request)
    await note_success(request, given.email)
    return session


async def _require_open(connection: Connection, backend: Backend) -> None:
    if not backend.policy.open_signup and await store.any_exist(connection):
        message = (
            "This installation already has its first account. The operator can invite you with "
            "`historian users invite`, make yours with `historian users add EMAIL`, or let anyone "
            "register with HISTORIAN_SIGNUP=open."
        )
        raise HistorianError(message, "signup_closed", 403)


@router.post("/login")
async def login(given: Login, request: Request) -> Session:
    backend = backend_of(request)
    await count_attempt(request, given.email)
    async with backend.database.no_tenant() as connection:
        found = await store.credentials(connection, given.email)
    is_right = await passwords.matches(given.password, found[1] if found else None)
    wrong = HistorianError("The address or the password is wrong.", "unauthorized", 401)
    if not found or not is_right:
        raise wrong
    async with second_step.counting(backend.database, found[0]) as connection:
        account = await store.hold(connection)
        # The password may have been changed while it was being checked.
        if account["password_hash"] != found[1]:
            raise wrong
        if account["disabled_at"]:
            message = "This account is disabled. Ask whoever runs this server to enable it."
            raise HistorianError(message, "account_disabled", 403)
        await second_step.require(connection, given.code)
        session = await open_session(connection, found[0], request)
    await note_success(request, given.email)
    return session


@router.post("/logout", status_code=204)
async def logout(caller: SignedIn, response: Response) -> None:
    async with caller.transaction() as connection:
        await store.revoke_token(connection, caller.token)
    response.delete_cookie(COOKIE)


@router.post("/link")
async def make_link(caller: InPerson, request: Request) -> dict[str, str]:
    """A link that signs a browser in, once, within the hour."""
    async with caller.transaction() as connection:
        await store.hold_as(connection, caller.token)
        token = await store.issue_token(connection, "link")
    return {"url": str(request.url.replace_query_params(token=token))}


@router.get("/link", status_code=303, response_class=RedirectResponse)
async def follow_link(token: str, request: Request) -> Response:
    database = backend_of(request).database
    async with database.no_tenant() as connection:
        found = await store.authenticate(connection, token, "link")
    if found is None:
        return _spent(request)
    async with database.transaction(found[0]) as connection:
        await store.hold(connection)
        if not await store.revoke_token(connection, token):
            return _spent(request)
        session = await open_session(connection, found[0], request)
    response = RedirectResponse("/", 303)
    give_cookie(request, response, session.token)
    return response


def _spent(request: Request) -> Response:
    if "text/html" in request.headers.get("accept", ""):
        return RedirectResponse("/#link=spent", 303)
    raise HistorianError("This link has been used, or has expired.", "unauthorized", 401)


async def open_session(connection: Connection, tenant: Tenant, request: Request) -> Session:
    token = await store.issue_token(connection, "session", request.headers.get("user-agent", ""))
    return Session(token=token, user_id=tenant.account_id)
