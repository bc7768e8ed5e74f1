"""OpenAI's Responses API."""

import itertools
import re
from functools import cache
from typing import ClassVar

import orjson

from tests.support.fake_models.attachments import openai_files
from tests.support.fake_models.script import (
    ContextOverflow,
    OutOfQuota,
    Pause,
    RefuseTools,
    Seen,
    Status,
    require,
)

_EFFORTS = ("none", "low", "medium", "high", "xhigh")
_FORMATS = {"date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"}


def _error(status, message, code, param=None):
    error = {"message": message, "type": "invalid_request_error", "param": param, "code": code}
    return Status(status, body={"error": error})


class OpenAIWire:
    key = "sk-made-up-openai-key"
    bad_key = _error(401, "Incorrect API key provided: sk-wro***key.", "invalid_api_key")
    failures: ClassVar = {
        OutOfQuota: _error(429, "You exceeded your current quota.", "insufficient_quota"),
        RefuseTools: _error(400, "Not supported with this model.", "unsupported_value", "tools"),
        ContextOverflow: _error(
            400, "Your input exceeds the context window of this model.", "context_length_exceeded"
        ),
    }

    def __init__(self):
        self._numbers = itertools.count(1)
        # By item id: the item, and the id of the reasoning item that led to it.
        self._issued = {}

    def is_authorised(self, headers):
        return headers.get("Authorization") == f"Bearer {self.key}"

    def error_body(self, status):
        return _error(status.code, status.message, None).body

    def frame(self, event):
        return b"event: %s\ndata: %s\n\n" % (event["type"].encode(), orjson.dumps(event))

    def see(self, body, request):
        if isinstance(body["input"], str):
            body["input"] = [{"role": "user", "content": body["input"]}]
        messages = []
        for item in body["input"]:
            if item.get("type") == "function_call_output":
                messages.append(("tool", item["output"]))
            elif "role" in item:
                parts = item["content"]
                parts = [{"text": parts}] if isinstance(parts, str) else parts
                text = "".join(part.get("text", "") for part in parts)
                messages.append((item["role"], text))
        tools = body.get("tools", [])
        names = [tool["name"] for tool in tools if tool["type"] == "function"]
        allowed = body.get("tool_choice") != "none"
        web_search = allowed and any(tool["type"] == "web_search" for tool in tools)
        system = body.get("instructions") or ""
        may_call = allowed and bool(names)
        return Seen("openai", body["model"], system, messages, names, may_call, web_search, body)

    def check(self, seen):
        body = seen.body
        effort = body.get("reasoning", {}).get("effort", "none")
        require(body.get("stream") is True, "This server only streams.")
        require(body.get("store") is False, "store is not false, so the record would be kept.")
        require(effort in _EFFORTS, f"Unsupported value: '{effort}' with this model.")
        require(effort == "none" or "temperature" not in body, "Unsupported: 'temperature'.")
        if seen.model.startswith("gpt-4"):
            require("reasoning" not in body, "Unsupported parameter: 'reasoning.effort'.")
        require(body.get("tools") or "tool_choice" not in body, "tool_choice needs 'tools'.")
        _check_tools(orjson.dumps(body.get("tools", [])))
        require(body.get("max_output_tokens", 16) >= 16, "max_output_tokens is below 16.")
        require(body.get("max_output_tokens", 0) <= 128_000, "max_output_tokens is too large.")
        require("response_format" not in body, "'response_format' has moved to 'text.format'.")
        _check_format(body.get("text", {}).get("format", {}))
        seen.files = openai_files(body["input"])
        self._check_items(body["input"])

    def _check_items(self, items):
        calls = [i["call_id"] for i in items if i.get("type") == "function_call"]
        outputs = [i["call_id"] for i in items if i.get("type") == "function_call_output"]
        require(set(calls) <= set(outputs), "No tool output found for function call.")
        require(sorted(outputs) == sorted(calls), "No tool call found for function call output.")
        ids = [item.get("id") for item in items]
        for item, following in zip(items, [*ids[1:], None], strict=True):
            if item.get("id") is None:
                continue
            require(item["id"] in self._issued, "Item not found. Items are not persisted.")
            issued, reasoning = self._issued[item["id"]]
            for field in ("encrypted_content", "phase"):
                require(item.get(field) == issued.get(field), f"An item lost its {field}.")
            require(reasoning is None or reasoning in ids, "An item lacks its 'reasoning' item.")
            if item["type"] == "reasoning":
                require(following, "A 'reasoning' item lacks its required following item.")

    def events(self, reply, seen):
        response = {"id": f"resp_{next(self._numbers)}", "object": "response", "created_at": 0}
        response |= {"model": seen.model, "status": "in_progress", "output": [], "tools": []}
        response |= {"parallel_tool_calls": True, "tool_choice": "auto"}
        events = itertools.chain(
            [{"type": "response.created", "response": response}],
            self._output(reply, seen, output := []),
            _ending(reply, response, output),
        )
        for number, event in enumerate(events):
            yield event if isinstance(event, Pause) else event | {"sequence_number": number}

    def _output(self, reply, seen, output):
        reasoning = seen.body.get("reasoning", {})
        streams = []
        if reply.thinking or reasoning.get("effort", "none") != "none":
            streams.append(("rs", _reasoning(reply.thinking if reasoning.get("summary") else ())))
        if reply.web:
            streams.append(("ws", _search(reply.web)))
        if reply.pieces:
            streams.append(("msg", _message(reply)))
        streams += [("fc", _call(call, next(self._numbers))) for call in reply.calls]
        led_by = None
        for index, (prefix, (begun, middle, done)) in enumerate(streams):
            item_id = f"{prefix}_{next(self._numbers)}"
            item, at = done | {"id": item_id}, {"output_index": index}
            yield {"type": "response.output_item.added", "item": item | begun, **at}
            for event in middle:
                yield event if isinstance(event, Pause) else {**event, **at, "item_id": item_id}
            if prefix == "msg" and reply.end in ("early", "cut", "hang", "error"):
                return
            self._issued[item_id] = (item, led_by)
            led_by = item_id if prefix == "rs" else led_by
            output.append(item)
            yield {"type": "response.output_item.done", "item": item, **at}


