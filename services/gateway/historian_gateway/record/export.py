"""The whole record as a file, private events included."""

import datetime as dt
from collections.abc import AsyncIterator
from tempfile import SpooledTemporaryFile
from typing import IO, Annotated, Literal

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from historian_contracts.errors import HistorianError
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.record import spreadsheet
from historian_record.store.reading import PostgresReader

router = APIRouter(tags=["record"])

_BLOCK = 256 * 1024


@router.get("/api/export")
async def export(
    caller: SignedIn,
    kind: Annotated[Literal["json", "csv", "fhir"], Query(alias="format")] = "json",
) -> StreamingResponse:
    if kind == "fhir":
        raise HistorianError("FHIR export is not built yet. Use json or csv.", "unsupported")
    # Written whole first, so a slow download holds no connection and a failure is no short file.
    file = SpooledTemporaryFile(max_size=16 * _BLOCK)  # noqa: SIM115
    async with caller.reading() as reader:
        async for text in _json(reader) if kind == "json" else _csv(reader):
            file.write(text.encode())
    headers = {
        "Content-Disposition": f'attachment; filename="health-record.{kind}"',
        "Content-Length": str(file.tell()),
        "Cache-Control": "no-store",
    }
    media_type = "application/json" if kind == "json" else "text/csv"
    return StreamingResponse(_blocks(file), headers=headers, media_type=media_type)


async def _json(reader: PostgresReader) -> AsyncIterator[str]:
    now = dt.datetime.now(dt.UTC).isoformat(timespec="seconds")
    count = sum(kind.count for kind in await reader.type_counts())
    profile = (await reader.profile()).model_dump_json()
    yield f'{{"exportedAt":"{now}","version":"1.0","count":{count},"profile":{profile},"events":['
    separator = "\n"
    async for event in reader.every_event():
        yield separator + event.model_dump_json()
        separator = ",\n"
    yield "\n]}\n"


async def _csv(reader: PostgresReader) -> AsyncIterator[str]:
    yield spreadsheet.header()
    async for event in reader.every_event():
        yield spreadsheet.rows(event)


async def _blocks(file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        file.seek(0)
        while block := file.read(_BLOCK):
            yield block
