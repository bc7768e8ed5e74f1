"""Gemini's streamGenerateContent."""

import base64
import itertools
import json
from typing import ClassVar

import orjson
from pydantic.alias_generators import to_camel

from tests.support.fake_models.attachments import gemini_files
from tests.support.fake_models.script import (
    ContextOverflow,
    OutOfQuota,
    Pause,
    RefuseTools,
    Seen,
    Status,
    require,
)

_STATUSES = {400: "INVALID_ARGUMENT", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED"}
_FINISH_REASONS = {"stop": "STOP", "length": "MAX_TOKENS", "filtered": "SAFETY"}
_CALLERS_OWN = ("args", "response", "parametersJsonSchema", "responseJsonSchema")
# As the SDK lists them for `response_json_schema`.
_SCHEMA_KEYWORDS = (
    {"$id", "$defs", "$ref", "$anchor", "type", "format", "title", "description", "enum"}
    | {"items", "prefixItems", "minItems", "maxItems", "minimum", "maximum", "anyOf", "oneOf"}
    | {"properties", "additionalProperties", "required", "propertyOrdering"}
)


def _error(code, message, *details):
    status = _STATUSES.get(code, "UNAVAILABLE")
    error = {"code": code, "message": message, "status": status, "details": list(details)}
    return Status(code, body={"error": error})


def _camel(value):
    """The SDK mixes both casings, and the service takes both."""
    if isinstance(value, list):
        return [_camel(item) for item in value]
    if not isinstance(value, dict):
        return value
    renamed = {to_camel(key) if "_" in key else key: item for key, item in value.items()}
    return {key: item if key in _CALLERS_OWN else _camel(item) for key, item in renamed.items()}


class GeminiWire:
    key = "AIza-made-up-gemini-key"
    bad_key = _error(400, "API key not valid. Please pass a valid API key.")
    failures: ClassVar = {
        OutOfQuota: _error(
            429,
            "You exceeded your current quota.",
            {"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel"}]},
        ),
        RefuseTools: _error(400, "Tool use with function calling is unsupported by the model."),
        ContextOverflow: _error(400, "The input token count exceeds the maximum allowed."),
    }

    def __init__(self):
        self._numbers = itertools.count(1)
        self._signed = {}

    def is_authorised(self, headers):
        return headers.get("x-goog-api-key") == self.key

    def error_body(self, status):
        return _error(status.code, status.message).body

    def frame(self, event):
        return b"data: %s\r\n\r\n" % orjson.dumps(event)

    def see(self, body, request):
        body = _camel(body) | {"alt": request.query.get("alt")}
        messages = []
        for content in body["contents"]:
            role = "assistant" if content["role"] == "model" else "user"
            for part in content["parts"]:
                if "functionResponse" in part:
                    output = part["functionResponse"]["response"]["output"]
                    text = output if isinstance(output, str) else orjson.dumps(output).decode()
                    messages.append(("tool", text))
                elif part.get("text") and not part.get("thought"):
                    messages.append((role, part["text"]))
        tools = body.get("tools", [])
        names = [f["name"] for tool in tools for f in tool.get("functionDeclarations", [])]
        mode = body.get("toolConfig", {}).get("functionCallingConfig", {}).get("mode")
        system = "".join(p["text"] for p in body.get("systemInstruction", {}).get("parts", []))
        web_search = any("googleSearch" in tool for tool in tools)
        model, may_call = request.match_info["model"], bool(names) and mode != "NONE"
        return Seen("google", model, system, messages, names, may_call, web_search, body)

    def check(self, seen):
        body, config = seen.body, seen.body.get("toolConfig", {})
        require(body["alt"] == "sse", "This server only streams with alt=sse.")
        require(seen.model != "gemini-3-pro-preview", "This model is no longer available.")
        if level := _thinking(body).get("thinkingLevel"):
            require(not seen.model.startswith("gemini-2"), "Thinking level is not supported.")
            require(level.lower() in ("low", "medium", "high"), "Invalid thinking level.")
        if seen.tools and seen.web_search:
            enabled = config.get("includeServerSideToolInvocations")
            require(enabled, "Enable include_server_side_tool_invocations to combine tools.")
        require(seen.tools or "functionCallingConfig" not in config, "No function declarations.")
        require(body["contents"][-1]["role"] == "user", "The last turn must be the user's.")
        _check_generation(body.get("generationConfig", {}))
        seen.files = gemini_files(body["contents"])
        waiting = []
        for content in body["contents"]:
            parts = content["parts"]
            require(parts and all(any(p.values()) for p in parts), "A part must not be empty.")
            answered = [_name(p["functionResponse"]) for p in parts if "functionResponse" in p]
            require(sorted(answered) == waiting, "Each function call needs one response next.")
            calls = [part for part in parts if "functionCall" in part]
            require(not calls or "thoughtSignature" in calls[0], "Missing a thought_signature.")
            waiting = sorted(_name(part["functionCall"]) for part in calls)
            for part in (part for part in parts if "thoughtSignature" in part):
                signature = base64.urlsafe_b64decode(part.pop("thoughtSignature"))
                require(self._signed.get(signature) == part, "Corrupted thought signature.")
                part["thoughtSignature"] = base64.b64encode(signature).decode()

    def events(self, reply, seen):
        if _thinking(seen.body).get("includeThoughts"):
            yield from (_chunk([{"text": text, "thought": True}]) for text in reply.thinking)
        if reply.web and seen.tools:
            search = {"id": "search", "toolType": "GOOGLE_SEARCH_WEB"}
            call = {"toolCall": search | {"args": {"queries": list(reply.web.queries)}}}
            yield _chunk([self._sign(call), self._sign({"toolResponse": search})])
        for piece in reply.pieces:
            yield piece if isinstance(piece, Pause) else _chunk([{"text": piece}])
        try:
            calls = [self._call(call) for call in reply.calls]
        except ValueError:
            # Gemini parses arguments itself, so a client never sees bad ones.
            yield _chunk([], finishReason="MALFORMED_FUNCTION_CALL")
            return
        if calls:
            yield _chunk([self._sign(calls[0]), *calls[1:]])
        if reply.end == "error":
            yield _error(503, "Scripted failure.").body
        elif reply.end in _FINISH_REASONS:
            last = {"text": ""} if calls else self._sign({"text": ""})
            grounding = {"groundingMetadata": _grounding(reply)} if reply.web else {}
            chunk = _chunk([last], finishReason=_FINISH_REASONS[reply.end], **grounding)
            yield chunk | {"usageMetadata": {"totalTokenCount": reply.tokens}}

    def _call(self, call):
        number = next(self._numbers)
        return {
            "functionCall": {"id": f"c{number}", "name": call.name, "args": json.loads(call.json)}
        }

    def _sign(self, part):
        # These bytes differ between the two base64 alphabets.
        signature = b"\xfb\xff\xfe%d" % next(self._numbers)
        self._signed[signature] = part
        return part | {"thoughtSignature": base64.b64encode(signature).decode()}


