"""Sums over days, for the markers that add up."""

import math
from collections.abc import Sequence

from historian_contracts.biomarkers import Point
from historian_contracts.tool_results import Statistics
from historian_record.lookups.statistics import exact

# By code, since a unit can't tell: an INR has none, like steps, and a lung volume is in litres.
_ADDING_UP = frozenset(
    (
        *("steps", "flights_climbed", "wheelchair_pushes"),
        *("distance", "cycling_distance", "swimming_distance", "wheelchair_distance"),
        *("active_energy", "resting_energy", "calories_burned"),
        *("energy_intake", "water_intake", "caffeine_intake"),
        *("sleep_duration", "deep_sleep", "rem_sleep", "light_sleep", "time_in_bed"),
        *("exercise_time", "workout_time", "sedentary_time"),
    )
)


def adds_up(code: str | None) -> bool:
    return code in _ADDING_UP


def with_total(statistics: Statistics, code: str | None, points: Sequence[Point]) -> Statistics:
    """No total if a day has two results: the second may add to the first, or include it."""
    days = {point.date: number for point in points if (number := exact(point)) is not None}
    if not adds_up(code) or not days or len(days) < statistics.exact_count:
        return statistics
    return statistics.model_copy(update={"total": math.fsum(days.values()), "days": len(days)})
