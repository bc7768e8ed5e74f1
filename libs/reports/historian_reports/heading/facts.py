"""Puts a report's heading together."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from historian_contracts.extraction import DateOrder
from historian_reports.heading.collection import day_of_collection, day_of_paper
from historian_reports.heading.date_order import proven_orders, settle_order
from historian_reports.heading.kind import is_lab_report
from historian_reports.heading.labelled_dates import (
    LabelledDate,
    labelled_dates,
    promises_a_collection_date,
)
from historian_reports.heading.people import (
    Sex,
    lab_name,
    ordering_doctor,
    patient_name,
    patient_sex,
)
from historian_reports.heading.text import read_lines
from historian_reports.heading.title import paper_title
from historian_reports.page import Page


@dataclass(frozen=True, slots=True)
class Heading:
    client_name: str | None = None
    client_gender: Sex | None = None
    client_birthday: dt.date | None = None
    lab_name: str | None = None
    ordering_doctor: str | None = None
    test_date: dt.date | None = None
    # As given, or as the file settles it.
    date_order: DateOrder | None = None
    warnings: tuple[str, ...] = ()
    is_lab_report: bool = True
    # The two days that an unsettled date may be: as day-first, then as month-first.
    date_choices: tuple[dt.date, ...] = ()
    # The file has dates that the order given can't be right for.
    contradicts_order: bool = False
    # What a letter or an imaging report calls itself.
    title: str | None = None


def read_heading(pages: Sequence[Page], date_order: DateOrder | None = None) -> Heading:
    lines = read_lines(pages)
    dates = labelled_dates(lines)
    proven = proven_orders(lines, dates) if date_order else set()
    is_contradicted = bool(proven) and date_order not in proven
    order = None if is_contradicted else date_order or settle_order(lines, dates)
    is_lab = is_lab_report(lines)
    day, warning, choices = (
        day_of_collection(dates, order, promises_a_collection_date(lines))
        if is_lab
        else day_of_paper(dates, order)
    )
    warnings = [warning] if warning else []
    if is_contradicted:
        warnings.append(
            f"The date order was given as {date_order}, but the report has dates that can only be "
            f"{proven.pop()}. Check the date."
        )
    return Heading(
        client_name=patient_name(lines),
        client_gender=patient_sex(lines),
        client_birthday=_birthday(dates, order, day),
        lab_name=lab_name(lines),
        ordering_doctor=ordering_doctor(lines),
        test_date=day,
        date_order=order,
        warnings=tuple(warnings),
        is_lab_report=is_lab,
        date_choices=choices,
        contradicts_order=is_contradicted,
        title=paper_title(lines),
    )


def _birthday(
    dates: Sequence[LabelledDate], order: DateOrder | None, tested: dt.date | None
) -> dt.date | None:
    printed = [d.printed for d in dates if d.kind == "birth" and d.legible and not d.in_a_row]
    days = {day: date for date in printed if (day := date.day(order))}
    if len(days) != 1:
        return None
    day, date = days.popitem()
    if day <= (tested or dt.datetime.now(dt.UTC).date()):
        return day
    # 29 February 2000 has no twin in 1900.
    return day.replace(year=day.year - 100) if date.short_year and day.year > 2000 else None
