"""Answers over many results: a count, an average, a list, those beyond a bound."""

import operator

from historian_contracts.biomarkers import Point
from historian_models.builtin.answers.picks import with_table
from historian_models.builtin.answers.prose import (
    MOST_ROWS,
    Moment,
    Reply,
    counted,
    on,
    sentence,
    table,
)
from historian_models.builtin.answers.series import Series, is_exact, with_unit
from historian_models.builtin.dates import show_day, whole_year
from historian_models.builtin.lookups import each
from historian_models.builtin.periods import Period
from historian_models.builtin.question import Ask, Bound, Question
from historian_record.printed import show_number

_TESTS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
_BOUND_WORDS = {">": "above", ">=": "at or above", "<": "below", "<=": "at or below"}
_FLAG_WORDS = {
    "high": "flagged high",
    "low": "flagged low",
    "abnormal": "out of range",
    "normal": "within range",
}


def span_of(series: Series) -> str:
    first, last = series.first.date, series.results[-1].date
    return on(last) if first == last else f"from {show_day(first)} to {show_day(last)}"


def count(series: Series) -> Reply:
    results = f"{series.name} result{'s' * (series.count != 1)}"
    lead = sentence(
        f"your record has **{series.count}** {results}", series.label, ",", span_of(series)
    )
    return Reply(lead, event_ids=series.ids(series.results))


def middle(series: Series, ask: Ask) -> str | None:
    """The mean or the median, with its unit."""
    sides = [side.statistics for side in (series, series.partner) if side]
    values = [each.median if ask == "median" else each.mean for each in sides]
    if None in values:
        return None
    figures = "/".join(show_number(value) for value in values if value is not None)
    return with_unit(figures, series.unit)


def average(series: Series, ask: Ask) -> Reply:
    word, shown = "median" if ask == "median" else "average", middle(series, ask)
    if shown is None:
        lead = f"I can't give your {word} {series.name}: no result is an exact number."
        return with_table(Reply(lead), series)
    used = [point for point in series.results if is_exact(point) and point.unit == series.unit]
    basis = counted(series.statistics.exact_count, "result")
    lead = sentence(f"your {word}", series.noun, series.label, f"was **{shown}**, over {basis}")
    dates = sentence("the results are dated", span_of(series).removeprefix("on "))
    return Reply(lead, (dates, *series.caveats), series.ids(used))


def listing(series: Series) -> Reply:
    return with_table(Reply(count(series).lead), series)


def overview(series: Series) -> Reply:
    statistics, latest = series.statistics, series.results[-1]
    named = {"First": series.first, "Lowest": statistics.lowest, "Highest": statistics.highest}
    rows = [(name, series.show(p), show_day(p.date)) for name, p in named.items() if p]
    averages: dict[str, Ask] = {"Average": "mean", "Median": "median"}
    rows += [(name, shown, "") for name, ask in averages.items() if (shown := middle(series, ask))]
    lead = sentence("your latest", series.noun, series.label, "was", series.dated(latest))
    details = (count(series).lead, table(("", "Result", "Date"), rows), *series.caveats)
    return Reply(lead, details, series.ids([*series.results, *filter(None, named.values())]))


def yearly(series: Series) -> Reply:
    period = series.period or Period(None, None)
    years = range(series.results[-1].date.year, series.first.date.year - 1, -1)

    def row(year: int) -> tuple[str, ...] | None:
        days = whole_year(year)
        first, last = (
            max(days.first, period.start or days.first),
            min(days.last, period.end or days.last),
        )
        part = series.within(Period(first, last))
        found = part.statistics
        ends = (part.show(point) if point else "" for point in (found.lowest, found.highest))
        total = "" if found.total is None else with_unit(show_number(found.total), part.unit)
        return (
            (str(year), str(found.count), total, middle(part, "mean") or "", *ends)
            if found.count
            else None
        )

    rows = [found for found in each(row, years[:MOST_ROWS]) if found]
    lead = sentence(f"here is your {series.name} year by year", series.label)
    cut = f"Only the last {MOST_ROWS} years are shown." if len(years) > MOST_ROWS else ""
    shown = table(("Year", "Results", "Total", "Average", "Lowest", "Highest"), rows)
    return Reply(lead, (shown, cut), series.ids(series.results))


