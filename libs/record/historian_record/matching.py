"""Sorts a file's events into those that the record lacks and those that it holds."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from historian_contracts.events import Biomarker, Draft, LabResult
from historian_record.sameness import item_keys


@dataclass(frozen=True)
class Held:
    """An event in the record, with what each import supplied for it, oldest first."""

    id: UUID
    body: Draft
    supplied: tuple[Draft, ...] = ()
    is_manual: bool = False
    edited: frozenset[str] = frozenset()


@dataclass
class Match:
    new: dict[UUID, Draft] = field(default_factory=dict)
    # What the file says about events that the record holds.
    known: dict[UUID, Draft] = field(default_factory=dict)


class _Unclaimed:
    """The record's items. Each answers for one item of the file, so real repeats are kept."""

    def __init__(self, held: Iterable[Held]) -> None:
        self._items: dict[Hashable, list[Held]] = defaultdict(list)
        for event in held:
            # The supplied versions count too, so a value that the person corrected stays away.
            keys: Counter[Hashable] = Counter()
            for version in (event.body, *event.supplied):
                keys |= Counter(item_keys(version))
            for key in keys.elements():
                self._items[key].append(event)

    def claim(self, key: Hashable, draft: Draft) -> Held | None:
        holders = self._items.get(key, [])
        # Portals disagree on when a test was run, but a vital sign at another hour is another one.
        fitting = [
            holder
            for holder in holders
            if draft.type == "lab_result" or _may_coincide(holder, draft.time)
        ]
        if not fitting:
            return None
        best = max(fitting, key=lambda h: (h.body.time == draft.time, h.body.title == draft.title))
        holders.remove(best)
        return best


def _may_coincide(holder: Held, time: dt.time | None) -> bool:
    return time is None or any(v.time in (None, time) for v in (holder.body, *holder.supplied))


def match(incoming: Sequence[Draft], held: Iterable[Held]) -> Match:
    unclaimed = _Unclaimed(held)
    found = Match()
    seen: set[Hashable] = set()
    for draft in incoming:
        keys = item_keys(draft)
        if isinstance(draft, LabResult) and draft.biomarkers:
            holders: list[tuple[Biomarker, Held | None]] = []
            for result, key in zip(draft.biomarkers, keys, strict=True):
                if (key, draft.time) not in seen:
                    seen.add((key, draft.time))
                    holders.append((result, unclaimed.claim(key, draft)))
            _place_results(found, draft, holders)
        elif draft.time is None or (keys[0], draft.time) not in seen:
            seen.add((keys[0], draft.time))
            if holder := unclaimed.claim(keys[0], draft):
                found.known[holder.id] = draft
            else:
                found.new[uuid4()] = draft
    return found


def _place_results(
    found: Match, panel: LabResult, holders: Sequence[tuple[Biomarker, Held | None]]
) -> None:
    """Results that came late join their panel, unless the person has made that panel their own."""
    open_panels = (
        holder
        for _, holder in holders
        if holder
        and holder.body.title == panel.title
        and not holder.is_manual
        and not holder.edited & {"biomarkers", "date"}
    )
    home = next(open_panels, None)
    placed: dict[UUID | None, list[Biomarker]] = defaultdict(list)
    for result, holder in holders:
        place = holder or home
        placed[place.id if place else None].append(result)
    for event_id, results in placed.items():
        earlier = found.known.get(event_id) if event_id else None
        before = earlier.biomarkers if isinstance(earlier, LabResult) else ()
        part = panel.model_copy(update={"biomarkers": (*before, *results)})
        if event_id:
            found.known[event_id] = part
        else:
            found.new[uuid4()] = part
