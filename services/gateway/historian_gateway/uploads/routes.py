"""The uploads' routes. lab-extraction reads the files."""

import asyncio
from typing import Annotated
from urllib.parse import quote, unquote
from uuid import UUID, uuid4

from fastapi import APIRouter, Header, Request, Response
from pydantic import ValidationError

from historian_bus import subjects
from historian_contracts.errors import HistorianError, explain
from historian_contracts.messages import Job
from historian_contracts.uploads import (
    Confirmation,
    Confirmations,
    Confirmed,
    Corrections,
    LabUpload,
    ReadOptions,
    UploadStatus,
    media_type,
)
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.admission.capacity import Capacity
from historian_gateway.imports import files
from historian_gateway.imports.admitting import admit_file, storing
from historian_gateway.imports.undoing import undo_file
from historian_gateway.paging import Limit, Page
from historian_gateway.replies import json_reply
from historian_gateway.uploads import reading, store
from historian_gateway.uploads.confirming import confirm
from historian_record.store.writing import lock_record
from historian_reports import isolation

router = APIRouter(prefix="/api/lab-uploads", tags=["uploads"])

# The file is anyone's, so no browser may run it as a page of this site.
_FILE_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "sandbox; default-src 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# Each holds a whole file in memory, a thread and a core.
_drawing = asyncio.Semaphore(2)
_TO_DRAW = Capacity(100, "pages to draw")


@router.post("", status_code=201, openapi_extra=files.form_schema(ReadOptions))
async def add_upload(request: Request, caller: SignedIn) -> LabUpload:
    """It is read in the background. Nothing reaches the record until it is confirmed."""
    await reading.spend(caller, "uploads")
    await admit_file(request, caller)
    upload_id, job = uuid4(), Job(id=uuid4(), tenant=caller.tenant)
    async with request.form(max_files=1, max_fields=16) as form:
        file = files.file_of(form, caller.backend.policy.max_upload_mb)
        options = reading.decided(ReadOptions.model_validate(files.options_of(form)), caller)
        async with storing(caller) as connection:
            await store.accept(connection, upload_id, file)
            await store.enqueue(connection, upload_id, job, options)
            accepted = await store.upload(connection, upload_id)
    await caller.backend.bus.publish(subjects.IMPORTS, job)
    return accepted


@router.get("")
async def list_uploads(
    caller: SignedIn, status: UploadStatus | None = None, page: Page = 1, limit: Limit = 50
) -> dict[str, list[LabUpload]]:
    """Newest first."""
    async with caller.transaction() as connection:
        return {"data": await store.uploads(connection, status, page, limit)}


@router.post("/confirm")
async def confirm_uploads(given: Confirmations, caller: SignedIn) -> dict[str, list[Confirmed]]:
    """Each is saved or refused by itself."""
    wanted = [*given.uploads, *(Confirmation(id=upload_id) for upload_id in given.ids)]
    if not wanted:
        raise HistorianError("Name the uploads to confirm, in `ids` or `uploads`.")
    outcomes = []
    for each in wanted:
        try:
            async with caller.transaction() as connection:
                saved = await confirm(connection, each.id, each)
            settled = saved.result.date_reasons if saved.result else ()
            warnings = tuple(warning for warning in saved.warnings if warning not in settled)
            outcome = Confirmed(
                id=each.id, confirmed=True, event_ids=saved.event_ids, warnings=warnings
            )
        except HistorianError as error:
            outcome = Confirmed(id=each.id, confirmed=False, error=error.message, code=error.code)
        except ValidationError as error:
            outcome = Confirmed(id=each.id, confirmed=False, error=explain(error), code="invalid")
        outcomes.append(outcome)
    return {"data": outcomes}


@router.get("/{upload_id}", response_model=LabUpload)
async def get_upload(upload_id: UUID, caller: SignedIn) -> Response:
    async with caller.transaction() as connection:
        return json_reply(await store.upload(connection, upload_id))


@router.get("/{upload_id}/file", response_class=Response)
async def get_original(upload_id: UUID, caller: SignedIn) -> Response:
    async with caller.backend.database.snapshot(caller.tenant) as connection:
        name = (await store.state(connection, upload_id))["file_name"]
        content = await store.content(connection, upload_id)
    saved_as = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
    kind = media_type(content) or "application/octet-stream"
    return Response(content, headers=_FILE_HEADERS | saved_as, media_type=kind)


@router.get("/{upload_id}/pages/{page}", response_class=Response)
async def get_page(
    upload_id: UUID,
    page: int,
    caller: SignedIn,
    x_pdf_password: Annotated[str, Header(description="Percent-encoded.")] = "",
) -> Response:
    """A JPEG of the page, from 1. `X-Page-Count` says how many the file has."""
    await reading.spend(caller, "pages")
    with _TO_DRAW.one():
        async with _drawing:
            async with caller.backend.database.snapshot(caller.tenant) as connection:
                await store.state(connection, upload_id)
                content = await store.content(connection, upload_id)
            password = unquote(x_pdf_password)
            picture = await asyncio.to_thread(isolation.draw, content, page, password=password)
    headers = _FILE_HEADERS | {"X-Page-Count": str(picture.pages)}
    return Response(picture.jpeg, headers=headers, media_type="image/jpeg")


@router.post("/{upload_id}/read", status_code=202)
async def read_again(upload_id: UUID, options: ReadOptions, caller: SignedIn) -> LabUpload:
    """Reads it again in the background: with its password, a date order, or the models."""
    await reading.spend(caller, "extractions")
    await reading.read_again(caller, upload_id, options)
    async with caller.transaction() as connection:
        return await store.upload(connection, upload_id)


@router.post("/{upload_id}/confirm")
async def confirm_upload(
    upload_id: UUID, caller: SignedIn, corrections: Corrections | None = None
) -> LabUpload:
    """Saves one event for each date. Sent twice, it saves once."""
    async with caller.transaction() as connection:
        return await confirm(connection, upload_id, corrections or Corrections())


@router.delete("/{upload_id}", status_code=204)
async def delete_upload(upload_id: UUID, caller: SignedIn, undo: bool = False) -> None:
    """Removes the original and its reading. Events that were saved from it stay, unless `undo`."""
    async with caller.transaction() as connection:
        await lock_record(connection)
        await store.state(connection, upload_id)
        if undo:
            await undo_file(connection, caller, upload_id)
        else:
            await store.delete(connection, upload_id)
