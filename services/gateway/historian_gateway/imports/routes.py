"""The imports' routes. lab-extraction reads the files."""

from uuid import UUID, uuid4

from fastapi import APIRouter, Request
from starlette.datastructures import FormData, UploadFile

from historian_bus import subjects
from historian_contracts.errors import HistorianError
from historian_contracts.imports import ImportJob, ImportOptions
from historian_contracts.messages import Job
from historian_database import outbox
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.guard import upload_too_large
from historian_gateway.imports import store
from historian_gateway.paging import Limit, Page
from historian_record.store.importing import undo

router = APIRouter(prefix="/api/imports", tags=["imports"])

_FORM = {
    "type": "object",
    "required": ["file"],
    "properties": {"file": {"type": "string", "format": "binary"}}
    | ImportOptions.model_json_schema()["properties"],
}
_BODY = {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": _FORM}}}}


@router.post("", status_code=202, openapi_extra=_BODY)
async def start_import(request: Request, caller: SignedIn) -> ImportJob:
    """The format is detected from the content."""
    job = Job(id=uuid4(), tenant=caller.tenant)
    # Read here and not as a parameter, so that no one uploads before they are signed in.
    async with request.form(max_files=1, max_fields=16) as form:
        upload = _upload(form, caller.backend.policy.max_upload_mb)
        options = ImportOptions.model_validate({k: v for k, v in form.items() if k != "file" and v})
        async with caller.transaction() as connection:
            await store.accept(connection, job.id, upload, options)
            await outbox.enqueue(connection, "import", job, lane=caller.tenant.record_id)
            accepted = await store.job(connection, job.id)
    await caller.backend.bus.publish(subjects.IMPORTS, job)
    return accepted


@router.get("")
async def list_imports(
    caller: SignedIn, page: Page = 1, limit: Limit = 50
) -> dict[str, list[ImportJob]]:
    async with caller.transaction() as connection:
        return {"data": await store.jobs(connection, page, limit)}


@router.get("/{import_id}")
async def get_import(import_id: UUID, caller: SignedIn) -> ImportJob:
    async with caller.transaction() as connection:
        return await store.job(connection, import_id)


@router.delete("/{import_id}", status_code=204)
async def undo_import(import_id: UUID, caller: SignedIn) -> None:
    """Removes the file, and what no other import supplied. Events that you edited stay."""
    async with caller.transaction() as connection:
        await store.job(connection, import_id)
        await undo(connection, import_id)
        await outbox.withdraw(connection, [import_id])
        await store.delete(connection, import_id)


def _upload(form: FormData, max_megabytes: int) -> UploadFile:
    upload = form.get("file")
    if not isinstance(upload, UploadFile):
        raise HistorianError("Send the file as multipart/form-data, in a field named `file`.")
    if not upload.size:
        raise HistorianError("The file is empty. Export or download it again.", "empty_file")
    if upload.size > max_megabytes * 1024 * 1024:
        raise upload_too_large(max_megabytes)
    return upload
