"""Answers that are one result: the latest, the first, the highest, the one before."""

from dataclasses import replace

from historian_contracts.biomarkers import Point
from historian_models.builtin.answers.prose import (
    MOST_ROWS,
    Moment,
    Reply,
    counted,
    listed,
    on,
    ordinal,
    sentence,
    text,
)
from historian_models.builtin.answers.series import Series, is_exact, range_of, with_unit
from historian_models.builtin.dates import show_day
from historian_models.builtin.periods import Period
from historian_models.builtin.question import Ask, Question
from historian_record.printed import read_value, show_number

_RECENT = 5
_PLACES = {"high": "above", "low": "below", "normal": "within"}


def pick(series: Series, ask: Ask, question: Question) -> Reply:
    point = _picked(series, ask, question.rank)
    if isinstance(point, Reply):
        return point
    word: str = ask
    if ask == "latest" and series.period and series.period.end:
        word = "last"
    if question.rank > 1:
        word = f"{ordinal(question.rank)} {word}"
    alone = series.count == 1 and series.period and not question.asks and not question.anchor
    what = " ".join(filter(None, ("your", None if alone else word, series.noun, series.label)))
    if question.step:
        return _stepped(series, point, what, ask, question)
    reply = _about(series, point, what, question)
    if ask in ("highest", "lowest"):
        return _with_ties(reply, series, point)
    return _with_neighbours(reply, series, point, question)


def _picked(series: Series, ask: Ask, rank: int) -> Point | Reply:
    if ask in ("latest", "first"):
        return series.results[-1] if ask == "latest" else series.first
    point = series.statistics.highest if ask == "highest" else series.statistics.lowest
    if point and rank == 1:
        return point
    ranked = [p for p in series.results if is_exact(p) and p.unit == series.unit]
    ranked.sort(key=lambda p: float(p.value), reverse=ask == "highest")
    if rank <= len(ranked) == series.count:
        return ranked[rank - 1]
    lead = f"I can't rank your {series.name} results that way."
    why = "There are too few, too many, or some are not exact numbers in one unit."
    return with_table(Reply(f"{lead} {why}"), series)


def with_table(reply: Reply, series: Series, most: int = MOST_ROWS) -> Reply:
    shown = series.results[-most:]
    return reply.adding(series.table(shown, series.count), ids=series.ids(shown))


def _stepped(series: Series, start: Point, what: str, ask: Ask, question: Question) -> Reply:
    step, everything = question.step, series.within(None)
    if start not in everything.results[max(-step, 0) :]:
        everything = series.within(Period(None, start.date) if step < 0 else None)
    side = "before" if step < 0 else "after"
    if start not in everything.results:
        return Reply(f"There are too many {series.name} results for me to count from that one.")
    at = everything.results.index(start) + step
    origin = sentence(what, "was", series.show(start), on(start.date))
    if not 0 <= at < len(everything.results):
        far = "that far back" if step < 0 else "that late"
        lead = f"Your record has no {series.name} result {far}."
        if not everything.complete:
            lead = f"There are too many {series.name} results for me to count that far."
        return Reply(lead, (origin,), series.ids([start]))
    point = everything.results[at]
    if not series.period and (ask, side) in (("latest", "before"), ("first", "after")):
        word = "most recent" if ask == "latest" else "earliest"
        what = f"your {ordinal(abs(step) + 1)} {word} {series.noun}"
        what = f"your previous {series.noun}" if step == -1 else what
    else:
        distance = "just" if abs(step) == 1 else f"{ordinal(abs(step))} in line"
        what = f"the {series.noun} {distance} {side} that one"
    return _about(series, point, what, question).adding(origin, ids=series.ids([start]))


