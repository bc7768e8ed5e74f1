"""Sorts a file's events into those that the record lacks and those that it holds."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from uuid import UUID, uuid4

from historian_contracts.events import MAX_BIOMARKERS, Biomarker, Draft, LabResult
from historian_record.sameness import are_versions, biomarkers_of, item_keys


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
        self._issued: dict[Hashable, list[tuple[Biomarker, Held]]] = defaultdict(list)
        for event in held:
            for version in event.supplied:
                for result in (each for each in biomarkers_of(version) if each.source_id):
                    issue = (version.type, version.date, result.source_id)
                    self._issued[issue].append((result, event))
            # The supplied versions count too, so a value that the person corrected stays away.
            keys: Counter[Hashable] = Counter()
            for version in (event.body, *event.supplied):
                keys |= Counter(item_keys(version))
            for key in keys.elements():
                self._items[key].append(event)

    def claim(self, key: Hashable, draft: Draft, result: Biomarker | None) -> Held | None:
        if result and result.source_id:
            for earlier, holder in self._issued.get((draft.type, draft.date, result.source_id), ()):
                if are_versions(earlier, result):
                    return holder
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


def match(
    incoming: Sequence[Draft], held: Iterable[Held], *, repeats_are_real: bool = False
) -> Match:
    unclaimed = _Unclaimed(held)
    found = Match()
    seen: set[Hashable] = set()

    def is_first(key: Hashable, draft: Draft) -> bool:
        told = (key, draft.time) in seen
        seen.add((key, draft.time))
        return repeats_are_real or not told

    # Where a file tells a thing twice, the private telling is the one to keep.
    for draft in sorted(incoming, key=lambda each: repeats_are_real or not each.is_private):
        keys, results = item_keys(draft), biomarkers_of(draft)
        if isinstance(draft, LabResult) and results:
            holders = [
                (result, unclaimed.claim(key, draft, result))
                for result, key in zip(results, keys, strict=True)
                if is_first(key, draft)
            ]
            _place_results(found, draft, holders)
        elif draft.time is None or is_first(keys[0], draft):
            if holder := unclaimed.claim(keys[0], draft, results[0] if results else None):
                found.known[holder.id] = draft
            else:
                found.new[uuid4()] = draft
    return found


def _place_results(
    found: Match, panel: LabResult, holders: Sequence[tuple[Biomarker, Held | None]]
) -> None:
    """Results that came late join their panel, unless the person typed, moved or shared it."""
    open_panels = (
        holder
        for _, holder in holders
        if holder
        and holder.body.title == panel.title
        and not _of_two_laboratories(holder.body, panel)
        and not holder.is_manual
        and not holder.edited & {"date", "is_private"}
        and len(biomarkers_of(holder.body)) + len(holders) <= MAX_BIOMARKERS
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


def _of_two_laboratories(one: Draft, other: LabResult) -> bool:
    names = (getattr(one, "lab_name", None), other.lab_name)
    return len({name.casefold() for name in names if name}) > 1
