"""The events that a report's reading becomes."""

import datetime as dt
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from uuid import UUID

from historian_contracts.events import Biomarker, Document, Draft, LabResult
from historian_contracts.extraction import ExtractedBiomarker, ExtractionResult
from historian_record.sameness import item_keys

DatedRow = tuple[dt.date, Biomarker]


def date_doubt(row: ExtractedBiomarker) -> str | None:
    """Set if the row has a date of its own that can't be read. The report's is then not its."""
    return row.date_doubt.text if row.date_doubt and not row.date else None


def day_of(row: ExtractedBiomarker, result: ExtractionResult) -> dt.date | None:
    return None if date_doubt(row) else row.date or result.test_date


def dated(rows: Iterable[ExtractedBiomarker], result: ExtractionResult) -> list[DatedRow]:
    return [(day, row) for row in rows if (day := day_of(row, result))]


def is_dated(result: ExtractionResult) -> bool:
    if result.test_date is None and (result.document or not result.biomarkers):
        return False
    return all(day_of(row, result) for row in result.biomarkers)


def plain(row: Biomarker) -> Biomarker:
    return Biomarker(**{name: getattr(row, name) for name in Biomarker.model_fields})


def events_of(
    upload_id: UUID, result: ExtractionResult, rows: Sequence[DatedRow], title: str | None = None
) -> list[Draft]:
    """One lab result for each date of `rows`, and the document if it is dated."""
    papers: list[Draft] = []
    # Figures that a model found in a letter are saved beside the letter, never in its place.
    if result.document and result.test_date and (result.biomarkers or not rows):
        paper = Document(
            date=result.test_date,
            title=title or result.document.title.replace("\x00", ""),
            text=tuple(page.replace("\x00", "") for page in result.document.text),
            upload_id=upload_id,
        )
        papers.append(paper)
    days = defaultdict(list)
    for day, row in rows:
        days[day].append(plain(row).model_copy(update={"upload_id": upload_id}))
    return papers + [
        LabResult(
            date=day,
            title=title or "",
            lab_name=result.lab_name,
            ordering_doctor=result.ordering_doctor,
            biomarkers=tuple(days[day]),
            upload_id=upload_id,
        )
        for day in sorted(days)
    ]


def fingerprint(events: Iterable[Draft]) -> bytes:
    """Equal for the same results on the same days, however they were printed."""
    keys = sorted({repr(key) for event in events for key in item_keys(event)})
    return hashlib.sha256("\n".join(keys).encode()).digest()


def folded(text: str | None) -> str:
    return " ".join((text or "").casefold().split())
