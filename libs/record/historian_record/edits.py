"""Applies a person's change to an event."""

from collections.abc import Mapping
from typing import Any, TypeVar

from historian_contracts.errors import HistorianError
from historian_contracts.events import DRAFT, SAVED_FIELDS, Draft, LabResult, Measured, Metric
from historian_record.printed import flag_of

R = TypeVar("R", bound=Measured)

_NAMES = ("medicationName", "interventionName", "metricName", "viceCategory", "name")


def edited(event: Draft, changes: Mapping[str, Any]) -> Draft:
    """Fields that follow from a changed one move with it, unless the change sets them too."""
    if changes.get("type", event.type) != event.type:
        raise HistorianError("An event's type can't change. Delete it and add another.")
    old = event.model_dump(mode="json")
    # A client may send back the whole event with one field altered.
    new = {k: v for k, v in changes.items() if k not in SAVED_FIELDS and (k, v) not in old.items()}
    after = DRAFT.validate_python(old | _consequences(old, new) | new)
    if isinstance(event, Metric) and isinstance(after, Metric):
        return _reflagged(event, after)
    if isinstance(event, LabResult) and isinstance(after, LabResult):
        before = {result.name: result for result in event.biomarkers}
        results = tuple(_reflagged(before.get(r.name), r) for r in after.biomarkers)
        return after.model_copy(update={"biomarkers": results})
    return after


def _consequences(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    implied: dict[str, Any] = {}
    if old.get("startDate") == old["date"] and (day := new.get("startDate") or new.get("date")):
        implied |= {"date": day, "startDate": day}
    if "date" in implied | dict(new):
        implied["datePrecision"] = "day"
    for running in old.keys() & {"isActive", "isOngoing"}:
        if "endDate" in new:
            implied[running] = None
        elif new.get(running):
            implied["endDate"] = None
    for name in new.keys() & _NAMES:
        if old["title"] == old.get(name):
            implied["title"] = None
    return implied


def _reflagged(before: Measured | None, after: R) -> R:
    """A flag that was about the old value or range must not outlive it."""
    if before is None or after.flag != flag_of(before) or _judged(before) == _judged(after):
        return after
    return after.model_copy(update={"flag": None})


def _judged(result: Measured) -> tuple[object, ...]:
    return result.value, result.comparator, result.reference_min, result.reference_max


def changed_fields(before: Draft, after: Draft) -> set[str]:
    return {name for name, value in after if value != getattr(before, name)}
