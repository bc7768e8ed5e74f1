"""The constants of recall.yaml, and the text of the other data files."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict

from historian_contracts.recall import Stream


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Bar(Section):
    words: float = 0.0
    meaning: float = -1.0


class Floor(Section):
    own: tuple[Bar, ...]
    lent: tuple[Bar, ...]
    named: tuple[Bar, ...]


class Narrative(Section):
    around: dict[int, float]
    interpreted: float
    between_turns: float
    tag: float
    enough_words: int
    unrelated: float
    same: float


class Intuition(Section):
    best_matches: int
    rare: dict[str, float]
    signal: dict[str, float]


class Tuning(Section):
    weights: dict[Stream, float]
    floor: Floor
    relevance: dict[str, float]
    narrative: Narrative
    questions: dict[str, float]
    intuition: Intuition
    emotion: dict[str, float]
    salience: dict[str, float]
    sensory: dict[str, float]
    temporal: dict[str, float]
    candidates: dict[str, int]


def read_data(name: str) -> Any:
    text = files("historian_memory").joinpath(name).read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def tuning() -> Tuning:
    return Tuning.model_validate(read_data("recall.yaml"))
