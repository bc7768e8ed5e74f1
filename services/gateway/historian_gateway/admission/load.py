"""What this gateway has in hand, against its bounds."""

from uuid import UUID

from starlette.requests import HTTPConnection

from historian_database.pool import Database
from historian_gateway.admission.backlog import Backlog
from historian_gateway.admission.bounds import Bounds
from historian_gateway.admission.capacity import Capacity
from historian_gateway.admission.door import stay_of
from historian_gateway.admission.seats import Seats
from historian_gateway.rate_limits import Rate, RateLimits


class Load:
    def __init__(self, database: Database, limits: RateLimits, bounds: Bounds) -> None:
        self.seats = Seats(limits)
        self.turns = Backlog(database, "turn", bounds.turn_backlog, "questions waiting")
        self.imports = Backlog(database, "import", bounds.import_backlog, "files waiting")
        self._bounds = bounds
        self._streams = Capacity(bounds.streams, "open streams")
        self._uploads = Capacity(bounds.uploads, "uploads under way")

    async def open_stream(
        self, request: HTTPConnection, account_id: UUID, rate: Rate | None = None
    ) -> None:
        """For any request that waits on a worker, whether or not it gets frames meanwhile."""
        stay, most = stay_of(request), self._bounds.account_streams
        stay.held.enter_context(self._streams.one())
        await self.seats.take(stay.held, "open streams", account_id.hex, most, rate)
        stay.in_flight.close()

    async def open_upload(self, request: HTTPConnection, account_id: UUID) -> None:
        stay, most = stay_of(request), self._bounds.account_uploads
        stay.held.enter_context(self._uploads.one())
        await self.seats.take(stay.held, "uploads", account_id.hex, most)
