"""What the assistant remembers."""

import datetime as dt
from collections.abc import Sequence
from typing import Literal
from uuid import UUID, uuid5

from historian_contracts.base import Model, Tenant
from historian_contracts.body import BodyState, Share
from historian_contracts.perception import EmotionalSignal, Intent

_IDS_AT_ONCE = 5_000


class EpisodeDraft(Model):
    """An episode before it joins the chain. What was not measured is 0, or null."""

    id: UUID
    version: int = 1
    # A `plain` turn ran with `embodiedMode` off. A `note` came from "remember this".
    kind: Literal["embodied", "plain", "note"]
    # The turn's id. A note has none.
    context_id: UUID | None = None
    conversation_id: UUID | None = None
    occurred_at: dt.datetime
    incomplete: bool = False

    user_text: str
    speaker: str | None = None
    thread: str | None = None
    answer: str = ""
    summary: str = ""
    interpretation: str = ""
    fragments: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    salience_anchor: str = ""

    intent: Intent | None = None
    emotional_signal: EmotionalSignal | None = None
    initial_rim: Share = 0.0
    deep_rim: Share = 0.0
    rim_diff: float = 0.0
    ai_confidence: Share = 0.0
    checked: bool = False
    epistemic_weight: Share = 1.0
    bio_impact: Share = 0.0
    ai_rim: Share = 0.0
    resonance_index: Share = 0.0
    state: BodyState | None = None


class Episode(EpisodeDraft):
    previous_hash: str
    hash: str


class EpisodeLineage(Model):
    """What the assistant's side of an episode drew on, through earlier answers too."""

    event_ids: frozenset[UUID] = frozenset()
    episode_ids: frozenset[UUID] = frozenset()
    saw_private: bool = False


class Verification(Model):
    valid: bool
    episodes: int
    # The id of the first episode that fails, where the fault can be laid on one.
    first_bad: UUID | None = None
    reason: str | None = None
    key_fingerprint: str | None = None


class ForTenant(Model):
    """A request that needs only to say whose episodes it is about."""

    tenant: Tenant


class DropContexts(ForTenant):
    """These turns were forgotten, so their predictions and streams must go."""

    context_ids: tuple[UUID, ...]

    @classmethod
    def in_batches(cls, tenant: Tenant, turn_ids: Sequence[UUID]) -> list["DropContexts"]:
        """Each fits in a message on the bus."""
        return [
            cls(tenant=tenant, context_ids=tuple(turn_ids[start : start + _IDS_AT_ONCE]))
            for start in range(0, len(turn_ids), _IDS_AT_ONCE)
        ]


def episode_id_of(turn_id: UUID) -> UUID:
    """The same for every attempt at the turn, so it is archived once."""
    return uuid5(turn_id, "episode")
