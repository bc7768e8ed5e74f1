"""The three calls of an embodied turn. A docstring here is the description that a model reads.

These are the shapes that a model is asked for. What it really sends is read leniently.
"""

import datetime as dt
from typing import Any
from uuid import UUID

from pydantic import Field, field_validator

from historian_contracts.base import Model
from historian_contracts.tool_calls import Arguments

SYNC = "sync_biocognitive_state"
PROPOSE = "propose_episodic_memory"
PREDICT = "predict_next_turn"


class OwnStimulus(Arguments):
    """Valence is -1 to 1, and the others 0 to 1."""

    valence: float
    arousal: float
    stress: float
    warmth: float


class SyncBiocognitiveState(Arguments):
    """Call once, first. Refines your gut feeling, and returns your state and your memories."""

    confidence_score: float = Field(description="0 to 1: how sure you are of your reading.")
    salience_anchor: str = Field(description="The phrase that matters most, copied exactly.")
    tags: list[str] = Field(description="Up to 8 topics to recall by.")
    stimulus: OwnStimulus | None = Field(None, description="Omit if the gut feeling is right.")


class ProposeEpisodicMemory(Arguments):
    """Call once, with your final answer: what to remember of this turn."""

    summary: str = Field(description="What was said, in a sentence or two.")
    interpretation: str = Field(description="What it means to the user.")
    fragments: list[str] = Field(description="Up to 5 short things that the user told you.")


class PredictNextTurn(Arguments):
    """Call only when told that the turn is over."""

    implicit_intent: str = Field(description="What the user may want next.")
    emotional_trajectory: str = Field(description="How the mood is likely to shift.")
    adjustment: str | None = Field(None, description="What to do differently next turn.")
    follow_ups: list[str] = Field(description="Up to 3 questions that the user might ask.")


EMBODIED_TOOLS: dict[str, type[Arguments]] = {
    SYNC: SyncBiocognitiveState,
    PROPOSE: ProposeEpisodicMemory,
    PREDICT: PredictNextTurn,
}


class Correction(Model):
    """A message that came straight after a recalled one, and corrects or updates it."""

    id: UUID
    said: str


class Recollection(Model):
    """A recalled episode, as far as this provider may see it."""

    id: UUID
    # In the person's time zone.
    date: dt.date
    time: dt.time | None = None
    said: str
    # In the order in which they were said.
    corrections: tuple[Correction, ...] = ()
    # It was written to be remembered, and was no turn of a conversation.
    is_note: bool = False
    # Who said it, if a note names someone. Otherwise the person did.
    speaker: str | None = None
    summary: str | None = None
    fragments: tuple[str, ...] = ()
    score: float

    @field_validator("speaker")
    @classmethod
    def _someone_else(cls, speaker: str | None) -> str | None:
        return None if (speaker or "").strip().lower() in ("me", "i", "myself", "self") else speaker


class DeepState(Model):
    """The result of `sync_biocognitive_state`."""

    note: str = ""
    assistant_body: dict[str, Any] | None = None
    # Best first. None when memory is down, which is not the same as recalling nothing.
    memories: tuple[Recollection, ...] | None = None


class Prediction(Model):
    implicit_intent: str = ""
    emotional_trajectory: str = ""
    adjustment: str = ""
    follow_ups: tuple[str, ...] = ()
