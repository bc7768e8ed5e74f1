"""Every error becomes `{"error", "code"}` here."""

import logging
from http import HTTPStatus

from asyncpg import ForeignKeyViolationError
from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from historian_contracts.base import Model
from historian_contracts.errors import HistorianError, NotFoundError, describe, explain

log = logging.getLogger(__name__)

EXPECTED = (
    HistorianError,
    RequestValidationError,
    ValidationError,
    HTTPException,
    ClientDisconnect,
    ForeignKeyViolationError,
)


class ErrorBody(Model):
    error: str
    code: str


def respond(error: HistorianError) -> JSONResponse:
    headers = {"Retry-After": str(error.retry_after)} if error.retry_after else {}
    if error.status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    if error.status == HTTPStatus.REQUEST_TIMEOUT:
        headers["Connection"] = "close"
    # The message may quote a field's name, and JSON lets that hold half a character.
    message = error.message.encode(errors="replace").decode()
    return JSONResponse({"error": message, "code": error.code}, error.status, headers)


async def render(request: Request, error: Exception) -> JSONResponse:
    response = respond(_as_ours(request, error))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _as_ours(request: Request, error: Exception) -> HistorianError:
    match error:
        case HistorianError():
            return error
        case RequestValidationError():
            return _bad_request(request, error)
        case ValidationError():
            return HistorianError(explain(error))
        case ClientDisconnect():
            return HistorianError("The connection closed before the body ended.", status=400)
        case ForeignKeyViolationError():
            # The share, the record or the account was deleted while the request was under way.
            return NotFoundError("record")
        case HTTPException(status_code=404):
            return NotFoundError("route")
        case HTTPException():
            code = HTTPStatus(error.status_code).name.lower()
            return HistorianError(error.detail, code, error.status_code)
    return HistorianError("The server failed. Its log says where.", "internal", 500)


def _bad_request(request: Request, error: RequestValidationError) -> HistorianError:
    faults = error.errors()
    first = faults[0]
    if first["type"] == "json_invalid":
        where = f"{first['ctx']['error']} at character {first['loc'][-1]}"
        return HistorianError(f"The body is not valid JSON: {where}.", "malformed_json", 400)
    if first["loc"][0] == "path":
        return NotFoundError(str(first["loc"][1]).removesuffix("_id"))
    if tuple(first["loc"]) == ("body",) and not isinstance(first.get("input"), dict):
        return HistorianError("Send a JSON object, with Content-Type: application/json.")
    return HistorianError("; ".join(describe(f["loc"][1:], f["msg"]) for f in faults[:5]))
