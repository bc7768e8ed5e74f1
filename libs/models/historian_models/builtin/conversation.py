"""Decides whether a message is for the record or for memory, and answers it."""

from dataclasses import dataclass
from uuid import UUID

from historian_models.builtin.answering import reply_to
from historian_models.builtin.lookups import Lookups


@dataclass(frozen=True)
class Outcome:
    kind: str
    text: str
    event_ids: tuple[UUID, ...] = ()
    memo: str | None = None
    episode_ids: tuple[UUID, ...] = ()
    unquoted_text: str | None = None


def respond(message: str, memo: str | None, lookups: Lookups, deep_state: object) -> Outcome:
    reply, memo = reply_to(message, memo, lookups)
    return Outcome("record", reply.text, reply.event_ids, memo)
