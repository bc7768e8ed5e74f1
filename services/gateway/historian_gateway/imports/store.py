"""The rows of an import, as the gateway accepts, shows and deletes them."""

import asyncio
import hashlib
from uuid import UUID

import asyncpg
import orjson
from starlette.datastructures import UploadFile

from historian_contracts.errors import NotFoundError
from historian_contracts.imports import ImportJob, ImportOptions
from historian_database.pool import Connection

_CHUNK_BYTES = 1024 * 1024
_JOBS = "SELECT id, status, file_name, progress, created_at, report FROM files.imports"


async def accept(
    connection: Connection, import_id: UUID, upload: UploadFile, options: ImportOptions
) -> None:
    digest = await asyncio.to_thread(hashlib.file_digest, upload.file, "sha256")  # type: ignore[arg-type]
    await connection.execute(
        "INSERT INTO files.imports (id, file_name, sha256, options) VALUES ($1, $2, $3, $4)",
        import_id,
        "".join(filter(str.isprintable, upload.filename or ""))[:255] or "file",
        digest.digest(),
        options.model_dump_json(),
    )
    await upload.seek(0)
    position = 0
    while chunk := await upload.read(_CHUNK_BYTES):
        await connection.execute(
            "INSERT INTO files.chunks (import_id, position, bytes) VALUES ($1, $2, $3)",
            import_id,
            position,
            chunk,
        )
        position += 1


async def job(connection: Connection, import_id: UUID) -> ImportJob:
    row = await connection.fetchrow(f"{_JOBS} WHERE id = $1", import_id)
    if row is None:
        raise NotFoundError("import")
    return _job(row)


async def jobs(connection: Connection, page: int, limit: int) -> list[ImportJob]:
    rows = await connection.fetch(
        f"{_JOBS} ORDER BY created_at DESC LIMIT $1 OFFSET $2", limit, (page - 1) * limit
    )
    return [_job(row) for row in rows]


async def delete(connection: Connection, import_id: UUID) -> None:
    await connection.execute("DELETE FROM files.imports WHERE id = $1", import_id)


def _job(row: asyncpg.Record) -> ImportJob:
    return ImportJob.model_validate(dict(row) | orjson.loads(row["report"]))
