"""Applies the person's corrections to a reading."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from historian_contracts.errors import HistorianError
from historian_contracts.events import Biomarker, Draft, LabResult
from historian_contracts.extraction import (
    DateChoices,
    DateOrder,
    ExtractedBiomarker,
    ExtractionResult,
)
from historian_contracts.uploads import Corrections, ReviewedBiomarker
from historian_record.edits import edited
from historian_record.report_events import date_doubt, events_of, plain

_ORDERS: tuple[DateOrder, DateOrder] = ("dmy", "mdy")


@dataclass(frozen=True)
class Reviewed:
    events: Sequence[Draft]
    # Each row that was renamed, as it was read, with the name that it was given.
    renamed: Sequence[tuple[ExtractedBiomarker, str]]
    # The order that the person's date implies, where the report's could be read both ways.
    date_order: DateOrder | None


def review(upload_id: UUID, result: ExtractionResult, given: Corrections) -> Reviewed:
    if given.date and given.test_date and given.date != given.test_date:
        raise HistorianError("`date` and `testDate` differ. Send one of them.")
    if given.biomarkers == () and not result.document:
        raise HistorianError("`biomarkers` leaves no row to save. Delete the upload instead.")
    as_read, result = result, _settled(result, given.date_order)
    day = given.test_date or given.date or result.test_date
    pairs: Sequence[tuple[ExtractedBiomarker | None, ExtractedBiomarker | ReviewedBiomarker]]
    if given.biomarkers is not None:
        pairs = [(_as_read(row, result.biomarkers), row) for row in given.biomarkers]
    else:
        pairs = [(row, row) for row in result.biomarkers]
    cumulative = len({row.date or date_doubt(row) for row in result.biomarkers}) > 1
    if cumulative and day != result.test_date and not (given.biomarkers or result.document):
        raise HistorianError(
            "This report has results of several dates, so one date can't correct it. Give each "
            "row in `biomarkers` its `date`, or give a `dateOrder`.",
            "date_unknown",
        )
    rows = []
    for read, row in pairs:
        own = row.date or (read.date if read else None)
        if cumulative:
            on = own or (None if read and date_doubt(read) else day)
        else:
            # A date that the person gave the report outranks one that was read beside a row.
            on = day if day != result.test_date and read and own == read.date else own or day
        if on is None:
            raise _undated(result)
        rows.append((on, _corrected(read, row, on)))
    if day is None and (not rows or (result.document and result.biomarkers)):
        raise _undated(result)
    about = {"test_date": day, "lab_name": given.lab_name or result.lab_name}
    return Reviewed(
        events_of(upload_id, result.model_copy(update=about), rows, given.title),
        [(read, row.name) for read, row in pairs if read and read.name != row.name],
        _implied_order(as_read, given),
    )


def _settled(result: ExtractionResult, order: DateOrder | None) -> ExtractionResult:
    """With no second reading, which would need the password and send the file out again."""
    if order is None:
        return result
    which = _ORDERS.index(order)
    rows = tuple(
        row.model_copy(update={"date": days[which]}) if (days := _choices(row)) else row
        for row in result.biomarkers
    )
    day = result.test_date or (result.date_choices[which] if result.date_choices else None)
    return result.model_copy(update={"test_date": day, "biomarkers": rows})


def _choices(row: ExtractedBiomarker) -> DateChoices | None:
    return row.date_doubt.choices if row.date_doubt and not row.date else None


def _as_read(row: Biomarker, read: Sequence[ExtractedBiomarker]) -> ExtractedBiomarker | None:
    """The row that this one corrects: the only one in its place, or else with its name or value."""
    for fields in (("page", "box"), ("name", "value"), ("name", "unit"), ("value", "unit")):
        same = [each for each in read if all(getattr(each, f) == getattr(row, f) for f in fields)]
        if len(same) == 1 and (row.box or same[0].name == row.name or _same_range(row, same[0])):
            return same[0]
    return None


def _same_range(one: Biomarker, other: Biomarker) -> bool:
    """Two tests may share a value by chance, and hardly their range too."""
    limits = (one.reference_min, one.reference_max)
    return limits != (None, None) and limits == (other.reference_min, other.reference_max)


def _corrected(read: ExtractedBiomarker | None, row: Biomarker, day: dt.date) -> Biomarker:
    """As an edit of the saved result would: a flag or a code does not outlive what it was about."""
    if read is None or read is row:
        return row
    after = plain(row).model_dump(mode="json")
    if row.box is None:
        after |= {"page": read.page, "box": read.box}
    if row.name != read.name and (row.loinc, row.standard_code) == (read.loinc, read.standard_code):
        after |= {"loinc": None, "standardCode": None}
    before = plain(read).model_copy(update={"name": row.name})
    event = edited(LabResult(date=day, biomarkers=(before,)), {"biomarkers": [after]})
    assert isinstance(event, LabResult)
    return event.biomarkers[0]


def _implied_order(result: ExtractionResult, given: Corrections) -> DateOrder | None:
    doubts = {days for days in (result.date_choices, *map(_choices, result.biomarkers)) if days}
    day = given.test_date or given.date
    if day is None:
        return given.date_order if doubts else None
    if result.test_date or len(doubts) != 1:
        return None
    return dict(zip(doubts.pop(), _ORDERS, strict=True)).get(day)


def _undated(result: ExtractionResult) -> HistorianError:
    why = "".join(f"{reason} " for reason in result.date_reasons)
    return HistorianError(
        f"Nothing was saved, because the date is not known. {why}Confirm it with a `testDate` "
        "(or each row's `date`), or with a `dateOrder` if day and month are in doubt.",
        "date_unknown",
    )
