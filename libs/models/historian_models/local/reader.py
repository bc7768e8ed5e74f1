"""Reads a Chat Completions stream, in the dialects of llama.cpp, Ollama and vLLM."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import orjson

from historian_models import failures
from historian_models.endpoints import LOCAL
from historian_models.local.think_tags import ThinkTags
from historian_models.openai_sdk import rejection_of
from historian_models.provider import Delta, ProviderError, Step, TextDelta, ToolCall
from historian_models.session import Event
from historian_models.thinking import thinking_steps
from historian_models.transcript import Reply


@dataclass
class _Call:
    index: int | None
    id: str | None
    name: str = ""
    arguments: str = ""


class ChatReader:
    def __init__(self, *, sent_tools: bool) -> None:
        self.finished = False
        self._sent_tools = sent_tools
        self._tags = ThinkTags()
        self._text: list[str] = []
        self._thought = ""
        self._calls: list[_Call] = []
        self._tokens = 0
        self._cut_short = False

    def read(self, event: Event) -> Sequence[Delta]:
        if event.get("error") or event.get("object") == "error":
            raise self._failure(event)
        self._tokens = (event.get("usage") or {}).get("total_tokens") or self._tokens
        if not event.get("choices"):
            return ()
        choice = event["choices"][0]
        delta, reason = choice.get("delta") or {}, choice.get("finish_reason")
        if reason:
            self._finish(reason)
        thought, text = self._tags.split(delta.get("content") or "", last=bool(reason))
        self._thought += (delta.get("reasoning_content") or delta.get("reasoning") or "") + thought
        for piece in delta.get("tool_calls") or ():
            self._add_to_call(piece)
        deltas: list[Delta] = []
        if self._thought and (text or self._calls or reason):
            deltas += thinking_steps(self._thought)
            self._thought = ""
        if text:
            self._text.append(text)
            deltas.append(TextDelta(text))
        return deltas

    def reply(self) -> Reply:
        calls: dict[str, ToolCall] = {}
        for call in self._calls:
            # Mistral's template takes only ids of nine letters and digits.
            call_id = call.id if call.id and call.id not in calls else uuid.uuid4().hex[:9]
            calls[call_id] = ToolCall(call_id, call.name, call.arguments or "{}")
        text = "".join(self._text)
        return Reply(Step(text, tuple(calls.values()), self._tokens, self._cut_short))

    def _add_to_call(self, piece: dict[str, Any]) -> None:
        """Ollama sends whole calls, in some versions all at index 0. Others send fragments."""
        index, call_id, function = piece.get("index"), piece.get("id"), piece.get("function") or {}
        name, arguments = function.get("name"), function.get("arguments") or ""
        call = next((c for c in reversed(self._calls) if index in (None, c.index)), None)
        if call is None or (name and call.name and _is_another(call, call_id)):
            call = _Call(index, call_id)
            self._calls.append(call)
        call.id, call.name = call.id or call_id, call.name or name or ""
        call.arguments += arguments if isinstance(arguments, str) else _json(arguments)

    def _finish(self, reason: str) -> None:
        if reason == "content_filter":
            raise failures.refused(LOCAL, "content filter")
        if reason in ("abort", "error"):
            raise failures.incomplete(LOCAL)
        self.finished, self._cut_short = True, reason == "length"

    def _failure(self, event: Event) -> ProviderError:
        error = event.get("error") or event
        code = error.get("code") if isinstance(error, dict) else None
        rejection = rejection_of(event, code if isinstance(code, int) else 500)
        return failures.rejected(LOCAL, rejection, sent_tools=self._sent_tools)


def _is_another(call: _Call, call_id: str | None) -> bool:
    """A server may repeat the name in each fragment, so a name alone doesn't begin a call."""
    if call_id and call.id and call_id != call.id:
        return True
    try:
        orjson.loads(call.arguments)
    except ValueError:
        return False
    return not call_id


def _json(arguments: Any) -> str:
    return orjson.dumps(arguments).decode()
