"""Applies a person's change to an event."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from historian_contracts.errors import HistorianError
from historian_contracts.events import (
    DRAFT,
    SAVED_FIELDS,
    Biomarker,
    Draft,
    LabResult,
    Measured,
    Metric,
)
from historian_record.as_read import as_read, explained
from historian_record.catalogue import identify, markers_named
from historian_record.printed import flag_of
from historian_record.reader import Label

R = TypeVar("R", bound=Measured)

_NAMES = ("medicationName", "interventionName", "metricName", "viceCategory", "name")


def edited(event: Draft, changes: Mapping[str, Any]) -> Draft:
    """Fields that follow from a changed one move with it, unless the change sets them too."""
    if changes.get("type", event.type) != event.type:
        raise HistorianError("An event's type can't change. Delete it and add another.")
    old = event.model_dump(mode="json")
    shown = as_read(event).model_dump(mode="json").items()
    given = {name: value for name, value in changes.items() if name not in SAVED_FIELDS}
    new = {name: value for name, value in given.items() if (name, value) not in shown}
    # A client that sends back the whole event means only the fields that it altered.
    after = DRAFT.validate_python(
        old | _consequences(old, new) | (new if "id" in changes else given)
    )
    if isinstance(event, Metric) and isinstance(after, Metric):
        return _reflagged(event, after)
    if isinstance(event, LabResult) and isinstance(after, LabResult):
        # A result sent back as it was stored, or as it was read, is untouched.
        stored = {form: r for r in reversed(event.biomarkers) for form in (r, explained(r))}
        results = tuple(stored.get(r) or _revised(event.biomarkers, r) for r in after.biomarkers)
        return with_codes_applied(after.model_copy(update={"biomarkers": results}))
    return after


def with_codes_applied(event: Draft) -> Draft:
    """A `standardCode` on a result that the catalogue can't place says which marker it is."""
    if not isinstance(event, LabResult):
        return event
    return event.model_copy(update={"biomarkers": tuple(map(_coded, event.biomarkers))})


def _coded(result: Biomarker) -> Biomarker:
    if not result.standard_code or result.loinc or identify(Label.of(result)):
        return result
    named = markers_named(result.standard_code)
    if len(named) != 1 or not named[0].loinc:
        return result
    return result.model_copy(update={"loinc": named[0].loinc[0]})


def _revised(before: Sequence[Biomarker], result: Biomarker) -> Biomarker:
    """Codes that came with an old name must not keep a renamed result in the old series."""
    if same_name := next((old for old in before if old.name == result.name), None):
        return _reflagged(same_name, result)
    old_markers = {identify(Label.of(old)) for old in before} - {None}
    meant = identify(Label(result.name, None, result.unit, result.specimen))
    is_stale = meant and identify(Label.of(result)) in old_markers - {meant}
    return result.model_copy(update={"loinc": None, "standard_code": None}) if is_stale else result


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
    if "metricName" in new:
        implied["loinc"] = None
    if "doubt" in old and new.keys() & {"isActive", "endDate"}:
        implied["doubt"] = None if old["doubt"] == "status_unknown" else old["doubt"]
    return implied


def _reflagged(before: Measured, after: R) -> R:
    """A flag that was about the old value or range must not outlive it."""
    if after.flag != flag_of(before) or _judged(before) == _judged(after):
        return after
    return after.model_copy(update={"flag": None})


def _judged(result: Measured) -> tuple[object, ...]:
    return result.value, result.comparator, result.reference_min, result.reference_max


def changed_fields(before: Draft, after: Draft) -> set[str]:
    return {name for name, value in after if value != getattr(before, name)}
