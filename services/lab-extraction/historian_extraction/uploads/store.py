"""The rows of an upload, as it is read."""

from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from pydantic import ValidationError

from historian_contracts.extraction import ExtractedBiomarker, ExtractionResult
from historian_database.pool import Connection
from historian_extraction.uploads.reading import Request, is_locked
from historian_record.report_events import dated, day_of, events_of, fingerprint, is_dated
from historian_record.store.writing import as_json


async def begin(connection: Connection, job_id: UUID) -> Request | None:
    """None if the job is not an upload's."""
    row = await connection.fetchrow(
        """UPDATE files.uploads SET status = 'processing', progress = 0 WHERE job_id = $1
           RETURNING id, date_order, use_ai, password""",
        job_id,
    )
    return Request(*row) if row else None


async def content(connection: Connection, upload_id: UUID) -> bytes:
    rows = await connection.fetch(
        "SELECT bytes FROM files.upload_chunks WHERE upload_id = $1 ORDER BY position", upload_id
    )
    return b"".join(row[0] for row in rows)


async def set_progress(connection: Connection, job_id: UUID, progress: float) -> None:
    await connection.execute(
        "UPDATE files.uploads SET progress = $2 WHERE job_id = $1", job_id, progress
    )


async def note_vendor(connection: Connection, job_id: UUID, vendor: str) -> None:
    """The job is an upload's or an import's."""
    for table, job in (("files.uploads", "job_id"), ("files.imports", "id")):
        await connection.execute(
            f"UPDATE {table} SET sent_to = sent_to || $2::text"
            f" WHERE {job} = $1 AND $2 <> ALL(sent_to)",
            job_id,
            vendor,
        )


async def adopt(connection: Connection, import_id: UUID) -> None:
    """Makes an upload of an import's file. The file moves, so that one deletion removes it."""
    await connection.execute(
        """INSERT INTO files.uploads (id, file_name, sha256, date_order, use_ai, password, sent_to)
           SELECT id, file_name, sha256, options ->> 'dateOrder', use_ai, password, sent_to
           FROM files.imports WHERE id = $1""",
        import_id,
    )
    await connection.execute(
        """WITH moved AS (DELETE FROM files.chunks WHERE import_id = $1 RETURNING *)
           INSERT INTO files.upload_chunks (upload_id, position, bytes)
           SELECT import_id, position, bytes FROM moved""",
        import_id,
    )


async def end(connection: Connection, upload_id: UUID, result: ExtractionResult) -> bytes | None:
    """Holds every row for review. Gives the results' fingerprint, if they are dated."""
    unread = "needs_password" if is_locked(result) else "failed"
    read_as = None
    # A reading that is no valid event yet can still be corrected.
    with suppress(ValidationError):
        events = events_of(upload_id, result, dated(result.biomarkers, result))
        read_as = fingerprint(events) if events and is_dated(result) else None
    await connection.execute(
        """UPDATE files.uploads SET status = $2, progress = 1, result = $3, held = $4, read_as = $5,
             needed_password = password IS NOT NULL, password = NULL, job_id = NULL,
             duplicate_of = NULL
           WHERE id = $1""",
        upload_id,
        "review" if result.biomarkers or result.document else unread,
        result.model_dump_json(),
        _held(result.biomarkers, result),
        read_as,
    )
    return read_as


async def hold_only(
    connection: Connection,
    upload_id: UUID,
    rows: Sequence[ExtractedBiomarker],
    result: ExtractionResult,
) -> None:
    """The other rows have been saved."""
    await connection.execute(
        """UPDATE files.uploads SET held = $2, saved_as = read_as,
             status = CASE WHEN $3 THEN 'review' ELSE 'confirmed' END WHERE id = $1""",
        upload_id,
        _held(rows, result),
        bool(rows),
    )


def _held(rows: Sequence[ExtractedBiomarker], result: ExtractionResult) -> str:
    return as_json(
        [
            {"name": r.name, "unit": r.unit, "loinc": r.loinc, "date": day_of(r, result)}
            for r in rows
        ]
    )


async def first_of_its_kind(connection: Connection, upload_id: UUID) -> UUID | None:
    """The upload that awaits review in this one's place, if this one repeats it."""
    first: UUID | None = await connection.fetchval(
        "SELECT duplicate_of FROM files.uploads WHERE id = $1", upload_id
    )
    return first
