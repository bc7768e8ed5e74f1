"""Reads time expressions, such as "since March 2021" or "between 2016 and 2019", as periods."""

import datetime as dt
import re
from dataclasses import dataclass, replace
from typing import Literal

from historian_models.builtin.dates import ONE_DAY, Days, find_days, show_day

Relation = Literal["in", "from", "since", "until", "as_of", "start_of", "between", "back_to"]

_EDGE = r"(?:(?:the )?(?:very )?(?:(?P<start>start|beginning)|(?P<end>end|close))(?: of)? )?"
_LEAD = re.compile(
    r"(?:\b(?:(?P<since>(?:ever )?since|(?:starting|beginning)(?: from| in| with| at| on)?(?! of)"
    r"|(?:on|in) or after|as from|no earlier than)|(?P<back_to>(?:going |go |looking )?back to)"
    r"|(?P<until>up (?:un)?till?|until|till?|up to(?: and including)?|up through|through|thru"
    r"|(?:on|in) or before|no later than)"
    r"|(?P<as_of>as of|as at|by)|(?P<after>after|later than|post|following)"
    r"|(?P<before>before|prior to|earlier than|pre)|(?P<between>between)|(?P<from>from)"
    rf"|(?:back )?in|during|within|throughout|over|across|for|on|at)[ -])?{_EDGE}$",
    re.IGNORECASE,
)
_NOW = r"(?:now|today|date|(?:the )?present(?: day)?)"
_TAIL = re.compile(
    r",? ?(?:(?P<since>(?:and )?(?:onwards?|forwards?)\b|on\b(?=\W*$|,| (?:what|please|how))|\+"
    r"|(?:and|or) (?:later|after|beyond|since|newer)\b(?! \w)"
    rf"|(?:up )?(?:to|until|till?|through|thru|-|–) ?{_NOW}\b)"
    rf"|(?P<and_now>and {_NOW}\b)|(?P<until>(?:and|or) (?:earlier|before|older)\b(?! \w)))",
    re.IGNORECASE,
)
_JOIN = re.compile(
    rf" ?(?:(?P<and>and|&)|(?:up |through )?(?:to|until|till?)|through|thru|[-–—]|->|→) ?{_EDGE}",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Period:
    """Both ends are included, and None is open. `label` reads on from a verb: "in 2019"."""

    start: dt.date | None
    end: dt.date | None
    label: str = ""
    relation: Relation = "in"
    # The days as they were named: for "between 2016 and 2019", the two years themselves.
    ends: tuple["Period", ...] = ()


@dataclass(frozen=True)
class TimePhrase:
    """Where a period is written. With a `doubt`, the person must be asked which one they mean."""

    begin: int
    finish: int
    period: Period
    doubt: str | None = None


def find_periods(text: str, today: dt.date) -> list[Period]:
    """The periods that `text` names, in order. An ambiguous one, like 03/04/2024, is left out."""
    return [phrase.period for phrase in find_time_phrases(text, today) if not phrase.doubt]


def find_time_phrases(text: str, today: dt.date) -> list[TimePhrase]:
    named = find_days(text, today)
    phrases: list[TimePhrase] = []
    while named:
        begin, finish, days = named.pop(0)
        floor = max(phrases[-1].finish if phrases else 0, begin - 60)
        lead = _LEAD.search(text, floor, begin)
        assert lead, "every part of the pattern is optional"
        join = _JOIN.fullmatch(text, finish, named[0][0]) if named else None
        if join and (lead["between"] or not join["and"]):
            _, finish, later = named.pop(0)
            period, doubt = _between(days, later, lead, join), days.doubt or later.doubt
        else:
            tail = _TAIL.match(text, finish)
            if tail and tail["and_now"] and not lead["between"]:
                tail = None
            finish = tail.end() if tail else finish
            period, doubt = _related(days, lead, tail), days.doubt
        phrases.append(TimePhrase(lead.start(), finish, period, doubt))
    return phrases


def during(days: Days) -> Period:
    word = "on" if days.first == days.last else "from" if " to " in days.name else "in"
    return Period(days.first, days.last, f"{word} {days.name}")


def _since(day: dt.date, days: Days) -> Period:
    whole = day == days.first and day != days.last and " to " not in days.name
    label = f"since the start of {days.name}" if whole else f"since {show_day(day)}"
    return Period(day, None, label, "since", (during(days),))


def _until(day: dt.date, days: Days, relation: Relation = "until") -> Period:
    whole = day == days.last and day != days.first and " to " not in days.name
    label = f"up to the end of {days.name}" if whole else f"up to {show_day(day)}"
    return Period(None, day, label, relation)


def _related(days: Days, lead: re.Match[str], tail: re.Match[str] | None) -> Period:
    opens = days.last + ONE_DAY if lead["end"] else days.first
    closes = days.first - ONE_DAY if lead["start"] else days.last
    if lead["back_to"]:
        return replace(_since(opens, days), relation="back_to")
    if lead["after"] and not lead["start"]:
        return Period(days.last + ONE_DAY, None, f"after {days.name}", "since")
    if lead["before"] and not lead["end"]:
        return Period(None, days.first - ONE_DAY, f"before {days.name}", "until")
    if lead["until"] or lead["before"] or (tail and tail["until"]):
        return _until(closes, days)
    if lead["since"] or lead["after"] or tail or (lead["from"] and (lead["start"] or lead["end"])):
        return _since(opens, days)
    if lead["as_of"] or lead["end"]:
        return _until(closes, days, "as_of")
    relation: Relation = "start_of" if lead["start"] else "from" if lead["from"] else "in"
    return replace(during(days), relation=relation)


def _between(early: Days, late: Days, lead: re.Match[str], join: re.Match[str]) -> Period:
    if early.name[0].isalpha() and not re.search(r"\d", lead.string[lead.end() : join.start()]):
        early = _in_the_year_of(early, late)
    if late.first < early.first:
        early, late = late, early
    start = early.last + ONE_DAY if lead["end"] and late.first > early.last else early.first
    end = late.first - ONE_DAY if join["start"] and late.first > start else late.last
    as_written = (start, end) == (early.first, late.last)
    names = (early.name, late.name) if as_written else (show_day(start), show_day(end))
    label = f"from {names[0]} to {names[1]}"
    return Period(start, end, label, "between", (during(early), during(late)))


def _in_the_year_of(month: Days, later: Days) -> Days:
    """In "from March to June 2021", March is of 2021 too."""
    if month.first.month != month.last.month or later.first.month != later.last.month:
        return month
    year = later.first.year - (month.first.month > later.first.month)
    named = find_days(f"{year}-{month.first.month:02}", later.last)
    return named[0][2] if named else month
