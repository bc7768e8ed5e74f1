"""The built-in provider's side of the provider interface."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from pydantic import ValidationError

from historian_contracts.embodied_calls import EMBODIED_TOOLS, PREDICT, PROPOSE, SYNC, DeepState
from historian_contracts.settings import ProviderName
from historian_contracts.tool_calls import Arguments
from historian_models.builtin.lookups import Lookups, PendingError
from historian_models.provider import (
    Addition,
    Listener,
    Opening,
    Session,
    Step,
    TextDelta,
    ToolCall,
    ToolOutput,
    UserText,
)

if TYPE_CHECKING:
    from historian_models.builtin.outcome import Outcome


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
        self._offered = {tool.name for tool in opening.tools}
        self._message: str | None = None
        # None with embodiedMode off. With it on, memory counts as down until it has answered.
        self._deep_state = DeepState() if self._offered & EMBODIED_TOOLS.keys() else None
        self._outcome: Outcome | None = None

    async def step(
        self,
        additions: Sequence[Addition],
        listen: Listener,
        tools: Literal["auto", "none"] = "auto",
        *,
        force: str | None = None,
    ) -> Step:
        # The catalogue and the word lists load with the first question, not at start-up.
        from historian_models.builtin import conversation, embodied

        for addition in additions:
            self._receive(addition)
        message, history = self._message or "", self._opening.history
        if force == SYNC:
            impression = embodied.impression(message, history, self._opening.today)
            return Step(calls=(_call(SYNC, impression),))
        if force == PREDICT and self._outcome:
            return Step(calls=(_call(PREDICT, embodied.prediction(message, self._outcome)),))
        try:
            outcome = conversation.Turn(message, history, self._lookups, self._deep_state).outcome()
        except PendingError as pending:
            return Step(calls=pending.calls)
        self._outcome = outcome
        for piece in re.split(r"(?<=\n\n)", outcome.text):
            await listen(TextDelta(piece))
        proposes = PROPOSE in self._offered and tools == "auto"
        return Step(
            text=outcome.text,
            calls=(_call(PROPOSE, embodied.proposal(message, outcome)),) if proposes else (),
            event_ids=outcome.event_ids,
            memo=outcome.memo,
            episode_ids=outcome.episode_ids,
            unquoted_text=outcome.unquoted_text,
        )

    def _receive(self, addition: Addition) -> None:
        if isinstance(addition, UserText) and self._message is None:
            self._message = addition.text
        elif isinstance(addition, ToolOutput) and addition.name == SYNC:
            try:
                self._deep_state = DeepState.model_validate_json(addition.content)
            except ValidationError:
                self._deep_state = DeepState()
        elif isinstance(addition, ToolOutput):
            self._lookups.receive(addition)


def _call(name: str, arguments: Arguments) -> ToolCall:
    return ToolCall(f"call_{name}", name, arguments.model_dump_json(exclude_none=True))
