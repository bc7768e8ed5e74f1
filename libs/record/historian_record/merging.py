"""Makes one event of what several imports said about it, and what the person changed."""

from collections.abc import Hashable, Sequence
from typing import Any, TypeVar

from historian_contracts.base import Model
from historian_contracts.events import (
    Biomarker,
    Condition,
    Draft,
    LabResult,
    Lasting,
    Measured,
    Metric,
)
from historian_record.matching import Held
from historian_record.sameness import are_versions, biomarkers_of, result_key
from historian_record.units import unit_key

M = TypeVar("M", bound=Model)

# A range's parts come from one laboratory, or from none.
_RANGE = ("reference_min", "reference_max", "reference_text")
# Two tellings of one result may differ in these, so neither speaks for the other.
_OWN = ("loinc", "specimen", "unit", "revision")


def merged(held: Held, supplied: Sequence[Draft]) -> Draft:
    """`held` as it stands once `supplied`, oldest first, is all that imports have said of it."""
    if held.is_manual or not supplied:
        return held.body
    event = supplied[0]
    for later in supplied[1:]:
        event = _combined(event, later)
    own = {name: getattr(held.body, name) for name in held.edited}
    return event.model_copy(update=own)


def _combined(event: Draft, later: Draft) -> Draft:
    changes: dict[str, Any] = {"is_private": event.is_private or later.is_private}
    if isinstance(event, Metric) and isinstance(later, Metric):
        result = _all_results(biomarkers_of(event), biomarkers_of(later))[0]
        changes |= {name: getattr(result, name) for name in Measured.model_fields}
    if isinstance(event, Condition) and isinstance(later, Condition):
        changes["doubt"] = later.doubt and event.doubt
    if isinstance(event, LabResult) and isinstance(later, LabResult):
        changes["biomarkers"] = _all_results(event.biomarkers, later.biomarkers)
    if isinstance(event, Lasting) and isinstance(later, Lasting):
        # Files arrive in any order, and the one that knows of the end is the newer.
        ending = max(later, event, key=_how_ended)
        changes["end_date"] = ending.end_date
        changes[ending.running_flag] = getattr(ending, ending.running_flag)
    return _gaps_filled(event, later).model_copy(update=changes)


def _how_ended(event: Lasting) -> tuple[bool, bool, bool]:
    is_known = getattr(event, "doubt", None) != "status_unknown"
    return is_known, not getattr(event, event.running_flag), event.end_date is not None


def _gaps_filled(first: M, later: M) -> M:
    has_range = any(getattr(first, name, None) is not None for name in _RANGE)
    same_unit = unit_key(getattr(first, "unit", None)) == unit_key(getattr(later, "unit", None))
    kept = _OWN + (_RANGE if has_range or not same_unit else ())
    gaps = [name for name, value in first if value in (None, ()) and name not in kept]
    return first.model_copy(update={name: getattr(later, name) for name in gaps})


def _all_results(first: Sequence[Biomarker], later: Sequence[Biomarker]) -> tuple[Biomarker, ...]:
    results = list(first)
    unmatched: list[Hashable] = [result_key(result) for result in first]
    for result in later:
        key = result_key(result)
        index = next((n for n, held in enumerate(first) if are_versions(held, result)), None)
        if index is not None:
            results[index], unmatched[index] = max(result, results[index], key=_finality), None
        elif key in unmatched:
            index = unmatched.index(key)
            results[index], unmatched[index] = _gaps_filled(results[index], result), None
        else:
            results.append(result)
    return tuple(results)


def _finality(result: Measured) -> int:
    return ("preliminary", None, "corrected").index(result.revision)
