"""The shape of `body.yaml`, which says what each constant means."""

import math
from functools import cache
from importlib.resources import files
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field

# Levels travel as tuples in this order.
HORMONES = (
    "adrenaline",
    "noradrenaline",
    "cortisol",
    "dopamine",
    "serotonin",
    "oxytocin",
    "endorphin",
    "gaba",
    "melatonin",
)
_LN_2 = math.log(2)


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Gap(Section):
    seconds: int
    chunks: tuple[float, ...]
    power: float


class Pace(Section):
    until: float
    step: float
    count: int


class Day(Section):
    swing: float = Field(ge=0, le=1)
    peak_hour: float


class Hormone(Section):
    half_life: float
    basal: float
    day: Day | None = None
    secretion: dict[Literal["pleasure", "distress", "arousal", "stress", "warmth"], float]

    @property
    def decay(self) -> float:
        return _LN_2 / self.half_life

    @property
    def mean(self) -> float:
        """The resting level, over a whole day."""
        return self.basal * self.half_life / _LN_2


class Rate(Section):
    rest: float
    lag: float
    adrenaline: float
    noradrenaline: float
    gaba: float


class Vagus(Section):
    half_at: float
    lag: float
    cut: float = Field(ge=0, le=1)


class Weighted(Section):
    rest: float
    weights: dict[str, float]


class Habituation(Section):
    share: float
    lag: float


class MatrixRead(Section):
    inertia: float
    habituation: Habituation
    dimensions: dict[str, Weighted]
    far: float


class Words(Section):
    tone: str
    texture: str


class Feeling(Section):
    tone: tuple[str, str]
    texture: tuple[str, str]
    direction: dict[str, float]


class Vocabulary(Section):
    faint: float
    rest: Words
    strong: float
    feelings: tuple[Feeling, ...]


class Palette(Section):
    lightness: Weighted
    a: Weighted
    b: Weighted


class Hashing(Section):
    unmoved: float
    arc_turns: int = Field(le=99)


class Constants(Section):
    ticks_per_second: int
    gap: Gap
    catch_up: tuple[Pace, ...]
    hormones: dict[str, Hormone]
    cortisol_brake: float
    heart: Rate
    breath: Rate
    vagus: Vagus
    matrix: MatrixRead
    qualia: Vocabulary
    color: Palette
    emotive_hash: Hashing
    remembered_stimuli: int
    watched_ticks: int

    @property
    def glands(self) -> list[Hormone]:
        """The hormones, in the order of their levels."""
        return [self.hormones[name] for name in HORMONES]


@cache
def load_constants() -> Constants:
    text = files("historian_physio").joinpath("body.yaml").read_text(encoding="utf-8")
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return Constants.model_validate(yaml.load(text, Loader=loader))
