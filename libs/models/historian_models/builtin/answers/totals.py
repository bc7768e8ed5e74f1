"""Answers that add a marker up over days."""

from historian_models.builtin.answers.aggregates import middle, span_of
from historian_models.builtin.answers.picks import pick, with_table
from historian_models.builtin.answers.prose import Reply, counted, sentence
from historian_models.builtin.answers.series import Series, with_unit
from historian_models.builtin.question import Question, UnclearError
from historian_record.lookups.totals import adds_up
from historian_record.printed import show_number


def as_totals(series: Series, question: Question) -> Question:
    """ "My steps in May" means all of May's, and so does "May against June"."""
    if not adds_up(series.whole.standard_code):
        if "total" in question.asks:
            raise UnclearError(f"Results for {series.name} don't add up. Ask for their average.")
        return question
    periods, asks = question.periods, set(question.asks)
    spans = any(p.start != p.end and p.relation not in ("as_of", "start_of") for p in periods)
    sided = len(periods) > 1 and asks <= {"change", "trend"}
    narrowed = question.step or question.bound or question.how_many or question.wants_date
    if spans and (sided or not asks) and not narrowed:
        return question.but(asks=("total",))
    return question


def total(series: Series, question: Question) -> Reply:
    period = series.period
    if period and period.start == period.end and series.count == 1:
        return pick(series, "latest", question.but(asks=()))
    amount, days = series.statistics.total, series.statistics.days
    if amount is None or days is None:
        why = (
            "a day has several results, and one may include another"
            if series.statistics.exact_count
            else "no result is an exact number"
        )
        lead = sentence(f"I can't add up your {series.name}", series.label)
        return with_table(Reply(f"{lead[:-1]}: {why}."), series)
    lead = sentence(
        f"your {series.name}",
        series.label,
        f"came to **{with_unit(show_number(amount), series.unit)}** in total",
        f", over {counted(days, 'day')} with data",
    )
    mean = f"That is {middle(series, 'mean')} a day on average." if days > 1 else ""
    dates = sentence("the results", series.label, "are dated", span_of(series).removeprefix("on "))
    details = (dates, _missing(series, days), *series.caveats)
    return Reply(f"{lead} {mean}".strip(), details, series.ids(series.results))


def _missing(series: Series, days: int) -> str:
    period, today = series.period, series.lookups.today
    first = (period and period.start) or series.first.date
    last = min((period and period.end) or series.results[-1].date, today)
    missing = (last - first).days + 1 - days
    if missing <= 0:
        return ""
    which = sentence(f"there is no exact figure for {counted(missing, 'day')}", series.label)
    return f"{which} The true total may be higher."
