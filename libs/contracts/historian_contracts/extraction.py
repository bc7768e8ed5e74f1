"""What is read from a lab report."""

import datetime as dt
from typing import Literal

from historian_contracts.base import Model
from historian_contracts.events import Biomarker
from historian_contracts.events import Box as Box

DateOrder = Literal["dmy", "mdy"]
# The two days that a date such as 03/04/2024 may be: day first, then month first.
DateChoices = tuple[dt.date, dt.date]


class DateDoubt(Model):
    """A row has a date of its own that is not settled, so the report's date is not the row's."""

    # As it was read. Rows with the same text are of one day.
    text: str
    choices: DateChoices | None = None


class ExtractedBiomarker(Biomarker):
    # From 1.
    page: int
    # Around the value.
    box: Box
    needs_review: bool = False
    review_reasons: tuple[str, ...] = ()
    # Set where a report holds results of several dates. Otherwise it is the report's `testDate`.
    date: dt.date | None = None
    date_doubt: DateDoubt | None = None
    # Set where `name` is the person's earlier correction of this one.
    printed_name: str | None = None

    def doubted(self, reason: str) -> "ExtractedBiomarker":
        reasons = tuple(dict.fromkeys((*self.review_reasons, reason)))
        return self.model_copy(update={"needs_review": True, "review_reasons": reasons})

    def undated(self, doubt: DateDoubt, reason: str) -> "ExtractedBiomarker":
        """An earlier doubt is kept: it is the one that has the date as printed."""
        unsettled = {"date": None, "date_doubt": self.date_doubt or doubt}
        return self.model_copy(update=unsettled).doubted(reason)


class Paper(Model):
    """A letter, an imaging report or anything else that has words and no lab results."""

    title: str
    # One entry a page.
    text: tuple[str, ...]


class ExtractionResult(Model):
    success: bool
    client_name: str | None = None
    client_gender: Literal["male", "female", "other"] | None = None
    client_birthday: dt.date | None = None
    lab_name: str | None = None
    ordering_doctor: str | None = None
    # The day of collection. Null if none is printed, or if it could be either of two days.
    test_date: dt.date | None = None
    date_choices: DateChoices | None = None
    # Those of `warnings` that say why `testDate` is null.
    date_reasons: tuple[str, ...] = ()
    biomarkers: tuple[ExtractedBiomarker, ...] = ()
    # Where the local reader found no results. `testDate` is then the paper's date.
    document: Paper | None = None
    # As it was given, or as the file settled it.
    date_order: DateOrder | None = None
    # The file has dates that can't be in the order that was given, which was therefore not used.
    contradicts_order: bool = False
    # Each vendor that the file was sent to, whether or not it answered.
    sent_to: tuple[str, ...] = ()
    extraction_confidence: float = 0.0
    verification_passed: bool = False
    verification_status: Literal["clean", "corrected", "failed"] = "failed"
    verified_by: str | None = None
    corrections: tuple[str, ...] = ()
    # What the person must settle, or should know.
    warnings: tuple[str, ...] = ()
    error: str | None = None
    # The kind of error, as in the API's errors.
    code: str | None = None
