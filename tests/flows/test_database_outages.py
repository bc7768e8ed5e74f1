"""However Postgres goes away, a service sees the one error that becomes a 503."""

import asyncio
from uuid import uuid4

import asyncpg
import pytest

from historian_contracts.base import Tenant
from historian_database import silence
from historian_database.pool import Database, DatabaseDownError
from tests.chaos.aiming import resume, stopped

TENANT = Tenant(record_id=uuid4(), account_id=uuid4())


@pytest.fixture
async def database(breakable_stack, monkeypatch):
    monkeypatch.setattr(silence, "_SUSPECT_SECONDS", 0.05)
    async with Database.open(breakable_stack.admin_database_url, "historian_chat", 1) as opened:
        yield opened


async def test_a_frozen_postgres_is_given_up_on(breakable_stack, database, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(silence, "_ANSWER_SECONDS", 0.1)
        processes = stopped(breakable_stack, "postgres")
        try:
            with pytest.raises(DatabaseDownError):
                async with asyncio.timeout(30), database.transaction(TENANT):
                    pass
        finally:
            resume(processes)
    async with database.no_tenant() as connection:
        assert await connection.fetchval("SELECT 1") == 1


async def test_a_slow_statement_is_waited_for(database):
    async with database.no_tenant() as connection:
        assert await connection.fetchval("SELECT 1 FROM pg_sleep(0.4)") == 1


async def test_a_transaction_that_postgres_ended_for_idling_is_an_outage(database):
    async def idle():
        async with database.transaction(TENANT) as connection:
            closed = asyncio.Event()
            connection.add_termination_listener(lambda _: closed.set())
            await connection.execute("SET LOCAL idle_in_transaction_session_timeout = 1")
            await closed.wait()

    with pytest.raises(DatabaseDownError):
        await idle()


async def test_a_connection_ended_at_any_moment_is_an_outage(breakable_stack, database):
    """Its last words and its close arrive apart, and the next statement may fall between."""
    admin = await asyncpg.connect(breakable_stack.admin_database_url)

    async def work(yields):
        async with asyncio.timeout(30), database.transaction(TENANT) as connection:
            await admin.execute("SELECT pg_terminate_backend($1)", connection.get_server_pid())
            for _ in range(yields):
                await asyncio.sleep(0)
            while True:
                await connection.execute("SELECT 1")

    for attempt in range(30):
        with pytest.raises(DatabaseDownError):
            await work(attempt % 5)
    await admin.close()
