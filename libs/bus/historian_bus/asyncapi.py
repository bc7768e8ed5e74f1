"""The bus as an AsyncAPI document. `python -m historian_bus.asyncapi` prints it."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import yaml
from pydantic.json_schema import models_json_schema

from historian_bus.interface import Binding, Interface, load_interfaces
from historian_contracts import messages


def asyncapi(interfaces: Sequence[Interface]) -> dict[str, Any]:
    channels: dict[str, Any] = {"replies": {"address": None, "messages": {}}}
    operations = {}
    components = [component for interface in interfaces for component in interface.components]
    for interface in sorted(components, key=lambda each: each.component):
        for binding in interface.bindings:
            name = binding.subject.replace("*", "any")
            channels[name] = _channel(binding)
            action = "send" if binding.direction == "publish" else "receive"
            operation = {"action": action, "channel": _ref("channels", name)}
            if binding.reply:
                channels["replies"]["messages"][binding.reply] = _message(binding.reply)
                operation["reply"] = {
                    "channel": _ref("channels", "replies"),
                    "messages": [_ref("channels", "replies", "messages", binding.reply)],
                }
            operations[f"{interface.component}.{action}.{name}"] = operation
    _, schemas = models_json_schema(
        [(getattr(messages, name), "validation") for name in messages.__all__],
        ref_template="#/components/schemas/{model}",
    )
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "The Health Historian bus", "version": version("health-historian")},
        "defaultContentType": "application/json",
        "channels": channels,
        "operations": operations,
        "components": {"schemas": schemas["$defs"]},
    }


def _channel(binding: Binding) -> dict[str, Any]:
    parameters: dict[str, Any] = {"parameters": {"id": {}}} if "*" in binding.subject else {}
    return parameters | {
        "address": binding.subject.replace("*", "{id}"),
        "description": f"Delivery: {binding.delivery}.",
        "messages": {binding.message: _message(binding.message)},
    }


def _message(name: str) -> dict[str, Any]:
    return {"payload": _ref("components", "schemas", name)}


def _ref(*path: str) -> dict[str, str]:
    return {"$ref": "/".join(["#", *path])}


if __name__ == "__main__":
    print("# Generated from the interface files by `make docs`.")
    print(yaml.safe_dump(asyncapi(load_interfaces()), sort_keys=False), end="")
