"""Reads a turn's server-sent events."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple


class Frame(NamedTuple):
    id: str | None
    type: str
    data: dict[str, Any]


def read_frames(chunks: Iterable[bytes]) -> Iterator[Frame]:
    """A frame that the connection cut short is dropped; resuming brings it again."""
    fields: dict[bytes, bytes] = {}
    rest = b""
    for chunk in chunks:
        # Split as bytes: text would also split at U+2028, which an answer may hold.
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            if line := line.removesuffix(b"\r"):
                name, _, value = line.partition(b":")
                fields[name] = value.removeprefix(b" ")
                continue
            if b"data" in fields:
                event = json.loads(fields[b"data"])
                yield Frame(fields.get(b"id", b"").decode() or None, event["type"], event["data"])
            fields = {}
