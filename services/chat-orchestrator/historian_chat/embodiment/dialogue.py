"""Answers a model's embodied calls, in whatever order it makes them, or fails to."""

from collections.abc import Sequence
from dataclasses import dataclass

from historian_chat.call_arguments import read_arguments
from historian_chat.cim.briefing import phrase
from historian_chat.cim.budgets import Briefing
from historian_chat.embodiment.calls import read_proposal
from historian_chat.embodiment.mind import Audience, Mind
from historian_contracts.embodied_calls import PROPOSE, SYNC
from historian_models.provider import Addition, Context, Step, ToolCall

# What a call looks like when a model writes it as its text.
_WRITTEN_CALL = (SYNC, "confidence_score")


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

    def opening(self) -> list[Context]:
        return [Context(self.briefing.text), Context(phrase("sync_now"))]

    async def answer(self, call: ToolCall, room: int, *, has_answered: bool) -> str:
        arguments = read_arguments(call.arguments) or {}
        if call.name == SYNC and self.deep_state is None:
            order = phrase("answer_and_propose")
            self.deep_state = await self.mind.cross_gap(arguments, self.audience, room, order)
            return self.deep_state
        if call.name == PROPOSE:
            self.mind.proposal = read_proposal(arguments)
        return phrase("noted" if has_answered else "answer_now")

    async def unasked(self, room: int, order: str = "answer_and_propose") -> list[Context]:
        """The Deep State for a model that skipped the call. The gut feeling then stands alone."""
        if self.deep_state is not None:
            return []
        self.deep_state = await self.mind.cross_gap({}, self.audience, room, phrase(order))
        return [Context(f"{phrase('unasked_deep_state')}\n{self.deep_state}")]

    async def without_tools(self, refused: Sequence[Addition], room: int) -> list[Addition]:
        """A model that is told to call a tool it lacks may write the call into its answer."""
        kept = [addition for addition in refused if addition != Context(phrase("sync_now"))]
        return [*kept, *await self.unasked(room, "answer_now")]

    def may_stand(self, early: Step) -> bool:
        """Whether a reply from before the gap is an answer that missed nothing."""
        has_synced = any(call.name == SYNC for call in early.calls)
        is_a_call = any(mark in early.text for mark in _WRITTEN_CALL)
        return not (has_synced or is_a_call or self.mind.shown)
