"""Responses made straight from a model, which is quicker than FastAPI's second validation."""

from fastapi import Response
from pydantic import BaseModel


def json_reply(model: BaseModel, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(model.model_dump_json(), status, headers, "application/json")
