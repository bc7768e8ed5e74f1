"""What the assistant expects after a turn."""

from uuid import UUID

from fastapi import APIRouter

from historian_bus import subjects
from historian_bus.bus import BusError
from historian_contracts.errors import HistorianError
from historian_contracts.messages import Predicted, PredictionRequest
from historian_episodes.reading import forgotten_among
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.chat import store

router = APIRouter(prefix="/api/ai", tags=["chat"])

_DEADLINE_SECONDS = 7


@router.get("/turns/{turn_id}/prediction")
async def turn_prediction(turn_id: UUID, caller: SignedIn) -> Predicted:
    """It holds the suggested follow-ups, and is null once the session has timed out."""
    async with caller.transaction() as connection:
        turn = await store.turn(connection, turn_id)
        gone = await forgotten_among(connection, await store.episodes_behind(connection, turn_id))
    if gone or turn.ending is None or turn.ending.type != "complete":
        return Predicted(prediction=None)
    request = PredictionRequest(tenant=caller.tenant, context_id=turn_id)
    try:
        bus = caller.backend.bus
        return await bus.request(subjects.PREDICTION, request, Predicted, _DEADLINE_SECONDS)
    except BusError:
        message = "chat-orchestrator is not answering. Try again shortly."
        raise HistorianError(message, "unavailable", 503, 2) from None
