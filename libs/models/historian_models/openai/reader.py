"""Reads a Responses stream. A failure inside one raises nothing in the SDK, so it is found here."""

from collections.abc import Sequence
from typing import Any

from historian_contracts.turns import Citation
from historian_models import failures
from historian_models.endpoints import OPENAI
from historian_models.openai_sdk import rejection_of
from historian_models.provider import Delta, ProviderError, Step, TextDelta, ToolCall, WebSearch
from historian_models.session import Event
from historian_models.thinking import thinking_steps
from historian_models.transcript import Reply
from historian_models.web_sources import WebSources, web_citation

_BETWEEN_MESSAGES = "\n\n"
_STATUS_OF_CODE = {
    "rate_limit_exceeded": 429,
    "insufficient_quota": 429,
    "context_length_exceeded": 400,
    "data_residency_mismatch": 400,
}


class ResponseReader:
    def __init__(self) -> None:
        self.finished = False
        self._items: list[dict[str, Any]] = []
        self._streamed: list[str] = []
        self._new_message = False
        self._ending: dict[str, Any] = {}
        self._cut_short = False

    def read(self, event: Event) -> Sequence[Delta]:
        match event.get("type"):
            case "response.output_text.delta":
                return self._text(event["delta"])
            case "response.reasoning_summary_text.done":
                return thinking_steps(event["text"])
            case "response.output_item.done":
                return self._item(event["item"])
            case "response.completed":
                self.finished, self._ending = True, event["response"]
            case "response.incomplete":
                self._stop_early(event["response"])
            case "response.failed":
                raise _failure(event["response"].get("error") or {})
            case "error":
                raise _failure(event.get("error") or event)
            case None if "error" in event:
                raise _failure(event["error"])
        return ()

    def reply(self) -> Reply:
        sources = WebSources()
        text, citations = _text_of(self._items, sources)
        step = Step(
            # A message that is cut short may never be marked done.
            text=text or "".join(self._streamed),
            calls=tuple(
                ToolCall(item["call_id"], item["name"], item["arguments"])
                for item in self._items
                if item["type"] == "function_call"
            ),
            tokens_used=(self._ending.get("usage") or {}).get("total_tokens") or 0,
            cut_short=self._cut_short,
            citations=citations,
            web_results=sources.results,
        )
        # The API refuses a reasoning item that comes back without the item that followed it.
        whole = self._items and self._items[-1]["type"] != "reasoning"
        return Reply(step, tuple(self._items) if step.calls or (text and whole) else ())

    def _text(self, text: str) -> Sequence[Delta]:
        if not text:
            return ()
        if self._new_message:
            text, self._new_message = _BETWEEN_MESSAGES + text, False
        self._streamed.append(text)
        return (TextDelta(text),)

    def _item(self, item: dict[str, Any]) -> Sequence[Delta]:
        self._items.append(item)
        if item["type"] == "message":
            self._new_message = bool(self._streamed)
            for part in item["content"]:
                if part["type"] == "refusal":
                    raise failures.refused(OPENAI, part["refusal"])
        if item["type"] == "web_search_call":
            action = item.get("action") or {}
            if queries := tuple(filter(None, action.get("queries") or [action.get("query")])):
                return (WebSearch(queries),)
        return ()

    def _stop_early(self, response: dict[str, Any]) -> None:
        if (response.get("incomplete_details") or {}).get("reason") == "content_filter":
            raise failures.refused(OPENAI, "content filter")
        self.finished, self._ending, self._cut_short = True, response, True


def _text_of(items: list[dict[str, Any]], sources: WebSources) -> tuple[str, tuple[Citation, ...]]:
    """An annotation's offsets count from the start of its own part."""
    text = ""
    citations = []
    for message in (item for item in items if item["type"] == "message"):
        parts = [part for part in message["content"] if part.get("text")]
        if text and parts:
            text += _BETWEEN_MESSAGES
        for part in parts:
            offset = len(text)
            text += part["text"]
            for note in part.get("annotations") or ():
                if note["type"] == "url_citation":
                    source = sources.add(note["url"], note.get("title"))
                    start, end = offset + note["start_index"], offset + note["end_index"]
                    citations.append(web_citation(text, start, min(end, len(text)), [source]))
    return text, tuple(filter(None, citations))


def _failure(error: dict[str, Any]) -> ProviderError:
    code = error.get("code") or ""
    if code == "invalid_prompt" or "policy" in code:
        return failures.refused(OPENAI, error.get("message") or code)
    rejection = rejection_of(error, _STATUS_OF_CODE.get(code, 500))
    return failures.rejected(OPENAI, rejection, sent_tools=False)
