"""What is sent to OpenAI."""

import re
from collections.abc import AsyncGenerator
from typing import Any

import orjson

from historian_contracts.settings import AISettings
from historian_models import schemas
from historian_models.clients import SharedClient
from historian_models.endpoints import OPENAI, allowed_silence
from historian_models.model_ids import openai_model
from historian_models.openai.reader import ResponseReader
from historian_models.openai_sdk import build_client, close_client, post_for_events
from historian_models.provider import ToolOutput, ToolSpec
from historian_models.session import Event, Reader, RemoteProvider
from historian_models.transcript import Entry, Reply, Request

# The stream can be silent for as long as the model reasons.
_SILENCE = {"none": 60, "low": 60, "medium": 120, "high": 300, "xhigh": 600}
_WITHOUT_REASONING = re.compile(r"(ft:)?(gpt-[34]|chatgpt-)|.*-chat(-|$)")
_SMALL_WINDOW = re.compile(r"(ft:)?o\d")
_TAKES_NO_EFFORT = re.compile(r"gpt-5\.\d+(-mini|-nano)?(-\d{4}-\d\d-\d\d)?")

_client = SharedClient(OPENAI, build_client, close_client)


class OpenAIProvider(RemoteProvider):
    name = "openai"
    endpoint = OPENAI

    def __init__(self, settings: AISettings) -> None:
        self.model = openai_model(settings.model)
        self._reasons = not _WITHOUT_REASONING.match(self.model)
        # GPT-5 keeps 128,000 of its 400,000 tokens for output.
        large = self._reasons and not _SMALL_WINDOW.match(self.model)
        self.context_window = 272_000 if large else 128_000
        effort = settings.openai_reasoning_effort
        # The API refuses `minimal`.
        self._effort = "low" if effort == "minimal" else effort
        self._web_search = settings.web_search
        self.allowed_silence = allowed_silence(_SILENCE[self._effort])

    def warm_up(self) -> None:
        _client.warm_up()

    async def connect(self) -> None:
        self._sdk = await _client.get()

    def reader(self, request: Request) -> Reader:
        return ResponseReader()

    def stream(self, request: Request) -> AsyncGenerator[list[Event], None]:
        body = self._body(request)
        return post_for_events(
            self._sdk, OPENAI, "/responses", body, sent_tools=bool(request.tools)
        )

    def _body(self, request: Request) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": self.model,
            "instructions": request.system,
            "input": [item for entry in request.entries for item in _items(entry)],
            "stream": True,
            # By default OpenAI keeps the text, and so the record, for 30 days or more.
            "store": False,
        }
        if self._reasons:
            effort = self._lowest_effort() if request.force else self._effort
            body["reasoning"] = {"effort": effort, "summary": "auto"}
            body["include"] = ["reasoning.encrypted_content"]
        tools: list[Any] = list(_functions(request.tools))
        if self._web_search and request.may_search:
            tools.append({"type": "web_search"})
        if tools:
            body["tools"] = tools
        if request.tools and not request.may_call:
            body["tool_choice"] = "none"
        if request.force:
            body["tool_choice"] = {"type": "function", "name": request.force}
        return body

    def _lowest_effort(self) -> str:
        """Each family refuses the efforts that it lacks, and the `pro` models lack `low`."""
        if _TAKES_NO_EFFORT.fullmatch(self.model):
            return "none"
        return self._effort if self._effort == "none" or "-pro" in self.model else "low"


def _items(entry: Entry) -> tuple[dict[str, Any], ...]:
    if isinstance(entry, Reply):
        return entry.native or ({"role": "assistant", "content": entry.step.text},)
    if isinstance(entry, ToolOutput):
        return (
            {"type": "function_call_output", "call_id": entry.call_id, "output": entry.content},
        )
    return ({"role": "user", "content": entry.text},)


@schemas.cached
def _functions(specs: list[ToolSpec]) -> tuple[orjson.Fragment, ...]:
    return tuple(orjson.Fragment(orjson.dumps(_function(spec))) for spec in specs)


def _function(spec: ToolSpec) -> dict[str, Any]:
    strict = schemas.strict_schema(spec.parameters)
    return {
        "type": "function",
        "name": spec.name,
        "description": spec.description,
        "parameters": strict or spec.parameters,
        "strict": strict is not None,
    }
