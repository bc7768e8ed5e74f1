"""Tells whoever pays for the work in hand of each model call's tokens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from historian_contracts.settings import ProviderName
from historian_models.provider import ToolOutput
from historian_models.transcript import Entry, Reply, Request

Meter = Callable[[ProviderName, int], None]

_CHARACTERS_PER_TOKEN = 4
_meter: ContextVar[Meter | None] = ContextVar("meter", default=None)


@contextmanager
def metered_by(meter: Meter) -> Iterator[None]:
    """A task that starts inside keeps the meter, even if it ends later."""
    before = _meter.set(meter)
    try:
        yield
    finally:
        _meter.reset(before)


def count(provider: ProviderName, tokens: int) -> None:
    if tokens > 0 and (meter := _meter.get()):
        meter(provider, tokens)


def estimate(request: Request, characters_written: int) -> int:
    """For a call that ended before the API gave its count, which is billed all the same."""
    tools = sum(len(tool.description) + len(str(tool.parameters)) for tool in request.tools)
    sent = len(request.system) + tools + sum(len(_text(entry)) for entry in request.entries)
    return 1 + (sent + characters_written) // _CHARACTERS_PER_TOKEN


def _text(entry: Entry) -> str:
    if isinstance(entry, Reply):
        return entry.step.text + "".join(call.arguments for call in entry.step.calls)
    return entry.content if isinstance(entry, ToolOutput) else entry.text
