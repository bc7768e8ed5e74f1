"""Applies the person's corrections to a reading."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from historian_contracts.errors import HistorianError
from historian_contracts.events import Biomarker, Draft, LabResult
from historian_contracts.extraction import DateOrder, ExtractedBiomarker, ExtractionResult
from historian_contracts.uploads import Corrections, ReviewedBiomarker
from historian_record.edits import edited
from historian_record.report_events import date_doubt, events_of, plain

_EITHER_WAY = re.compile(r'"\D*(\d\d?)\D+(\d\d?)\D[^"]*", (?:may be|can\'t be settled)')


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
    day = given.test_date or given.date or result.test_date
    pairs: Sequence[tuple[ExtractedBiomarker | None, ExtractedBiomarker | ReviewedBiomarker]]
    if given.biomarkers:
        pairs = [(_as_read(row, result.biomarkers), row) for row in given.biomarkers]
    else:
        pairs = [(row, row) for row in result.biomarkers]
    cumulative = len({row.date or date_doubt(row) for row in result.biomarkers}) > 1
    if cumulative and day != result.test_date and not given.biomarkers:
        raise HistorianError(
            "This report has results of several dates, so one date can't correct it. Give each "
            "row in `biomarkers` its `date`, or read it again with a `dateOrder`.",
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
            raise _undated(upload_id, result)
        rows.append((on, _corrected(read, row, on)))
    if not rows and day is None:
        raise _undated(upload_id, result)
    about = {"test_date": day, "lab_name": given.lab_name or result.lab_name}
    return Reviewed(
        events_of(upload_id, result.model_copy(update=about), rows, given.title),
        [(read, row.name) for read, row in pairs if read and read.name != row.name],
        _implied_order(result, day),
    )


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


def _implied_order(result: ExtractionResult, day: dt.date | None) -> DateOrder | None:
    if day is None or result.test_date or day.day == day.month:
        return None
    doubts = " ".join([*result.warnings, *(date_doubt(row) or "" for row in result.biomarkers)])
    printed = {(int(first), int(second)) for first, second in _EITHER_WAY.findall(doubts)}
    if printed == {(day.day, day.month)}:
        return "dmy"
    return "mdy" if printed == {(day.month, day.day)} else None


def _undated(upload_id: UUID, result: ExtractionResult) -> HistorianError:
    why = "".join(f"{warning} " for warning in result.warnings if "date" in warning)
    return HistorianError(
        f"Nothing was saved, because the date is not known. {why}Confirm it with a `testDate` "
        f"(or each row's `date`), or send a `dateOrder` to POST /api/lab-uploads/{upload_id}/read.",
        "date_unknown",
    )
