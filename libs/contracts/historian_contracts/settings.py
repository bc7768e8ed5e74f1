"""How a person wants their questions answered."""

from typing import Annotated, Literal

from pydantic import Field

from historian_contracts.base import Input, Model, Tenant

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


class ConnectionTest(Model):
    settings: AISettings
    seconds: float = Field(description="How long the model has to begin its reply.")
    tenant: Tenant | None = Field(None, description="Whose tokens it spends.")


class ConnectionReport(Model):
    ok: bool
    model: str | None = Field(None, description="The one that was tried. `builtin` has none.")
    error: str | None = Field(None, description="The cause and the fix. It never holds a key.")
    code: str | None = None
