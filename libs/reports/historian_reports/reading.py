"""From a report's pages to its results: the heading, the tables, then the checks."""

import datetime as dt
from collections.abc import Sequence

from historian_contracts.extraction import (
    DateChoices,
    DateDoubt,
    DateOrder,
    ExtractedBiomarker,
    ExtractionResult,
    Paper,
)
from historian_record.printed import flag_of
from historian_reports.checks import check
from historian_reports.heading import Heading, read_date, read_heading
from historian_reports.lines import lines_of
from historian_reports.page import Page, Word
from historian_reports.tables import Row, read_rows

VERIFIER = "local checks"
# A row that needs review is about as often right as not.
_WORTH_OF_A_DOUBT = 0.5
_TITLE_CHARACTERS = 120


def read_pages(pages: Sequence[Page], date_order: DateOrder | None = None) -> ExtractionResult:
    heading = read_heading(pages, date_order)
    rows = []
    if heading.is_lab_report:
        rows = read_rows(pages, sex=heading.client_gender, age=_age(heading))
    about = ExtractionResult(
        success=False,
        client_name=heading.client_name,
        client_gender=heading.client_gender,
        client_birthday=heading.client_birthday,
        lab_name=heading.lab_name,
        ordering_doctor=heading.ordering_doctor,
        test_date=heading.test_date,
        date_choices=_choices(*heading.date_choices),
        date_reasons=() if heading.test_date else heading.warnings,
        date_order=heading.date_order,
        contradicts_order=heading.contradicts_order,
        warnings=heading.warnings,
    )
    if not rows:
        message = "No lab results were found in this file. Check that it is a laboratory's report."
        found = {
            "document": _paper(pages, heading.title),
            "error": message,
            "code": "not_a_lab_report",
        }
        return about.model_copy(update=found)
    checked = check([_dated(row, heading) for row in rows])
    biomarkers = [each.model_copy(update={"flag": flag_of(each)}) for each in checked]
    test_date = _test_date(heading, rows, biomarkers)
    # A heading with no date is no loss where the columns have theirs.
    is_moot = test_date and not (heading.date_choices or heading.contradicts_order)
    warnings = (w for w in heading.warnings if not (is_moot and w in about.date_reasons))
    doubts = sum(biomarker.needs_review for biomarker in biomarkers)
    confidence = 1 - (1 - _WORTH_OF_A_DOUBT) * doubts / len(biomarkers)
    return about.model_copy(
        update={
            "success": True,
            "test_date": test_date,
            "date_choices": None if all(row.date_text for row in rows) else about.date_choices,
            "date_reasons": () if test_date else about.date_reasons,
            "warnings": tuple(warnings),
            "biomarkers": tuple(biomarkers),
            "extraction_confidence": round(confidence, 2),
            "verification_passed": True,
            "verification_status": "clean",
            "verified_by": VERIFIER,
        }
    )


def _paper(pages: Sequence[Page], title: str | None) -> Paper | None:
    """With no title of its own, it takes the line in the largest letters on its first page."""
    lines = [lines_of(page.words) for page in pages]
    if not (first := next(filter(None, lines), None)):
        return None
    largest = max(first, key=lambda line: round(min(word.height for word in line)))
    text = tuple("\n".join(map(_joined, page)) for page in lines)
    return Paper(title=(title or _joined(largest))[:_TITLE_CHARACTERS], text=text)


def _joined(line: Sequence[Word]) -> str:
    return " ".join(word.text for word in line)


def _age(heading: Heading) -> float | None:
    if heading.client_birthday is None or heading.test_date is None:
        return None
    return (heading.test_date - heading.client_birthday).days / 365.25


def _dated(row: Row, heading: Heading) -> ExtractedBiomarker:
    if row.date_text is None:
        return row.biomarker
    if day := read_date(row.date_text, heading.date_order):
        return row.biomarker.model_copy(update={"date": day})
    choices = _choices(read_date(row.date_text, "dmy"), read_date(row.date_text, "mdy"))
    return row.biomarker.undated(
        DateDoubt(text=row.date_text, choices=choices),
        f'Its date, "{row.date_text}", can\'t be settled. '
        "Set dateOrder (--date-order) to dmy or mdy.",
    )


def _choices(dmy: dt.date | None = None, mdy: dt.date | None = None) -> DateChoices | None:
    return (dmy, mdy) if dmy and mdy else None


def _test_date(
    heading: Heading, rows: Sequence[Row], biomarkers: Sequence[ExtractedBiomarker]
) -> dt.date | None:
    """A cumulative report's is its latest column's: its heading may give only the day of print."""
    if not all(row.date_text for row in rows):
        return heading.test_date
    days = [biomarker.date for biomarker in biomarkers if biomarker.date]
    return max(days) if len(days) == len(biomarkers) else None
