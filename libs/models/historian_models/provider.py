"""What every provider does: one session a turn, over a transcript that only grows."""

import datetime as dt
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol
from uuid import UUID

from historian_contracts.errors import HistorianError
from historian_contracts.settings import ProviderName
from historian_contracts.turns import Citation, ThinkingStep, WebSearchResult


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    parameters: dict[str, Any]


@dataclass(frozen=True)
class Exchange:
    """An earlier turn of the conversation. `memo` is what that turn's `Step` left."""

    question: str
    answer: str
    memo: str | None = None


@dataclass(frozen=True)
class Opening:
    system: str
    history: Sequence[Exchange]
    tools: Sequence[ToolSpec]
    today: dt.date


@dataclass(frozen=True)
class UserText:
    """The person's message."""

    text: str


@dataclass(frozen=True)
class Context:
    """Data from the record, added by the system. It is sent in the user's role."""

    text: str


@dataclass(frozen=True)
class ToolOutput:
    call_id: str
    name: str
    content: str


Addition = UserText | Context | ToolOutput


@dataclass(frozen=True)
class ToolCall:
    """`arguments` is JSON as the model wrote it, so it may not parse."""

    id: str
    name: str
    arguments: str


@dataclass(frozen=True)
class TextDelta:
    text: str


@dataclass(frozen=True)
class WebSearch:
    queries: tuple[str, ...]
    results: tuple[WebSearchResult, ...] = ()


Delta = TextDelta | ThinkingStep | WebSearch
Listener = Callable[[Delta], Awaitable[None]]


@dataclass(frozen=True)
class Step:
    """One whole reply. With `calls`, the next step must add an output for each."""

    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    tokens_used: int = 0
    cut_short: bool = False
    citations: tuple[Citation, ...] = ()
    web_results: tuple[WebSearchResult, ...] = ()
    search_suggestions_html: str | None = None
    # The events behind the text, from a provider that knows them exactly.
    event_ids: tuple[UUID, ...] | None = None
    memo: str | None = None
    # The same for episodes. With them comes the text without its quotations, for the archive:
    # a copy of the person's words in a second episode would outlive forgetting the first.
    episode_ids: tuple[UUID, ...] | None = None
    unquoted_text: str | None = None


class ProviderError(HistorianError):
    """The provider gave no usable reply. The message names the provider, the cause and the fix."""

    def __init__(
        self, message: str, code: str, *, retryable: bool = False, retry_after: int | None = None
    ) -> None:
        super().__init__(message, code, 502, retry_after)
        self.retryable = retryable


class ToolsRefusedError(ProviderError):
    """The API refused the request because of its tools. It may still answer without them."""


class Session(Protocol):
    async def step(
        self,
        additions: Sequence[Addition],
        listen: Listener,
        tools: Literal["auto", "none"] = "auto",
        *,
        force: str | None = None,
    ) -> Step:
        """Adds to the transcript and gets one reply, telling `listen` of it as it is written.

        `force` asks for a call of that tool, at the lowest effort. A model may ignore it.
        A step that raises leaves the transcript as it was, so it can be taken again.
        """


class Provider(Protocol):
    @property
    def name(self) -> ProviderName: ...

    @property
    def model(self) -> str: ...

    @property
    def context_window(self) -> int: ...

    def open(self, opening: Opening) -> Session: ...
