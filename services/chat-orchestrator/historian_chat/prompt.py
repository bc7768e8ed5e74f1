"""What a model is told at the start of a turn."""

import datetime as dt
import inspect
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from string import Template

from historian_contracts.embodied_calls import EMBODIED_TOOLS
from historian_contracts.profile import Profile
from historian_contracts.tool_calls import TOOLS, Arguments
from historian_models.provider import Exchange, ToolSpec
from historian_models.tokens import count_tokens, fits

HISTORY_TURNS = 5
HISTORY_TOKENS = 5_000
PROFILE_TOKENS = 2_000
_SYSTEM = Template(files("historian_chat").joinpath("system_prompt.txt").read_text("utf-8"))


def system_prompt(profile: Profile, today: dt.date) -> str:
    return identity(today) + shown_profile(profile, PROFILE_TOKENS)


def identity(today: dt.date, extension: str = "") -> str:
    """The system prompt, up to the profile."""
    extension = f"{extension}\n\n" if extension else ""
    return _SYSTEM.substitute(today=today, extension=extension).removesuffix("\n")


def shown_profile(profile: Profile, budget: int) -> str:
    # As JSON, the person's own words stay on one line and inside their quotes.
    shown = profile.model_dump_json(exclude_defaults=True)
    if shown != "{}" and not fits(shown, budget):
        shown = "too long to show here. get_profile has it."
    return f" {shown}\n"


@cache
def tool_specs() -> tuple[ToolSpec, ...]:
    return _specs(TOOLS)


@cache
def embodied_tool_specs() -> tuple[ToolSpec, ...]:
    return _specs(EMBODIED_TOOLS)


def _specs(tools: Mapping[str, type[Arguments]]) -> tuple[ToolSpec, ...]:
    return tuple(
        ToolSpec(name, inspect.getdoc(arguments) or "", arguments.model_json_schema())
        for name, arguments in tools.items()
    )


def history_that_fits(history: Sequence[Exchange], context_window: int) -> int:
    """How many of the newest exchanges fit their budget."""
    room = min(HISTORY_TOKENS, context_window // 4)
    for kept, exchange in enumerate(reversed(history)):
        room -= count_tokens(exchange.question) + count_tokens(exchange.answer)
        if room < 0:
            return kept
    return len(history)
