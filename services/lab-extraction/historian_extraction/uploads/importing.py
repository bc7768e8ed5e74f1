"""A report sent as an import: its sure rows are saved, and the others wait for review."""

from typing import Any
from uuid import UUID

from pydantic import ValidationError

from historian_contracts.errors import HistorianError, explain
from historian_contracts.extraction import ExtractionResult
from historian_contracts.imports import ImportStatus
from historian_database.pool import Connection
from historian_extraction.uploads import store
from historian_record.report_events import dated, day_of, events_of
from historian_record.store import uploads

Outcome = tuple[ImportStatus, dict[str, Any]]


async def import_report(
    connection: Connection, import_id: UUID, result: ExtractionResult
) -> Outcome:
    if not result.biomarkers and not result.document:
        return "failed", {"error": result.error, "code": result.code}
    await store.adopt(connection, import_id)
    read_as = await store.end(connection, import_id, result)
    status, report = await _save_sure_rows(connection, import_id, result, read_as)
    await uploads.sort_queue(connection, import_id)
    report["warnings"] = [*result.warnings, *report.get("warnings", ())]
    to_review = await store.first_of_its_kind(connection, import_id) if report.get("held") else None
    return status, report | {"format": uploads.FORMAT, "uploadId": str(to_review or import_id)}


async def _save_sure_rows(
    connection: Connection, import_id: UUID, result: ExtractionResult, read_as: bytes | None
) -> Outcome:
    rows = result.biomarkers
    if twin := await uploads.saved_otherwise(connection, import_id, read_as):
        warning = (
            "This report is already in the record, with corrections or another date, so nothing "
            f"was added. To read it afresh, undo import {twin} first."
        )
        return "complete", {"duplicates": 1, "warnings": [warning]}
    if not (dated(rows, result) if rows else result.test_date):
        why = "".join(f"{each} " for each in result.date_reasons)
        error = (
            f"Nothing was saved, because the date is not settled. {why}"
            f"{'Or confirm' if result.date_choices else 'Confirm'} the upload with its date."
        )
        return "failed", {"error": error, "code": "date_unknown", "held": len(rows)}
    held = [row for row in rows if row.needs_review or not day_of(row, result)]
    try:
        events = events_of(import_id, result, dated((r for r in rows if r not in held), result))
    except ValidationError as fault:
        raise HistorianError(f"The report can't be saved as read: {explain(fault)}.") from None
    report: dict[str, Any] = {"held": len(held)}
    if events:
        saved = await uploads.save(connection, import_id, events)
        report |= {"added": saved.added, "updated": saved.updated, "duplicates": saved.duplicates}
        await store.hold_only(connection, import_id, held, result)
    if not held or await uploads.has_confirmed_twin(connection, import_id):
        return "complete", report | {"held": 0}
    report["skipped"] = [
        {
            "where": f"{row.name} (page {row.page})",
            "reason": f"Held for review. {' '.join(row.review_reasons) or 'It has no date.'}",
        }
        for row in held
    ]
    report["warnings"] = [
        f"Held for review, and not in the record: {len(held)} of {len(rows)} results. "
        "Check them against the original, then confirm the upload."
    ]
    return "partial", report
