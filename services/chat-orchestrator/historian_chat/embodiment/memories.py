"""Reads recalled episodes, and decides how much of each a provider may see."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from historian_chat.cim.excerpts import excerpt
from historian_chat.store import Lineage
from historian_contracts.embodied_calls import Recollection
from historian_contracts.episodes import EpisodeLineage
from historian_contracts.recall import Hit
from historian_database.pool import Connection
from historian_episodes import reading
from historian_record.store.reading import PostgresReader

_SAID_CHARACTERS = 700
# An answer inherits the lineage of each summary that it is shown. Unbounded, every answer would
# soon descend from every episode, and forgetting one would withhold them all.
_MOST_INHERITED_EPISODES = 100
_MOST_INHERITED_EVENTS = 2_000


@dataclass(frozen=True)
class Memory:
    shown: Recollection
    rim: float
    # What comes with its summary and fragments. The person's own words bring nothing.
    inherited: Lineage = field(default_factory=Lineage)


async def own_words(connection: Connection, hits: Sequence[Hit], zone: dt.tzinfo) -> list[Memory]:
    """For `builtin`, which sends nothing anywhere and quotes only what the person said."""
    kept = await reading.fetch(connection, [hit.id for hit in hits])
    return [memory for hit in hits if (memory := _memory(hit, kept.get(hit.id), zone))]


async def shareable(
    connection: Connection,
    hits: Sequence[Hit],
    zone: dt.tzinfo,
    about: str,
    *,
    include_private: bool,
) -> list[Memory]:
    """None that saw a private event, and no summary that drew on something now gone."""
    kept = await reading.fetch(connection, [hit.id for hit in hits])
    lineages = await reading.lineages(connection, list(kept))
    existing, private = await _events(connection, list(lineages.values()), include_private)
    memories = []
    for hit in hits:
        found, lineage = kept.get(hit.id), lineages.get(hit.id, EpisodeLineage())
        memory = _memory(hit, found, zone)
        is_private = lineage.event_ids & private or (lineage.saw_private and not include_private)
        if not (found and found.episode and memory) or is_private:
            continue
        shown = {"said": excerpt(memory.shown.said, about, _SAID_CHARACTERS)}
        inherited, episode = Lineage(), found.episode
        adds_something = episode.fragments or episode.summary not in ("", episode.user_text)
        is_whole = not found.withheld and lineage.event_ids <= existing
        if adds_something and is_whole and _is_small(lineage):
            shown |= episode.model_dump(include={"summary", "fragments"})
            inherited = Lineage(lineage.event_ids, lineage.saw_private, lineage.episode_ids)
        memories.append(Memory(memory.shown.model_copy(update=shown), memory.rim, inherited))
    return memories


def _memory(hit: Hit, kept: reading.Kept | None, zone: dt.tzinfo) -> Memory | None:
    if kept is None or (episode := kept.episode) is None:
        return None
    shown = Recollection(
        id=hit.id,
        date=episode.occurred_at.astimezone(zone).date(),
        said=episode.user_text,
        speaker=episode.speaker,
        score=round(hit.score, 3),
    )
    return Memory(shown, episode.deep_rim)


async def _events(
    connection: Connection, lineages: Sequence[EpisodeLineage], include_private: bool
) -> tuple[set[UUID], set[UUID]]:
    """Of the events drawn on: those that still exist, and those that the provider may not see."""
    drawn_on = {event_id for lineage in lineages for event_id in lineage.event_ids}
    if not drawn_on:
        return set(), set()
    reader = PostgresReader(connection, include_private=include_private)
    visible = await reader.visible_among(list(drawn_on))
    if include_private or visible == drawn_on:
        return visible, set()
    everything = PostgresReader(connection, include_private=True)
    private = await everything.visible_among(list(drawn_on - visible))
    return visible | private, private


def _is_small(lineage: EpisodeLineage) -> bool:
    return (
        len(lineage.episode_ids) <= _MOST_INHERITED_EPISODES
        and len(lineage.event_ids) <= _MOST_INHERITED_EVENTS
    )
