"""Writes one attempt at a turn to its stream, and remembers the activity for the answer."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any

from historian_contracts.turns import FRAMES_PER_ATTEMPT, Frame, FrameType, ThinkingStep
from historian_models.provider import Delta, TextDelta, WebSearch

_BATCH_SECONDS = 0.03
_SECONDS_PER_TURN = 0.006
_LONGEST_BATCH_SECONDS = 0.25
_YIELD_SECONDS = 0.001


def batch_seconds(turns_in_hand: int) -> float:
    """A frame costs three processes work, so a busy replica sends fewer and longer ones."""
    return min(_LONGEST_BATCH_SECONDS, max(_BATCH_SECONDS, turns_in_hand * _SECONDS_PER_TURN))


class TurnStream:
    def __init__(
        self,
        attempt: int,
        publish: Callable[[Frame], Awaitable[None]],
        turns_in_hand: Callable[[], int] = lambda: 1,
    ) -> None:
        self._turns_in_hand = turns_in_hand
        self._publish = publish
        self._last_id = (attempt - 1) * FRAMES_PER_ATTEMPT
        self._waiting = ""
        self._sent_at = 0.0
        self._timer: asyncio.Task[None] | None = None
        self.lead = ""
        self.text = ""
        self.thinking: list[ThinkingStep] = []
        self.searches: list[WebSearch] = []
        # Those, and the id of each tool call, in the order in which they began.
        self.began: list[ThinkingStep | WebSearch | str] = []

    @property
    def urgent_advice(self) -> str | None:
        return self.lead.strip() or None

    async def hear(self, delta: Delta) -> None:
        match delta:
            case TextDelta():
                await self._write(delta.text)
            case ThinkingStep():
                self.thinking.append(delta)
                self.began.append(delta)
                await self.send("thinking", delta.model_dump())
            case WebSearch():
                self.searches.append(delta)
                self.began.append(delta)
                results = [result.model_dump() for result in delta.results]
                await self.send("web_search", {"queries": list(delta.queries), "results": results})

    async def lead_with(self, text: str) -> None:
        """Urgent advice, which stays in front of the answer whatever is discarded."""
        if answer := self.text.removeprefix(self.lead):
            self._waiting = ""
            await self.send("content_reset", {})
        self.lead, self.text = text, ""
        await self._write(text + answer)

    async def discard_text(self) -> None:
        if self.text != self.lead:
            self.text = self._waiting = ""
            await self.send("content_reset", {})
            if self.lead:
                await self._write(self.lead)

    async def send(self, kind: FrameType, data: dict[str, Any]) -> None:
        await self.flush()
        await self._publish(self.frame(kind, data))

    def frame(self, kind: FrameType, data: dict[str, Any]) -> Frame:
        self._last_id += 1
        return Frame(id=self._last_id, type=kind, data=data)

    async def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._waiting:
            text, self._waiting, self._sent_at = self._waiting, "", time.monotonic()
            data = {"content": text}
            if self.urgent_advice and text == self.text:
                data["urgentAdvice"] = self.urgent_advice
            await self._publish(self.frame("content_chunk", data))

    async def _write(self, text: str) -> None:
        """Text after a pause goes at once. What follows close behind goes in batches."""
        self.text += text
        self._waiting += text
        wait = self._sent_at + batch_seconds(self._turns_in_hand()) - time.monotonic()
        if wait <= 0:
            await self.flush()
            # A burst from a fast model would keep this task busy, and the text would wait for it.
            await asyncio.sleep(_YIELD_SECONDS)
        elif self._timer is None:
            self._timer = asyncio.create_task(self._flush_after(wait))

    async def _flush_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._timer = None
        await self.flush()
