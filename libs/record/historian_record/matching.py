"""Sorts a file's events into those that the record lacks and those that it holds."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from uuid import UUID, uuid4

from historian_contracts.events import MAX_BIOMARKERS, Biomarker, Draft, LabResult
from historian_record.catalogue import series_key
from historian_record.reader import Label
from historian_record.retelling import as_lab_result, as_metric, can_be_a_metric
from historian_record.rounding import is_rounding
from historian_record.sameness import (
    app_of,
    are_versions,
    biomarkers_of,
    is_partial_day,
    item_keys,
    result_key,
)

# Among more values of one marker in a day, as from a monitor, a near one is mere chance.
_MOST_TO_COMPARE = 12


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


@dataclass(eq=False, slots=True)
class _Item:
    """A result, or an event that has none. In the record, `holder` is its event."""

    draft: Draft
    result: Biomarker | None
    # What it is and on which day, and then what it says.
    subject: Hashable
    key: Hashable
    holder: Held | None = None


def _items(draft: Draft, holder: Held | None = None) -> list[_Item]:
    if results := biomarkers_of(draft):
        return [
            _Item(draft, each, (draft.date, series_key(Label.of(each))), result_key(each), holder)
            for each in results
        ]
    return [_Item(draft, None, key, None, holder) for key in item_keys(draft)]


class _Unclaimed:
    """The record's items. Each answers for one item of the file, so real repeats are kept."""

    def __init__(self, held: Iterable[Held]) -> None:
        self._items: dict[Hashable, dict[Hashable, list[_Item]]] = defaultdict(dict)
        self._issued: dict[Hashable, list[_Item]] = defaultdict(list)
        self._taken: set[UUID] = set()
        for event in held:
            counts: Counter[Hashable] = Counter()
            # The supplied versions count too, so a value that the person corrected stays away.
            for version in _versions(event):
                own: Counter[Hashable] = Counter()
                for item in _items(version, event):
                    own[item.subject, item.key] += 1
                    if own[item.subject, item.key] > counts[item.subject, item.key]:
                        counts[item.subject, item.key] += 1
                        self._items[item.subject].setdefault(item.key, []).append(item)
                    if event.supplied and (issue := _issue(item)):
                        self._issued[issue].append(item)

    def same(self, item: _Item) -> Held | None:
        if item.result and not item.result.daily_from and (holder := self._reissued(item)):
            return holder
        return self._take(item, self._items.get(item.subject, {}).get(item.key, ()))

    def similar(self, item: _Item) -> Held | None:
        """Ask once every item has been asked for its `same`, which has the better right."""
        if item.result is None or item.subject not in self._items:
            return None
        if item.result.daily_from and (holder := self._reissued(item)):
            return holder
        if len(self._items[item.subject]) > _MOST_TO_COMPARE:
            return None
        others = chain.from_iterable(self._items[item.subject].values())
        return self._take(item, [other for other in others if _is_rounded(item, other)])

    def _reissued(self, item: _Item) -> Held | None:
        for earlier in self._issued.get(_issue(item), ()):
            if not (earlier.holder and earlier.result and item.result):
                continue
            if earlier.holder.id in self._taken or not are_versions(earlier.result, item.result):
                continue
            if not item.result.daily_from:
                return earlier.holder
            if _may_be_replaced(earlier.holder, item.result):
                self._taken.add(earlier.holder.id)
                return earlier.holder
        return None

    def _take(self, item: _Item, others: Iterable[_Item]) -> Held | None:
        fitting = [
            (other, other.holder)
            for other in others
            if other.holder and other.holder.id not in self._taken and _fits(item, other)
        ]
        if not fitting:
            return None
        best, holder = max(fitting, key=lambda pair: _likeness(item.draft, pair[1].body))
        self._items[best.subject][best.key].remove(best)
        if not (best.result and isinstance(holder.body, LabResult)):
            self._taken.add(holder.id)
        return holder


def _versions(event: Held) -> list[Draft]:
    versions = [event.body]
    for version in event.supplied:
        if version not in versions:
            versions.append(version)
    return versions


def _issue(item: _Item) -> Hashable | None:
    """Equal for results of which one may be a later version of the other."""
    if item.result and (issuer := app_of(item.result) or item.result.source_id):
        return item.draft.type, item.subject, issuer
    return None


