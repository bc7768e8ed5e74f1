"""A service's connections, and the transaction in which row-level security knows the tenant."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import TYPE_CHECKING, TypeAlias

import asyncpg

from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from historian_database.silence import SilenceWatch

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
else:
    Connection = asyncpg.pool.PoolConnectionProxy

_WAIT_SECONDS = 20
_GONE = (
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    ConnectionError,
)
# What else the driver raises, depending on the moment at which a connection breaks.
_DRIVER_ERRORS = (asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)


class DatabaseDownError(HistorianError):
    def __init__(self) -> None:
        super().__init__("Postgres is not reachable. Try again shortly.", "unavailable", 503, 2)


class Database:
    def __init__(
        self, pool: "asyncpg.Pool[asyncpg.Record]", watch: SilenceWatch | None = None
    ) -> None:
        self._pool = pool
        self._in_use = watch.in_use if watch else {}
        self._ending: set[asyncio.Task[None]] = set()

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str, role: str | None, size: int = 10) -> AsyncIterator["Database"]:
        if role is None:
            raise HistorianError("The interface file of this service names no database_role.")
        settings = {
            # Even a superuser's URL then gets the role's grants and policies.
            "role": role,
            "application_name": role,
            # Every query has an index, but statistics lag behind a large import.
            "enable_seqscan": "off",
            "jit": "off",
            # Planning a query under its policies takes longer than running it.
            "plan_cache_mode": "force_generic_plan",
            # A frozen replica must not hold its locks for ever.
            "idle_in_transaction_session_timeout": "120s",
        }
        try:
            pool = await asyncpg.create_pool(
                url, min_size=1, max_size=size, timeout=5, server_settings=settings, reset=_keep
            )
        except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
            raise HistorianError(
                f"Can't connect to Postgres as {role}: {error}. "
                "Check HISTORIAN_DATABASE_URL, and that `historian migrate` has run."
            ) from error
        watch = SilenceWatch(url)
        watching = asyncio.create_task(watch.run())
        try:
            yield cls(pool, watch)
        finally:
            watching.cancel()
            pool.terminate()

    @asynccontextmanager
    async def no_tenant(self) -> AsyncIterator[Connection]:
        """A connection that sees no personal data."""
        connection = await self._acquire()
        try:
            with _noticing_loss(connection):
                yield connection
        finally:
            await self._release(connection)

    @asynccontextmanager
    async def transaction(self, tenant: Tenant) -> AsyncIterator[Connection]:
        async with self.no_tenant() as connection:
            await _begin(connection, tenant, "")
            try:
                yield connection
            except Exception:
                if not _is_lost(connection):
                    await connection.execute("ROLLBACK")
                raise
            await connection.execute("COMMIT")

    @asynccontextmanager
    async def snapshot(self, tenant: Tenant) -> AsyncIterator[Connection]:
        """Every query sees the same moment, and none may write, so no one waits for its end."""
        connection = await self._acquire()
        try:
            with _noticing_loss(connection):
                await _begin(connection, tenant, "ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield connection
        finally:
            ending = asyncio.create_task(self._end_snapshot(connection))
            self._ending.add(ending)
            ending.add_done_callback(self._ending.discard)

    async def _end_snapshot(self, connection: Connection) -> None:
        with suppress(*_DRIVER_ERRORS, *_GONE):
            try:
                # The caller's reply goes out first.
                await asyncio.sleep(0)
                await connection.execute("ROLLBACK")
            finally:
                await self._release(connection)

    async def _acquire(self) -> Connection:
        try:
            # The pool's own timeout costs a task each time.
            async with asyncio.timeout(_WAIT_SECONDS):
                connection = await self._pool.acquire()
        except (OSError, *_GONE) as error:
            raise DatabaseDownError from error
        self._in_use[connection] = time.monotonic()
        return connection

    async def _release(self, connection: Connection) -> None:
        try:
            # The pool drops a connection that it can't roll back. The caller's outcome stands.
            with suppress(*_DRIVER_ERRORS, *_GONE):
                await self._pool.release(connection, timeout=_WAIT_SECONDS)
        finally:
            del self._in_use[connection]


async def _begin(connection: Connection, tenant: Tenant, mode: str) -> None:
    # One round trip, where parameters would need two. These are UUIDs, so safe to inline.
    await connection.execute(
        f"BEGIN {mode}; SET LOCAL historian.record_id = '{tenant.record_id}';"
        f" SET LOCAL historian.account_id = '{tenant.account_id}'"
    )


@contextmanager
def _noticing_loss(connection: Connection) -> Iterator[None]:
    try:
        yield
    except _GONE as error:
        raise DatabaseDownError from error
    except _DRIVER_ERRORS as error:
        # A server's last words can reach an idle connection before its close does.
        if isinstance(error, asyncpg.InternalClientError):
            with suppress(asyncpg.InterfaceError):
                connection.terminate()
        if _is_lost(connection):
            raise DatabaseDownError from error
        raise


def _is_lost(connection: Connection) -> bool:
    try:
        return connection.is_closed()
    except asyncpg.InterfaceError:
        return True


async def _keep(connection: object) -> None:
    """The tenant ends with its transaction, which asyncpg rolls back if it is still open."""
