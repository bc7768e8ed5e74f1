"""Server-sent events whose data is JSON, read from bytes as they arrive."""

from typing import Any

import orjson

_MAX_EVENT_BYTES = 16 * 1024 * 1024


class EventDecoder:
    def __init__(self) -> None:
        self._rest = b""
        self._data = b""

    def feed(self, chunk: bytes) -> list[dict[str, Any]]:
        """The events that this chunk completes. Raises ValueError on one that is not JSON."""
        *lines, self._rest = (self._rest + chunk).split(b"\n")
        events = []
        for line in lines:
            if line.startswith(b"data:"):
                self._data += line[5:]
            elif not line or line == b"\r":
                data, self._data = self._data.strip(), b""
                if data and data != b"[DONE]":
                    events.append(orjson.loads(data))
            elif line.startswith(b"error:"):
                # Older llama.cpp servers report a failure in a field of their own.
                events.append({"error": orjson.loads(line[6:])})
        if len(self._rest) + len(self._data) > _MAX_EVENT_BYTES:
            raise ValueError("an event has no end")
        return events
