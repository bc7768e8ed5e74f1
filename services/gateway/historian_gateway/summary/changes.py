"""What changed on or after a date."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass

from historian_contracts.biomarkers import History
from historian_contracts.events import (
    ConditionEvent,
    DatePrecision,
    DoctorVisitEvent,
    Event,
    InterventionEvent,
    start_of,
)
from historian_contracts.medications import MedicationPeriod
from historian_gateway.summary import wording
from historian_gateway.summary.gathering import Summary, results_of

_DAY = dt.timedelta(days=1)


@dataclass(frozen=True)
class Change:
    date: dt.date
    kind: str
    text: str
    precision: DatePrecision = "day"


def changes(summary: Summary, since: dt.date) -> list[Change]:
    """Newest first."""
    found = [
        *_of_medications(summary),
        *(change for event in summary.events for change in _of_event(event)),
        *(change for history in summary.charted for change in _of_marker(history, since)),
    ]
    within = (change for change in found if since <= change.date <= summary.today)
    return sorted(dict.fromkeys(within), key=lambda change: change.date, reverse=True)


def _of_medications(summary: Summary) -> Iterator[Change]:
    replaced: dict[tuple[str, dt.date], list[MedicationPeriod]] = {}
    for period in summary.periods:
        if period.status == "changed" and period.end_date:
            replaced.setdefault((period.ingredient, period.end_date + _DAY), []).append(period)
    for period in summary.periods:
        start, precision, dose = period.start_date, period.date_precision, wording.regimen(period)
        if before := replaced.get((period.ingredient, start)):
            was = " and ".join(map(wording.regimen, before))
            yield Change(start, "Dose changed", f"{period.name}: {was} → {dose}", precision)
        else:
            over = period.status == "stopped" and period.end_date is None
            text = f"{period.name}, {dose}" + (" (since stopped)" if over else "")
            yield Change(start, "Started", text, precision)
        if period.status == "stopped" and period.end_date:
            yield Change(period.end_date, "Stopped", f"{period.name}, {dose}")


def _of_event(event: Event) -> Iterator[Change]:
    start, precision = start_of(event), event.date_precision
    if isinstance(event, ConditionEvent):
        doubt = " (unconfirmed)" if event.doubt == "unconfirmed" else ""
        yield Change(start, "Condition", wording.term(event.name) + doubt, precision)
        if event.end_date:
            yield Change(event.end_date, "Resolved", wording.term(event.name))
    elif isinstance(event, InterventionEvent):
        yield Change(start, "Started", event.intervention_name, precision)
        if event.end_date:
            yield Change(event.end_date, "Stopped", event.intervention_name)
    elif isinstance(event, DoctorVisitEvent):
        who = ", ".join(filter(None, (wording.term(event.title), event.doctor_name)))
        found = f": {'; '.join(map(wording.term, event.diagnosis))}" if event.diagnosis else ""
        yield Change(start, "Visit", who + found, precision)
    elif event.type == "procedure" or event.type == "immunization":
        yield Change(start, event.type.capitalize(), wording.term(event.name), precision)


def _of_marker(history: History, since: dt.date) -> Iterator[Change]:
    *earlier, last = results_of(history)
    flag = f", {last.flag}" if last.flag else ""
    now = f"{wording.amount(last)}{flag}"
    if before := [point for point in earlier if point.date < since]:
        now = f"{wording.amount(before[-1])} ({wording.day(before[-1].date)}) → {now}"
    yield Change(last.date, "Result", f"{history.name}: {now}")
