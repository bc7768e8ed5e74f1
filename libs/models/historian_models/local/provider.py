"""What is sent to a local server."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import orjson

from historian_contracts.settings import AISettings
from historian_models import failures, schemas
from historian_models.endpoints import LOCAL, allowed_silence, number_setting
from historian_models.local import sdk
from historian_models.local.reader import ChatReader
from historian_models.model_ids import local_model
from historian_models.openai_sdk import post_for_events
from historian_models.provider import ToolCall, ToolOutput, ToolSpec
from historian_models.session import Event, Reader, RemoteProvider
from historian_models.transcript import Reply, Request

# A server on a CPU says nothing while it loads the model and reads the prompt.
_SILENCE = 300
_DEFAULT_CONTEXT = 8192


class LocalProvider(RemoteProvider):
    name = "local"
    endpoint = LOCAL

    def __init__(self, settings: AISettings) -> None:
        chosen = local_model(settings.model)
        self._ask_for_model = chosen is None
        self._takes_tools = False
        self.model = chosen or "local"
        self.context_window = int(number_setting("HISTORIAN_LOCAL_CONTEXT", _DEFAULT_CONTEXT))
        self.allowed_silence = allowed_silence(_SILENCE)

    def warm_up(self) -> None:
        sdk.client.warm_up()

    async def connect(self) -> None:
        self._sdk = await sdk.client.get()

    def reader(self, request: Request) -> Reader:
        return ChatReader(sent_tools=bool(request.tools))

    async def stream(self, request: Request) -> AsyncGenerator[list[Event], None]:
        if self._ask_for_model:
            self.model, self._ask_for_model = await sdk.first_model(self._sdk), False
        if request.tools and not self._takes_tools:
            if await sdk.drops_tools(self._sdk, self.model):
                raise failures.tools_refused(LOCAL, " (its chat template has no place for them)")
            self._takes_tools = True
        body: dict[str, Any] = {
            "model": self.model,
            "messages": _messages(request),
            "stream": True,
            "stream_options": {"include_usage": True},
        }
        if request.tools:
            body["tools"] = _functions(request.tools)
            body["tool_choice"] = "auto" if request.may_call else "none"
        if request.force:
            body["tool_choice"] = {"type": "function", "function": {"name": request.force}}
        events = post_for_events(
            self._sdk, LOCAL, "/chat/completions", body, sent_tools=bool(request.tools)
        )
        async with aclosing(events):
            async for batch in events:
                yield batch


def _messages(request: Request) -> list[dict[str, Any]]:
    """Many chat templates raise unless the user and the assistant take turns."""
    messages: list[dict[str, Any]] = [{"role": "system", "content": request.system}]
    for entry in request.entries:
        if isinstance(entry, Reply):
            messages.append({"role": "assistant", "content": entry.step.text})
            if entry.step.calls:
                messages[-1]["tool_calls"] = [_call(call) for call in entry.step.calls]
        elif isinstance(entry, ToolOutput):
            messages.append(
                {"role": "tool", "tool_call_id": entry.call_id, "content": entry.content}
            )
        elif messages[-1]["role"] == "user":
            messages[-1]["content"] += f"\n\n{entry.text}"
        else:
            messages.append({"role": "user", "content": entry.text})
    return messages


def _call(call: ToolCall) -> dict[str, Any]:
    # Servers parse earlier calls for the template, and refuse the request if one isn't an object.
    try:
        readable = isinstance(orjson.loads(call.arguments), dict)
    except ValueError:
        readable = False
    function = {"name": call.name, "arguments": call.arguments if readable else "{}"}
    return {"id": call.id, "type": "function", "function": function}


@schemas.cached
def _functions(specs: list[ToolSpec]) -> orjson.Fragment:
    functions = [
        {
            "name": spec.name,
            "description": spec.description,
            "parameters": schemas.plain_schema(spec.parameters),
        }
        for spec in specs
    ]
    return orjson.Fragment(orjson.dumps([{"type": "function", "function": f} for f in functions]))
