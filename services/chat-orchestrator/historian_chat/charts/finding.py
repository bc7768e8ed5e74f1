"""Finds each marker's results among a turn's lookups."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from historian_chat.charts.series import Series, notes_on, numbers_among
from historian_chat.checking.retrieved import Lookup, Retrieved
from historian_contracts import tool_results as results
from historian_contracts.biomarkers import Point
from historian_contracts.insights import ComputedSeries, ComputedValues
from historian_record.catalogue import identify, mentions
from historian_record.lookups.replies import source_of
from historian_record.lookups.statistics import named_points
from historian_record.markers import Marker
from historian_record.reader import Label, Reading
from historian_record.sameness import biomarkers_of
from historian_record.series import history_of
from historian_record.series_choice import Choice


def series_in(retrieved: Retrieved, also: Collection[str]) -> list[Series]:
    """Those with several results. Whole reports give the markers asked about, and `also`."""
    by_name: dict[str, list[Lookup]] = defaultdict(list)
    computed: list[Series] = []
    for lookup in retrieved.lookups:
        if isinstance(lookup.result, results.HistoryExcerpt | results.AboutMarker):
            by_name[lookup.result.name].append(lookup)
        elif isinstance(lookup.result, ComputedValues) and getattr(lookup.arguments, "name", None):
            computed += map(_computed, lookup.result.values)
    found = [_looked_up(name, lookups) for name, lookups in by_name.items()]
    found += computed
    found += _in_reports(retrieved, also, {series.name for series in found if series.points})
    drawable = {s.name: s for s in reversed(found) if len(s.points) > 1}
    return [*reversed(drawable.values())]


def _looked_up(name: str, lookups: Sequence[Lookup]) -> Series:
    histories = [
        (lookup.result, bool(getattr(lookup.arguments, "date_range", None)))
        for lookup in lookups
        if isinstance(lookup.result, results.HistoryExcerpt)
    ]
    every = [point for lookup in lookups for point in _points_of(lookup)]
    # Where the whole was too long to fetch, the period that was then fetched is what is meant.
    longest = max(
        histories,
        key=lambda h: (len(h[0].points) > 2 and (h[1] or not h[0].truncated), len(h[0].points)),
        default=None,
    )
    if longest:
        history, is_a_period = longest
        held = set(history.points)
        is_apart = any(
            is_ranged and other.unit == history.unit and not held.issuperset(other.points)
            for other, is_ranged in histories
        )
        if not is_apart and (len(held) > 2 or held.issuperset(every)):
            points, older = numbers_among(history.points), history.total - len(history.points)
            return Series(name, history.unit, points, "run", older, is_a_period, notes_on(history))
    numbers = numbers_among(every)
    unit = numbers[-1].unit if numbers else None
    points = _in_order(point for point in numbers if point.unit == unit)
    counts = [s.count for lookup in lookups for s in _statistics_of(lookup)]
    is_summed_up = any(count > 2 for count in counts) and len(points) < sum(counts)
    return Series(name, unit, points, "summary" if is_summed_up else "some")


def _statistics_of(lookup: Lookup) -> list[results.Statistics]:
    match result := lookup.result:
        case results.MarkerStatistics():
            return [result.statistics]
        case results.Comparison():
            return [result.before, result.after]
        case results.ByDose():
            return [*filter(None, [result.before]), *(dose.statistics for dose in result.doses)]
    return []


def _points_of(lookup: Lookup) -> Sequence[Point]:
    if isinstance(lookup.result, results.HistoryExcerpt):
        return lookup.result.points
    between = lookup.result.on_the_day if isinstance(lookup.result, results.Comparison) else ()
    return [*between, *(point for each in _statistics_of(lookup) for point in named_points(each))]


def _computed(series: ComputedSeries) -> Series:
    points = [
        Point(date=p.date, value=p.value, unit=series.unit, event_id=p.inputs[0].event_id)
        for p in series.points
        if p.inputs
    ]
    note = "These were worked out from other results. No laboratory reported them."
    older = series.total - len(points)
    return Series(series.name, series.unit, points, "run", older, notes=[note], is_computed=True)


def _in_reports(retrieved: Retrieved, also: Collection[str], have: set[str]) -> Iterator[Series]:
    listed = (each.result for each in retrieved.lookups if isinstance(each.result, results.Events))
    events = {event.id: event for result in listed for event in result.events}
    if not events:
        return
    asked = {marker.name for found in mentions(retrieved.question) for marker in found.markers}
    if not (wanted := (asked | set(also)) - have):
        return
    readings: dict[str, list[Reading]] = defaultdict(list)
    markers: dict[Label, Marker | None] = {}
    for event in sorted(events.values(), key=lambda e: (e.date, e.time or dt.time.min)):
        for biomarker in biomarkers_of(event):
            if (label := Label.of(biomarker)) not in markers:
                markers[label] = identify(label)
            if (marker := markers[label]) and marker.name in wanted:
                readings[marker.name].append(Reading(source_of(event), event.time, None, biomarker))
    for name, found in readings.items():
        labels = tuple(dict.fromkeys(Label.of(reading.biomarker) for reading in found))
        history = history_of(Choice(name, markers[labels[0]], labels), found)
        yield Series(
            name, history.unit, numbers_among(history.points), "some", notes=notes_on(history)
        )


def _in_order(points: Iterable[Point]) -> list[Point]:
    return sorted(dict.fromkeys(points), key=lambda p: (p.date, p.time or dt.time.min))
