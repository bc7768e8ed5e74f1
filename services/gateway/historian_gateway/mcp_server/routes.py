"""`/mcp`. The SDK takes a second to import, so it waits for the first signed-in request."""

import asyncio
from collections.abc import Callable
from functools import cache

from fastapi import APIRouter, Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from historian_contracts.errors import HistorianError
from historian_gateway.accounts.caller import Caller, bearer_token, identify_caller

router = APIRouter()


@router.api_route("/mcp", methods=["POST", "GET", "DELETE"], include_in_schema=False)
@router.api_route("/mcp/", methods=["POST", "GET", "DELETE"], include_in_schema=False)
async def mcp(request: Request) -> Response:
    # A browser adds a cookie by itself, but never this header. That is what makes it safe to
    # answer under any host name and to any origin.
    if not bearer_token(request):
        message = "Send a token as `Authorization: Bearer TOKEN`. /mcp takes no cookie."
        raise HistorianError(message, "unauthorized", 401)
    caller = await identify_caller(request)
    # On a thread, so that answers keep streaming during the import.
    app_for = await asyncio.to_thread(_load)
    return _HandedOver(app_for(caller))


@cache
def _load() -> Callable[[Caller], ASGIApp]:
    from historian_gateway.mcp_server.protocol import app_for

    return app_for


class _HandedOver(Response):
    def __init__(self, app: ASGIApp) -> None:
        super().__init__()
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)
