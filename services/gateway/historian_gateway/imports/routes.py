"""The imports' routes. lab-extraction reads the files."""

from uuid import UUID, uuid4

from fastapi import APIRouter, Request

from historian_bus import subjects
from historian_contracts.imports import ImportJob, ImportOptions
from historian_contracts.messages import Job
from historian_contracts.uploads import ReadOptions
from historian_database import outbox
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.imports import files, store
from historian_gateway.imports.admitting import admit_file, storing
from historian_gateway.imports.undoing import undo_file
from historian_gateway.paging import Limit, Page
from historian_gateway.sharing.store import hold_editor
from historian_gateway.uploads.reading import decided, spend

router = APIRouter(prefix="/api/imports", tags=["imports"])


@router.post("", status_code=202, openapi_extra=files.form_schema(ImportOptions, ReadOptions))
async def start_import(request: Request, caller: SignedIn) -> ImportJob:
    """The format is detected from the content."""
    await spend(caller, "uploads")
    await admit_file(request, caller)
    job = Job(id=uuid4(), tenant=caller.tenant)
    # Read here and not as a parameter, so that no one uploads before they are signed in.
    async with request.form(max_files=1, max_fields=16) as form:
        upload = files.file_of(form, caller.backend.policy.max_upload_mb)
        given = files.options_of(form)
        # Kept apart from the options, which stay stored.
        for_a_report = {name: given.pop(name) for name in ("password", "useAi") if name in given}
        reading = decided(ReadOptions.model_validate(for_a_report), caller)
        options = ImportOptions.model_validate(given)
        async with storing(caller) as connection:
            await store.accept(connection, job.id, upload, options, reading)
            await hold_editor(connection)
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
        await undo_file(connection, caller, import_id)
