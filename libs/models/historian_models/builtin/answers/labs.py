"""Answers about lab results as a whole: the latest reports, what is out of range, what is there."""

from collections.abc import Sequence

from historian_contracts.biomarkers import MarkerSummary, Point
from historian_contracts.events import Biomarker, LabResultEvent
from historian_contracts.tool_results import Events
from historian_models.builtin.answers.prose import (
    MOST_ROWS,
    Moment,
    Reply,
    counted,
    listed,
    on,
    sentence,
    table,
    text,
)
from historian_models.builtin.answers.series import figure, range_of
from historian_models.builtin.dates import show_day
from historian_models.builtin.lookups import Lookups, date_range
from historian_models.builtin.question import Question
from historian_record import printed
from historian_record.catalogue import identify
from historian_record.reader import Label

_OUT_OF_RANGE = ("high", "low", "abnormal")
_REPORTS = 200
_HEADER = ("Marker", "Result", "Date", "Range", "Flag")

Result = tuple[str, Point]


def _result(event: LabResultEvent, biomarker: Biomarker) -> Result:
    marker, value = identify(Label.of(biomarker)), printed.value_of(biomarker)
    limits = printed.range_of(biomarker, marker)
    return marker.name if marker else biomarker.name, Point(
        date=event.date,
        value=value.value,
        comparator=value.comparator,
        unit=value.unit,
        reference_min=limits.low if limits else None,
        reference_max=limits.high if limits else None,
        flag=printed.flag_of(biomarker),
        event_id=event.id,
    )


def _with_results(reply: Reply, results: Sequence[Result]) -> Reply:
    """In tables of `MOST_ROWS`, so that a long report is shown whole."""
    dated = len({point.date for _, point in results}) > 1
    rows = [
        (text(name), figure(p), show_day(p.date) if dated else "", range_of(p), p.flag or "")
        for name, p in results
    ]
    return reply.adding(
        table(_HEADER, rows, most=4 * MOST_ROWS), ids=(p.event_id for _, p in results)
    )


def labs(question: Question, lookups: Lookups) -> Reply:
    period, asks = question.period, question.asks
    label = period.label if period else None
    if "status" in asks and not period and "latest" not in asks:
        found = lookups.markers()
        scope = "the latest results of your markers" + " that I could read" * found.truncated
        return _flagged([(marker.name, marker) for marker in found.markers], scope)
    if "first" in asks:
        page = lookups.events(None, "lab_result", period, oldest_first=True, limit=MOST_ROWS)
    else:
        limit = _REPORTS if period or "count" in asks else MOST_ROWS
        page = lookups.call("get_recent_labs", Events, limit=limit, date_range=date_range(period))
    reports = [event for event in page.events if isinstance(event, LabResultEvent)]
    if not reports:
        return Reply(sentence("your record has no lab results", label))
    if "count" in asks:
        lead = sentence(
            f"your record has **{page.total}** lab report{'s' * (page.total > 1)}", label
        )
        return Reply(lead, (), tuple(report.id for report in reports))
    whole_period = period and "status" in asks
    shown = [report for report in reports if whole_period or report.date == reports[0].date]
    results = [_result(report, biomarker) for report in shown for biomarker in report.biomarkers]
    cut = "There are more reports than I can read at once." * (
        len(shown) == len(reports) < page.total
    )
    when = on(reports[0].date, reports[0].date_precision, bold=True)
    if "status" in asks:
        scope = f"your lab results {label if whole_period else when.replace('**', '')}"
        return _flagged(results, scope).adding(cut)
    which = "first" if "first" in asks else "latest"
    lead = sentence(
        f"your {which} lab work", label, "was", when, f", with {counted(len(results), 'result')}"
    )
    others = list(dict.fromkeys(show_day(r.date) for r in reports if period and r not in shown))
    also = sentence("there is more", label, ", from", listed(others)) if others else ""
    reply = Reply(lead, moment=Moment(reports[0].date, f"your {which} lab work"))
    return _with_results(reply, results).adding(also, cut)


def _flagged(results: Sequence[Result], scope: str) -> Reply:
    judged = [result for result in results if result[1].flag]
    out = [(name, point) for name, point in judged if point.flag in _OUT_OF_RANGE]
    if not results:
        return Reply("Your record has no results.")
    if not judged:
        return Reply(f"The record gives no ranges or flags for {scope}, so I can't judge them.")
    unjudged = len(results) - len(judged)
    note = f"I can't judge {counted(unjudged, 'result')} with no range or flag." if unjudged else ""
    if not out:
        ids = tuple(dict.fromkeys(point.event_id for _, point in judged))
        return Reply(f"Among {scope}, nothing is out of range.", (note,), ids)
    names = f": {listed(text(name) for name, _ in out)}" if len(out) <= 8 else ""
    lead = f"Among {scope}, **{len(out)}** {'is' if len(out) == 1 else 'are'} out of range{names}."
    return _with_results(Reply(lead), out).adding(note)


def marker_list(lookups: Lookups) -> Reply:
    found = lookups.markers()
    markers: Sequence[MarkerSummary] = found.markers
    if not markers:
        return Reply("Your record has no lab results or measurements yet.")
    total = found.total or len(markers)
    rows = [(text(m.name), figure(m), show_day(m.date), str(m.count)) for m in markers]
    shown = table(("Marker", "Latest", "Date", "Results"), rows, total, most=4 * MOST_ROWS)
    reply = Reply(f"Your record has results for {counted(total, 'marker')}.", (shown,))
    return reply.adding(ids=(marker.event_id for marker in markers[: 4 * MOST_ROWS]))