def _may_be_replaced(holder: Held, figure: Biomarker) -> bool:
    """Not if another source vouches for the old figure, unless the new one can't win anyway."""
    told = (each for version in holder.supplied for each in biomarkers_of(version))
    is_its_own = not holder.is_manual and all(app_of(each) == app_of(figure) for each in told)
    return is_its_own or is_partial_day(figure) or "value" in holder.edited


def _fits(item: _Item, other: _Item) -> bool:
    assert other.holder
    if item.result and other.result:
        # A partial day will change, so it is only ever its own app's.
        will_change = is_partial_day(item.result) or is_partial_day(other.result)
        if will_change and app_of(item.result) != app_of(other.result):
            return False
        if other.draft.type == "metric" and not can_be_a_metric(item.result):
            return False
    # Portals disagree on when a test was run, but a vital sign at another hour is another one.
    are_tests = item.draft.type == other.draft.type == "lab_result"
    return are_tests or _may_coincide(other.holder, item.draft.time)


def _is_rounded(item: _Item, other: _Item) -> bool:
    if not (item.result and other.result and other.holder):
        return False
    return (
        is_rounding(item.result, other.result)
        and _may_coincide(other.holder, item.draft.time)
        and not _of_two_laboratories(other.draft, item.draft)
    )


def _likeness(draft: Draft, body: Draft) -> tuple[bool, ...]:
    is_one_app = getattr(draft, "daily_from", None) == getattr(body, "daily_from", None)
    return is_one_app, body.type == draft.type, body.time == draft.time, body.title == draft.title


def _may_coincide(holder: Held, time: dt.time | None) -> bool:
    if time is None or time == holder.body.time:
        return True
    times = {version.time for version in (holder.body, *holder.supplied)}
    # A panel's time is not that of every result in it. A metric's is, once any source gives one.
    is_open = times == {None} if holder.body.type == "metric" else None in times
    return is_open or time in times


def match(
    incoming: Sequence[Draft], held: Iterable[Held], *, repeats_are_real: bool = False
) -> Match:
    seen: set[Hashable] = set()

    def is_first(item: _Item) -> bool:
        draft = item.draft
        if repeats_are_real or (draft.time is None and not _is_told_once(item)):
            return True
        told = item.subject, item.key, draft.type, draft.time, item.result and app_of(item.result)
        is_new = told not in seen
        seen.add(told)
        return is_new

    # Where a file tells a thing twice, the private telling is the one to keep.
    drafts = sorted(incoming, key=lambda each: repeats_are_real or not each.is_private)
    events = [list(filter(is_first, _items(draft))) for draft in drafts]
    unclaimed = _Unclaimed(held)
    for claim in (unclaimed.same, unclaimed.similar):
        for item in chain.from_iterable(events):
            item.holder = item.holder or claim(item)
    found = Match()
    for items in filter(None, events):
        _place(found, items)
    return found


def _is_told_once(item: _Item) -> bool:
    """Even with no time, a second one is a repeat. Two like drinks are two drinks."""
    return bool(item.result and (item.draft.type == "lab_result" or item.result.daily_from))


def _place(found: Match, items: Sequence[_Item]) -> None:
    draft, result, holder = items[0].draft, items[0].result, items[0].holder
    if isinstance(draft, LabResult) and result:
        in_panels = []
        for item in items:
            assert item.result
            if item.holder and item.holder.body.type == "metric":
                found.known[item.holder.id] = as_metric(draft, item.result)
            else:
                in_panels.append((item.result, item.holder))
        _place_results(found, draft, in_panels)
    elif holder is None:
        found.new[uuid4()] = draft
    elif result and isinstance(holder.body, LabResult):
        panel = as_lab_result(draft, result)
        _place_results(found, panel, [(panel.biomarkers[0], holder)])
    else:
        found.known[holder.id] = draft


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
        is_private = panel.is_private or bool(earlier and earlier.is_private)
        part = panel.model_copy(
            update={"biomarkers": (*before, *results), "is_private": is_private}
        )
        if event_id:
            found.known[event_id] = part
        else:
            found.new[uuid4()] = part


def _of_two_laboratories(one: Draft, other: Draft) -> bool:
    names = (getattr(one, "lab_name", None), getattr(other, "lab_name", None))
    return len({name.casefold() for name in names if name}) > 1
