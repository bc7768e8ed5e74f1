"""What is sent to Gemini."""

from collections.abc import AsyncGenerator
from typing import Any

import orjson

from historian_contracts.settings import AISettings
from historian_models import schemas
from historian_models.endpoints import GEMINI, allowed_silence
from historian_models.gemini import sdk
from historian_models.gemini.reader import OWN_ID_PREFIX, CandidateReader
from historian_models.model_ids import gemini_model
from historian_models.provider import ToolOutput, ToolSpec
from historian_models.session import Event, Reader, RemoteProvider
from historian_models.transcript import Entry, Reply, Request

_SILENCE = {"low": 60, "high": 120}


class GeminiProvider(RemoteProvider):
    name = "google"
    endpoint = GEMINI
    context_window = 1_000_000

    def __init__(self, settings: AISettings) -> None:
        self.model = gemini_model(settings.model)
        self._level = settings.gemini_thinking_level
        self._web_search = settings.web_search
        self.allowed_silence = allowed_silence(_SILENCE[self._level])

    def warm_up(self) -> None:
        sdk.client.warm_up()

    async def connect(self) -> None:
        self._sdk = await sdk.client.get()

    def reader(self, request: Request) -> Reader:
        # A garbled forced call is only an incomplete reply: the health tools may still work.
        return CandidateReader(sent_tools=bool(request.tools) and not request.force)

    def stream(self, request: Request) -> AsyncGenerator[list[Event], None]:
        contents, config = _contents(request), self._config(request)
        return sdk.generate(self._sdk, self.model, contents, config, sent_tools=bool(request.tools))

    def _config(self, request: Request) -> dict[str, Any]:
        thinking: dict[str, Any] = {"include_thoughts": True}
        # Levels came with Gemini 3, and earlier models refuse them.
        if not self.model.startswith("gemini-2"):
            thinking["thinking_level"] = "LOW" if request.force else self._level.upper()
        tools: list[dict[str, Any]] = []
        tool_config: dict[str, Any] = {}
        if request.tools:
            tools.append({"function_declarations": _declarations(request.tools)})
            if not request.may_call:
                tool_config["function_calling_config"] = {"mode": "NONE"}
        if request.force:
            forced = {"mode": "ANY", "allowed_function_names": [request.force]}
            tool_config["function_calling_config"] = forced
        elif self._web_search and request.may_search:
            tools.append({"google_search": {}})
            if request.tools:
                tool_config["include_server_side_tool_invocations"] = True
        return {
            "system_instruction": request.system or None,
            "thinking_config": thinking,
            "tools": tools or None,
            "tool_config": tool_config or None,
            "automatic_function_calling": {"disable": True},
        }


def _contents(request: Request) -> list[dict[str, Any]]:
    """The outputs of parallel calls must share one message, and it must hold nothing else."""
    contents: list[dict[str, Any]] = []
    last_kind = None
    for entry in request.entries:
        role = "model" if isinstance(entry, Reply) else "user"
        kind = (role, isinstance(entry, ToolOutput))
        if kind != last_kind:
            contents.append({"role": role, "parts": []})
        contents[-1]["parts"] += _parts(entry)
        last_kind = kind
    return contents


def _parts(entry: Entry) -> tuple[dict[str, Any], ...]:
    if isinstance(entry, Reply):
        return entry.native or ({"text": entry.step.text},)
    if not isinstance(entry, ToolOutput):
        return ({"text": entry.text},)
    response = {"name": entry.name, "response": {"output": _parsed(entry.content)}}
    if not entry.call_id.startswith(OWN_ID_PREFIX):
        response["id"] = entry.call_id
    return ({"function_response": response},)


def _parsed(content: str) -> Any:
    try:
        return orjson.loads(content)
    except ValueError:
        return content


@schemas.cached
def _declarations(specs: list[ToolSpec]) -> list[dict[str, Any]]:
    return [
        {
            "name": spec.name,
            "description": spec.description,
            "parameters_json_schema": schemas.plain_schema(spec.parameters),
        }
        for spec in specs
    ]
