"""Answers a model's embodied calls, in whatever order it makes them, or fails to."""

from dataclasses import dataclass

from historian_chat.call_arguments import read_arguments
from historian_chat.cim.briefing import phrase
from historian_chat.cim.budgets import Briefing
from historian_chat.embodiment.calls import read_proposal
from historian_chat.embodiment.mind import Audience, Mind
from historian_contracts.embodied_calls import PROPOSE, SYNC
from historian_models.provider import Context, ToolCall


@dataclass
class Dialogue:
    mind: Mind
    audience: Audience
    briefing: Briefing
    # None until the gap has been crossed, which happens once.
    deep_state: str | None = None

    @property
    def tokens(self) -> int:
        """What the briefing and the Deep State have taken of the model's window."""
        return self.briefing.tokens + self.mind.deep_state_tokens

    async def answer(self, call: ToolCall, room: int) -> str:
        arguments = read_arguments(call.arguments) or {}
        if call.name == SYNC and self.deep_state is None:
            self.deep_state = await self.mind.cross_gap(arguments, self.audience, room)
            return self.deep_state
        if call.name == PROPOSE:
            self.mind.proposal = read_proposal(arguments)
            return phrase("proposed")
        return phrase("out_of_turn")

    async def unasked(self, room: int) -> list[Context]:
        """The Deep State for a model that skipped the call. The gut feeling then stands alone."""
        if self.deep_state is not None:
            return []
        self.deep_state = await self.mind.cross_gap({}, self.audience, room)
        return [Context(f"{phrase('unasked_deep_state')}\n{self.deep_state}")]
