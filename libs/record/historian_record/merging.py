"""Makes one event of what several imports said about it, and what the person changed."""

from collections.abc import Hashable, Sequence
from typing import Any, TypeVar

from historian_contracts.base import Model
from historian_contracts.events import Biomarker, Draft, LabResult, Lasting
from historian_record.matching import Held
from historian_record.sameness import result_key

M = TypeVar("M", bound=Model)

# A range's parts come from one laboratory, or from none.
_RANGE = ("reference_min", "reference_max", "reference_text")
# Two spellings of one result may share a series and still not share these.
_LABEL = ("loinc", "specimen")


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
    if isinstance(event, LabResult) and isinstance(later, LabResult):
        changes["biomarkers"] = _all_results(event.biomarkers, later.biomarkers)
    if isinstance(event, Lasting) and isinstance(later, Lasting):
        # Files arrive in any order, and the one that knows of the end is the newer.
        ending = max(later, event, key=_how_ended)
        changes["end_date"] = ending.end_date
        changes[ending.running_flag] = getattr(ending, ending.running_flag)
    return _gaps_filled(event, later).model_copy(update=changes)


def _how_ended(event: Lasting) -> tuple[bool, bool]:
    return not getattr(event, event.running_flag), event.end_date is not None


def _gaps_filled(first: M, later: M) -> M:
    has_range = any(getattr(first, name, None) is not None for name in _RANGE)
    kept = _LABEL + (_RANGE if has_range else ())
    gaps = [name for name, value in first if value in (None, ()) and name not in kept]
    return first.model_copy(update={name: getattr(later, name) for name in gaps})


def _all_results(first: Sequence[Biomarker], later: Sequence[Biomarker]) -> tuple[Biomarker, ...]:
    results = list(first)
    unmatched: list[Hashable] = [result_key(result) for result in first]
    for result in later:
        key = result_key(result)
        if key in unmatched:
            index = unmatched.index(key)
            results[index], unmatched[index] = _gaps_filled(results[index], result), None
        else:
            results.append(result)
    return tuple(results)
