"""Finds which rows of two readings are the same printed result."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from historian_contracts.extraction import ExtractedBiomarker
from historian_record.catalogue import name_key
from historian_record.units import unit_key

Rows = Sequence[ExtractedBiomarker]
_Test = Callable[[ExtractedBiomarker, ExtractedBiomarker], bool]


def pair(ours: Rows, theirs: Rows) -> dict[int, int]:
    """From an index of `ours` to one of `theirs`. Each row has one partner at most."""
    named = defaultdict(list)
    for m, row in enumerate(theirs):
        for name in _names(row):
            named[name].append(m)
    namesakes = [sorted({m for name in _names(row) for m in named[name]}) for row in ours]
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    for tests in _CLOSEST_FIRST:
        for n, row in enumerate(ours):
            if n in pairs:
                continue
            free = (m for m in namesakes[n] if m not in taken)
            if found := [m for m in free if all(test(row, theirs[m]) for test in tests)]:
                pairs[n] = next((m for m in found if theirs[m].page == row.page), found[0])
                taken.add(pairs[n])
    return pairs


def same_value(one: ExtractedBiomarker, other: ExtractedBiomarker) -> bool:
    if one.comparator != other.comparator:
        return False
    if isinstance(one.value, str) and isinstance(other.value, str):
        return "".join(one.value.casefold().split()) == "".join(other.value.casefold().split())
    return one.value == other.value


def same_unit(one: ExtractedBiomarker, other: ExtractedBiomarker) -> bool:
    return unit_key(one.unit) == unit_key(other.unit)


def shown(value: object) -> str:
    """With every digit: two numbers that differ must not look alike."""
    if value is None:
        return "none"
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def amount(row: ExtractedBiomarker) -> str:
    return f"{row.comparator or ''}{shown(row.value)} {row.unit or ''}".strip()


def _names(row: ExtractedBiomarker) -> set[tuple[str, str]]:
    coded = {("code", row.standard_code)} if row.standard_code else set()
    return {("name", name_key(row.name)), *coded}


def _same_date(one: ExtractedBiomarker, other: ExtractedBiomarker) -> bool:
    return one.date == other.date


def _no_other_date(one: ExtractedBiomarker, other: ExtractedBiomarker) -> bool:
    return one.date == other.date or None in (one.date, other.date)


def _same_marker(one: ExtractedBiomarker, other: ExtractedBiomarker) -> bool:
    return one.standard_code == other.standard_code


# One name may be on a report several times: by date, by specimen, or as a count and a share.
_CLOSEST_FIRST: tuple[tuple[_Test, ...], ...] = (
    (same_value, _same_date, same_unit, _same_marker),
    (same_value, _same_date, same_unit),
    (same_value, _no_other_date, same_unit),
    (_same_date, same_unit, _same_marker),
    (same_value, _no_other_date),
    (same_value, same_unit),
    (_same_date, _same_marker),
    (_same_date, same_unit),
)
