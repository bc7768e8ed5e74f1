"""The rows of an import, as the gateway accepts, shows and deletes them."""

from uuid import UUID

import asyncpg
import orjson
from starlette.datastructures import UploadFile

from historian_contracts.errors import NotFoundError
from historian_contracts.imports import ImportJob, ImportOptions
from historian_contracts.uploads import ReadOptions
from historian_database.pool import Connection
from historian_gateway.imports import files

_JOBS = "SELECT id, status, file_name, progress, created_at, sent_to, report FROM files.imports"


async def accept(
    connection: Connection,
    import_id: UUID,
    upload: UploadFile,
    options: ImportOptions,
    reading: ReadOptions,
) -> None:
    await connection.execute(
        "INSERT INTO files.imports (id, file_name, sha256, options, use_ai, password)"
        " VALUES ($1, $2, $3, $4, $5, $6)",
        import_id,
        files.name_of(upload),
        await files.digest(upload),
        options.model_dump_json(),
        bool(reading.use_ai),
        reading.password,
    )
    async for position, chunk in files.chunks(upload):
        await connection.execute(
            "INSERT INTO files.chunks (import_id, position, bytes) VALUES ($1, $2, $3)",
            import_id,
            position,
            chunk,
        )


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