def beyond(series: Series, bound: Bound, question: Question) -> Reply:
    """ "Has it ever been above 7?", and "When was it last out of range?"."""
    if len(bound.values) > 1 + bool(series.partner):
        return Reply("I can compare a result with one number at a time.")
    verdicts = [(point, _meets(series, point, bound)) for point in series.results]
    met = [point for point, verdict in verdicts if verdict]
    judged = [point for point, verdict in verdicts if verdict is not None]
    words = _bound_words(series, bound)
    if not judged:
        why = "the record gives no range for them" if bound.flag else "none can be compared with it"
        lead = f"I can't say which of your {series.name} results were {words}: {why}."
        return with_table(Reply(lead), series)
    scope = " ".join(filter(None, (f"{series.name} result{'s' * (len(judged) > 1)}", series.label)))
    scope = f"your {len(judged)} {'' if series.complete else 'newest '}{scope}"
    lead, point = _beyond_lead(series, met, scope, words, question)
    only_the_latest = series.count == 1 or (
        question.asks == ("latest",) and not question.wants_date
    )
    if only_the_latest and verdicts[-1][1] is not None:
        point = series.results[-1]
        verdict = f", which is {'' if verdicts[-1][1] else 'not '}{words}"
        which = "your only" if series.count == 1 else "your latest"
        lead = sentence(which, series.noun, series.label, "was", series.dated(point), verdict)
        return Reply(lead, (), series.ids([point]))
    unjudged = len(verdicts) - len(judged)
    details = (
        series.table(met) if len(met) > 1 else "",
        f"I left out {counted(unjudged, 'result')} that can't be judged so." if unjudged else "",
        "" if series.complete else "Older results were not checked. Name a period to check them.",
    )
    moment = Moment(point.date, f"that {series.name} result") if point else None
    return Reply(lead, details, series.ids(judged), moment)


def _beyond_lead(
    series: Series, met: list[Point], scope: str, words: str, question: Question
) -> tuple[str, Point | None]:
    if not met:
        return sentence("none of", scope, "was", words), None
    first = "first" in question.asks and series.complete
    point = met[0] if first else met[-1]
    share = sentence(f"**{len(met)}** of {scope}", "was" if len(met) == 1 else "were", words)
    which = "that" if len(met) == 1 else "the first" if first else "the most recent"
    if question.wants_date or first:
        what = f"your {series.noun} was {'first' if first else 'last'} {words}"
        return (
            f"{sentence(what, on(point.date, bold=True), ', at', series.show(point))} {share}",
            point,
        )
    return f"{share} {sentence(which, 'was', series.dated(point))}", point


def _bound_words(series: Series, bound: Bound) -> str:
    if bound.flag:
        return _FLAG_WORDS[bound.flag]
    limit = with_unit("/".join(map(show_number, bound.values)), series.unit)
    if series.partner:
        limit += " systolic" if len(bound.values) == 1 else ""
        limit += (
            " in either figure" if len(bound.values) > 1 and bound.comparator in (">", ">=") else ""
        )
    return f"{_BOUND_WORDS[bound.comparator or '>']} {limit}"


def _meets(series: Series, point: Point, bound: Bound) -> bool | None:
    """None where the result doesn't settle it."""
    parts = [part for part in (point, series.paired(point)) if part]
    if bound.flag:
        flags = {part.flag for part in parts} - {None}
        wanted = {"high", "low", "abnormal"} if bound.flag == "abnormal" else {bound.flag}
        return (
            (flags == wanted if bound.flag == "normal" else bool(flags & wanted)) if flags else None
        )
    if len(parts) < len(bound.values) or point.unit != series.unit:
        return None
    sign = bound.comparator or ">"
    verdicts = [_passes(p, sign, limit) for p, limit in zip(parts, bound.values, strict=False)]
    return None if None in verdicts else (any if sign.startswith(">") else all)(verdicts)


def _passes(point: Point, sign: str, limit: float) -> bool | None:
    if isinstance(point.value, str):
        return None
    if not point.comparator:
        return bool(_TESTS[sign](point.value, limit))
    # "<3" stands for everything from far below 3 to just below it, so both ends must agree.
    away = -1 if point.comparator.startswith("<") else 1
    nearest = point.value + (0 if point.comparator.endswith("=") else away * 1e-9)
    ends = {_TESTS[sign](end, limit) for end in (nearest, away * float("inf"))}
    return bool(ends.pop()) if len(ends) == 1 else None
