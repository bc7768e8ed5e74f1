"""Puts results into one unit, each with its own range and flag."""

import re
from typing import Any

from historian_record.catalogue import markers_named
from historian_record.markers import Marker
from historian_record.printed import PrintedRange, PrintedValue, flag_by_range, range_of
from historian_record.reader import Reading
from historian_record.units import convert, unit_key

_DIPSTICK = re.compile(r"neg(ative)?|pos(itive)?|trace|nil|absent|[1-4]?\++", re.IGNORECASE)

_Range = tuple[PrintedRange | None, float | None, float | None]


class PointMaker:
    """A long series repeats a few ranges, so each is read and converted once."""

    def __init__(self, unit: str | None, marker: Marker | None) -> None:
        self._unit = unit
        self._marker = marker
        self._ranges: dict[tuple[object, ...], _Range] = {}

    def holds(self, printed: PrintedValue) -> bool:
        """Whether the result can stand in a series of this unit."""
        unit, marker = self._unit, self._marker
        if not isinstance(printed.value, str):
            return printed.unit == unit or self._convert(printed.value, printed.unit) is not None
        if any(map(str.isdigit, printed.value)) and printed.unit:
            # Text such as "5-10" can't be converted, and must not take on another unit.
            return self._convert(1, printed.unit) == 1
        # "Glucose: negative" among blood levels is a urine dipstick that lost its specimen.
        if unit and marker and marker.specimen == "blood" and _DIPSTICK.fullmatch(printed.value):
            return not markers_named(f"urine {marker.name}")
        return True

    def fields(self, reading: Reading, printed: PrintedValue) -> dict[str, Any]:
        """A `Point`'s fields, for a result that this unit `holds`."""
        measured, unit = reading.biomarker, self._unit
        key = printed.unit, measured.reference_min, measured.reference_max, measured.reference_text
        if key not in self._ranges:
            limits = range_of(measured, self._marker)
            low, high = (limits.low, limits.high) if limits else (None, None)
            converted = self._convert(low, printed.unit), self._convert(high, printed.unit)
            self._ranges[key] = limits, *converted
        limits, low, high = self._ranges[key]
        fields = {
            "date": reading.source.date,
            "time": reading.time,
            "value": printed.value,
            "comparator": printed.comparator,
            "unit": unit,
            "reference_min": low,
            "reference_max": high,
            "flag": measured.flag or flag_by_range(measured, printed, limits),
            "event_id": reading.source.event_id,
            "lab_name": reading.lab_name,
        }
        if isinstance(printed.value, str):
            fields["unit"] = unit if printed.unit else None
        elif unit_key(printed.unit) != unit_key(unit):
            fields["value"] = self._convert(printed.value, printed.unit)
            number = f"{printed.comparator or ''}{printed.value:.15g}"
            fields["printed"] = f"{number} {printed.unit or ''}".strip()
        return fields

    def _convert(self, value: float | None, unit: str | None) -> float | None:
        return None if value is None else convert(value, unit, self._unit, self._marker)
