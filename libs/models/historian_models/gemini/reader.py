"""Reads a Gemini stream."""

import uuid
from collections.abc import Sequence
from typing import Any

import orjson

from historian_models import failures
from historian_models.endpoints import GEMINI
from historian_models.gemini.grounding import Grounding
from historian_models.provider import Delta, Step, TextDelta, ToolCall
from historian_models.session import Event
from historian_models.thinking import thinking_steps
from historian_models.transcript import Reply

# Marks the id of a call that came with none, so that Gemini is not sent an id it never gave.
OWN_ID_PREFIX = "unnamed_"

_CUT_SHORT = frozenset({"MAX_TOKENS", "CONTINUATION"})
_TOOL_FAULTS = frozenset(
    {
        "MALFORMED_FUNCTION_CALL",
        "MISSING_THOUGHT_SIGNATURE",
        "TOO_MANY_TOOL_CALLS",
        "UNEXPECTED_TOOL_CALL",
    }
)
_MISHAPS = frozenset({"FINISH_REASON_UNSPECIFIED", "MALFORMED_RESPONSE", "OTHER"})


class CandidateReader:
    def __init__(self, *, sent_tools: bool) -> None:
        self.finished = False
        self._sent_tools = sent_tools
        self._parts: list[dict[str, Any]] = []
        self._grounding = Grounding()
        self._tokens = 0
        self._cut_short = False

    def read(self, event: Event) -> Sequence[Delta]:
        if blocked := event.get("prompt_feedback", {}).get("block_reason"):
            raise failures.refused(GEMINI, blocked.value)
        self._tokens = event.get("usage_metadata", {}).get("total_token_count", self._tokens)
        candidate = (event.get("candidates") or [{}])[0]
        if reason := candidate.get("finish_reason"):
            self._finish(reason.value)
        deltas: list[Delta] = []
        for part in candidate.get("content", {}).get("parts", ()):
            self._keep(part)
            if text := part.get("text"):
                deltas += thinking_steps(text) if part.get("thought") else [TextDelta(text)]
        if metadata := candidate.get("grounding_metadata"):
            deltas += self._grounding.add(metadata)
        return deltas

    def reply(self) -> Reply:
        texts = ["" if part.get("thought") else part.get("text", "") for part in self._parts]
        step = Step(
            text="".join(texts),
            calls=tuple(_call(p["function_call"]) for p in self._parts if "function_call" in p),
            tokens_used=self._tokens,
            cut_short=self._cut_short,
            citations=self._grounding.citations(texts),
            web_results=self._grounding.results,
            search_suggestions_html=self._grounding.suggestions_html,
        )
        return Reply(step, tuple(self._parts))

    def _keep(self, part: dict[str, Any]) -> None:
        """Joins the pieces of streamed text. A signed part must go back exactly as it came."""
        if not any(part.values()):
            return
        last = self._parts[-1] if self._parts else {}
        if part.keys() == last.keys() <= {"text", "thought"} and (
            part.get("thought") == last.get("thought")
        ):
            last["text"] += part["text"]
        else:
            self._parts.append(dict(part))

    def _finish(self, reason: str) -> None:
        if reason in _TOOL_FAULTS and self._sent_tools:
            raise failures.tools_refused(GEMINI, f" ({reason})")
        if reason in _TOOL_FAULTS or reason in _MISHAPS:
            raise failures.incomplete(GEMINI, f"stopped before its reply was finished ({reason})")
        if reason != "STOP" and reason not in _CUT_SHORT:
            raise failures.refused(GEMINI, reason)
        self.finished, self._cut_short = True, reason in _CUT_SHORT


def _call(call: dict[str, Any]) -> ToolCall:
    return ToolCall(
        call.get("id") or f"{OWN_ID_PREFIX}{uuid.uuid4().hex[:12]}",
        call["name"],
        orjson.dumps(call.get("args", {})).decode(),
    )
