"""What the routes work with."""

import asyncio
from dataclasses import dataclass, field
from functools import cached_property
from uuid import UUID

from fastapi import Request

from historian_bus.bus import Bus
from historian_bus.environment import one_of, whole_number
from historian_contracts.limits import DEFAULT_MAX_UPLOAD_MB, DEFAULT_RATE_LIMIT
from historian_database.pool import Database
from historian_gateway.admission.bounds import Bounds
from historian_gateway.admission.load import Load
from historian_gateway.rate_limits import RateLimits
from historian_models.quotas import Quotas


@dataclass(frozen=True)
class Policy:
    open_signup: bool
    turns_per_minute: int
    max_upload_mb: int
    quotas: Quotas = field(default_factory=Quotas)
    bounds: Bounds = field(default_factory=Bounds)

    @classmethod
    def from_environment(cls) -> "Policy":
        turns_per_minute = whole_number("HISTORIAN_RATE_LIMIT", DEFAULT_RATE_LIMIT)
        return cls(
            open_signup=one_of("HISTORIAN_SIGNUP", "first", "open") == "open",
            turns_per_minute=turns_per_minute,
            max_upload_mb=whole_number("HISTORIAN_MAX_UPLOAD_MB", DEFAULT_MAX_UPLOAD_MB, least=1),
            quotas=Quotas.from_environment(),
            bounds=Bounds.from_environment(turns_per_minute),
        )


@dataclass(frozen=True)
class Backend:
    database: Database
    bus: Bus
    rate_limits: RateLimits
    policy: Policy
    # Set when this replica is stopping, so that a stream with no end of its own gets one.
    draining: asyncio.Event = field(default_factory=asyncio.Event)
    # The bytes that were lately found free for a record or an account, and when that goes stale.
    room: dict[UUID, tuple[float, float]] = field(default_factory=dict)

    @cached_property
    def load(self) -> Load:
        return Load(self.database, self.rate_limits, self.policy.bounds)


def backend_of(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend
