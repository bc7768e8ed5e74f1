"""Answers that set one result, or one period, against another."""

from collections.abc import Sequence
from decimal import Decimal

from historian_contracts.biomarkers import Point
from historian_contracts.tool_results import ByDose, Statistics
from historian_models.builtin.answers.aggregates import middle
from historian_models.builtin.answers.picks import with_table
from historian_models.builtin.answers.prose import (
    Moment,
    Reply,
    in_a_sentence,
    on,
    sentence,
    table,
    text,
)
from historian_models.builtin.answers.series import Series, figure, is_exact, with_unit
from historian_models.builtin.dates import ONE_DAY, show_day
from historian_models.builtin.lookups import each
from historian_models.builtin.periods import Period
from historian_models.builtin.question import Question
from historian_record.dosing import shown_regimen
from historian_record.printed import show_number
from historian_record.units import display_unit

_UNCHANGED = "was unchanged"
_NO_CAUSE = "A change that follows an event doesn't show that the event caused it."


def _movement(early: float, late: float, unit: str | None, *, percent: bool = False) -> str:
    """From the figures as shown, so that the sentence adds up."""
    start, end = Decimal(show_number(early)), Decimal(show_number(late))
    if start == end:
        return _UNCHANGED
    amount = f"{abs(end - start).normalize():f}"
    if display_unit(unit) == "%":
        size = f"**{amount} percentage point{'s' * (amount != '1')}**"
    else:
        size = f"**{with_unit(amount, unit)}**"
    if percent and start > 0:
        size += f" ({100 * abs(end - start) / start:.1f}% of the earlier figure)"
    return f"{'rose' if end > start else 'fell'} by {size}"


def _moved(series: Series, early: Point, late: Point, percent: bool) -> str | None:
    if not (is_exact(early) and is_exact(late)) or early.unit != late.unit:
        return None
    return _movement(float(early.value), float(late.value), late.unit, percent=percent)


def between(series: Series, early: Point, late: Point, question: Question) -> Reply:
    moved = _moved(series, early, late, question.wants_percent)
    ends = f"from {series.show(early)} {on(early.date)} to {series.show(late)} {on(late.date)}"
    lows = series.paired(early), series.paired(late)
    if series.partner:
        low = lows[0] and lows[1] and _moved(series, lows[0], lows[1], question.wants_percent)
        lead = sentence("your blood pressure went", ends)
        if moved and low:
            lead += " " + sentence(f"the systolic figure {moved} and the diastolic {low}")
    elif moved == _UNCHANGED:
        days = f"{on(early.date)} and {on(late.date)}"
        lead = sentence("your", series.name, f"{moved}:", f"**{series.show(late)}**", days)
    elif moved:
        lead = sentence("your", series.name, moved, ",", ends)
    else:
        why = "They are not both exact numbers in one unit, so I give no difference."
        lead = f"{sentence('your', series.name, 'went', ends)} {why}"
    return Reply(lead, (), series.ids([early, late]))


def overall(series: Series, question: Question) -> Reply:
    """From the first result of the period to its last."""
    latest = series.results[-1]
    if series.count == 1:
        only = sentence("your record has only one", series.name, "result", series.label)
        lead = f"{only[:-1]}, so there is nothing to compare."
        return Reply(lead, (f"It was {series.dated(latest)}.",), series.ids([latest]))
    reply = between(series, series.first, latest, question)
    if series.count == 2:
        return reply
    note = sentence(f"those are the first and last of {series.count} results", series.label)
    return with_table(reply.adding(note), series)


def latest_step(series: Series, question: Question) -> Reply:
    """The latest result against one before it."""
    back = max(-question.step, 1)
    if len(series.results) <= back:
        return overall(series, question)
    early, late = series.results[-1 - back], series.results[-1]
    lead = sentence("your latest", series.noun, series.label, "was", series.dated(late))
    reply = between(series, early, late, question)
    return Reply(f"{lead} {reply.lead}", (), reply.event_ids)


def two_periods(early: Series, late: Series, question: Question) -> Reply:
    """Each period has a result. Where one has several, its last is taken and all are summed up."""
    if "mean" in question.asks or "median" in question.asks:
        return _averages(early, late, question)
    if early.results[-1] == late.results[-1]:
        return overall(late.within(early.period), question)
    reply = between(late, early.results[-1], late.results[-1], question)
    several = [
        side for side in (early, late) if side.count > 1 and side.period and side.period.start
    ]
    if not several:
        return reply
    note = "Where a period has several results, I compared its last."
    return _with_sides(reply.adding(note), [(side.label or "", side) for side in several])


