"""What the load sent, and what it was told."""

import math
import time
from dataclasses import dataclass, field

# In every text that the load sends, so that one search of the logs finds any of them.
MARK = "numbat"
ENDINGS = ("complete", "error")


def new_word(rng):
    """It reads as no number, date, marker or drug."""
    return MARK + "".join(rng.choices("bcdfghjklmnpqrtvwxz", k=9))


@dataclass
class Item:
    """An event, import, upload, note or message, known by a word of its own."""

    kind: str
    word: str
    account: int
    # What it may be afterwards. None is absent, and a write with no clear answer leaves two.
    allowed: list = field(default_factory=lambda: [None])
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float = math.inf

    @property
    def is_acknowledged(self):
        return self.acknowledged_at < math.inf

    def may_become(self, state):
        self.allowed.append(state)

    def became(self, state):
        self.allowed = [state]
        self.acknowledged_at = min(self.acknowledged_at, time.monotonic())

    def stayed(self):
        self.allowed.pop()


@dataclass
class Stream:
    """One turn's frames, over all the connections that it took."""

    word: str
    turn_id: str
    by_model: bool = False
    frames: list = field(default_factory=list)
    resumptions: int = 0

    @property
    def last_id(self):
        return self.frames[-1]["id"] if self.frames else 0

    @property
    def has_ended(self):
        return any(frame["type"] in ENDINGS for frame in self.frames)


@dataclass
class Journal:
    items: list[Item] = field(default_factory=list)
    streams: list[Stream] = field(default_factory=list)
    # (method and path, status). The status is None if the connection broke first.
    replies: list[tuple[str, int | None]] = field(default_factory=list)
    # Workers of the load that raised, or never came back.
    mishaps: list[str] = field(default_factory=list)

    def begin(self, kind, word, account):
        item = Item(kind, word, account)
        self.items.append(item)
        return item
