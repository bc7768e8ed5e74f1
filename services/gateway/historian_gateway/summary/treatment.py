"""Medications by drug, and conditions by name."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from historian_contracts.events import ConditionEvent
from historian_contracts.medications import MedicationPeriod
from historian_gateway.summary import wording
from historian_gateway.summary.gathering import Summary

_DOUBTS = {"unconfirmed": "unconfirmed", "status_unknown": "status not recorded"}


@dataclass(frozen=True)
class Drug:
    """Each list is newest first."""

    current: Sequence[MedicationPeriod]
    earlier: Sequence[MedicationPeriod]


def drugs(periods: Sequence[MedicationPeriod]) -> list[Drug]:
    """The one last started comes first."""
    grouped: dict[str, list[MedicationPeriod]] = {}
    for period in reversed(periods):
        grouped.setdefault(period.ingredient, []).append(period)
    return [
        Drug(
            [period for period in own if period.status in ("ongoing", "planned")],
            [period for period in own if period.status in ("changed", "stopped")],
        )
        for own in grouped.values()
    ]


def stopped(periods: Sequence[MedicationPeriod]) -> list[Drug]:
    """The one last taken comes first."""
    over = [drug for drug in drugs(periods) if not drug.current]
    return sorted(over, key=lambda drug: max(map(_last_taken, drug.earlier)), reverse=True)


def _last_taken(period: MedicationPeriod) -> dt.date:
    return period.end_date or period.last_renewed or period.start_date


def conditions(summary: Summary) -> tuple[list[str], list[str]]:
    """Those that the person has, and those that are over or not known to go on. Newest first."""
    events = [event for event in summary.events if isinstance(event, ConditionEvent)]
    current: dict[str, str] = {}
    for event in events:
        if _goes_on(event, summary.today):
            current.setdefault(event.name.casefold(), _told(event, "since "))
    past = {e.name.casefold(): e for e in events if e.name.casefold() not in current}
    listed = [name for name in summary.profile.medical_conditions if name.casefold() not in current]
    newest_first = sorted(past.values(), key=lambda event: event.date, reverse=True)
    return [*reversed(current.values()), *listed], [_told(event, "") for event in newest_first]


def _goes_on(event: ConditionEvent, today: dt.date) -> bool:
    return event.is_active and (event.end_date is None or event.end_date >= today)


def _told(event: ConditionEvent, since: str) -> str:
    when = wording.day(event.date, "year" if event.date_precision == "year" else "month")
    doubt = f", {_DOUBTS[event.doubt]}" if event.doubt else ""
    return f"{wording.term(event.name)} ({since}{when}{doubt})"
