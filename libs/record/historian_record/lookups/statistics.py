"""Arithmetic over a marker's results. "<3" is a bound, and is never counted as 3."""

import datetime as dt
import math
from collections.abc import Iterable, Sequence
from statistics import fmean, median

from historian_contracts.biomarkers import Point
from historian_contracts.tool_results import Change, Statistics


def within(points: Iterable[Point], start: dt.date | None, end: dt.date | None) -> list[Point]:
    first, last = start or dt.date.min, end or dt.date.max
    return [point for point in points if first <= point.date <= last]


def statistics_of(
    points: Sequence[Point], start: dt.date | None = None, end: dt.date | None = None
) -> Statistics:
    """`points` are oldest first, and are those of the period."""
    numbers = [number for point in points if (number := exact(point)) is not None]
    return Statistics(
        start=start,
        end=end,
        count=len(points),
        exact_count=len(numbers),
        first=points[0] if points else None,
        latest=points[-1] if points else None,
        lowest=_extreme(points, "<"),
        highest=_extreme(points, ">"),
        mean=fmean(numbers) if numbers else None,
        median=median(numbers) if numbers else None,
        change=change(exact(points[0]), exact(points[-1])) if len(points) > 1 else None,
        out_of_range=sum(point.flag in ("high", "low", "abnormal") for point in points),
    )


def exact(point: Point | None) -> float | None:
    if point is None or point.comparator or isinstance(point.value, str):
        return None
    return point.value


def change(earlier: float | None, later: float | None) -> Change | None:
    if earlier is None or later is None:
        return None
    amount = 0.0 if math.isclose(earlier, later) else later - earlier
    return Change(
        amount=amount,
        # A percentage of zero or of a negative figure, such as a T-score, misleads.
        percent=100 * amount / earlier if earlier > 0 else None,
        direction="rose" if amount > 0 else "fell" if amount < 0 else "unchanged",
    )


def caveats(points: Sequence[Point]) -> list[str]:
    """What the statistics of these points leave out."""
    bounds = [point for point in points if point.comparator and not isinstance(point.value, str)]
    words = sum(isinstance(point.value, str) for point in points)
    notes = []
    if bounds:
        example = f"{bounds[-1].comparator}{bounds[-1].value:g}"
        notes.append(
            f"Results given only as a bound, such as {example}, are left out of the mean, median "
            f"and change ({len(bounds)} of {len(points)}). Such a result is named the lowest or "
            "highest only when that is certain, so the true extreme may be one that is not named."
        )
    if words:
        notes.append(
            f"Results that are not numbers are counted, but enter no other statistic "
            f"({words} of {len(points)})."
        )
    return notes


def named_points(statistics: Statistics) -> list[Point]:
    named = (statistics.latest, statistics.first, statistics.lowest, statistics.highest)
    return [point for point in named if point]


def _extreme(points: Sequence[Point], side: str) -> Point | None:
    """The lowest (`<`) or highest (`>`), and the latest of those that tie.

    "<3" is below every exact result of 3 or more, but can't be ranked against 2.
    """
    sign = 1 if side == "<" else -1
    ranked = (
        ((sign * point.value, point.comparator != side, -place), point)
        for place, point in enumerate(points)
        if not isinstance(point.value, str) and (point.comparator or side).startswith(side)
    )
    best = min(ranked, key=lambda each: each[0], default=None)
    return best[1] if best else None
