"""What travels on the bus. An interface file names its messages from this module."""

from typing import Any
from uuid import UUID

from pydantic import Field

from historian_contracts.base import Model, Tenant
from historian_contracts.body import BodyReading, BodyRequest, BodyTicks, Stimulate, WatchBody
from historian_contracts.embodied_calls import Prediction
from historian_contracts.episodes import DropContexts, ForTenant, Verification
from historian_contracts.recall import Candidates, DeepRecall, QuickRecall, ReadAhead, Recalled
from historian_contracts.settings import ConnectionReport, ConnectionTest
from historian_contracts.tool_results import ToolReply
from historian_contracts.turns import Frame

__all__ = [
    "BodyReading",
    "BodyRequest",
    "BodyTicks",
    "CancelTurn",
    "Candidates",
    "ConnectionReport",
    "ConnectionTest",
    "DeepRecall",
    "Done",
    "DropContexts",
    "ForTenant",
    "Frame",
    "Health",
    "Job",
    "Ping",
    "Predicted",
    "PredictionRequest",
    "QuickRecall",
    "ReadAhead",
    "Recalled",
    "Stimulate",
    "ToolReply",
    "ToolRequest",
    "Verification",
    "WatchBody",
]


class Ping(Model):
    """Asks whether a service is up."""


class Health(Model):
    service: str
    pid: int


class Done(Model):
    """The reply to a request that has nothing to tell."""


class Job(Model):
    """Points at a row of accepted work: a turn, an import, or a change to the episodes."""

    id: UUID
    tenant: Tenant
    # The W3C `traceparent` of whatever accepted it. It travels as a header.
    trace: str | None = Field(None, exclude=True)


class CancelTurn(Model):
    turn_id: UUID


class ToolRequest(Model):
    tenant: Tenant
    include_private: bool
    name: str
    arguments: dict[str, Any]


class PredictionRequest(Model):
    tenant: Tenant
    context_id: UUID


class Predicted(Model):
    """None before the prediction is made, and after its session has timed out."""

    prediction: Prediction | None
