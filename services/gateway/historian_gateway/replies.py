"""Responses made straight from a model, which is quicker than FastAPI's second validation."""

from fastapi import Response
from pydantic import BaseModel

SSE = "text/event-stream"
SSE_HEADERS = {
    "Content-Type": SSE,
    "Cache-Control": "no-cache",
    "Connection": "keep-alive",
    "X-Accel-Buffering": "no",
}


def json_reply(model: BaseModel, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(model.model_dump_json(), status, headers, "application/json")
