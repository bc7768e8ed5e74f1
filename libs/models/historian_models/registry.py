"""Finds the provider for a person's settings. An SDK is imported only when it is needed."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass

from historian_contracts.base import Model
from historian_contracts.errors import HistorianError
from historian_contracts.settings import AISettings, ProviderName
from historian_models import clients, model_ids, tokens
from historian_models.endpoints import GEMINI, LOCAL, OPENAI, setting
from historian_models.gemini.provider import GeminiProvider
from historian_models.local.provider import LocalProvider
from historian_models.openai.provider import OpenAIProvider
from historian_models.provider import Provider
from historian_models.session import RemoteProvider

_log = logging.getLogger(__name__)


class ProviderInfo(Model):
    name: ProviderName
    configured: bool
    hosted: bool
    default_model: str | None
    how_to_configure: str | None


@dataclass(frozen=True)
class _Entry:
    build: Callable[[AISettings], RemoteProvider]
    default_model: Callable[[None], str | None]
    variable: str
    holding: str
    hosted: bool

    @property
    def configured(self) -> bool:
        return bool(setting(self.variable))

    @property
    def how_to_configure(self) -> str:
        return f"Set {self.variable} on the server to {self.holding}, and restart it."


_REMOTE: dict[ProviderName, _Entry] = {
    "local": _Entry(
        LocalProvider,
        model_ids.local_model,
        LOCAL.url_variable,
        "the address of a Chat Completions server, such as http://127.0.0.1:11434/v1",
        hosted=False,
    ),
    "openai": _Entry(
        OpenAIProvider, model_ids.openai_model, OPENAI.key_variable, "an OpenAI key", hosted=True
    ),
    "google": _Entry(
        GeminiProvider, model_ids.gemini_model, GEMINI.key_variable, "a Gemini key", hosted=True
    ),
}


def chosen_provider(settings: AISettings) -> ProviderName:
    """With no provider chosen, the record stays with the operator: local, or else builtin."""
    return settings.provider or ("local" if _REMOTE["local"].configured else "builtin")


def provider_for(settings: AISettings) -> Provider:
    name = chosen_provider(settings)
    if name == "builtin":
        from historian_models.builtin import BuiltinProvider

        return BuiltinProvider()
    entry = _REMOTE[name]
    if not entry.configured:
        raise HistorianError(
            f"The {name} provider is not set up. {entry.how_to_configure} "
            "Or choose the builtin provider, which needs nothing.",
            "provider_not_configured",
            409,
        )
    return entry.build(settings)


def providers() -> list[ProviderInfo]:
    builtin = ProviderInfo(
        name="builtin", configured=True, hosted=False, default_model=None, how_to_configure=None
    )
    return [builtin] + [
        ProviderInfo(
            name=name,
            configured=entry.configured,
            hosted=entry.hosted,
            default_model=entry.default_model(None),
            how_to_configure=entry.how_to_configure,
        )
        for name, entry in _REMOTE.items()
    ]


def warm_up() -> None:
    """Pays for the configured SDKs before the first turn does. It blocks: call it in a thread."""
    configured = [entry for entry in _REMOTE.values() if entry.configured]
    for entry in configured:
        try:
            entry.build(AISettings()).warm_up()
        except HistorianError as error:
            # This one is about the operator's variables, and holds no health data.
            _log.warning("%s", error.message)
    if configured:
        allowed = setting("HISTORIAN_TOKENIZER_DOWNLOAD").lower() not in ("0", "false", "no", "off")
        download = allowed and any(entry.hosted for entry in configured)
        threading.Thread(
            target=tokens.load_table, kwargs={"download": download}, daemon=True
        ).start()


async def close() -> None:
    """Closes every connection to a model. A later turn opens new ones."""
    await clients.close_all()
