"""When two events, or two results, are the same thing told twice."""

from collections.abc import Hashable
from functools import cache
from typing import assert_never

from historian_contracts.events import (
    Biomarker,
    Condition,
    DoctorVisit,
    Document,
    Draft,
    Immunization,
    Intervention,
    LabResult,
    Measured,
    Medication,
    Metric,
    Procedure,
    Vice,
)
from historian_record.catalogue import identify, series_key
from historian_record.printed import read_value
from historian_record.reader import Label
from historian_record.units import convert, unit_key

_MEASURED = tuple(Measured.model_fields)


def biomarkers_of(event: Draft) -> tuple[Biomarker, ...]:
    """The results in an event: a lab result's biomarkers, or a metric as one."""
    if isinstance(event, Metric):
        # Its fields are valid already, and an import does this several times for each event.
        fields = vars(event)
        measured = {name: fields[name] for name in _MEASURED}
        return (_blank_result().model_copy(update={"name": event.metric_name, **measured}),)
    return event.biomarkers if isinstance(event, LabResult) else ()


@cache
def _blank_result() -> Biomarker:
    return Biomarker(name="blank", value=0)


def result_key(result: Biomarker) -> Hashable:
    label, value, comparator, unit = Label.of(result), result.value, result.comparator, result.unit
    if isinstance(value, str):
        read = read_value(value)
        value, comparator, unit = read.value, comparator or read.comparator, unit or read.unit
    if isinstance(value, str):
        return series_key(label), _plain(value), comparator, unit_key(unit)
    marker = identify(label)
    usual = convert(value, unit, marker.unit, marker) if marker else None
    if marker and usual is not None:
        value, unit = usual, marker.unit
    return series_key(label), f"{value:.9g}", comparator, unit_key(unit)


def are_versions(one: Biomarker, other: Biomarker) -> bool:
    """Two final results are never versions of each other: two sources may use one id.

    But an app has only one figure for a day.
    """
    if one.daily_from and other.daily_from:
        is_reissued = app_of(one) == app_of(other)
    else:
        has_one_id = bool(one.source_id) and one.source_id == other.source_id
        is_reissued = has_one_id and bool(one.revision or other.revision)
    return is_reissued and series_key(Label.of(one)) == series_key(Label.of(other))


def app_of(result: Measured) -> str:
    """Empty unless the result is a figure for a whole day."""
    return _plain(result.daily_from)


def is_partial_day(result: Measured) -> bool:
    return bool(result.daily_from) and result.revision == "preliminary"


def is_total(result: Measured) -> bool:
    """Whether a daily figure grows as its day goes on, as steps do and a weight does not."""
    return unit_key(result.unit) in _units_of_totals()


@cache
def _units_of_totals() -> frozenset[str]:
    units = ("", "steps", "count", "floors", "h", "min", "km", "mi", "kcal", "kJ", "mL", "L")
    return frozenset(map(unit_key, units))


def item_keys(event: Draft) -> list[Hashable]:
    """One key for each result of a lab result, and one for any other event."""
    if results := biomarkers_of(event):
        return [(event.type, event.date, result_key(result)) for result in results]
    return [(event.type, event.date, *map(_plain, _identity(event)))]


def _identity(event: Draft) -> tuple[object, ...]:
    """What tells an event from others on its day. How it ended is left out: that may change."""
    match event:
        case Medication():
            return event.medication_name, event.dosage, event.frequency
        case Intervention():
            return (event.intervention_name,)
        case Condition() | Procedure() | Immunization():
            return (event.name,)
        case DoctorVisit():
            return event.title, event.doctor_name
        case Vice():
            return event.vice_category, event.title, event.quantity, event.unit
        case Document():
            return event.title, *event.text
        case LabResult() | Metric():
            return event.title, event.notes
        case _:
            assert_never(event)


def _plain(value: object) -> str:
    return "" if value is None else " ".join(str(value).casefold().split())
