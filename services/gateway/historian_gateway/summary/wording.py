"""Dates, results and doses in the summary's words."""

import datetime as dt
import re

from historian_contracts.biomarkers import Point
from historian_contracts.events import DatePrecision
from historian_contracts.medications import MedicationPeriod
from historian_record.dosing import shown_regimen
from historian_record.printed import show_number
from historian_record.units import display_unit

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_SIGNS = {"<": "<", ">": ">", "<=": "≤", ">=": "≥", None: ""}
_SNOMED_TAG = re.compile(r" \((disorder|finding|procedure|situation|regime/therapy)\)$")


def term(name: str) -> str:
    return _SNOMED_TAG.sub("", name)


def day(date: dt.date, precision: DatePrecision = "day") -> str:
    """With the month's name, so that it reads the same in every country."""
    parts = (str(date.day), _MONTHS[date.month - 1], str(date.year))
    return "\u00a0".join(parts[("day", "month", "year").index(precision) :])


def value(point: Point) -> str:
    shown = point.value if isinstance(point.value, str) else show_number(point.value)
    return f"{_SIGNS[point.comparator]}{shown}"


def amount(point: Point) -> str:
    return f"{value(point)} {unit_of(point)}".strip()


def unit_of(point: Point) -> str:
    """With a times sign before a power of ten, or "189.6 10³/µL" would read as one number."""
    shown = display_unit(point.unit) or ""
    return f"×{shown}" if shown.startswith("10") else shown


def limits(point: Point) -> str | None:
    """A point doesn't say whether a lone limit is itself in range, so no sign claims to."""
    low, high = point.reference_min, point.reference_max
    if low is not None and high is not None:
        return f"{show_number(low)}{' to ' if low < 0 else '–'}{show_number(high)}"
    if high is not None:
        return f"upper limit {show_number(high)}"
    return None if low is None else f"lower limit {show_number(low)}"


def regimen(period: MedicationPeriod) -> str:
    return shown_regimen(period.dosage, period.frequency) or "dose not recorded"


def span(period: MedicationPeriod) -> str:
    start = day(period.start_date, period.date_precision)
    if period.status == "planned":
        return f"to start {start}"
    if period.status == "ongoing":
        return f"since {start}" + (f", until {day(period.end_date)}" if period.end_date else "")
    if period.end_date is None:
        return f"from {start}, end not recorded"
    return start if period.end_date == period.start_date else f"{start} to {day(period.end_date)}"


def age(born: dt.date, today: dt.date) -> str:
    months = (today.year - born.year) * 12 + today.month - born.month - (today.day < born.day)
    count, unit = (months // 12, "year") if months >= 24 else (max(months, 0), "month")
    return f"{count} {unit}{'' if count == 1 else 's'}"
