"""What a fake model is told to do, and what it saw."""

import json
import re
import threading
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal


class Pause:
    def __init__(self):
        self.reached = threading.Event()
        self.released = threading.Event()

    def release(self):
        self.released.set()


class Delay(Pause):
    """A pause that ends by itself."""

    def __init__(self, seconds):
        super().__init__()
        self.seconds = seconds


@dataclass
class Call:
    name: str
    arguments: dict | str = field(default_factory=dict)

    @property
    def json(self):
        return self.arguments if isinstance(self.arguments, str) else json.dumps(self.arguments)


@dataclass
class Cite:
    passage: str
    url: str
    title: str = "A page"


@dataclass
class Web:
    queries: Sequence[str]
    cites: Sequence[Cite] = ()
    suggestions_html: str = "<div>Search Suggestions</div>"


@dataclass
class Reply:
    text: str | Sequence[str | Pause] = ""
    calls: Sequence[Call] = ()
    thinking: Sequence[str] = ()
    web: Web | None = None
    end: Literal["stop", "length", "filtered", "error", "early", "cut", "hang"] = "stop"
    tokens: int = 100
    # Seconds before the first byte.
    delay: float = 0

    @property
    def pieces(self):
        return re.findall(r"\s*\S+|\s+", self.text) if isinstance(self.text, str) else self.text

    @property
    def whole_text(self):
        return "".join(piece for piece in self.pieces if isinstance(piece, str))


@dataclass
class Raw:
    """A dict is sent as one event, and bytes as they are."""

    events: Sequence[dict | bytes | Pause]
    end: Literal["stop", "cut", "hang"] = "stop"
    content_type: str = "text/event-stream"


@dataclass
class Status:
    """`body` replaces the vendor's usual error body."""

    code: int
    message: str = "Scripted failure."
    retry_after: int | str | None = None
    body: Any = None


class OutOfQuota: ...


class RefuseTools: ...


class ContextOverflow: ...


class Hang: ...


@dataclass
class Seen:
    """A request. `messages` are (role, text), with the roles user, assistant and tool."""

    wire: str
    model: str
    system: str
    messages: list[tuple[str, str]]
    tools: list[str]
    may_call: bool
    web_search: bool
    body: dict
    headers: dict = field(default_factory=dict)
    client_port: int = 0
    # (media type, content), filled in as the request is checked.
    files: list[tuple[str, bytes]] = field(default_factory=list)
    dropped: threading.Event = field(default_factory=threading.Event)

    @property
    def forced(self):
        """The tool that the reply was told to call."""
        config = self.body.get("toolConfig", {}).get("functionCallingConfig", {})
        if config.get("mode") == "ANY":
            return config["allowedFunctionNames"][0]
        choice = self.body.get("tool_choice")
        return choice.get("function", choice)["name"] if isinstance(choice, dict) else None

    @property
    def transcript(self):
        """As it went on the wire, in that wire's own format."""
        return next(self.body[key] for key in ("input", "contents", "messages") if key in self.body)

    @property
    def user_text(self):
        return "\n\n".join(text for role, text in self.messages if role == "user")

    @property
    def tool_outputs(self):
        return [text for role, text in self.messages if role == "tool"]

    @property
    def text(self):
        """All that was sent, for checking that something was not."""
        return json.dumps(self.body, ensure_ascii=False)


class BrokenRuleError(Exception):
    """The real service would refuse this request."""


def require(condition, message):
    if not condition:
        raise BrokenRuleError(message)


class Script:
    def __init__(self, marker, steps, repeat):
        self.marker = marker
        self.requests: list[Seen] = []
        self.faults: list[str] = []
        self.closed = False
        self._steps = list(steps)
        self._repeat = repeat
        self._taken = 0

    def take(self, seen):
        require(self._repeat or self._taken < len(self._steps), "The script has no step left.")
        require(seen.forced in (None, *seen.tools), "The forced tool is not among the tools.")
        step = self._steps[self._place(seen) % len(self._steps)]
        self._taken += 1
        if isinstance(step, RefuseTools):
            require(seen.tools, "The script refuses tools, and none were sent.")
        if isinstance(step, Reply):
            require(seen.may_call or not step.calls, "The script calls a tool, and may not.")
            require(seen.web_search or not step.web, "The script searches the web, and may not.")
        return step

    def _place(self, seen):
        return self._taken

    def check(self):
        assert not self.faults, f"The fake model refused a request: {self.faults}"
        unused = self._steps[self._taken :]
        assert not unused, f"Steps were never asked for: {unused}"

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        self.closed = True
        if error is None:
            self.check()
        elif self.faults:
            error.add_note(f"The fake model refused a request: {self.faults}")


class SharedScript(Script):
    """Any number of first turns may follow it at once. Each step but the last makes one call."""

    def __init__(self, marker, steps):
        super().__init__(marker, steps, repeat=True)
        self.requests = deque(maxlen=1)

    def _place(self, seen):
        return len(seen.tool_outputs)
