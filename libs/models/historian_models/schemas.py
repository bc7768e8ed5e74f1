"""Pydantic's JSON Schemas, in the narrower forms that model APIs take."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

import orjson

from historian_models.provider import ToolSpec

Schema = dict[str, Any]
Derived = TypeVar("Derived")

# The tool checks its own arguments, so a limit that an API may refuse can be left out.
_KEPT = frozenset(
    {"type", "description", "enum", "required", "pattern", "minItems", "maxItems"}
    | {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"}
)
_FORMATS = frozenset({"date", "date-time", "time", "duration", "email", "uuid"})
_NULL = {"type": "null"}


class _InexpressibleError(Exception):
    pass


def cached(derive: Callable[[list[ToolSpec]], Derived]) -> Callable[[Sequence[ToolSpec]], Derived]:
    """Derives once for each set of tools. A spec can't be hashed, but its JSON can."""

    @lru_cache(maxsize=16)
    def from_json(specs: bytes) -> Derived:
        return derive([ToolSpec(**spec) for spec in orjson.loads(specs)])

    last: tuple[Sequence[ToolSpec], Derived] | None = None

    def derived(specs: Sequence[ToolSpec]) -> Derived:
        nonlocal last
        # Most calls bring the very objects of the last one, and comparing those costs nothing.
        if last is None or last[0] != tuple(specs):
            last = tuple(specs), from_json(orjson.dumps(list(specs)))
        return last[1]

    return derived


def strict_schema(schema: Schema) -> Schema | None:
    """Every property required and no others allowed. None if that would change its meaning."""
    try:
        return _rewrite(schema, schema.get("$defs", {}), (), strict=True)
    except _InexpressibleError:
        return None


def plain_schema(schema: Schema) -> Schema:
    """No references and no null branches, which chat templates and small models misread."""
    try:
        return _rewrite(schema, schema.get("$defs", {}), (), strict=False)
    except _InexpressibleError:
        return schema


def _rewrite(node: Schema, defs: Schema, inside: tuple[str, ...], *, strict: bool) -> Schema:
    if "$ref" in node:
        name = node["$ref"].removeprefix("#/$defs/")
        if name in inside or name not in defs:
            raise _InexpressibleError
        beside = {key: value for key, value in node.items() if key != "$ref"}
        return _rewrite(defs[name] | beside, defs, (*inside, name), strict=strict)
    if "prefixItems" in node or "allOf" in node:
        raise _InexpressibleError

    def rewrite(child: Schema) -> Schema:
        return _rewrite(child, defs, inside, strict=strict)

    result = _keywords(node)
    if branches := node.get("anyOf") or node.get("oneOf"):
        options = [rewrite(branch) for branch in branches if strict or branch != _NULL]
        return options[0] | result if len(options) == 1 else result | {"anyOf": options}
    if "items" in node:
        result["items"] = rewrite(node["items"])
    if node.get("type") == "object":
        if node.get("additionalProperties", "properties" not in node):
            raise _InexpressibleError
        properties = {name: rewrite(child) for name, child in node.get("properties", {}).items()}
        result["properties"] = properties
        if strict:
            result |= {"required": list(properties), "additionalProperties": False}
    if "type" not in result:
        raise _InexpressibleError
    return result


def _keywords(node: Schema) -> Schema:
    result = {key: value for key, value in node.items() if key in _KEPT}
    if node.get("format") in _FORMATS:
        result["format"] = node["format"]
    if "const" in node:
        result["enum"] = [node["const"]]
    if node.get("default") is not None:
        default = orjson.dumps(node["default"]).decode()
        result["description"] = f"{node.get('description', '')} Default: {default}.".strip()
    return result
