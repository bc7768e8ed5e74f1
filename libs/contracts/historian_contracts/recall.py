"""The two stages of recall. They carry episodes' ids, and whoever asked reads the text."""

import datetime as dt
from typing import Literal
from uuid import UUID

from pydantic import Field

from historian_contracts.base import Model, Tenant
from historian_contracts.body import BodyReading

Stream = Literal[
    "narrative", "intuition", "reflection", "emotion", "salience", "sensory", "temporal"
]


class ReadAhead(Model):
    """A message that will shortly prompt a recall, once the model has made its sync call."""

    text: str


class QuickRecall(Model):
    tenant: Tenant
    text: str
    tags: tuple[str, ...] = ()
    now: dt.datetime
    time_zone: str | None = None
    # Episodes that the model already has, as the conversation's last turns.
    exclude: tuple[UUID, ...] = ()


class Probe(Model):
    """A message as the index sees it. Words are hashes."""

    # Each word of its topic, with the share of a full match that it is worth.
    words: dict[int, float] = Field(default_factory=dict)
    # The rarest of them, among those that the person has used.
    rarest: tuple[int, ...] = ()
    meaning: tuple[float, ...] = ()
    speakers: tuple[int, ...] = ()
    # The rare names in its best matches.
    linked_names: tuple[int, ...] = ()
    sensations: tuple[int, ...] = ()
    # The spans of Unix time that it names.
    times: tuple[tuple[float, float], ...] = ()
    asks_when: bool = False
    # With no topic: it wants what was said in those times, and not what was said of them later.
    asks_what_was_said: bool = False


class Candidate(Model):
    id: UUID
    # The quick streams' evidence that it is relevant.
    log_odds: float
    # Whether it is above the floor as it is, or only if it is of a time that the message names.
    admitted: Literal["yes", "if_in_time", "no"]
    signals: dict[Stream, float]


class Candidates(Model):
    """What the quick streams found. Only deep recall reads it, on any replica."""

    probe: Probe = Field(default_factory=Probe)
    # The best first.
    found: tuple[Candidate, ...] = ()
    # The best match of meaning in each thread that was met.
    threads: dict[int, float] = Field(default_factory=dict)
    dense: bool = False
    complete: bool = True


class DeepRecall(Model):
    cue: QuickRecall
    candidates: Candidates
    # None when the body is down.
    body: BodyReading | None = None
    anchor: str = ""
    limit: int = Field(10, ge=1, le=100)


class Hit(Model):
    id: UUID
    # 0 to 1, and comparable between one recall and another.
    score: float
    # What each stream added to the score. One that added nothing is left out.
    streams: dict[Stream, float]


class Recalled(Model):
    hits: tuple[Hit, ...]
    # False until the embedding model is there.
    dense: bool
    # False while the index is still being built from the archive.
    complete: bool = True
