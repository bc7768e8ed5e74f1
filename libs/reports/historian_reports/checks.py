"""The second stage with no model: marks the rows that can't be right as read. No value changes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from historian_contracts.extraction import ExtractedBiomarker
from historian_record.catalogue import Marker, identify, name_key
from historian_record.printed import flag_by_range, range_of, show_number, value_of
from historian_record.reader import Label
from historian_record.unit_spelling import read_unit
from historian_record.units import convert, is_unit, unit_key
from historian_reports.identities import broken_identities

# A lost decimal point makes a value ten times too large or more.
_TIMES_THE_RANGE = 6.0
# A range whose top is within this many times its bottom is of something that the body holds steady.
_NARROW = 3.0


def check(biomarkers: Sequence[ExtractedBiomarker]) -> list[ExtractedBiomarker]:
    """The same rows in the same order, the doubtful ones with their reasons."""
    rows = list(biomarkers)
    markers = [identify(Label(row.name, row.loinc, row.unit, row.specimen)) for row in rows]
    for n, (row, marker) in enumerate(zip(biomarkers, markers, strict=True)):
        for reason in (_against_flag(row), _against_unit(row, marker), _against_size(row, marker)):
            if reason:
                rows[n] = rows[n].doubted(reason)
    for n, reason in (*_repeats(rows, markers), *broken_identities(rows, markers)):
        rows[n] = rows[n].doubted(reason)
    return rows


def _against_flag(row: ExtractedBiomarker) -> str | None:
    if row.flag is None or isinstance(row.value, str):
        return None
    # Rounding can put a flagged value on its limit.
    if row.value in (row.reference_min, row.reference_max):
        return None
    expected = flag_by_range(row, value_of(row), range_of(row))
    if expected in (None, row.flag) or (row.flag == "abnormal" and expected != "normal"):
        return None
    where = {"high": "above", "low": "below"}.get(expected or "", "within")
    return f"It is marked {row.flag}, but the value is {where} its range."


def _against_unit(row: ExtractedBiomarker, marker: Marker | None) -> str | None:
    if marker is None or isinstance(row.value, str) or not row.unit or not is_unit(row.unit):
        return None
    if marker.code not in _limits()["bounds"] or not marker.unit:
        return None
    if convert(1, row.unit, marker.unit, marker) is not None:
        return None
    if row.unit in _limits()["other_units"].get(marker.code, ()):
        return None
    # Counts are often printed short of their "per", and clearances short of their body surface.
    given, usual = read_unit(row.unit), read_unit(marker.unit)
    if given and usual and given.top.part == usual.top.part and len(given.per) < len(usual.per):
        return None
    return f"{marker.name} is not measured in {row.unit}."


def _against_size(row: ExtractedBiomarker, marker: Marker | None) -> str | None:
    if isinstance(row.value, str) or row.comparator:
        return None
    low, high = row.reference_min, row.reference_max
    limits = _limits()
    codes = (marker.code, marker.kind_of) if marker else ()
    bounds = next((limits["bounds"][code] for code in codes if code in limits["bounds"]), None)
    usual = convert(row.value, row.unit, marker.unit, marker) if marker and bounds else None
    if marker and bounds and usual is not None:
        if not bounds[0] <= usual <= bounds[1]:
            amount = f"{show_number(row.value)} {row.unit or ''}".strip()
            return f"{amount} is not a plausible result for {marker.name}."
        if row.flag:
            return None
    far_ranging = any(code in limits["far_ranging"] for code in codes) or (
        marker is not None and marker.category in limits["far_ranging_categories"]
    )
    if far_ranging or not high or high < 0:
        return None
    narrow = bool(low and high <= _NARROW * low)
    # A printed flag vouches for a high value, unless the range is one that nothing leaves so far.
    if row.value > _TIMES_THE_RANGE * high and (narrow or not row.flag):
        return "The value is many times its range. Check its decimal point."
    if low and narrow and not row.flag and row.value < low / _TIMES_THE_RANGE:
        return "The value is a small part of its range. Check its decimal point."
    return None


def _repeats(
    rows: Sequence[ExtractedBiomarker], markers: Sequence[Marker | None]
) -> Iterator[tuple[int, str]]:
    groups = defaultdict(list)
    for n, (row, marker) in enumerate(zip(rows, markers, strict=True)):
        what = marker.code if marker else name_key(row.name)
        kind = (unit_key(row.unit), (row.specimen or "").casefold(), isinstance(row.value, str))
        # Under two names, two ranges mean two tests: by two methods, or at two hours.
        ranges = (row.reference_min, row.reference_max) if marker else None
        groups[what, row.date, kind, ranges].append(n)
        groups[name_key(row.name), row.date, kind, None].append(n)
    for group in groups.values():
        if len({str(rows[n].value).casefold() for n in group}) > 1:
            for n in group:
                yield n, "It is on the report more than once, with different values."


@cache
def _limits() -> Any:
    import yaml

    text = files("historian_reports").joinpath("plausible.yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
