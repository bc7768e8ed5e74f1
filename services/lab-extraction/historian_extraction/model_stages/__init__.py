"""Hosted models read a report too: one extracts, one verifies, and the local reader witnesses."""

from collections.abc import Awaitable, Callable

from historian_contracts.extraction import DateOrder, ExtractionResult
from historian_models.endpoints import GEMINI, OPENAI, setting

__all__ = ["is_configured", "with_models"]


def is_configured() -> bool:
    return any(setting(endpoint.key_variable) for endpoint in (GEMINI, OPENAI))


async def with_models(
    content: bytes,
    local: ExtractionResult,
    *,
    password: str | None = None,
    date_order: DateOrder | None = None,
    before_sending: Callable[[str], Awaitable[None]] | None = None,
) -> ExtractionResult:
    """`local` is the local reader's result for `content`. It comes back, with a warning, if no
    model reads the file. The password is never sent, and no file is unlocked for a model.
    `before_sending` is told each vendor's name before that vendor gets the file."""
    # Most installations have no key, and must not pay for these imports at each start.
    from historian_extraction.model_stages.stages import run_stages

    return await run_stages(content, local, password, date_order, before_sending)
