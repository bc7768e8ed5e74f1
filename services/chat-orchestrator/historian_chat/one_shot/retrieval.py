"""The five ways to find events for a question. Each gives the most relevant first.

No strategy pages through a record: each makes a bounded number of bounded queries.
"""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Literal

from historian_chat.one_shot.question import Question
from historian_contracts.events import Event, EventFilter, EventType, start_of
from historian_contracts.medications import MedicationPeriod
from historian_contracts.tool_results import TypeCount
from historian_models.builtin.periods import Period
from historian_record.lookups.search import search_for
from historian_record.lookups.spans import last_day_of, shifted
from historian_record.reader import RecordReader

Strategy = Literal["entity", "correlation", "time", "type", "general"]

_ALL_TIME = Period(None, None)
_HITS_PER_TERM = 100
_MAX_SINGLE_WORDS = 6
_MAX_ANCHORS = 3
_WINDOW_DAYS = 180
_EVENTS_PER_WINDOW = 50
_SAMPLES = 8
_EVENTS_PER_SAMPLE = 20


@dataclass(frozen=True)
class Anchor:
    """What a question sets "before" and "after" by. It fell on a day from `first` to `last`."""

    name: str
    first: dt.date
    last: dt.date


@dataclass(frozen=True)
class Retriever:
    """`most` bounds one query's events."""

    reader: RecordReader
    counts: Sequence[TypeCount]
    most: int

    async def by_entity(self, question: Question) -> list[Event]:
        """A rare term says more than a common one, so its hits come first."""
        hits = {term: await self._search(term) for term in question.terms}
        words = [word for term, found in hits.items() if not found for word in term.split()]
        for word in [w for w in dict.fromkeys(words) if w not in hits][:_MAX_SINGLE_WORDS]:
            hits[word] = await self._search(word)
        found = chain(*sorted(hits.values(), key=len))
        return sorted(found, key=lambda event: not _in_any(event.date, question.periods))

    async def by_correlation(self, anchors: Sequence[Anchor]) -> list[Event]:
        """What happened on each side of each anchor, nearest first."""
        sides: list[Sequence[Event]] = []
        for anchor in anchors:
            before = (shifted(anchor.first, -_WINDOW_DAYS), anchor.first, False)
            after = (shifted(anchor.first, 1), shifted(anchor.last, _WINDOW_DAYS), True)
            for start, end, oldest_first in (before, after):
                wanted = EventFilter(
                    event_types=self._all_but_metrics(),
                    start_date=start,
                    end_date=end,
                    oldest_first=oldest_first,
                    limit=_EVENTS_PER_WINDOW,
                )
                sides.append((await self.reader.events(wanted)).data)
        return _in_turn(sides)

    async def by_time(self, question: Question) -> list[Event]:
        found: list[Event] = []
        for types in self._groups(question.types):
            found += _in_turn([await self._recent_and_sampled(types, p) for p in question.periods])
        return found

    async def by_type(self, question: Question) -> list[Event]:
        held = [count.type for count in self.counts if count.type in question.types]
        return _in_turn([await self._recent_and_sampled((kind,), _ALL_TIME) for kind in held])

    async def in_general(self) -> list[Event]:
        found: list[Event] = []
        for types in self._groups(()):
            found += await self._recent_and_sampled(types, _ALL_TIME)
        return found

    def _groups(self, named: Sequence[EventType]) -> list[tuple[EventType, ...]]:
        """Metrics are asked for apart, or a wearable's would crowd out all else."""
        wanted = tuple(kind for kind in self._all_but_metrics() if not named or kind in named)
        has_metrics = any(count.type == "metric" for count in self.counts)
        metrics: tuple[EventType, ...] = ("metric",) if has_metrics else ()
        groups = [wanted, metrics if not named or "metric" in named else ()]
        return [group for group in groups if group]

    def _all_but_metrics(self) -> tuple[EventType, ...]:
        return tuple(count.type for count in self.counts if count.type != "metric")

    async def _search(self, term: str) -> list[Event]:
        search = search_for(term)
        # A named metric's results come with its statistics.
        types = self._all_but_metrics()
        if not search.text or not types:
            return []
        wanted = EventFilter(event_types=types, search=search.text, limit=_HITS_PER_TERM)
        return [event for event in (await self.reader.events(wanted)).data if search.admits(event)]

    async def _recent_and_sampled(self, types: tuple[EventType, ...], span: Period) -> list[Event]:
        """The newest in turn with a spread over the whole span, so any first few cover both."""
        wanted = EventFilter(
            event_types=types, start_date=span.start, end_date=span.end, limit=self.most
        )
        page = await self.reader.events(wanted)
        samples: list[Sequence[Event]] = []
        if page.has_more:
            first = min(count.first for count in self.counts if count.type in types)
            first = max(first, span.start or first)
            step = (page.data[-1].date - first) / _SAMPLES
            for start in dict.fromkeys(first + step * n for n in range(_SAMPLES)):
                sample = {"start_date": start, "oldest_first": True, "limit": _EVENTS_PER_SAMPLE}
                samples.append((await self.reader.events(wanted.model_copy(update=sample))).data)
        return _in_turn([page.data, _in_turn([*samples, _spread(page.data)])])


def anchors_of(doses: Sequence[MedicationPeriod], hits: Iterable[Event]) -> list[Anchor]:
    """The start of each drug that the question names, then the other events that it names."""
    started: dict[str, Anchor] = {}
    for period in doses:
        first, last = period.start_date, last_day_of(period.start_date, period.date_precision)
        started.setdefault(period.ingredient, Anchor(f"starting {period.name}", first, last))
    happened = (
        Anchor(event.title, start_of(event), last_day_of(start_of(event), event.date_precision))
        for event in hits
        if event.type in ("intervention", "procedure", "condition", "immunization")
    )
    return list(dict.fromkeys([*started.values(), *happened]))[:_MAX_ANCHORS]


def _in_any(day: dt.date, periods: Sequence[Period]) -> bool:
    return any((each.start or day) <= day <= (each.end or day) for each in periods)


def _in_turn(lists: Sequence[Sequence[Event]]) -> list[Event]:
    return [event for row in zip_longest(*lists) for event in row if event]


def _spread(newest_first: Sequence[Event]) -> list[Event]:
    """The oldest, the middle, the quarters and so on: counting with the bits reversed does that."""
    oldest_first = newest_first[::-1]
    places = sorted(range(len(oldest_first)), key=lambda place: f"{place:032b}"[::-1])
    return [oldest_first[place] for place in places]
