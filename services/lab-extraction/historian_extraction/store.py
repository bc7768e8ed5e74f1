"""The rows of an import."""

import asyncio
from dataclasses import dataclass, field
from typing import IO, Any
from uuid import UUID

import orjson

from historian_contracts.imports import ImportOptions, ImportStatus
from historian_database.pool import Connection


@dataclass(frozen=True)
class Upload:
    options: ImportOptions
    time_zone: str | None
    use_ai: bool
    password: str | None = field(repr=False)


async def begin(connection: Connection, import_id: UUID, time_zone: str | None) -> Upload | None:
    """A file seen before is read in the zone that it was read in then, so it adds nothing."""
    row = await connection.fetchrow(
        """UPDATE files.imports i SET status = 'processing', progress = 0, time_zone = (
             SELECT time_zone FROM (
               SELECT time_zone, created_at FROM files.imports
               WHERE sha256 = i.sha256 AND status IN ('complete', 'partial')
               UNION ALL SELECT $2, 'infinity') zones
             ORDER BY created_at LIMIT 1)
           WHERE id = $1 RETURNING options, time_zone, use_ai, password""",
        import_id,
        time_zone,
    )
    return Upload(ImportOptions.model_validate_json(row[0]), *row[1:]) if row else None


async def copy_chunks(connection: Connection, import_id: UUID, start: int, file: IO[bytes]) -> int:
    """Writes a few of the file's chunks, from `start` on. Returns how many: 0 at its end."""
    rows = await connection.fetch(
        "SELECT bytes FROM files.chunks WHERE import_id = $1 AND position >= $2"
        " ORDER BY position LIMIT 4",
        import_id,
        start,
    )
    await asyncio.to_thread(file.writelines, [row[0] for row in rows])
    return len(rows)


async def set_progress(connection: Connection, import_id: UUID, progress: float) -> bool:
    """False if the import has been undone meanwhile."""
    shown = await connection.fetchval(
        "UPDATE files.imports SET progress = $2 WHERE id = $1 AND status = 'processing'"
        " RETURNING true",
        import_id,
        progress,
    )
    return bool(shown)


async def end(
    connection: Connection, import_id: UUID, status: ImportStatus, report: dict[str, Any]
) -> None:
    await connection.execute(
        "UPDATE files.imports SET status = $2, progress = 1, report = $3, password = NULL"
        " WHERE id = $1",
        import_id,
        status,
        orjson.dumps(report).decode(),
    )
