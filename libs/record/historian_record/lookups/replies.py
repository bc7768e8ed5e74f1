"""A result as JSON that fits a model's context, with sources that fit a bus message."""

from collections.abc import Callable, Iterable
from typing import Any
from uuid import UUID

import orjson

from historian_contracts import limits
from historian_contracts.base import Model
from historian_contracts.events import Event, Source
from historian_contracts.tool_results import ToolReply

MAX_ITEMS = 1_000
CUT = "[…]"

# These tell a model nothing. A clinic's own id for a result also identifies the person, and the
# corners of a box could be taken for results. An author's address is not the model's to see.
_NOISE = ("sourceId", "uploadId", "box", "createdBy", "updatedBy")
_SIGNIFICANT_DIGITS = 6
_ENVELOPE_BYTES = 10_000
_SOURCE_BYTES_LESS_TITLE = 110


def reply(result: Model, sources: Iterable[Source] = ()) -> ToolReply:
    """`sources` come most needed first, since the last are left out if there is no room."""
    return _reply(_plain(result), sources)


def reply_within_limit(
    count: int, keeping: Callable[[int], tuple[Model, Iterable[Source]]]
) -> ToolReply:
    """`keeping(n)` is the result with `n` of its `count` items. As many as fit are kept."""
    while True:
        result, sources = keeping(count)
        data = _plain(result)
        size = len(orjson.dumps(data))
        if size <= limits.MAX_TOOL_RESULT_BYTES or count <= 1:
            return _reply(data, sources)
        count = max(count // 2, count * limits.MAX_TOOL_RESULT_BYTES // size)


def source_of(event: Event) -> Source:
    return Source(event_id=event.id, type=event.type, date=event.date, title=event.title)


def trimmed(number: float) -> float:
    """Without the digits that only floating point put there. Whole digits are never lost."""
    if abs(number) >= 10**_SIGNIFICANT_DIGITS:
        short = round(number, 0)
    else:
        short = float(f"{number:.{_SIGNIFICANT_DIGITS}g}")
    return int(short) if short.is_integer() and abs(short) < 2**53 else short


def _reply(data: dict[str, Any], sources: Iterable[Source]) -> ToolReply:
    content = orjson.dumps(data)
    characters, items = 100_000, 2 * MAX_ITEMS
    while len(content) > limits.MAX_TOOL_RESULT_BYTES:
        # One item alone is too big, such as a profile with thousands of allergies.
        characters, items = max(characters // 2, 50), max(items // 2, 1)
        content = orjson.dumps(_clipped(data, characters, items) | {"truncated": True})
    text = content.decode()
    room = limits.MAX_BUS_MESSAGE_BYTES - _ENVELOPE_BYTES - len(orjson.dumps(text))
    return ToolReply(status="completed", content=text, sources=sources_within(sources, room))


def sources_within(sources: Iterable[Source], room: int) -> tuple[Source, ...]:
    """Each event once, for as long as they take at most `room` bytes as JSON."""
    kept: dict[UUID, Source] = {}
    for source in sources:
        if source.event_id not in kept:
            room -= _SOURCE_BYTES_LESS_TITLE + len(orjson.dumps(source.title))
            if room < 0:
                break
            kept[source.event_id] = source
    return tuple(kept.values())


def _plain(result: Model) -> dict[str, Any]:
    data: dict[str, Any] = _without_noise(result.model_dump(mode="json", exclude_none=True))
    return data


def _without_noise(value: Any) -> Any:
    if isinstance(value, dict):
        return {field: _without_noise(each) for field, each in value.items() if field not in _NOISE}
    if isinstance(value, list):
        return [_without_noise(each) for each in value]
    return trimmed(value) if isinstance(value, float) else value


def _clipped(value: Any, characters: int, items: int) -> Any:
    if isinstance(value, dict):
        # No model has this many fields, so only a family history loses any.
        fields = list(value.items())[: max(items, 30)]
        return {field: _clipped(each, characters, items) for field, each in fields}
    if isinstance(value, list):
        return [_clipped(each, characters, items) for each in value[:items]]
    if isinstance(value, str) and len(value) > characters:
        return value[:characters] + CUT
    return value
