"""Whether the gateway, and everything behind it, is up."""

import asyncio

from fastapi import APIRouter, Request, Response

from historian_bus import subjects
from historian_bus.bus import BusError
from historian_bus.health import DEADLINE_SECONDS
from historian_bus.interface import service_packages
from historian_contracts.base import Model
from historian_contracts.messages import Health, Ping
from historian_database.pool import DatabaseDownError
from historian_gateway.backend import Backend, backend_of
from historian_gateway.replies import json_reply

router = APIRouter(tags=["health"])


class Readiness(Model):
    ready: bool
    down: tuple[str, ...]
    error: str | None = None
    code: str | None = None


@router.get("/healthz")
async def healthz() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/readyz", response_model=Readiness, responses={503: {"model": Readiness}})
async def readyz(request: Request) -> Response:
    """Names each service and server that is down."""
    backend = backend_of(request)
    checks = {
        "nats": _nats_is_up(backend),
        "postgres": _postgres_is_up(backend),
        "redis": backend.rate_limits.is_up(),
    } | {name: _answers(backend, name) for name in service_packages() if name != "gateway"}
    results = await asyncio.gather(*checks.values())
    down = tuple(name for name, is_up in zip(checks, results, strict=True) if not is_up)
    if not down:
        return json_reply(Readiness(ready=True, down=()))
    error = f"Not answering: {', '.join(down)}."
    return json_reply(Readiness(ready=False, down=down, error=error, code="unavailable"), 503)


async def _nats_is_up(backend: Backend) -> bool:
    return await _answers(backend, "gateway")


async def _postgres_is_up(backend: Backend) -> bool:
    try:
        async with asyncio.timeout(DEADLINE_SECONDS), backend.database.no_tenant() as connection:
            return bool(await connection.fetchval("SELECT true"))
    except (DatabaseDownError, TimeoutError):
        return False


async def _answers(backend: Backend, service: str) -> bool:
    try:
        await backend.bus.request(subjects.health(service), Ping(), Health, DEADLINE_SECONDS)
    except BusError:
        return False
    return True
