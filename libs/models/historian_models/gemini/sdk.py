"""Requests through Google's SDK."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

import orjson

from historian_models import failures
from historian_models.clients import SharedClient
from historian_models.endpoints import GEMINI
from historian_models.failures import Rejection
from historian_models.session import Event

if TYPE_CHECKING:
    from google.genai import Client
    from google.genai.errors import APIError
    from httpx2 import AsyncClient, Response

# Closing the SDK's stream leaves its response open, and Gemini writing, so we close that too.
_responses: ContextVar[list["Response"]] = ContextVar("responses")


@dataclass(frozen=True)
class Connection:
    sdk: "Client"
    http: "AsyncClient"


async def _note(response: "Response") -> None:
    _responses.get().append(response)


def _build(url: str, key: str) -> Connection:
    import httpx2
    from google import genai

    # Left to choose, the SDK takes aiohttp, and then retries after up to ten seconds unasked.
    http = httpx2.AsyncClient(
        limits=httpx2.Limits(max_connections=1000, keepalive_expiry=30),
        event_hooks={"response": [_note]},
    )
    # The SDK builds its types on first use, which would hold up a turn.
    for kind in (genai.types.GenerateContentConfig, genai.types.GenerateContentResponse):
        kind.model_rebuild()
    options = genai.types.HttpOptions(base_url=url, api_version="v1beta", httpx_async_client=http)
    return Connection(genai.Client(vertexai=False, api_key=key, http_options=options), http)


async def _close(connection: Connection) -> None:
    await connection.http.aclose()


client = SharedClient(GEMINI, _build, _close)


async def generate(
    connection: Connection, model: str, contents: Any, config: Any, *, sent_tools: bool
) -> AsyncGenerator[list[Event], None]:
    import httpx2
    from google.genai import errors

    responses: list[Response] = []
    _responses.set(responses)
    try:
        stream = await connection.sdk.aio.models.generate_content_stream(
            model=model, contents=contents, config=config
        )
        async with aclosing(cast(AsyncGenerator[Any, None], stream)) as chunks:
            async for chunk in chunks:
                event = chunk.model_dump(exclude_none=True, exclude={"sdk_http_response"})
                # The SDK lets half a character through, which could be neither sent nor stored.
                orjson.dumps(event, default=repr)
                yield [event]
    except errors.APIError as error:
        raise failures.rejected(GEMINI, _rejection(error), sent_tools=sent_tools) from None
    except (httpx2.HTTPError, OSError):
        raise (failures.incomplete(GEMINI) if responses else failures.unreachable(GEMINI)) from None
    except (ValueError, TypeError, AttributeError):
        raise failures.unreadable(GEMINI) from None
    finally:
        for response in responses:
            await response.aclose()


def _rejection(error: "APIError") -> Rejection:
    body = error.details.get("error") if isinstance(error.details, dict) else None
    details = (body.get("details") or []) if isinstance(body, dict) else []
    # Google puts the wait in the body, as "17s".
    delays = [str(detail["retryDelay"]) for detail in details if "retryDelay" in detail]
    header = (getattr(error.response, "headers", None) or {}).get("retry-after")
    retry_after = header or (delays[0].removesuffix("s") if delays else None)
    return Rejection(error.code or 500, error.message or "", str(details), retry_after)