def _check_generation(config):
    require(0 <= config.get("temperature", 1) <= 2, "temperature must be in the range [0, 2].")
    require(0 < config.get("maxOutputTokens", 1) <= 65_536, "maxOutputTokens is out of range.")
    if "responseJsonSchema" in config:
        require("responseSchema" not in config, "Only one response schema may be set.")
        is_json = config.get("responseMimeType") == "application/json"
        require(is_json, "A response schema needs the response mime type application/json.")
        _check_schema(config["responseJsonSchema"])


def _check_schema(schema):
    require(schema.keys() <= _SCHEMA_KEYWORDS, "The schema has an unsupported keyword.")
    named = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
    items = [schema["items"]] if "items" in schema else []
    for child in [*named, *schema.get("anyOf", ()), *items]:
        _check_schema(child)


def _thinking(body):
    return body.get("generationConfig", {}).get("thinkingConfig", {})


def _name(call):
    return (call["name"], call.get("id", ""))


def _chunk(parts, **candidate):
    return {"candidates": [{"content": {"role": "model", "parts": parts}, **candidate}]}


def _grounding(reply):
    text, supports = reply.whole_text.encode(), []
    for index, cite in enumerate(reply.web.cites):
        start = text.index(cite.passage.encode())
        segment = {"endIndex": start + len(cite.passage.encode()), "text": cite.passage}
        # Protobuf's JSON leaves out a zero.
        segment |= {"startIndex": start} if start else {}
        supports.append({"segment": segment, "groundingChunkIndices": [index]})
    return {
        "webSearchQueries": list(reply.web.queries),
        "searchEntryPoint": {"renderedContent": reply.web.suggestions_html},
        "groundingChunks": [{"web": {"uri": c.url, "title": c.title}} for c in reply.web.cites],
        "groundingSupports": supports,
    }
