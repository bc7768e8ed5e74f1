"""The built-in provider's side of the provider interface."""

import re
from collections.abc import Sequence
from typing import Literal

from historian_contracts.settings import ProviderName
from historian_models.builtin.lookups import Lookups, PendingError
from historian_models.provider import (
    Addition,
    Listener,
    Opening,
    Session,
    Step,
    TextDelta,
    ToolOutput,
    UserText,
)


class BuiltinProvider:
    name: ProviderName = "builtin"
    model = "builtin-rules"
    # It reads only the message and its own tool results, so no budget binds it.
    context_window = 1_000_000

    def open(self, opening: Opening) -> Session:
        return _Session(opening)


class _Session:
    """Each step answers afresh from the results so far, and asks for any that are missing."""

    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self._lookups = Lookups(opening.today)
        self._message: str | None = None

    async def step(
        self,
        additions: Sequence[Addition],
        listen: Listener,
        tools: Literal["auto", "none"] = "auto",
    ) -> Step:
        # The catalogue and the word lists load with the first question, not at start-up.
        from historian_models.builtin.answering import reply_to

        for addition in additions:
            if isinstance(addition, ToolOutput):
                self._lookups.receive(addition)
            elif isinstance(addition, UserText) and self._message is None:
                self._message = addition.text
        history = self._opening.history
        try:
            reply, memo = reply_to(
                self._message or "", history[-1].memo if history else None, self._lookups
            )
        except PendingError as pending:
            return Step(calls=pending.calls)
        for piece in re.split(r"(?<=\n\n)", reply.text):
            await listen(TextDelta(piece))
        return Step(text=reply.text, event_ids=reply.event_ids, memo=memo)
