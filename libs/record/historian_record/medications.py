"""Medication orders as periods at one dose."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Literal

from historian_contracts.events import Event, EventFilter, EventType, MedicationEvent, start_of
from historian_contracts.medications import MedicationPeriod
from historian_record.dosing import Dose, dose_of, route_of, shown_dosage
from historian_record.drugs import ingredient_of
from historian_record.formulary import formulary
from historian_record.reader import RecordReader

_DAY = dt.timedelta(days=1)
# A prescription is written for a year at most, and may be renewed a little late.
_RENEWED_WITHIN_DAYS = 400
_SHORT_ORDER_DAYS = 90
_PAGE = 1_000

# An event is only active or not, so an import says the rest in a line of its notes.
STATUS_NOTES = {
    "on-hold": "On hold.",
    "unknown": "The source doesn't know whether this is still taken.",
}


@dataclass(frozen=True)
class _Order:
    event: MedicationEvent
    dose: Dose
    start: dt.date
    end: dt.date | None
    running: bool


@dataclass
class _Run:
    """Orders at one dose, each taking over from the last."""

    orders: list[_Order] = field(default_factory=list)
    replaced_on: dt.date | None = None

    @property
    def dose(self) -> Dose:
        return next((o.dose for o in self.orders if o.dose.frequency), self.orders[0].dose)

    @property
    def deciding(self) -> _Order:
        """The latest order, unless it was a short one within another that still runs."""
        last = self.orders[-1]
        if last.running or (last.end and (last.end - last.start).days > _SHORT_ORDER_DAYS):
            return last
        running = [order for order in self.orders if order.running]
        if running or not last.end:
            return running[-1] if running else last
        return max(self.orders, key=lambda order: order.end or dt.date.min)


def periods(events: Sequence[MedicationEvent], today: dt.date) -> list[MedicationPeriod]:
    """Oldest first."""
    by_drug: dict[tuple[str, str], list[_Order]] = {}
    for event in events:
        ingredient = ingredient_of(event.medication_name)
        route = route_of(event.medication_name, event.dosage, ingredient)
        by_drug.setdefault((ingredient, route), []).append(_order(event, today))
    found = []
    for (ingredient, _), orders in by_drug.items():
        orders.sort(key=lambda o: (o.start, o.running, o.end or dt.date.min, o.event.id))
        runs = _runs(orders, _renewal_spans(orders, ingredient))
        ended = not any(run.deciding.running and not run.replaced_on for run in runs)
        found += [_period(run, ingredient, today, ended) for run in runs]
    return sorted(found, key=lambda p: (p.start_date, p.ingredient, p.dosage or "", p.event_ids))


async def medication_periods(reader: RecordReader) -> list[MedicationPeriod]:
    events = await every_event(reader, "medication")
    return periods(only_medications(events), await today_for(reader, events))


def only_medications(events: Iterable[Event]) -> list[MedicationEvent]:
    return [event for event in events if isinstance(event, MedicationEvent)]


async def every_event(reader: RecordReader, *types: EventType) -> list[Event]:
    events: list[Event] = []
    number = 1
    while True:
        page = await reader.events(EventFilter(event_types=types, page=number, limit=_PAGE))
        events += page.data
        if not page.has_more:
            return events
        number += 1


async def today_for(reader: RecordReader, events: Iterable[Event], *days: dt.date) -> dt.date:
    """The person's time zone costs a query, and matters only to a date within a day of now."""
    today = dt.datetime.now(dt.UTC).date()
    fields = ("date", "start_date", "end_date")
    dates = [*days, *(getattr(event, name, None) for event in events for name in fields)]
    if any(day and abs(day - today) <= _DAY for day in dates):
        return (await reader.profile()).today()
    return today


def _order(event: MedicationEvent, today: dt.date) -> _Order:
    start, end = start_of(event), event.end_date
    running = start > today or (event.is_active and (end is None or end >= today))
    if end and end > today and not running:
        # It was stopped early, so the planned end is not when it ended.
        end = None
    dose = dose_of(event.medication_name, event.dosage, event.frequency)
    return _Order(event, dose, start, end, running)


