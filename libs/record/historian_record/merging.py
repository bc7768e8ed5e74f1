"""Makes one event of what several imports said about it, and what the person changed."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from pydantic import ValidationError

from historian_contracts.events import (
    DRAFT,
    Condition,
    Draft,
    LabResult,
    Lasting,
    Measured,
    Metric,
    start_of,
)
from historian_record.matching import Held
from historian_record.sameness import biomarkers_of
from historian_record.versions import carried_over, gaps_filled, grouped


def merged(held: Held, supplied: Sequence[Draft]) -> Draft:
    """`held` as it stands once `supplied`, oldest first, is all that imports have said of it."""
    if not supplied:
        return held.body
    event = held.body if held.is_manual else reduce(_combined, supplied)
    own = {name: getattr(held.body, name) for name in held.edited}
    event = event.model_copy(update=own | _results(held, supplied))
    if event == held.body:
        return held.body
    if isinstance(event, Lasting) and event.end_date and event.end_date < start_of(event):
        # The person moved the start past the file's end. It has still ended.
        event = event.model_copy(update={"end_date": None})
    try:
        return DRAFT.validate_python(event.model_dump())
    except ValidationError:
        return held.body


def _results(held: Held, supplied: Sequence[Draft]) -> dict[str, Any]:
    """A result's value, unit and range move as one."""
    if isinstance(held.body, Metric) and held.body.daily_from and "value" in held.edited:
        return {name: getattr(held.body, name) for name in Measured.model_fields}
    before, after = (grouped(map(biomarkers_of, told)) for told in (held.supplied, supplied))
    # A result that a file gave may be one that the person had typed before it.
    may_remove = not held.is_manual and "biomarkers" not in held.edited
    results = carried_over(biomarkers_of(held.body), before, after, may_remove=may_remove)
    if isinstance(held.body, Metric) and results:
        return {name: getattr(results[0], name) for name in Measured.model_fields}
    return {"biomarkers": results} if isinstance(held.body, LabResult) else {}


def _combined(event: Draft, later: Draft) -> Draft:
    changes: dict[str, Any] = {"is_private": event.is_private or later.is_private}
    if isinstance(event, Condition) and isinstance(later, Condition):
        changes["doubt"] = later.doubt and event.doubt
    if isinstance(event, Lasting) and isinstance(later, Lasting):
        # Files arrive in any order, and the one that knows of the end is the newer.
        ending = max(later, event, key=_how_ended)
        changes["end_date"] = ending.end_date
        changes[ending.running_flag] = getattr(ending, ending.running_flag)
    return gaps_filled(event, later).model_copy(update=changes)


def _how_ended(event: Lasting) -> tuple[bool, bool, bool]:
    is_known = getattr(event, "doubt", None) != "status_unknown"
    return is_known, not getattr(event, event.running_flag), event.end_date is not None
