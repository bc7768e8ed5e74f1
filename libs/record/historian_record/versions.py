"""One result as several imports have told it, and which telling stands."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from historian_contracts.base import Model
from historian_contracts.events import Biomarker
from historian_record.catalogue import identify
from historian_record.reader import Label
from historian_record.rounding import is_rounding
from historian_record.sameness import are_versions, is_partial_day, is_total, result_key
from historian_record.units import convert, unit_key

M = TypeVar("M", bound=Model)
Tellings = list[Biomarker]

# A range's parts come from one laboratory, or from none.
_RANGE = ("reference_min", "reference_max", "reference_text")
# Two tellings of one result may differ in these, so neither speaks for the other.
_OWN = ("loinc", "specimen", "unit", "revision", "daily_from")


def grouped(supplied: Iterable[Sequence[Biomarker]]) -> list[Tellings]:
    """Each result with all its tellings. A value repeated within one import is two results."""
    results: list[Tellings] = []
    for one_import in supplied:
        untold = [({result_key(each) for each in tellings}, tellings) for tellings in results]
        unplaced = []
        for result in one_import:
            key = result_key(result)
            revised = (pair for pair in untold if any(are_versions(t, result) for t in pair[1]))
            same = (pair for pair in untold if key in pair[0])
            if pair := next(revised, None) or next(same, None):
                untold = [other for other in untold if other is not pair]
                pair[1].append(result)
            else:
                unplaced.append(result)
        for result in unplaced:
            rounded = (pair for pair in untold if any(is_rounding(t, result) for t in pair[1]))
            if pair := next(rounded, None):
                untold = [other for other in untold if other is not pair]
                pair[1].append(result)
            else:
                results.append([result])
    return results


def standing(tellings: Tellings) -> Biomarker:
    """The most final telling and, of those, the last to be new: an old file may come again."""
    first_told: dict[object, Biomarker] = {}
    for telling in tellings:
        if not any(_only_rounds(telling, earlier) for earlier in first_told.values()):
            first_told.setdefault((result_key(telling), telling.revision), telling)
    result = max(reversed(first_told.values()), key=lambda t: (_finality(t), _fullness(t)))
    for telling in tellings:
        if telling is result:
            continue
        if result_key(telling) == result_key(result) or _only_rounds(telling, result):
            result = gaps_filled(result, telling)
    return result


def _only_rounds(one: Biomarker, other: Biomarker) -> bool:
    is_as_final = one.revision == other.revision
    return is_as_final and not are_versions(one, other) and is_rounding(one, other)


def _fullness(result: Biomarker) -> float:
    """Of two partial days, the larger total was taken later, whichever was imported first."""
    if isinstance(result.value, str) or not (is_partial_day(result) and is_total(result)):
        return 0
    marker = identify(Label.of(result))
    return (marker and convert(result.value, result.unit, marker.unit, marker)) or result.value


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
        is_as_told = own[place] == was
        if successor is None:
            kept[place] = None if may_remove and is_as_told else own[place]
            continue
        now = standing(successor)
        if result_key(now) == result_key(was):
            kept[place] = now if is_as_told else own[place]
        elif (may_remove and is_as_told) or not _only_rounds(now, was):
            kept[place] = now
    unmatched = []
    for result in map(standing, arrived):
        if result_key(result) in keys:
            keys[keys.index(result_key(result))] = None
        else:
            unmatched.append(result)
    for result in unmatched:
        rounded = (at for at, key in enumerate(keys) if key and is_rounding(own[at], result))
        if (twin := next(rounded, None)) is None:
            kept.append(result)
        else:
            keys[twin] = None
    return tuple(filter(None, kept))


def gaps_filled(first: M, later: M) -> M:
    has_range = any(getattr(first, name, None) is not None for name in _RANGE)
    same_unit = unit_key(getattr(first, "unit", None)) == unit_key(getattr(later, "unit", None))
    kept = _OWN + (_RANGE if has_range or not same_unit else ())
    gaps = [name for name, value in first if value in (None, ()) and name not in kept]
    return first.model_copy(update={name: getattr(later, name) for name in gaps})
