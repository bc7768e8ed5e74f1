"""The tool-executor service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from historian_bus.environment import required
from historian_bus.service import Service
from historian_contracts.messages import ToolReply, ToolRequest
from historian_database.pool import Database
from historian_record.lookups import run_tool
from historian_record.store.reading import PostgresReader
from historian_record.warm_up import warm_up


class ToolExecutor(Service):
    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        url, role = required("HISTORIAN_DATABASE_URL"), self.bus.interface.database_role
        warm_up()
        async with Database.open(url, role) as self._database:
            yield

    async def execute(self, request: ToolRequest) -> ToolReply:
        async with self._database.snapshot(request.tenant) as connection:
            reader = PostgresReader(connection, include_private=request.include_private)
            return await run_tool(reader, request.name, request.arguments)
