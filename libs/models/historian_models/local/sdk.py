"""The OpenAI SDK, pointed at a server that must learn nothing of the operator's OpenAI account."""

from typing import TYPE_CHECKING

from historian_models import failures
from historian_models.clients import SharedClient
from historian_models.endpoints import LOCAL
from historian_models.openai_sdk import build_client, close_client, rejection_in
from historian_models.provider import ProviderError

if TYPE_CHECKING:
    from httpx2 import Request
    from openai import AsyncOpenAI

_HEADERS = frozenset({"host", "accept", "content-type", "content-length", "user-agent"})
_PROBE_TOOL = "probe_for_tools"
_PROBE = {
    "messages": [{"role": "system", "content": "Hello."}, {"role": "user", "content": "Hello."}],
    "tools": [
        {
            "type": "function",
            "function": {
                "name": _PROBE_TOOL,
                "description": "Does nothing.",
                "parameters": {"type": "object", "properties": {}},
            },
        }
    ],
}


def _build(url: str, key: str) -> "AsyncOpenAI":
    async def keep_own_headers(request: "Request") -> None:
        # The SDK adds whatever the OPENAI_* variables hold, and each version reads more of them.
        for name in set(request.headers) - _HEADERS:
            del request.headers[name]
        # llama.cpp offers to keep a connection, then closes it after a stream, under the next step.
        request.headers["connection"] = "close"
        if key:
            request.headers["authorization"] = f"Bearer {key}"

    # A proxy named in the environment would carry the record off the operator's network.
    hooks = {"request": [keep_own_headers]}
    return build_client(url, "unused", event_hooks=hooks, trust_env=False)


client = SharedClient(LOCAL, _build, close_client)


async def first_model(sdk: "AsyncOpenAI") -> str:
    import aiohttp
    import httpx2
    import openai

    try:
        response = await sdk.get("/models", cast_to=httpx2.Response)
        listed = [str(model["id"]) for model in response.json()["data"]]
    except openai.APIStatusError as error:
        raise failures.rejected(LOCAL, rejection_in(error.response), sent_tools=False) from None
    except (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError, OSError):
        raise failures.unreachable(LOCAL) from None
    except (LookupError, TypeError, ValueError):
        listed = []
    # Ollama lists its embedding models with the rest.
    if chat_models := [model for model in listed if "embed" not in model.lower()]:
        return chat_models[0]
    raise ProviderError(
        f"{LOCAL.label} lists no chat model. Load one or set {LOCAL.model_variable}, "
        f"and check that {LOCAL.url_variable} ends in /v1.",
        "provider_bad_request",
    )


async def drops_tools(sdk: "AsyncOpenAI", model: str) -> bool:
    """Where a chat template has no place for tools, llama.cpp leaves them out and says nothing.

    The model would then answer without ever seeing the record. Other servers refuse the request.
    """
    import aiohttp
    import httpx2
    import openai

    # Only rendering a prompt tells: what /props says of a template is a guess, and can be wrong.
    url = f"{str(sdk.base_url).rstrip('/').removesuffix('/v1')}/apply-template"
    try:
        response = await sdk.post(url, cast_to=httpx2.Response, body=_PROBE | {"model": model})
        return _PROBE_TOOL not in response.json()["prompt"]
    except openai.APIStatusError:
        return False
    except (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError, OSError):
        raise failures.unreachable(LOCAL) from None
    except (LookupError, TypeError, ValueError):
        return False