def _about(series: Series, point: Point, what: str, question: Question) -> Reply:
    shown = series.show(point)
    if question.wants_date:
        lead = sentence(what, "was", on(point.date, bold=True), f", at **{shown}**")
    else:
        dated = series.period and series.period.start == series.period.end == point.date
        lead = sentence(what, f"was **{shown}**", None if dated else on(point.date))
    asked = "status" in question.asks
    status = _status(series, point, asked=asked)
    notes = ["" if asked else status]
    if point.printed and not series.partner:
        notes.append(f"{shown} was converted from {_as_printed(point.printed)}.")
    if point.lab_name and len(question.subjects) == 1:
        notes.append(f"Laboratory: {text(point.lab_name)}.")
    reply = Reply(
        f"{lead} {status}" if asked else lead,
        (" ".join(filter(None, notes)),),
        series.ids([point]),
        Moment(point.date, what),
    )
    same_day = series.within(Period(point.date, point.date)).results
    if len(same_day) == 1:
        return reply
    told = all(other.time for other in same_day) and len({o.time for o in same_day}) > 1
    order = "" if told else ", and it doesn't say which came last"
    note = f"The record has {len(same_day)} results for that day{order}."
    return reply.adding(note, series.table(same_day), ids=series.ids(same_day[-MOST_ROWS:]))


def _as_printed(printed: str) -> str:
    read = read_value(printed, ".")
    if isinstance(read.value, str):
        return text(printed)
    return with_unit(f"{read.comparator or ''}{show_number(read.value)}", read.unit)


def _status(series: Series, point: Point, *, asked: bool) -> str:
    other = series.paired(point)
    parts = (
        [("the systolic figure", point), ("the diastolic", other)]
        if other
        else [("that" if asked else series.show(point), point)]
    )
    said = " ".join(filter(None, (_against_range(name, part) for name, part in parts)))
    if said or not asked:
        return said
    return "The record gives no reference range for it, so I can't say whether it is high or low."


def _against_range(name: str, point: Point) -> str:
    limits = range_of(point)
    if limits and point.flag in _PLACES and _agrees(point):
        return sentence(name, "is", _PLACES[point.flag], f"the range given with it ({limits})")
    if point.flag:
        return sentence(name, f"is flagged {point.flag}", limits and f"(range: {limits})")
    return sentence("the range given with", name, "is", limits) if limits else ""


def _agrees(point: Point) -> bool:
    """A laboratory's own flag may differ from its printed range."""
    if isinstance(point.value, str):
        return False
    low, high = point.reference_min, point.reference_max
    above, below = high is not None and point.value >= high, low is not None and point.value <= low
    inside = (low is None or point.value >= low) and (high is None or point.value <= high)
    return {"high": above, "low": below}.get(point.flag or "", inside)


def _with_ties(reply: Reply, series: Series, point: Point) -> Reply:
    alike = (point.value, point.comparator, point.unit)
    ties = [
        p
        for p in series.results
        if (p.value, p.comparator, p.unit) == alike and p.date != point.date
    ]
    if series.partner:
        reply = reply.adding("Readings are ranked by the systolic (first) figure.")
    if ties:
        days = [show_day(tie.date) for tie in ties[-3:]]
        more = [counted(len(ties) - 3, "earlier day")] if len(ties) > 3 else []
        note = f"The same figure was also recorded on {listed([*days, *more])}."
        reply = reply.adding(note, ids=(tie.event_id for tie in ties[-3:]))
    return reply.adding(*series.caveats)


def _with_neighbours(reply: Reply, series: Series, point: Point, question: Question) -> Reply:
    """A question that picks no result is shown the others that it could mean."""
    closed = series.period and series.period.start and series.period.end
    unpicked = set(question.asks) <= {"status"}
    if all(other.date == point.date for other in series.results):
        return reply
    if closed and unpicked:
        note = sentence(f"the record has {series.count} {series.name} results", series.label)
        return with_table(reply.adding(note), series)
    lone = not question.asks and len(question.subjects) == 1
    if not lone:
        return reply
    same_day = series.within(Period(point.date, point.date)).results
    if 1 < len(same_day) <= _RECENT:
        # The table of recent results has that day's rows too.
        repeated = series.table(same_day)
        reply = replace(reply, details=tuple(d for d in reply.details if d != repeated))
    return with_table(reply, series, _RECENT)
