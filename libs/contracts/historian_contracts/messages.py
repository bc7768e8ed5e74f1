"""What travels on the bus. An interface file names its messages from this module."""

from typing import Any
from uuid import UUID

from historian_contracts.base import Model, Tenant
from historian_contracts.tool_results import ToolReply
from historian_contracts.turns import Frame

__all__ = ["CancelTurn", "Frame", "Health", "Job", "Ping", "ToolReply", "ToolRequest"]


class Ping(Model):
    """Asks whether a service is up."""


class Health(Model):
    service: str
    pid: int


class Job(Model):
    """Points at a row of accepted work: a turn or an import."""

    id: UUID
    tenant: Tenant


class CancelTurn(Model):
    turn_id: UUID


class ToolRequest(Model):
    tenant: Tenant
    include_private: bool
    name: str
    arguments: dict[str, Any]
