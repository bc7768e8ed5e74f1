"""Signing a browser in. The token goes into its cookie, and no script ever sees it."""

from fastapi import APIRouter, Request, Response

from historian_contracts.base import Model
from historian_contracts.errors import HistorianError
from historian_gateway.accounts import resets, signin
from historian_gateway.accounts.account import Account, get_account
from historian_gateway.accounts.caller import identify_caller
from historian_gateway.accounts.cookies import give_cookie, require_own_site
from historian_gateway.backend import backend_of

router = APIRouter(prefix="/api/auth/session", tags=["accounts"])


class BrowserSession(Model):
    account: Account | None
    # A browser sends the whole of a file before it reads a refusal, so it must know beforehand.
    max_upload_mb: int


@router.get("")
async def get_session(request: Request) -> BrowserSession:
    """Who is signed in. No one is not an error."""
    try:
        account = await get_account(await identify_caller(request))
    except HistorianError as error:
        if error.status != 401:
            raise
        account = None
    return BrowserSession(account=account, max_upload_mb=backend_of(request).policy.max_upload_mb)


@router.post("/login", status_code=204)
async def browser_login(given: signin.Login, request: Request, response: Response) -> None:
    # Or another site could sign a visitor in to its own account, and be given their files.
    require_own_site(request)
    give_cookie(request, response, (await signin.login(given, request)).token)


@router.post("/register", status_code=204)
async def browser_register(
    given: signin.Registration, request: Request, response: Response
) -> None:
    require_own_site(request)
    give_cookie(request, response, (await signin.register(given, request)).token)


@router.post("/reset", status_code=204)
async def browser_reset(given: resets.Reset, request: Request, response: Response) -> None:
    require_own_site(request)
    give_cookie(request, response, (await resets.reset_password(given, request)).token)
