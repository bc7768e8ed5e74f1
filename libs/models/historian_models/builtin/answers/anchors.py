"""Turns "before I started it" into days, once the answer about the event is known."""

import datetime as dt
from dataclasses import dataclass

from dateutil.relativedelta import relativedelta

from historian_models.builtin.answers.medications import find_drug
from historian_models.builtin.answers.prose import Moment, Reply, text
from historian_models.builtin.dates import ONE_DAY
from historian_models.builtin.lookups import Lookups
from historian_models.builtin.periods import Period
from historian_models.builtin.question import Anchor, Relation

_DAYS = {"day": ONE_DAY, "week": 7 * ONE_DAY}
_STEPS = {"month": relativedelta(months=1), "year": relativedelta(years=1)}


@dataclass(frozen=True)
class Anchored:
    """`period` is None where the relation is not one run of days."""

    relation: Relation
    reply: Reply
    moment: Moment
    period: Period | None
    drug: str | None
    windowed: bool


def anchored_by(anchor: Anchor, reply: Reply, moment: Moment, lookups: Lookups) -> Anchored:
    about = anchor.question
    drug = about.names[0] if about.topic == "medications" and about.names else None
    if anchor.relation == "during":
        period = _while_taking(drug, moment, lookups) if drug else None
    else:
        period = _beside(anchor, moment)
    return Anchored(anchor.relation, reply, moment, period, drug, bool(anchor.window))


def _beside(anchor: Anchor, moment: Moment) -> Period | None:
    relation, words = anchor.relation, f"{anchor.relation} {moment.words}"
    earliest: dt.date | None = None
    latest: dt.date | None = None
    if anchor.window:
        count, unit = anchor.window
        span = _DAYS[unit] * count if unit in _DAYS else _STEPS[unit] * count
        earliest, latest = moment.day - span, moment.last_day + span
        words = f"in the {unit if count == 1 else f'{count} {unit}s'} {words}"
    if relation == "before":
        return Period(earliest, moment.day - ONE_DAY, words, "until")
    if relation in ("after", "since"):
        return Period(moment.last_day + ONE_DAY, latest, words, "since")
    if relation == "at":
        return Period(None, moment.last_day, f"by the time of {moment.words}", "as_of")
    return None


def _while_taking(drug: str, moment: Moment, lookups: Lookups) -> Period | None:
    """None if it was taken with a gap, or stopped on a day that the record doesn't give."""
    *earlier, last = find_drug(drug, lookups)
    if any(period.status != "changed" for period in earlier):
        return None
    if last.status != "ongoing" and not last.end_date:
        return None
    end = None if last.status == "ongoing" else last.end_date
    start = moment.last_day + ONE_DAY
    return Period(start, max(end, start) if end else None, f"while taking {text(drug)}")
