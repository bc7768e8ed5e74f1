"""One result as several imports have told it, and which telling stands."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from historian_contracts.base import Model
from historian_contracts.events import Biomarker
from historian_record.sameness import are_versions, result_key
from historian_record.units import unit_key

M = TypeVar("M", bound=Model)
Tellings = list[Biomarker]

# A range's parts come from one laboratory, or from none.
_RANGE = ("reference_min", "reference_max", "reference_text")
# Two tellings of one result may differ in these, so neither speaks for the other.
_OWN = ("loinc", "specimen", "unit", "revision")


def grouped(supplied: Iterable[Sequence[Biomarker]]) -> list[Tellings]:
    """Each result with all its tellings. A value repeated within one import is two results."""
    results: list[Tellings] = []
    for one_import in supplied:
        untold = [({result_key(each) for each in tellings}, tellings) for tellings in results]
        for result in one_import:
            key = result_key(result)
            revised = (pair for pair in untold if any(are_versions(t, result) for t in pair[1]))
            same = (pair for pair in untold if key in pair[0])
            if pair := next(revised, None) or next(same, None):
                untold = [other for other in untold if other is not pair]
                pair[1].append(result)
            else:
                results.append([result])
    return results


def standing(tellings: Tellings) -> Biomarker:
    """The most final telling and, of those, the last to be new: an old file may come again."""
    first_told: dict[object, Biomarker] = {}
    for telling in tellings:
        first_told.setdefault((result_key(telling), telling.revision), telling)
    result = max(reversed(first_told.values()), key=_finality)
    for telling in tellings:
        if telling is not result and result_key(telling) == result_key(result):
            result = gaps_filled(result, telling)
    return result


def _finality(result: Biomarker) -> int:
    return ("preliminary", None, "corrected").index(result.revision)


def carried_over(
    own: Sequence[Biomarker], before: list[Tellings], after: list[Tellings], *, may_remove: bool
) -> tuple[Biomarker, ...]:
    """Takes what changed from `before` to `after` into `own`, but not over the person's edits."""
    kept: list[Biomarker | None] = list(own)
    keys = [result_key(result) for result in own]
    arrived = list(after)
    for tellings in before:
        was = standing(tellings)
        successor = next((new for new in arrived if any(t in tellings for t in new)), None)
        arrived = [new for new in arrived if new is not successor]
        if result_key(was) not in keys:
            continue
        place = keys.index(result_key(was))
        keys[place] = None
        if successor is None:
            kept[place] = None if may_remove and own[place] == was else own[place]
        elif own[place] == was or result_key(standing(successor)) != result_key(was):
            kept[place] = standing(successor)
    for result in map(standing, arrived):
        if result_key(result) in keys:
            keys.remove(result_key(result))
        else:
            kept.append(result)
    return tuple(filter(None, kept))


def gaps_filled(first: M, later: M) -> M:
    has_range = any(getattr(first, name, None) is not None for name in _RANGE)
    same_unit = unit_key(getattr(first, "unit", None)) == unit_key(getattr(later, "unit", None))
    kept = _OWN + (_RANGE if has_range or not same_unit else ())
    gaps = [name for name, value in first if value in (None, ()) and name not in kept]
    return first.model_copy(update={name: getattr(later, name) for name in gaps})
