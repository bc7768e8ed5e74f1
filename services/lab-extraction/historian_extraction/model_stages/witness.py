"""Holds the models' readings against the local one. Only what is found on the page is sure."""

import datetime as dt
from collections.abc import Sequence

from historian_contracts.extraction import DateDoubt, ExtractedBiomarker, ExtractionResult
from historian_extraction.model_stages.pairing import (
    Rows,
    amount,
    pair,
    same_unit,
    same_value,
    shown,
)
from historian_extraction.model_stages.readings import Reading
from historian_record.printed import flag_by_range, range_of, value_of
from historian_reports.checks import check

_NOT_FOUND = "Only a model read this. The local reader did not find it, so check it on the page."
_NO_REPORT = "The local reader found no lab results in this file. Only a model did."
_WORTH_OF_A_DOUBT = 0.5


def witnessed(local: ExtractionResult, readings: Sequence[Reading]) -> ExtractionResult:
    """The last reading is the models' final word. Who verified it is left to the caller."""
    final = readings[-1]
    rows = check(_rows(local, final))
    if not rows:
        return local
    replies = [reading.reply for reading in readings]
    day, about_day = _day("collection date", local.test_date, [r.test_date for r in replies])
    born, about_birth = _day(
        "birth date", local.client_birthday, [r.client_birthday for r in replies]
    )
    warnings = [*local.warnings, about_day, about_birth]
    if not local.success:
        warnings.append("The local reader found no results here, so each one needs review.")
    if not final.rows:
        warnings.append(f"{final.model} found no results here. These are the local reader's.")
    heading = {
        field: getattr(local, field) or getattr(final.reply, field) or None
        for field in ("client_name", "client_gender", "lab_name", "ordering_doctor")
    }
    witnesses = [local.biomarkers, *(reading.rows for reading in readings)]
    return local.model_copy(
        update=heading
        | {
            "success": True,
            "error": None,
            "code": None,
            "test_date": day,
            "date_reasons": tuple(filter(None, (*local.date_reasons, about_day))),
            "client_birthday": born,
            "biomarkers": tuple(rows),
            "extraction_confidence": _confidence(rows, witnesses),
            "warnings": tuple(filter(None, warnings)),
        }
    )


def _rows(local: ExtractionResult, reading: Reading) -> list[ExtractedBiomarker]:
    """Every local row in its order, then those that only the model has."""
    day = reading.reply.test_date
    cumulative = any(row.date for row in local.biomarkers)
    # In the local reader's terms: only in a cumulative report has the main day's row a date.
    own = day if cumulative else None
    read = [
        row.model_copy(update={"date": own}) if row.date in (None, day) else row
        for row in reading.rows
    ]
    pairs = pair(read, local.biomarkers)
    rows = list(local.biomarkers)
    for n, row in enumerate(read):
        if n in pairs:
            rows[pairs[n]] = _joined(row, rows[pairs[n]])
        else:
            rows.append(_alone(row, local))
    return rows


def _alone(row: ExtractedBiomarker, local: ExtractionResult) -> ExtractedBiomarker:
    row = row.doubted(_NO_REPORT if local.code == "not_a_lab_report" else _NOT_FOUND)
    day = row.date
    unsettled = local.test_date is None and local.date_order is None
    if day and unsettled and day.month != day.day <= 12:
        reason = f"Its date is {day} to a model, but day and month may be the other way round."
        return row.undated(DateDoubt(text=str(day)), reason)
    return row


def _joined(read: ExtractedBiomarker, seen: ExtractedBiomarker) -> ExtractedBiomarker:
    """The local row, with its doubts. What the model read otherwise goes in, as one more doubt."""
    row = seen
    if not same_value(read, seen) or (read.unit and not same_unit(read, seen)):
        row = _taking(row, read, "value", "comparator", *(["unit"] if read.unit else []))
        row = row.doubted(f"A model read {amount(read)}, and the local reader {amount(seen)}.")
    if _limits(read) not in ((None, None), _limits(seen)):
        row = _taking(row, read, "reference_min", "reference_max", "reference_text")
        row = row.doubted(
            f"A model read its range as {_span(read)}, and the local reader as {_span(seen)}."
        )
    # A model may work out a flag that is not printed, which is no disagreement.
    implied = seen.flag or flag_by_range(row, value_of(row), range_of(row)) or "normal"
    if read.flag not in (None, implied) and (read.flag != "abnormal" or implied == "normal"):
        row = row.doubted(f"A model read it as marked {read.flag}, and the local reader did not.")
    if read.date not in (None, seen.date):
        row = row.undated(
            DateDoubt(text=f"{read.date} or {seen.date}" if seen.date else str(read.date)),
            f"Its date is {read.date} to a model, and {seen.date or 'none'} to the local reader.",
        )
    return row


def _taking(row: ExtractedBiomarker, other: ExtractedBiomarker, *fields: str) -> ExtractedBiomarker:
    return row.model_copy(update={field: getattr(other, field) for field in fields})


def _limits(row: ExtractedBiomarker) -> tuple[float | None, float | None]:
    return row.reference_min, row.reference_max


def _span(row: ExtractedBiomarker) -> str:
    low, high = _limits(row)
    if low is None:
        return "none" if high is None else f"up to {shown(high)}"
    return f"from {shown(low)}" if high is None else f"{shown(low)} to {shown(high)}"


def _day(
    what: str, seen: dt.date | None, read: Sequence[dt.date | None]
) -> tuple[dt.date | None, str | None]:
    """A model can put a date in doubt, and can never settle one: it guesses without saying so."""
    others = " or ".join(sorted({str(day) for day in read if day and day != seen}))
    if not others:
        return seen, None
    locally = f"read {seen}" if seen else "could not confirm it"
    return None, (
        f"A model read the {what} as {others}, and the local reader {locally}. "
        "Take the date from the original."
    )


def _confidence(rows: Rows, witnesses: Sequence[Rows]) -> float:
    """A row is worth 0 if one reader alone gives its value, and 1 if all do and it is sure."""
    votes = [0] * len(rows)
    for theirs in witnesses:
        for n, m in pair(rows, theirs).items():
            row, other = rows[n], theirs[m]
            votes[n] += same_value(row, other) and (not other.unit or same_unit(row, other))
    worth = (
        max(0, count - 1) / (len(witnesses) - 1) * (_WORTH_OF_A_DOUBT if row.needs_review else 1)
        for row, count in zip(rows, votes, strict=True)
    )
    return round(sum(worth) / len(rows), 2)
