"""The summary's section of results."""

from collections.abc import Iterator, Sequence
from typing import Any

from reportlab.platypus import Spacer

from historian_contracts.biomarkers import History
from historian_gateway.summary import chart, wording
from historian_gateway.summary.blocks import (
    WIDTH,
    Section,
    alert,
    aside,
    body,
    columns,
    faint,
    small,
    table,
    title,
)
from historian_gateway.summary.gathering import OUT_OF_RANGE, Summary, results_of
from historian_gateway.summary.lettering import (
    Lettering,
)
from historian_record.markers import all_markers

_EARLIER_RESULTS = 3
_MOST_LISTED = 40


def markers(summary: Summary, text: Lettering) -> Section:
    if not (summary.charted or summary.uncharted):
        yield from _latest(summary, text)
        return
    yield from title("Chosen results" if summary.picked else "Results last out of range", 110)
    if summary.charted:
        rows = [_marker_row(history, text) for history in summary.charted]
        headings = ["Marker", "Latest", "Before", "Trend"]
        yield table(rows, [124, 104, WIDTH - 228 - chart.WIDTH, chart.WIDTH], headings)
        yield Spacer(0, 2)
        yield small(text(" ".join(_key(summary.charted))))
    for history in summary.charted:
        if history.notes:
            yield small(f"<b>{text(history.name)}:</b> {text(' '.join(history.notes), 1_000)}")
    others = [
        f"{marker.name} {wording.amount(marker)} ({marker.flag}, {wording.day(marker.date)})"
        for marker in summary.uncharted
    ]
    yield from aside("Also out of range", others, text, _MOST_LISTED)


def _key(charted: Sequence[History]) -> Iterator[str]:
    points = [point for history in charted for point in history.points]
    if any(wording.limits(history.points[-1]) for history in charted if history.points):
        yield "Green is the latest result's range. Red is out of its own range."
    if any(point.comparator for point in points):
        yield "A triangle is a result given as below (▽) or above (△) that value."
    if any(len(history.points) > chart.MOST_IN_A_LINE for history in charted):
        yield "A long series is drawn as its median, with its lowest to highest in pale blue."


def _latest(summary: Summary, text: Lettering) -> Section:
    """With nothing picked or flagged, a doctor still wants the last tests and vital signs."""
    yield from title("Latest results")
    if not summary.latest:
        yield body("No results are recorded.")
        return
    total, unjudged = len(summary.latest), sum(marker.flag is None for marker in summary.latest)
    doubt = f" {unjudged:,} of the {total:,} came with no range to judge by." if unjudged else ""
    yield small(f"None is flagged.{doubt}")
    tests = [marker for marker in summary.latest if marker.category != "Daily metrics"]
    # The catalogue's order keeps a panel together, and diastolic under systolic.
    places = {code: place for place, code in enumerate(all_markers())}
    tests.sort(key=lambda m: (-m.date.toordinal(), places.get(m.standard_code or "", len(places))))
    cells = [
        [
            body(text(marker.name, 80)),
            body(f"<b>{text(wording.amount(marker), 80)}</b>"),
            body(faint(wording.day(marker.date))),
        ]
        for marker in tests[:_MOST_LISTED]
    ]
    if cells:
        yield Spacer(0, 2)
        yield columns(cells, [114, 80, 64])
    if more := total - len(cells):
        yield small(f"Not shown: {more:,} more.")


def _marker_row(history: History, text: Lettering) -> list[Any]:
    *earlier, last = results_of(history)
    limits, amount = wording.limits(last), f"<b>{text(wording.amount(last))}</b>"
    if last.flag in OUT_OF_RANGE:
        amount = alert(f"{amount} {last.flag}")
    unit = wording.unit_of(last)
    name = [
        body(f"<b>{text(history.name)}</b>"),
        small(text(f"Range: {limits} {unit}" if limits else "No numeric range given")),
    ]
    latest = [body(amount), small(wording.day(last.date))]
    latest += [small(text(f"Reported as {last.printed}"))] if last.printed else []
    before = [
        f"<b>{text((wording.value if point.unit == last.unit else wording.amount)(point), 60)}</b>"
        f" · {wording.day(point.date)}"
        for point in reversed(earlier[-_EARLIER_RESULTS:])
    ]
    # A chart that stopped short of the latest result, in another unit, would mislead.
    drawn = chart.trend(history.points) if last not in history.other_units else None
    return [name, latest, list(map(small, before or ["No earlier result"])), drawn or ""]
