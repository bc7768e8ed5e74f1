"""A service's connections, and the transaction in which row-level security knows the tenant."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import TYPE_CHECKING, TypeAlias

import asyncpg

from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]
else:
    Connection = asyncpg.pool.PoolConnectionProxy

_WAIT_SECONDS = 20
_GONE = (
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    ConnectionError,
)


class DatabaseDownError(HistorianError):
    def __init__(self) -> None:
        super().__init__("Postgres is not reachable. Try again shortly.", "unavailable", 503, 2)


class Database:
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool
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
        try:
            yield cls(pool)
        finally:
            pool.terminate()

    @asynccontextmanager
    async def no_tenant(self) -> AsyncIterator[Connection]:
        """A connection that sees no personal data."""
        connection = await self._acquire()
        try:
            with _noticing_loss(connection):
                yield connection
        finally:
            await self._pool.release(connection)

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
        with suppress(asyncpg.InterfaceError, *_GONE):
            try:
                await connection.execute("ROLLBACK")
            finally:
                await self._pool.release(connection)

    async def _acquire(self) -> Connection:
        try:
            return await self._pool.acquire(timeout=_WAIT_SECONDS)
        except (OSError, *_GONE) as error:
            raise DatabaseDownError from error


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
    except asyncpg.InterfaceError as error:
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