def _averages(early: Series, late: Series, question: Question) -> Reply:
    median = "median" in question.asks
    shown = each(lambda side: middle(side, "median" if median else "mean"), (early, late))
    a, b = (side.statistics.median if median else side.statistics.mean for side in (early, late))
    if a is None or b is None:
        return Reply(f"I can't average your {late.name} results: they are not exact numbers.")
    moved = (
        "went" if late.partner else _movement(a, b, late.unit, percent=question.wants_percent) + ","
    )
    ends = f"from {shown[0]} ({early.label}) to {shown[1]} ({late.label})"
    lead = sentence("your", "median" if median else "average", late.name, moved, ends)
    return _with_sides(Reply(lead), [(side.label or "", side) for side in (early, late)])


def _with_sides(reply: Reply, sides: Sequence[tuple[str, Series]]) -> Reply:
    def row(side: tuple[str, Series]) -> tuple[str, ...]:
        name, series = side
        found = series.statistics
        ends = (series.show(point) if point else "" for point in (found.lowest, found.highest))
        return (name[:1].upper() + name[1:], str(series.count), middle(series, "mean") or "", *ends)

    shown = table(("Period", "Results", "Average", "Lowest", "Highest"), each(row, sides))
    ids = [event_id for _, series in sides for event_id in series.ids(series.results)]
    return reply.adding(shown, *(note for _, side in sides for note in side.caveats), ids=ids)


def around(series: Series, moment: Moment, question: Question, *, to_latest: bool) -> Reply:
    """The last result before an event against the first, or the latest, after it."""
    before = series.within(Period(None, moment.day - ONE_DAY, f"before {moment.words}"))
    after = series.within(Period(moment.last_day + ONE_DAY, None, f"after {moment.words}"))
    for empty, other in ((before, after), (after, before)):
        if not empty.results:
            lead = sentence(f"your record has no {series.name} result {empty.label}")
            return with_table(Reply(f"{lead[:-1]}, so I can't compare."), other)
    if "mean" in question.asks or "median" in question.asks:
        return _averages(before, after, question).adding(_NO_CAUSE)
    reply = between(
        series, before.results[-1], after.results[-1] if to_latest else after.first, question
    )
    later = "your latest" if to_latest else "the first after"
    reply = reply.adding(f"Those are the last result before {moment.words} and {later}.")
    return _with_sides(reply, [("before", before), ("after", after)]).adding(_NO_CAUSE)


def by_dose(series: Series, drug: str) -> Reply:
    def look_up(name: str) -> ByDose:
        arguments = {"name": name, "medication": drug, "unit": series.wanted_unit}
        return series.lookups.call("get_biomarker_by_dose", ByDose, **arguments)

    def one(found: ByDose) -> Reply:
        rows = [("Before", "", *_cells(found.before, found.unit))] if found.before else []
        rows += [
            (
                text(shown_regimen(at.period.dosage, at.period.frequency) or at.period.name),
                show_day(at.period.start_date, at.period.date_precision),
                *_cells(at.statistics, found.unit),
            )
            for at in found.doses
        ]
        spans = [found.before, *(at.statistics for at in found.doses)]
        counted_in = [Period(span.start, span.end) for span in spans if span and span.count]
        points = [p for span in counted_in for p in series.within(span).results]
        ids = (*series.ids(points), *(at.period.event_ids[0] for at in found.doses))
        title = f"{text(found.name)}:" if series.partner else ""
        shown = table(("Dose", "From", "Results", "Average", "Last"), rows)
        cut = "Earlier doses were left out: there are too many." if found.truncated else ""
        return Reply("", (f"{title}\n\n{shown}".strip(), cut, *map(text, found.notes)), ids)

    results = each(look_up, filter(None, (series.subject.name, series.subject.partner)))

    reply = Reply(" ".join(_at_last_dose(found, drug) for found in results))
    for part in map(one, results):
        reply = reply.adding(*part.details, ids=part.event_ids)
    return reply.adding(_NO_CAUSE)


def _at_last_dose(found: ByDose, drug: str) -> str:
    name = in_a_sentence(found.name)
    measured = [(at.period, at.statistics.latest) for at in found.doses if at.statistics.latest]
    if not measured:
        return f"No {name} result is known to be from while you took {text(drug)}."
    period, latest = measured[-1]
    dose = text(f"{period.ingredient} {period.dosage or ''}".strip())
    earlier = found.before.latest if found.before else None
    against = f", against {figure(earlier)} before you started" if earlier else ""
    return f"Your {name} was **{figure(latest)}** when last measured on {dose}{against}."


def _cells(statistics: Statistics, unit: str | None) -> tuple[str, str, str]:
    mean = "" if statistics.mean is None else with_unit(show_number(statistics.mean), unit)
    return str(statistics.count), mean, figure(statistics.latest) if statistics.latest else ""
