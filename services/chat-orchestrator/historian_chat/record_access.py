"""How a turn reaches the record: through tool-executor or, in the fallback, directly."""

import datetime as dt
from dataclasses import dataclass
from typing import Any

import orjson

from historian_bus import subjects
from historian_bus.bus import Bus, BusError
from historian_chat.one_shot import OneShotContext, build_context
from historian_contracts.base import Tenant
from historian_contracts.messages import ToolReply, ToolRequest
from historian_database.pool import Database
from historian_record.lookups import run_tool
from historian_record.store.reading import PostgresReader

_TOOL_DEADLINE_SECONDS = 10


def error_content(message: str) -> str:
    return orjson.dumps({"error": message}).decode()


@dataclass(frozen=True)
class RecordAccess:
    bus: Bus
    database: Database
    tenant: Tenant
    include_private: bool

    async def call_tool(self, name: str, arguments: dict[str, Any]) -> ToolReply:
        request = ToolRequest(
            tenant=self.tenant, include_private=self.include_private, name=name, arguments=arguments
        )
        try:
            return await self.bus.request(
                subjects.TOOLS, request, ToolReply, _TOOL_DEADLINE_SECONDS
            )
        except BusError:
            return ToolReply(status="failed", content=error_content("The tool is not available."))

    async def look_up(self, name: str, arguments: dict[str, Any]) -> ToolReply:
        async with self.database.snapshot(self.tenant) as connection:
            reader = PostgresReader(connection, include_private=self.include_private)
            return await run_tool(reader, name, arguments)

    async def context(self, question: str, today: dt.date, budget: int) -> OneShotContext:
        async with self.database.snapshot(self.tenant) as connection:
            reader = PostgresReader(connection, include_private=self.include_private)
            return await build_context(reader, question, today, budget)
