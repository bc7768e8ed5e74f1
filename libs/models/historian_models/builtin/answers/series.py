"""One marker's results over one period, and how each is written."""

import datetime as dt
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from historian_contracts.biomarkers import Point
from historian_contracts.tool_results import HistoryExcerpt, Statistics
from historian_models.builtin.answers.prose import (
    MOST_ROWS,
    as_a_heading,
    in_a_sentence,
    on,
    table,
    text,
)
from historian_models.builtin.dates import show_day
from historian_models.builtin.lookups import Lookups, each
from historian_models.builtin.periods import Period
from historian_models.builtin.question import Subject
from historian_record.printed import show_number
from historian_record.units import display_unit

_SIGNS = {"<=": "≤", ">=": "≥"}


def with_unit(figure: str, unit: str | None) -> str:
    shown = display_unit(unit)
    return figure if not shown else f"{figure}{'' if shown == '%' else ' '}{text(shown)}"


def bare_figure(point: Point) -> str:
    value = text(point.value) if isinstance(point.value, str) else show_number(point.value)
    return _SIGNS.get(point.comparator or "", point.comparator or "") + value


def figure(point: Point) -> str:
    in_words = isinstance(point.value, str) and not re.search(r"\d", point.value)
    return with_unit(bare_figure(point), None if in_words else point.unit)


def range_of(point: Point) -> str:
    low, high = (
        None if end is None else show_number(end)
        for end in (point.reference_min, point.reference_max)
    )
    if high:
        return with_unit(f"{low} to {high}" if low else f"up to {high}", point.unit)
    return f"{with_unit(low, point.unit)} or more" if low else ""


def is_exact(point: Point) -> bool:
    return not point.comparator and not isinstance(point.value, str)


def holds(period: Period | None, day: dt.date) -> bool:
    return not period or (period.start or dt.date.min) <= day <= (period.end or dt.date.max)


@dataclass(frozen=True)
class Series:
    lookups: Lookups
    subject: Subject
    wanted_unit: str | None = None
    period: Period | None = None

    def within(self, period: Period | None) -> "Series":
        return replace(self, period=period)

    @property
    def partner(self) -> "Series | None":
        name = self.subject.partner
        return replace(self, subject=Subject(name=name, asked=name)) if name else None

    @cached_property
    def whole(self) -> HistoryExcerpt:
        """The newest results of the whole record. For most markers that is all of them."""
        names = filter(None, (self.subject.name, self.subject.partner))
        return each(lambda name: self.lookups.history(name, self.wanted_unit), names)[0]

    @cached_property
    def _excerpt(self) -> HistoryExcerpt:
        whole, start = self.whole, self.period and self.period.start
        if whole.truncated and not (start and whole.points and start > whole.points[0].date):
            return self.lookups.history(self.subject.name, self.wanted_unit, self.period)
        points = tuple(point for point in whole.points if holds(self.period, point.date))
        others = tuple(point for point in whole.other_units if holds(self.period, point.date))
        fields = {"points": points, "other_units": others, "total": len(points), "truncated": False}
        return whole.model_copy(update=fields)

    @cached_property
    def results(self) -> list[Point]:
        """Oldest first, those in other units included. If not `complete`, only the newest."""
        points, others = self._excerpt.points, self._excerpt.other_units
        if not self.complete:
            others = tuple(point for point in others if point.date >= points[0].date)
        return sorted((*points, *others), key=lambda p: (p.date, p.time or dt.time.min))

    @property
    def complete(self) -> bool:
        return not self._excerpt.truncated

    @property
    def count(self) -> int:
        return self._excerpt.total + len(self._excerpt.other_units)

    @property
    def first(self) -> Point:
        if self.complete or not self.statistics.first:
            return self.results[0]
        return min((self.statistics.first, *self._excerpt.other_units), key=lambda p: p.date)

    @property
    def statistics(self) -> Statistics:
        def look_up(name: str) -> Statistics:
            return self.lookups.statistics(name, self.wanted_unit, self.period).statistics

        return each(look_up, filter(None, (self.subject.name, self.subject.partner)))[0]

    @property
    def caveats(self) -> tuple[str, ...]:
        """What the statistics leave out."""
        notes = self.lookups.statistics(self.subject.name, self.wanted_unit, self.period).notes
        return tuple(text(note, 1_000) for note in notes)

    @property
    def unit(self) -> str | None:
        return self.whole.unit

    @property
    def name(self) -> str:
        return "blood pressure" if self.subject.partner else in_a_sentence(self.whole.name)

    @property
    def noun(self) -> str:
        """The name as the subject of "was"."""
        return f"{self.name} result" if re.search(r"[^su]s$", self.name) else self.name

    @property
    def label(self) -> str | None:
        return self.period.label if self.period else None

    def paired(self, point: Point) -> Point | None:
        """The diastolic figure of the same reading. With two candidates, neither is taken."""
        if not self.partner:
            return None
        day = self.partner.within(Period(point.date, point.date)).results
        found = [other for other in day if other.event_id == point.event_id]
        found = found or [other for other in day if other.time == point.time]
        return found[0] if len(found) == 1 and found[0].unit == point.unit else None

    def show(self, point: Point) -> str:
        if other := self.paired(point):
            return with_unit(f"{bare_figure(point)}/{bare_figure(other)}", point.unit)
        return f"{figure(point)} systolic" if self.partner else figure(point)

    def dated(self, point: Point) -> str:
        return f"**{self.show(point)}** {on(point.date)}"

    def ids(self, points: Iterable[Point]) -> tuple[UUID, ...]:
        shown = list(points)
        found = (*shown, *filter(None, each(self.paired, shown) if self.partner else ()))
        return tuple(dict.fromkeys(point.event_id for point in found))

    def table(self, points: Sequence[Point], total: int | None = None) -> str:
        """Newest first. It shows the last `MOST_ROWS` of `points`."""
        shown = list(reversed(points[-MOST_ROWS:]))
        days = [point.date for point in shown]
        rows = [
            (
                show_day(point.date)
                + (f", {point.time:%H:%M}" if point.time and days.count(point.date) > 1 else ""),
                self.show(point),
                "" if self.partner else range_of(point),
                "" if self.partner else point.flag or "",
            )
            for point in shown
        ]
        return table(
            ("Date", as_a_heading(self.name), "Range", "Flag"),
            rows,
            total or len(points),
        )
