"""Writes one tenant's episodes to the index, with a bookmark of how far it has got."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from uuid import NAMESPACE_OID, UUID, uuid5

from historian_episodes.reading import Kept
from historian_memory.index import Highest, Index, Point, Vector, Where
from historian_memory.traces import THREAD, Trace, thread_of, trace_of
from historian_memory.words import lexicon

# Raise it when a trace, or the way that words are read, changes.
_FORMAT = 2
# Room for the turns that a first turn looks back at.
_FIRST_TURN = 8


class Bookmark(NamedTuple):
    """The last change that was applied."""

    revision: int = 0
    episode_id: str = ""
    points: int = 0
    format: str = ""
    # The embedding model that made the vectors, if there are any.
    model: str = ""

    def suits(self, model: str) -> bool:
        return self.model in ("", model)


def bookmark_of(index: Index, key: str) -> Bookmark:
    for payload in index.read(Where(_aside(key)), 1).values():
        return Bookmark(**{name: payload[name] for name in Bookmark._fields if name in payload})
    return Bookmark()


def current_format() -> str:
    return f"{_FORMAT} {lexicon().digest}"


def clear(index: Index, key: str) -> None:
    index.remove(Where(_aside(key)))
    index.remove(Where(key))


def apply(
    index: Index,
    key: str,
    bookmark: Bookmark,
    changes: Sequence[Kept],
    meanings: Mapping[UUID, list[Vector]],
) -> Bookmark:
    """An episode with no meaning is marked as pending. Applying a change twice does no harm."""
    had = index.count(Where(key, [change.id for change in changes]))
    if gone := [change.id for change in changes if change.episode is None]:
        index.remove(Where(key, gone))
    points, latest = [], dict[int, int]()
    for change in sorted(changes, key=lambda change: change.position):
        if change.episode is None:
            continue
        slot = 0
        if thread := thread_of(key, change.episode):
            # A withheld episode comes out of its turn, so what was last in this batch may not be.
            before = None if change.withheld else latest.pop(thread, None)
            slot = (before or _slot_before(index, key, thread, change.position)) + 1
            if not change.withheld:
                latest[thread] = slot
        trace = trace_of(key, change.episode, change.position, slot, withheld=change.withheld)
        points.append(_point(change.id, key, trace, meanings.get(change.id)))
    moved = bookmark._replace(
        revision=changes[-1].revision,
        episode_id=str(changes[-1].id),
        points=bookmark.points - had + len(points),
        format=current_format(),
    )
    # In one operation, so a replica that writes stale points also moves the bookmark back.
    index.put([*points, _bookmark_point(key, moved)])
    return moved


def pending(index: Index, key: str, limit: int) -> list[UUID]:
    """The episodes that still need their meaning."""
    return list(index.read(Where(key, any_of={"pending": ["meaning"]}), limit))


def add_meanings(index: Index, key: str, meanings: Mapping[UUID, list[Vector]], model: str) -> None:
    """One that was forgotten meanwhile stays gone."""
    # Read first, for the same reason that `apply` writes it with the points.
    bookmark = bookmark_of(index, key)._replace(model=model)
    points = [
        _point(episode_id, key, Trace.of_payload(payload), meanings[episode_id])
        for episode_id, payload in index.read(Where(key, meanings.keys()), len(meanings)).items()
    ]
    if points:
        index.put([*points, _bookmark_point(key, bookmark)])


def _slot_before(index: Index, key: str, thread: int, position: int) -> int:
    first = thread * THREAD
    earlier = Where(key, within={"slot": (first, first + THREAD), "position": (0, position)})
    for payload in index.read(Where(key, index.rank(earlier, Highest("slot"), 1)), 1).values():
        return int(payload["slot"])
    return first + _FIRST_TURN


def _point(episode_id: UUID, key: str, trace: Trace, meaning: list[Vector] | None) -> Point:
    point = Point(episode_id, key, trace._asdict(), {})
    for name, words in (("words", trace.words), ("interpreted", trace.interpreted)):
        if words:
            # Of two episodes with the same matches, the shorter is more about them.
            point.vectors[name] = dict.fromkeys(words, 1 / (1 + len(words) / 200))
    point.payload["mentioned"] = [(first + last) / 2 for first, last in trace.mentions]
    if trace.feeling:
        point.vectors["feeling"] = trace.feeling
    if meaning:
        point.vectors["meaning"] = meaning
    else:
        point.payload["pending"] = "meaning"
    return point


def _bookmark_point(key: str, bookmark: Bookmark) -> Point:
    return Point(uuid5(NAMESPACE_OID, key), _aside(key), bookmark._asdict(), {})


def _aside(key: str) -> str:
    """The bookmark has a tenant of its own, so no search meets it."""
    return f"{key} bookmark"
