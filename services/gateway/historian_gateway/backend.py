"""What the routes work with."""

import asyncio
from dataclasses import dataclass, field

from fastapi import Request

from historian_bus.bus import Bus
from historian_bus.environment import one_of, whole_number
from historian_contracts.limits import DEFAULT_MAX_UPLOAD_MB, DEFAULT_RATE_LIMIT
from historian_database.pool import Database
from historian_gateway.rate_limits import RateLimits
from historian_models.quotas import Quotas


@dataclass(frozen=True)
class Policy:
    open_signup: bool
    turns_per_minute: int
    max_upload_mb: int
    quotas: Quotas = field(default_factory=Quotas)

    @classmethod
    def from_environment(cls) -> "Policy":
        return cls(
            open_signup=one_of("HISTORIAN_SIGNUP", "first", "open") == "open",
            turns_per_minute=whole_number("HISTORIAN_RATE_LIMIT", DEFAULT_RATE_LIMIT),
            max_upload_mb=whole_number("HISTORIAN_MAX_UPLOAD_MB", DEFAULT_MAX_UPLOAD_MB, least=1),
            quotas=Quotas.from_environment(),
        )


@dataclass(frozen=True)
class Backend:
    database: Database
    bus: Bus
    rate_limits: RateLimits
    policy: Policy
    # Set when this replica is stopping, so that a stream with no end of its own gets one.
    draining: asyncio.Event = field(default_factory=asyncio.Event)


def backend_of(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend
