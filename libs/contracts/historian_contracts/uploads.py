"""A lab report or letter that waits for the person's review."""

import datetime as dt
import re
from typing import Literal
from uuid import UUID

from pydantic import Field

from historian_contracts.base import Day, Input, Line, Model, Name
from historian_contracts.events import Biomarker
from historian_contracts.extraction import DateDoubt, DateOrder, ExtractionResult

UploadStatus = Literal[
    "pending", "processing", "needs_password", "review", "duplicate", "confirmed", "failed"
]

_SIGNATURES = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG",
    "image/heic": rb"....ftyp(hei|hev|mif1|msf1)",
    # Mail gateways put headers before a PDF's. One quoted in JSON never starts a line.
    "application/pdf": rb"(\xef\xbb\xbf|.*[\r\n])?[ \t]*%PDF-",
}


def media_type(content: bytes) -> str | None:
    """None for anything but a PDF or a picture of a kind that is read."""
    head = content[:65_536]
    return next((kind for kind, sign in _SIGNATURES.items() if re.match(sign, head, re.S)), None)


class ReadOptions(Input):
    password: Line | None = Field(None, repr=False)
    date_order: DateOrder | None = None
    use_ai: bool | None = Field(None, description="By default, whether the provider is hosted.")


class ExtractRequest(ReadOptions):
    storage_path: str


class LabUpload(Model):
    id: UUID
    storage_path: str
    status: UploadStatus
    file_name: str
    progress: float
    lab_name: str | None = None
    test_date: dt.date | None = None
    awaiting_review: int = Field(0, description="How many of its rows.")
    duplicate_of: UUID | None = None
    event_ids: tuple[UUID, ...] = ()
    sent_to: tuple[str, ...] = Field((), description="Each vendor that the file was sent to.")
    warnings: tuple[str, ...] = ()
    error: str | None = None
    code: str | None = None
    created_at: dt.datetime
    result: ExtractionResult | None = Field(None, description="Null in a list, and until read.")


class ReviewedBiomarker(Biomarker):
    """A row of an `ExtractionResult`, perhaps corrected, or one that the person added."""

    date: Day | None = None
    date_doubt: DateDoubt | None = None
    needs_review: bool = False
    review_reasons: tuple[str, ...] = ()
    printed_name: str | None = None


class Corrections(Input):
    test_date: Day | None = None
    date: Day | None = Field(None, description="Another name for `testDate`.")
    date_order: DateOrder | None = Field(None, description="Settles dates that may be two days.")
    lab_name: Name | None = None
    title: Name | None = None
    biomarkers: tuple[ReviewedBiomarker, ...] | None = Field(
        None, description="Every row to save, in place of those that were read."
    )


class Confirmation(Corrections):
    id: UUID


class Confirmations(Input):
    ids: tuple[UUID, ...] = Field((), max_length=1_000, description="To save as they were read.")
    uploads: tuple[Confirmation, ...] = Field((), max_length=1_000)


class Confirmed(Model):
    """What became of one upload among many."""

    id: UUID
    confirmed: bool
    event_ids: tuple[UUID, ...] = ()
    warnings: tuple[str, ...] = ()
    error: str | None = None
    code: str | None = None
