"""Limits on those who are not signed in: by their address, and by the account that they try."""

from fastapi import Request
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from historian_contracts.errors import HistorianError
from historian_gateway.backend import backend_of
from historian_gateway.client_address import client_address
from historian_gateway.errors import respond
from historian_gateway.rate_limits import RateLimits, key_of

_FROM_ONE_ADDRESS = 10
_FROM_ALL_STRANGERS = 30
_KNOWN_SECONDS = 90 * 24 * 3600


class SignInGuard:
    """By path, so that a new route is limited too. Anyone can send a token, so none is exempt."""

    def __init__(self, app: ASGIApp, limits: RateLimits, per_minute: int) -> None:
        self._app = app
        self._limits = limits
        self._per_minute = per_minute

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"] if scope.get("method") == "POST" else ""
        if path.startswith("/api/auth/") and path != "/api/auth/logout":
            address = client_address(HTTPConnection(scope))
            try:
                actions = "requests to sign in or register from one address"
                await self._limits.spend(actions, address, self._per_minute)
            except HistorianError as error:
                return await respond(error)(scope, receive, send)
        return await self._app(scope, receive, send)


async def count_attempt(request: Request, email: str) -> None:
    """One stranger can't use up the account's share, and many can't bar its usual address."""
    limits, pair = backend_of(request).rate_limits, _pair(request, email)
    if not limits.enabled:
        return
    await limits.spend("sign-in attempts", pair, _FROM_ONE_ADDRESS)
    if not await limits.ask(lambda: limits.redis.exists(key_of("known", pair))):
        await limits.spend("sign-in attempts from new addresses", email, _FROM_ALL_STRANGERS)


async def note_success(request: Request, email: str) -> None:
    limits, key = backend_of(request).rate_limits, key_of("known", _pair(request, email))
    if limits.enabled:
        await limits.ask(lambda: limits.redis.set(key, 1, _KNOWN_SECONDS))


def _pair(request: Request, email: str) -> str:
    return f"{client_address(request)} {email}"
