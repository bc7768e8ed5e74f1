"""Sentences and tables in Markdown, in which the record's text stays text."""

import datetime as dt
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from uuid import UUID

from dateutil.relativedelta import relativedelta

from historian_contracts.events import DatePrecision
from historian_models.builtin.dates import ONE_DAY, show_day

MOST_ROWS = 30
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


@dataclass(frozen=True)
class Moment:
    """The date that an answer gives, and words for it that can follow "before" or "after"."""

    day: dt.date
    words: str
    precision: DatePrecision = "day"

    @property
    def last_day(self) -> dt.date:
        if self.precision == "day":
            return self.day
        return self.day + relativedelta(months=12 if self.precision == "year" else 1) - ONE_DAY


@dataclass(frozen=True)
class Reply:
    """`lead` is the answer itself. `details` are the paragraphs after it."""

    lead: str
    details: tuple[str, ...] = ()
    event_ids: tuple[UUID, ...] = ()
    moment: Moment | None = None

    @property
    def text(self) -> str:
        return "\n\n".join(part for part in (self.lead, *dict.fromkeys(self.details)) if part)

    def adding(self, *details: str, ids: Iterable[UUID] = ()) -> "Reply":
        event_ids = tuple(dict.fromkeys((*self.event_ids, *ids)))
        return replace(self, details=(*self.details, *details), event_ids=event_ids)


def joined(replies: Sequence[Reply]) -> Reply:
    """Several answers as one. Past three, each gets a line of its own."""
    leads = list(dict.fromkeys(reply.lead for reply in replies))
    lead = " ".join(leads) if len(leads) <= 3 else bullets(leads)
    whole = Reply(lead, moment=replies[0].moment if len(leads) == 1 else None)
    for reply in replies:
        whole = whole.adding(*reply.details, ids=reply.event_ids)
    return whole


def text(written: str, longest: int = 300) -> str:
    """On one line, with nothing left that Markdown, a table or a terminal would act on."""
    line = " ".join("".join(c if c.isprintable() else " " for c in written).split())
    if len(line) > longest:
        # A cut inside a number would leave another number.
        line = line[:longest].rstrip("0123456789.,") + "…"
    return re.sub(r"[\\`*_\[\]<>|~$#]|&(?=\w+;)|:(?=//)|(?<=www)\.", r"\\\g<0>", line)


def quoted(written: str) -> str:
    return f"“{text(written, 80)}”"


def in_a_sentence(name: str) -> str:
    """ "Total cholesterol" loses its capital, and "HbA1c" and "C-reactive protein" keep theirs."""
    return text(name[0].lower() + name[1:] if re.match(r"[A-Z][a-z]{2,}\b(?!['’])", name) else name)


def as_a_heading(name: str) -> str:
    """ "Glucose" gains a capital, and "eGFR" and "pH" stay as they are."""
    return name if name[1:2].isupper() else name[:1].upper() + name[1:]


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *most, last = dict.fromkeys(items)
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number}{suffix or 'th'}"


def sentence(*parts: str | None) -> str:
    whole = " ".join(part for part in parts if part).replace(" ,", ",")
    return whole[0].upper() + whole[1:] + "."


def on(day: dt.date, precision: DatePrecision = "day", *, bold: bool = False) -> str:
    mark = "**" if bold else ""
    return f"{'on' if precision == 'day' else 'in'} {mark}{show_day(day, precision)}{mark}"


def length(first: dt.date, last: dt.date, precision: DatePrecision = "day") -> str:
    span = relativedelta(last, first)
    if precision == "year":
        return f"about {counted(last.year - first.year, 'year')}"
    parts = [counted(n, unit) for n, unit in ((span.years, "year"), (span.months, "month")) if n]
    about = "about " if precision == "month" else ""
    return about + (" and ".join(parts) or counted(span.days, "day"))


def table(
    header: Sequence[str],
    rows: Sequence[Sequence[str]],
    total: int | None = None,
    most: int = MOST_ROWS,
) -> str:
    """The cells are already escaped. An empty column is left out, and a cut is disclosed."""
    if not rows:
        return ""
    shown, total = rows[:most], max(total or 0, len(rows))
    columns = [at for at in range(len(header)) if any(row[at] for row in shown)]
    lines = [
        "| " + " | ".join(row[at] for at in columns) + " |"
        for row in (header, ["---"] * len(header), *shown)
    ]
    cut = f"\n\nThe table shows {len(shown)} of {total}." if len(shown) < total else ""
    return "\n".join(lines) + cut
