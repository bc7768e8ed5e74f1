"""The assistant's simulated body. None of it is about the person."""

import datetime as dt
from typing import Annotated
from uuid import UUID

from pydantic import Field

from historian_contracts.base import Model, Tenant

Share = Annotated[float, Field(ge=0, le=1)]


class Stimulus(Model):
    """How a message strikes the assistant."""

    valence: float = Field(0.0, ge=-1, le=1)
    arousal: Share = 0.0
    stress: Share = 0.0
    warmth: Share = 0.0


class Vitals(Model):
    heart_rate: float
    breathing_rate: float
    vagal_tone: Share


class Matrix(Model):
    """The first five are the core."""

    stress: Share
    warmth: Share
    drive: Share
    clarity: Share
    joy: Share
    alertness: Share
    connection: Share
    groundedness: Share
    openness: Share


class Qualia(Model):
    intensity: Share
    tone: str
    texture: str


class Color(Model):
    """A point in Oklab, and the nearest colour that a screen can show."""

    lightness: float
    a: float
    b: float
    hex: str


class BodyState(Model):
    hormones: dict[str, float]
    vitals: Vitals
    matrix: Matrix
    qualia: Qualia
    color: Color
    emotive_hash: str


class BodyRequest(Model):
    """Asks for the body as it is now."""

    tenant: Tenant
    time_zone: str | None = None


class Stimulate(BodyRequest):
    """Runs the gap. Sent again for the same turn, it moves nothing and gets the same reply."""

    turn_id: UUID
    stimulus: Stimulus
    confidence: Share


class BodyReading(Model):
    state: BodyState
    # Where the matrix would be at this time of day, had nothing happened.
    resting: Matrix
    # The turns so far, in under 50 tokens.
    arc: str
    # How far the gap moved the body. It is 0 in a snapshot.
    bio_impact: Share = 0.0


class WatchBody(BodyRequest):
    """Asks for each tick since `after`, or for the present one."""

    after: dt.datetime | None = None


class BodyTicks(Model):
    states: tuple[BodyState, ...]
    until: dt.datetime
