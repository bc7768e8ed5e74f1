"""Requests through the OpenAI SDK, which serves both OpenAI and local servers."""

from collections.abc import AsyncGenerator
from typing import TYPE_CHECKING, Any

import orjson

from historian_models import failures
from historian_models.endpoints import Endpoint
from historian_models.failures import Rejection
from historian_models.sse import EventDecoder

if TYPE_CHECKING:
    from httpx2 import Response
    from openai import AsyncOpenAI

CONNECT_SECONDS = 10
KEEP_ALIVE_SECONDS = 30


def build_client(url: str, key: str, **http_options: Any) -> "AsyncOpenAI":
    import httpx2
    import openai

    # aiohttp hands over all that one network read brought, where httpx goes chunk by chunk.
    http_client = openai.DefaultAioHttpClient(
        limits=httpx2.Limits(max_connections=1000, keepalive_expiry=KEEP_ALIVE_SECONDS),
        # A redirect would send the record somewhere that the operator did not name.
        follow_redirects=False,
        **http_options,
    )
    return openai.AsyncOpenAI(
        base_url=url,
        api_key=key,
        max_retries=0,
        timeout=httpx2.Timeout(None, connect=CONNECT_SECONDS),
        http_client=http_client,
    )


async def close_client(client: "AsyncOpenAI") -> None:
    await client.close()


async def post_for_events(
    client: "AsyncOpenAI", endpoint: Endpoint, path: str, body: dict[str, Any], *, sent_tools: bool
) -> AsyncGenerator[list[dict[str, Any]], None]:
    """The SDK's typed requests and events cost several times what the rest of a step does."""
    import aiohttp
    import httpx2
    import openai

    try:
        # Joining a relative path is a tenth of what the SDK spends on a request.
        url = path if client.base_url.query else f"{client.base_url}{path.removeprefix('/')}"
        response = await client.post(
            url, cast_to=httpx2.Response, content=orjson.dumps(body), stream=True
        )
    except openai.APIStatusError as error:
        rejection = rejection_in(error.response)
        raise failures.rejected(endpoint, rejection, sent_tools=sent_tools) from None
    except (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError, OSError):
        raise failures.unreachable(endpoint) from None
    decoder = EventDecoder()
    try:
        if "html" in response.headers.get("content-type", ""):
            page = Rejection(response.status_code, "a web page came back, not a model's reply")
            raise failures.rejected(endpoint, page, sent_tools=False)
        async for chunk in response.aiter_bytes():
            yield decoder.feed(chunk)
    except ValueError:
        raise failures.unreadable(endpoint) from None
    except (httpx2.HTTPError, aiohttp.ClientError, OSError):
        raise failures.incomplete(endpoint) from None
    finally:
        await response.aclose()


def rejection_in(response: "Response") -> Rejection:
    try:
        body = orjson.loads(response.content)
    except ValueError:
        body = response.text
    return rejection_of(body, response.status_code, response.headers.get("retry-after"))


def rejection_of(body: Any, status: int, retry_after: str | None = None) -> Rejection:
    """Servers nest their error under `error`, or don't, or send a bare string."""
    error = (body.get("error") or body) if isinstance(body, dict) else body
    if not isinstance(error, dict):
        return Rejection(status, str(error), retry_after=retry_after)
    labels = " ".join(str(error.get(field) or "") for field in ("code", "type", "param"))
    message = error.get("message") or error.get("detail") or ""
    return Rejection(status, str(message), labels, retry_after)
