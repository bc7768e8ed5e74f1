"""How a person wants their questions answered."""

from typing import Annotated, Literal

from pydantic import Field

from historian_contracts.base import Input

ProviderName = Literal["openai", "google", "local", "builtin"]
ModelId = Annotated[str, Field(max_length=200, pattern=r"^[\w/][\w./:@+-]*$")]


class AISettings(Input):
    provider: ProviderName | None = None
    model: ModelId | None = None
    openai_reasoning_effort: Literal["none", "minimal", "low", "medium", "high", "xhigh"] = "medium"
    gemini_thinking_level: Literal["low", "high"] = "high"
    agentic_mode: bool = True
    embodied_mode: bool = True
    web_search: bool = False
    share_private: bool = False
