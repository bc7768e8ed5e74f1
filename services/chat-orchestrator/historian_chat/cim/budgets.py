"""Fits each part of a request to its budget, before it is sent."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace

import orjson

from historian_chat.cim.briefing import phrase
from historian_chat.one_shot.context import RESPONSE_RESERVE
from historian_chat.prompt import HISTORY_TOKENS, PROFILE_TOKENS, identity, shown_profile
from historian_contracts.embodied_calls import Recollection
from historian_contracts.profile import Profile
from historian_models import schemas
from historian_models.provider import Exchange, Opening, ToolSpec
from historian_models.tokens import count_own_tokens, count_tokens

BASELINES_TOKENS = 200
PHASE_ONE_TOKENS = 8_000
MEMORIES_TOKENS = 3_000
# Each message's role and the marks around it.
_PER_MESSAGE = 4
# Dropping less than this would save next to nothing, and it may name an allergy.
_SHORT_PROFILE = 100


@dataclass(frozen=True)
class Briefing:
    """What follows the person's message. Any part may be empty."""

    gut_feeling: str = ""
    baselines: str = ""
    prediction: str = ""

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.gut_feeling, self.baselines, self.prediction)))

    @property
    def tokens(self) -> int:
        return count_own_tokens(self.baselines) + count_tokens(self.gut_feeling + self.prediction)


@dataclass(frozen=True)
class PhaseOne:
    opening: Opening
    briefing: Briefing
    tokens: int


def phase_one(
    question: str,
    profile: Profile,
    today: dt.date,
    history: Sequence[Exchange],
    tools: Sequence[ToolSpec],
    briefing: Briefing,
    context_window: int,
) -> PhaseOne:
    """The message is never cut. The history gives way first, then the prediction and profile."""
    own = identity(today, phrase("identity"))
    if count_own_tokens(briefing.baselines) > BASELINES_TOKENS:
        briefing = replace(briefing, baselines="")
    budget = min(PHASE_ONE_TOKENS, context_window - RESPONSE_RESERVE)
    used = count_own_tokens(own + phrase("sync_now")) + schema_tokens(tools)
    used += count_tokens(question) + 4 * _PER_MESSAGE
    least = replace(briefing, prediction="")
    free = max(_SHORT_PROFILE, budget - used - least.tokens)
    shown = shown_profile(profile, min(PROFILE_TOKENS, free))
    used += count_tokens(shown)
    briefing = briefing if used + briefing.tokens <= budget else least
    used += briefing.tokens
    room = min(HISTORY_TOKENS, context_window // 4, budget - used)
    kept = _window(history, room)
    used += sum(map(_exchange_tokens, kept))
    return PhaseOne(Opening(own + shown, kept, tools, today), briefing, used)


def _window(history: Sequence[Exchange], room: int) -> list[Exchange]:
    """The newest turns that fit. If even the last doesn't, its answer's first lines do."""
    kept: list[Exchange] = []
    for exchange in reversed(history):
        if _exchange_tokens(exchange) > room:
            return kept or _first_lines(exchange, room)
        room -= _exchange_tokens(exchange)
        kept.insert(0, exchange)
    return kept


def _first_lines(exchange: Exchange, room: int) -> list[Exchange]:
    """Cut between lines, because half a figure would be a wrong one."""
    room -= _exchange_tokens(replace(exchange, answer=phrase("cut_answer")))
    lines = []
    for line in exchange.answer.splitlines(keepends=True):
        room -= count_tokens(line)
        if room < 0:
            break
        lines.append(line)
    return [replace(exchange, answer="".join(lines) + phrase("cut_answer"))] if lines else []


def _exchange_tokens(exchange: Exchange) -> int:
    return count_tokens(exchange.question) + count_tokens(exchange.answer) + 2 * _PER_MESSAGE


@schemas.cached
def schema_tokens(tools: list[ToolSpec]) -> int:
    """In their strict form, which is the longest that any provider is sent."""
    sent = [
        {
            "type": "function",
            "name": tool.name,
            "description": tool.description,
            "parameters": schemas.strict_schema(tool.parameters) or tool.parameters,
            "strict": True,
        }
        for tool in tools
    ]
    return count_own_tokens(orjson.dumps(sent).decode())


def memories_that_fit(memories: Sequence[Recollection], free: int) -> list[Recollection]:
    """Best first, each whole or as the person's words alone. Most room is left for the record."""
    room = min(MEMORIES_TOKENS, free // 4)
    kept = []
    for memory in memories:
        for shown in (memory, memory.model_copy(update={"summary": None, "fragments": ()})):
            if (tokens := memory_tokens(shown)) <= room:
                room -= tokens
                kept.append(shown)
                break
    return kept


def memory_tokens(memory: Recollection) -> int:
    return count_tokens(memory.model_dump_json(exclude_defaults=True))