def _reasoning(thoughts):
    events = []
    for index, text in enumerate(thoughts):
        at = {"summary_index": index}
        events.append({"type": "response.reasoning_summary_text.delta", "delta": text, **at})
        events.append({"type": "response.reasoning_summary_text.done", "text": text, **at})
    summary = [{"type": "summary_text", "text": text} for text in thoughts]
    done = {"type": "reasoning", "summary": summary, "encrypted_content": "gAAAA-whole"}
    return {"summary": [], "encrypted_content": "gAAAA"}, events, done


def _search(web):
    action = {"type": "search", "queries": list(web.queries)}
    done = {"type": "web_search_call", "status": "completed", "action": action}
    return {"status": "in_progress"}, [], done


def _message(reply):
    text, at = reply.whole_text, {"content_index": 0}
    annotations = [
        {
            "type": "url_citation",
            "url": cite.url,
            "title": cite.title,
            "start_index": text.index(cite.passage),
            "end_index": text.index(cite.passage) + len(cite.passage),
        }
        for cite in (reply.web.cites if reply.web else ())
    ]
    part = {"type": "output_text", "text": text, "annotations": annotations}
    delta = {"type": "response.output_text.delta", "logprobs": [], **at}
    events = [{"type": "response.content_part.added", "part": part | {"text": ""}, **at}]
    events += [p if isinstance(p, Pause) else delta | {"delta": p} for p in reply.pieces]
    events.append({"type": "response.output_text.done", "text": text, "logprobs": [], **at})
    events.append({"type": "response.content_part.done", "part": part, **at})
    done = {"type": "message", "role": "assistant", "status": "completed", "content": [part]}
    done["phase"] = "commentary" if reply.calls else "final_answer"
    return {"status": "in_progress", "content": []}, events, done


def _call(call, number):
    events = [
        {"type": "response.function_call_arguments.delta", "delta": call.json},
        {"type": "response.function_call_arguments.done", "arguments": call.json},
    ]
    done = {"type": "function_call", "call_id": f"call_{number}", "name": call.name}
    done |= {"arguments": call.json, "status": "completed"}
    return {"status": "in_progress", "arguments": ""}, events, done


def _ending(reply, response, output):
    usage = {"input_tokens": reply.tokens - 1, "output_tokens": 1, "total_tokens": reply.tokens}
    usage["input_tokens_details"] = {"cached_tokens": 0, "cache_write_tokens": 0}
    usage["output_tokens_details"] = {"reasoning_tokens": 0}
    status, details = {
        "stop": ("completed", {}),
        "length": ("incomplete", {"incomplete_details": {"reason": "max_output_tokens"}}),
        "filtered": ("incomplete", {"incomplete_details": {"reason": "content_filter"}}),
        "error": ("failed", {"error": {"code": "server_error", "message": "Scripted failure."}}),
    }.get(reply.end, (None, {}))
    if status:
        final = response | details | {"status": status, "output": output, "usage": usage}
        yield {"type": f"response.{status}", "response": final}


@cache
def _check_tools(tools):
    """Cached, so that a benchmark doesn't charge this checking to whoever sends more tools."""
    for tool in orjson.loads(tools):
        if tool["type"] == "function":
            require(re.fullmatch(r"[\w-]{1,64}", tool["name"]), "Invalid function name.")
            require(tool["parameters"].get("type") == "object", "The root must be an object.")
            if tool.get("strict", True):
                _check_strict(tool["parameters"])


def _check_format(shape):
    if shape.get("type") == "json_schema":
        require(re.fullmatch(r"[\w-]{1,64}", shape.get("name", "")), "Invalid 'text.format.name'.")
        require(shape.get("schema", {}).get("type") == "object", "The root must be an object.")
        if shape.get("strict"):
            _check_strict(shape["schema"])


def _check_strict(schema):
    invalid = "Invalid schema for function: "
    if "$ref" in schema:
        require(len(schema) == 1, invalid + "$ref cannot have keywords.")
        return
    require("type" in schema or "anyOf" in schema, invalid + "schema must have a 'type' key.")
    require(not {"oneOf", "allOf", "not"} & schema.keys(), invalid + "keyword not permitted.")
    require(schema.get("format", "date") in _FORMATS, invalid + "not a valid format.")
    properties = schema.get("properties", {})
    if schema.get("type") == "object":
        require(schema.get("additionalProperties") is False, invalid + "'additionalProperties'.")
        require(set(schema.get("required", ())) == set(properties), invalid + "'required'.")
    children = [*properties.values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", ())]
    for child in children + ([schema["items"]] if "items" in schema else []):
        _check_strict(child)
