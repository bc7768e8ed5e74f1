"""Chat Completions, as a local server with a strict chat template serves it."""

import itertools
import json
from typing import ClassVar

import orjson

from tests.support.fake_models.openai_wire import OpenAIWire
from tests.support.fake_models.script import (
    ContextOverflow,
    OutOfQuota,
    Pause,
    RefuseTools,
    Seen,
    Status,
    require,
)

_FINISH_REASONS = {"stop": "stop", "length": "length", "filtered": "content_filter"}


def _error(code, message, kind="server_error"):
    return Status(code, body={"error": {"code": code, "message": message, "type": kind}})


class ChatWire:
    bad_key = _error(401, "Invalid API Key", "authentication_error")
    failures: ClassVar = {
        OutOfQuota: _error(429, "Budget exceeded.", "insufficient_quota"),
        RefuseTools: _error(500, "tools param requires --jinja flag"),
        ContextOverflow: _error(
            400, "request exceeds the available context size", "exceed_context_size_error"
        ),
    }

    def __init__(self):
        self._numbers = itertools.count(1)

    def is_authorised(self, headers):
        return headers.get("Authorization") != "Bearer wrong-key"

    def error_body(self, status):
        return _error(status.code, status.message).body

    def frame(self, event):
        return b"data: %s\n\n" % orjson.dumps(event)

    def see(self, body, request):
        said = [(message["role"], message.get("content") or "") for message in body["messages"]]
        system = "".join(text for role, text in said if role == "system")
        messages = [(role, text) for role, text in said if role != "system" and text]
        names = [tool["function"]["name"] for tool in body.get("tools", [])]
        may_call = bool(names) and body.get("tool_choice") != "none"
        return Seen("local", body["model"], system, messages, names, may_call, False, body)

    def check(self, seen):
        body = seen.body
        require(body.get("stream") is True, "This server only streams.")
        require(OpenAIWire.key not in str(seen.headers), "The OpenAI key was sent here.")
        require(body.get("tools") != [], "'tools' must not be empty.")
        require(seen.tools or "tool_choice" not in body, "tool_choice needs 'tools'.")
        roles = [message["role"] for message in body["messages"]]
        require("system" not in roles[1:], "The system message must come first.")
        for one, other in itertools.pairwise(roles):
            require(one != other or one == "tool", "Conversation roles must alternate.")
        waiting = set()
        for message in body["messages"]:
            if message["role"] == "tool":
                require(message["tool_call_id"] in waiting, "A tool message answers no call.")
                waiting.remove(message["tool_call_id"])
                continue
            require(not waiting, "A call was not answered.")
            for call in message.get("tool_calls", []):
                require(_is_object(call["function"]["arguments"]), "Failed to parse arguments.")
                waiting.add(call["id"])
        require(not waiting, "A call was not answered.")

    def events(self, reply, seen):
        yield _chunk({"role": "assistant", "content": None})
        yield from (_chunk({"reasoning_content": f"{text}\n\n"}) for text in reply.thinking)
        for piece in reply.pieces:
            yield piece if isinstance(piece, Pause) else _chunk({"content": piece})
        for index, call in enumerate(reply.calls):
            head = {"index": index, "id": f"call{next(self._numbers):05}", "type": "function"}
            yield _chunk({"tool_calls": [head | {"function": {"name": call.name}}]})
            for half in (call.json[:5], call.json[5:]):
                yield _chunk({"tool_calls": [{"index": index, "function": {"arguments": half}}]})
        if reply.end == "error":
            yield _error(500, "Scripted failure.").body
        elif reason := _FINISH_REASONS.get(reply.end):
            yield _chunk({}, "tool_calls" if reply.calls and reason == "stop" else reason)
            if seen.body.get("stream_options", {}).get("include_usage"):
                yield {"choices": [], "usage": {"total_tokens": reply.tokens}}
            yield b"data: [DONE]\n\n"


def _chunk(delta, finish_reason=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return {"object": "chat.completion.chunk", "choices": [choice]}


def _is_object(arguments):
    try:
        return isinstance(json.loads(arguments), dict)
    except ValueError:
        return False
