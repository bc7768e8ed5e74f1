"""physio-core's handlers on the running system's Postgres, as replicas of the real service."""

from contextlib import AsyncExitStack
from uuid import UUID

import asyncpg
import pytest

from historian_bus.bus import Bus
from historian_bus.interface import load_interface
from historian_contracts.base import Tenant
from historian_physio.service import PhysioCore


@pytest.fixture
async def admin(stack):
    connection = await asyncpg.connect(stack.admin_database_url)
    yield connection
    await connection.close()


@pytest.fixture
def tenant_of(admin):
    async def find(client):
        account_id = UUID(client.user_id)
        query = "SELECT record_id FROM accounts.accounts WHERE id = $1"
        return Tenant(record_id=await admin.fetchval(query, account_id), account_id=account_id)

    return find


@pytest.fixture
async def tenant(tenant_of, client):
    return await tenant_of(client)


@pytest.fixture
async def replica(stack, monkeypatch):
    """Starts another one each time it is called."""
    monkeypatch.setenv("HISTORIAN_DATABASE_URL", stack.admin_database_url)
    async with AsyncExitStack() as running:

        async def start():
            service = PhysioCore(Bus(load_interface("physio-core")))
            await running.enter_async_context(service.running())
            return service

        yield start


@pytest.fixture
async def physio(replica):
    return await replica()
