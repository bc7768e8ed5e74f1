"""The rows of an upload, as the gateway accepts, shows and deletes them."""

from uuid import UUID

import asyncpg
from starlette.datastructures import UploadFile

from historian_contracts.errors import NotFoundError
from historian_contracts.messages import Job
from historian_contracts.uploads import LabUpload, ReadOptions, UploadStatus
from historian_database import outbox
from historian_database.pool import Connection
from historian_gateway.imports import files
from historian_gateway.sharing.store import hold_editor
from historian_gateway.uploads.old_readings import stored_reading
from historian_record.store.uploads import sort_queue

_UPLOADS = """SELECT id, account_id, status, file_name, progress, duplicate_of, created_at, result,
    sent_to,
    (SELECT count(*) FROM files.awaiting_review WHERE upload_id = u.id) AS awaiting_review,
    ARRAY(SELECT event_id FROM record.links WHERE import_id = u.id ORDER BY date) AS event_ids
  FROM files.uploads u"""


async def accept(connection: Connection, upload_id: UUID, file: UploadFile) -> None:
    await connection.execute(
        "INSERT INTO files.uploads (id, file_name, sha256) VALUES ($1, $2, $3)",
        upload_id,
        files.name_of(file),
        await files.digest(file),
    )
    async for position, chunk in files.chunks(file):
        await connection.execute(
            "INSERT INTO files.upload_chunks (upload_id, position, bytes) VALUES ($1, $2, $3)",
            upload_id,
            position,
            chunk,
        )


async def enqueue(connection: Connection, upload_id: UUID, job: Job, options: ReadOptions) -> None:
    """An option that is left out stays as it was."""
    await _withdraw(connection, upload_id)
    await connection.execute(
        """UPDATE files.uploads SET job_id = $2, status = 'pending', progress = 0,
             password = coalesce($3, password), date_order = coalesce($4, date_order),
             use_ai = coalesce($5, use_ai)
           WHERE id = $1""",
        upload_id,
        job.id,
        options.password,
        options.date_order,
        options.use_ai,
    )
    await hold_editor(connection)
    await outbox.enqueue(connection, "import", job, lane=job.tenant.record_id)


async def state(connection: Connection, upload_id: UUID) -> asyncpg.Record:
    row = await connection.fetchrow(
        """SELECT account_id, file_name, status, date_order, use_ai, read_as, saved_as,
             needed_password AND password IS NULL AS lacks_password
           FROM files.uploads WHERE id = $1""",
        upload_id,
    )
    if row is None:
        raise NotFoundError("upload")
    return row


async def upload(connection: Connection, upload_id: UUID) -> LabUpload:
    row = await connection.fetchrow(f"{_UPLOADS} WHERE id = $1", upload_id)
    if row is None:
        raise NotFoundError("upload")
    return _upload(row)


async def uploads(
    connection: Connection, status: UploadStatus | None, page: int, limit: int
) -> list[LabUpload]:
    rows = await connection.fetch(
        f"""{_UPLOADS} WHERE status = coalesce($1, status)
            ORDER BY created_at DESC LIMIT $2 OFFSET $3""",
        status,
        limit,
        (page - 1) * limit,
    )
    return [_upload(row).model_copy(update={"result": None}) for row in rows]


async def content(connection: Connection, upload_id: UUID) -> bytes:
    rows = await connection.fetch(
        "SELECT bytes FROM files.upload_chunks WHERE upload_id = $1 ORDER BY position", upload_id
    )
    return b"".join(row[0] for row in rows)


async def delete(connection: Connection, upload_id: UUID) -> None:
    """Does nothing if there is none. Call `lock_record` first."""
    await _withdraw(connection, upload_id)
    await connection.execute("DELETE FROM files.uploads WHERE id = $1", upload_id)
    await sort_queue(connection, upload_id)


async def _withdraw(connection: Connection, upload_id: UUID) -> None:
    job_id = await connection.fetchval("SELECT job_id FROM files.uploads WHERE id = $1", upload_id)
    if job_id:
        await outbox.withdraw(connection, [job_id])


def _upload(row: asyncpg.Record) -> LabUpload:
    fields = dict(row) | {"storage_path": f"{row['account_id']}/{row['id']}", "result": None}
    if row["status"] in ("pending", "processing"):
        return LabUpload.model_validate(fields)
    result = stored_reading(row["result"]).model_copy(update={"sent_to": tuple(row["sent_to"])})
    if row["status"] == "confirmed":
        unsettled = (each for each in result.warnings if each not in result.date_reasons)
        result = result.model_copy(update={"warnings": tuple(unsettled)})
    if row["duplicate_of"]:
        warning = f"This is a duplicate: the same report is already upload {row['duplicate_of']}."
        result = result.model_copy(update={"warnings": (*result.warnings, warning)})
    shown = {"lab_name", "test_date", "warnings"}
    if row["status"] in ("failed", "needs_password"):
        shown |= {"error", "code"}
    about = {name: getattr(result, name) for name in shown}
    return LabUpload.model_validate(fields | about | {"result": result})