def _renewal_spans(orders: Sequence[_Order], ingredient: str) -> set[tuple[dt.date, dt.date]]:
    """The pairs of days between which a stopped order with no end date is taken to have run.

    Clinics mark an order stopped when they renew it. So orders at most a year or so apart are
    one treatment if they lead to one that runs, or if there are three or more. Two stopped
    orders alone, or orders for a drug that is taken in courses, show nothing of the time between.
    """
    known = formulary()
    if known.classes_of(ingredient) & known.course_classes:
        return set()
    chains: list[list[dt.date]] = []
    for day in sorted({order.start for order in orders}):
        if not chains or (day - chains[-1][-1]).days > _RENEWED_WITHIN_DAYS:
            chains.append([])
        chains[-1].append(day)
    running = {order.start for order in orders if order.running}
    return {
        pair
        for chain in chains
        if len(chain) >= 3 or chain[-1] in running
        for pair in pairwise(chain)
    }


def _runs(orders: Sequence[_Order], renewals: set[tuple[dt.date, dt.date]]) -> list[_Run]:
    runs: list[_Run] = []
    current: list[_Run] = []
    for day, on_the_day in groupby(orders, key=lambda order: order.start):
        current = [run for run in current if not run.replaced_on and _reaches(run, day, renewals)]
        begun = []
        for order in on_the_day:
            run = next((run for run in current if run.dose.matches(order.dose)), None)
            if run is None:
                run = _Run()
                begun.append(run)
                current.append(run)
            run.orders.append(order)
        for run in current:
            if run.orders[-1].start < day and any(not _outlasts(run, new) for new in begun):
                run.replaced_on = day
        runs += begun
    return runs


def _reaches(run: _Run, day: dt.date, renewals: set[tuple[dt.date, dt.date]]) -> bool:
    order = run.deciding
    if order.end:
        return (day - order.end).days <= 1
    return order.running or (order.start, day) in renewals


def _outlasts(run: _Run, new: _Run) -> bool:
    """A dose with both its ends inside another's recorded span was taken beside it."""
    end, new_end = run.deciding.end, new.deciding.end
    return bool(end and new_end and new_end < end)


def _period(run: _Run, ingredient: str, today: dt.date, drug_ended: bool) -> MedicationPeriod:
    first, last, deciding = run.orders[0], run.orders[-1], run.deciding
    status: Literal["ongoing", "changed", "stopped", "planned"]
    if first.start > today:
        status = "planned"
    elif run.replaced_on and run.replaced_on <= today:
        status = "changed"
    else:
        status = "ongoing" if deciding.running else "stopped"
    newest_first = [order.event for order in reversed(run.orders)]
    named = deciding.event
    disagreement = _disagreement(run, status, drug_ended)
    return MedicationPeriod(
        name=named.medication_name,
        ingredient=ingredient,
        dosage=shown_dosage(named.medication_name, named.dosage),
        frequency=next((e.frequency for e in newest_first if e.frequency), None),
        start_date=first.start,
        date_precision=first.event.date_precision,
        end_date=run.replaced_on - _DAY if run.replaced_on else deciding.end,
        status=status,
        reason=next((e.reason for e in newest_first if e.reason), None),
        prescriber=next((e.prescriber for e in newest_first if e.prescriber), None),
        event_ids=tuple(order.event.id for order in run.orders),
        last_renewed=last.start if last.start > first.start else None,
        note=_status_note(named, status) or disagreement,
        in_doubt=disagreement is not None,
    )


def _status_note(event: MedicationEvent, status: str) -> str | None:
    lines = (event.notes or "").splitlines() if status == "stopped" else []
    return next((note for note in STATUS_NOTES.values() if note in lines), None)


def _disagreement(run: _Run, status: str, drug_ended: bool) -> str | None:
    running = [order for order in run.orders if order.running]
    last = run.orders[-1]
    if running and status == "ongoing" and not last.running:
        return (
            f"The order of {last.start} has stopped, "
            f"but the order of {running[-1].start} is still marked active."
        )
    if running and drug_ended:
        return (
            f"The order of {running[-1].start} is still marked active, "
            "but a later order took its place and has stopped."
        )
    return None
