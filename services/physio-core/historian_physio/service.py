"""The physio-core service."""

import datetime as dt
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from zoneinfo import ZoneInfo

from historian_bus.environment import required
from historian_bus.service import Service
from historian_contracts.base import Tenant
from historian_contracts.body import (
    BodyReading,
    BodyRequest,
    BodyTicks,
    Stimulate,
    Stimulus,
    WatchBody,
)
from historian_database.pool import Database
from historian_physio import store
from historian_physio.constants import load_constants
from historian_physio.life import Life, begin, live_until, reading_of, stimulate, ticks_between

log = logging.getLogger(__name__)


class PhysioCore(Service):
    """Keeps nothing between requests, so any replica may answer any of them."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        url, role = required("HISTORIAN_DATABASE_URL"), self.bus.interface.database_role
        self._constants = constants = load_constants()
        # The messages' types are built on first use, which would fall in someone's turn.
        stimulate(constants, begin(constants, 0, dt.UTC), Stimulus(), 0, dt.UTC)
        async with Database.open(url, role, size=4) as self._database:
            yield

    async def snapshot(self, request: BodyRequest) -> BodyReading:
        constants, zone = self._constants, _zone(request)
        life, now = await self._look(request.tenant, zone)
        return reading_of(constants, live_until(constants, life, now, zone), zone)

    async def watch(self, request: WatchBody) -> BodyTicks:
        zone = _zone(request)
        life, now = await self._look(request.tenant, zone)
        after = request.after.timestamp() if request.after else None
        return ticks_between(self._constants, life, after, now, zone)

    async def run_gap(self, request: Stimulate) -> BodyReading:
        constants, zone, turn_id = self._constants, _zone(request), request.turn_id
        remembered = constants.remembered_stimuli
        async with self._database.transaction(request.tenant) as connection:
            while True:
                stored = await store.load(connection, turn_id)
                if stored.reply:
                    return stored.reply
                life = stored.life or begin(constants, stored.now, zone)
                life = live_until(constants, life, stored.now, zone)
                life, reply = stimulate(constants, life, request.stimulus, request.confidence, zone)
                if await store.save(connection, life, stored.version, remembered, turn_id, reply):
                    return reply

    async def _look(self, tenant: Tenant, zone: dt.tzinfo) -> tuple[Life, float]:
        """The body as it was stored, and the time now."""
        constants = self._constants
        async with self._database.snapshot(tenant) as connection:
            stored = await store.load(connection)
        life = stored.life or begin(constants, stored.now, zone)
        if life.time > stored.now:
            # The clock has stepped back. Unless the new time is stored, the body would stand
            # still until the clock had caught up. A write that gets in first does as well.
            life = live_until(constants, life, stored.now, zone)
            async with self._database.transaction(tenant) as connection:
                await store.save(connection, life, stored.version, constants.remembered_stimuli)
        return life, stored.now


def _zone(request: BodyRequest) -> dt.tzinfo:
    try:
        return ZoneInfo(request.time_zone) if request.time_zone else dt.UTC
    except (KeyError, ValueError, OSError):
        # The profile accepted the name, so this replica's zone data is older than the gateway's.
        log.warning("a time zone is unknown here, so the day follows UTC; update tzdata")
        return dt.UTC
