"""The gateway service."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from historian_bus.environment import required
from historian_bus.service import Service, Stopping
from historian_database.pool import Database
from historian_gateway.app import create_app
from historian_gateway.backend import Backend, Policy
from historian_gateway.rate_limits import RateLimits
from historian_gateway.record.undo_sweeper import sweeping_undos
from historian_gateway.server import Server
from historian_gateway.telemetry import Observed, counting_queues
from historian_record.warm_up import warm_up
from historian_telemetry.exporting import is_wanted


class Gateway(Service):
    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        policy = Policy.from_environment()
        url, role = required("HISTORIAN_DATABASE_URL"), self.bus.interface.database_role
        limits = RateLimits(required("HISTORIAN_REDIS_URL"), enabled=policy.turns_per_minute > 0)
        warm_up()
        async with (
            Database.open(url, role, size=20) as database,
            aclosing(limits),
            sweeping_undos(database),
            counting_queues(database),
        ):
            self._backend = Backend(database, self.bus, limits, policy)
            app = create_app(self._backend)
            is_observed = is_wanted("TRACES") or is_wanted("METRICS")
            self._server = Server(
                Observed(app) if is_observed else app, policy.bounds.stall_seconds
            )
            async with self._backend.load.seats.kept(), self._server.serving():
                yield

    async def drain(self, stopping: Stopping) -> None:
        self._backend.draining.set()
        await self._server.drain(stopping.seconds, is_replaced=stopping.is_replaced)
