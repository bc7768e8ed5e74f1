"""Closes a connection that holds memory or a socket and gets nowhere. uvicorn would wait."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_MAX_HEAD_BYTES = 64 * 1024


class Impatient(HttpToolsProtocol):
    def __init__(self, *, stall_seconds: float, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self._stall_seconds = stall_seconds
        # None while no request's head is being read.
        self._head_bytes: int | None = None
        self._for_request: asyncio.TimerHandle | None = None
        self._for_reader: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_request(self._stall_seconds)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        _cancel(self._for_request)
        _cancel(self._for_reader)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > _MAX_HEAD_BYTES and not self.transport.is_closing():
                self.send_400_response("The request's headers are over the limit of 64 kB.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        # One byte stops uvicorn's own timer, as does the rest of a body that was refused.
        if not self.transport.is_closing():
            self._await_request(self.timeout_keep_alive + self._stall_seconds)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._await_reader()

    def resume_writing(self) -> None:
        super().resume_writing()
        _cancel(self._for_reader)

    def _await_request(self, seconds: float) -> None:
        def close_if_idle() -> None:
            if self.cycle is None or self.cycle.response_complete:
                self.transport.close()

        _cancel(self._for_request)
        self._for_request = self.loop.call_later(seconds, close_if_idle)

    def _await_reader(self) -> None:
        """An export holds a connection to Postgres for as long as its reader takes."""
        unsent = self.transport.get_write_buffer_size()

        def abort_if_stuck() -> None:
            if self.transport.get_write_buffer_size() == unsent:
                self.transport.abort()
            else:
                self._await_reader()

        self._for_reader = self.loop.call_later(2 * self._stall_seconds, abort_if_stuck)


def _cancel(timer: asyncio.TimerHandle | None) -> None:
    if timer:
        timer.cancel()
