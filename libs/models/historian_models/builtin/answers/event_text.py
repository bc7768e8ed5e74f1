"""How an event is named and shown."""

import re
from collections.abc import Sequence

from historian_contracts import events
from historian_contracts.events import Event, EventType, start_of
from historian_models.builtin.answers.prose import MOST_ROWS, Reply, table, text
from historian_models.builtin.answers.series import with_unit
from historian_models.builtin.dates import show_day
from historian_record.printed import show_number

NOUNS: dict[EventType, str] = {
    "lab_result": "lab report",
    "doctor_visit": "visit",
    "medication": "medication order",
    "intervention": "intervention",
    "metric": "measurement",
    "vice": "vice log",
    "condition": "condition",
    "procedure": "procedure",
    "immunization": "vaccination",
    "document": "document",
}
# SNOMED CT ends a name with its kind.
_KIND = re.compile(r"\s*\((?:disorder|finding|procedure|situation|regime/therapy)\)$")


def name_of(event: Event) -> str:
    return _KIND.sub("", getattr(event, event.titled_by, None) or event.title)


def is_running(event: Event) -> bool | None:
    return getattr(event, event.running_flag) if isinstance(event, events.Lasting) else None


def is_suspected(event: Event) -> bool:
    return isinstance(event, events.Condition) and event.doubt == "unconfirmed"


def has_no_status(event: Event) -> bool:
    """Its source doesn't say whether it has ended, so `is_running` is only a guess."""
    unknown = isinstance(event, events.Condition) and event.doubt == "status_unknown"
    return unknown and not getattr(event, "end_date", None)


def _state_of(event: Event) -> str:
    end = getattr(event, "end_date", None)
    ended = f"ended {show_day(end)}" if end else "ended"
    if is_suspected(event):
        return "suspected, not confirmed" + ("" if is_running(event) else f"; {ended}")
    if has_no_status(event):
        return "the record doesn't say whether it has ended"
    return "active" if is_running(event) else ended


def detail_of(event: Event) -> str:
    parts: list[str | None] = []
    if isinstance(event, events.DoctorVisit):
        parts = [event.doctor_name, event.specialty, event.facility, *event.diagnosis]
    elif isinstance(event, events.Vice):
        parts = [event.context, event.trigger]
    elif isinstance(event, events.Intervention):
        parts = [event.protocol]
    shown = [text(_KIND.sub("", part), 120) for part in parts if part]
    if isinstance(event, events.Vice) and event.quantity is not None:
        shown.insert(0, with_unit(show_number(event.quantity), event.unit))
    if isinstance(event, events.Lasting):
        shown.insert(0, _state_of(event))
    return "; ".join(shown)


def with_events(reply: Reply, found: Sequence[Event], total: int | None = None) -> Reply:
    """`found` is oldest first, and is shown newest first."""
    shown = list(reversed(found[-MOST_ROWS:]))
    mixed = len({event.type for event in shown}) > 1
    rows = [
        (
            show_day(start_of(event), event.date_precision),
            NOUNS[event.type] if mixed else "",
            text(name_of(event)),
            detail_of(event),
        )
        for event in shown
    ]
    shown_table = table(("Date", "Type", "Name", "Details"), rows, total or len(found))
    return reply.adding(shown_table, ids=(event.id for event in shown))
