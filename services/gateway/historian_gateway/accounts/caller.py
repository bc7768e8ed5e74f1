"""Who is making a request. The tenant comes from here and from nowhere else."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer

from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_contracts.settings import AISettings
from historian_database.pool import Connection
from historian_gateway.accounts import store
from historian_gateway.backend import Backend, backend_of
from historian_record.store.reading import PostgresReader

COOKIE = "historian_session"


@dataclass(frozen=True)
class Caller:
    backend: Backend
    tenant: Tenant
    settings: AISettings
    token: str = field(repr=False)

    def transaction(self) -> AbstractAsyncContextManager[Connection]:
        return self.backend.database.transaction(self.tenant)

    @asynccontextmanager
    async def reading(self, *, include_private: bool = True) -> AsyncIterator[PostgresReader]:
        async with self.backend.database.snapshot(self.tenant) as connection:
            yield PostgresReader(connection, include_private=include_private)


async def identify_caller(request: Request) -> Caller:
    backend = backend_of(request)
    token = _token(request)
    async with backend.database.no_tenant() as connection:
        found = await store.authenticate(connection, token, "session")
    if found is None:
        message = "The token is unknown, expired or revoked. Sign in again."
        raise HistorianError(message, "unauthorized", 401)
    return Caller(backend, *found, token)


def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer" and token.strip():
        return token.strip()
    if COOKIE not in request.cookies:
        message = "Sign in, and send the token as `Authorization: Bearer TOKEN`."
        raise HistorianError(message, "unauthorized", 401)
    # A browser sends the cookie whichever page made the request.
    origin = request.headers.get("origin", "").partition("://")[2]
    if request.method not in ("GET", "HEAD") and origin != request.headers.get("host"):
        raise HistorianError("With a cookie, a change must come from this site.", "forbidden", 403)
    return request.cookies[COOKIE]


class _Bearer(HTTPBearer):
    """Being a security scheme puts the token in the OpenAPI schema."""

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        return await identify_caller(request)


SignedIn = Annotated[Caller, Depends(_Bearer(scheme_name="bearer"))]
