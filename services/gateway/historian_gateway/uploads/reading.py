"""Asks for an upload's reading, and waits for it."""

import asyncio
import time
from typing import Literal
from uuid import UUID, uuid4

from fastapi import APIRouter, Request, Response

from historian_bus import subjects
from historian_contracts.errors import HistorianError, NotFoundError
from historian_contracts.extraction import ExtractionResult
from historian_contracts.messages import Job
from historian_contracts.uploads import ExtractRequest, ReadOptions
from historian_gateway.accounts.caller import Caller, SignedIn
from historian_gateway.imports.admitting import admit_job
from historian_gateway.replies import json_reply
from historian_gateway.uploads import store
from historian_models.registry import providers
from historian_record.store.writing import lock_record

router = APIRouter(prefix="/api/ai", tags=["uploads"])

_WAIT_SECONDS = 600
# By default 600 a minute, so that a folder of years of reports goes in at once.
_FILES_PER_TURN = 20


async def spend(caller: Caller, actions: Literal["uploads", "extractions", "pages"]) -> None:
    per_minute = caller.backend.policy.turns_per_minute * _FILES_PER_TURN
    await caller.backend.rate_limits.spend(actions, caller.tenant.account_id.hex, per_minute)


def decided(options: ReadOptions, caller: Caller) -> ReadOptions:
    """A file goes to a hosted model only if the person chose one, or asks for it now."""
    if options.use_ai is not None:
        return options
    hosted = any(each.hosted and each.name == caller.settings.provider for each in providers())
    return options.model_copy(update={"use_ai": hosted})


async def read_again(caller: Caller, upload_id: UUID, options: ReadOptions) -> None:
    await admit_job(caller)
    job = Job(id=uuid4(), tenant=caller.tenant)
    async with caller.transaction() as connection:
        await lock_record(connection)
        state = await store.state(connection, upload_id)
        if state["status"] == "confirmed":
            message = "It is already in the record. Edit its events, or upload it again."
            raise HistorianError(message, "already_confirmed", 409)
        was_read = state["status"] in ("review", "duplicate")
        if was_read and state["lacks_password"] and not options.password:
            message = "Send the PDF's password again. It is not kept after a reading."
            raise HistorianError(message, "password_required")
        # Left unsaid, it can only turn off: an earlier "no" stands.
        use_ai = decided(options, caller).use_ai and (options.use_ai or state["use_ai"])
        await store.enqueue(
            connection, upload_id, job, options.model_copy(update={"use_ai": bool(use_ai)})
        )
    await caller.backend.bus.publish(subjects.IMPORTS, job)


@router.post("/extract-lab-results", response_model=ExtractionResult)
async def extract_lab_results(given: ExtractRequest, caller: SignedIn, http: Request) -> Response:
    """Waits for the upload's reading. Saves nothing to the record."""
    await spend(caller, "extractions")
    owner, _, name = given.storage_path.partition("/")
    try:
        upload_id = UUID(name)
    except ValueError:
        raise NotFoundError("upload") from None
    async with caller.transaction() as connection:
        state = await store.state(connection, upload_id)
    if owner != str(state["account_id"]):
        raise NotFoundError("upload")
    await caller.backend.load.open_stream(http, caller.tenant.account_id)
    status = state["status"]
    if (
        status == "failed"
        or given.date_order not in (None, state["date_order"])
        or (given.use_ai and not state["use_ai"])
        or (given.password and status in ("pending", "processing", "needs_password"))
    ):
        await read_again(caller, upload_id, given)
    deadline, pause = time.monotonic() + _WAIT_SECONDS, 0.03
    while time.monotonic() < deadline and not await http.is_disconnected():
        async with caller.transaction() as connection:
            result = (await store.upload(connection, upload_id)).result
        if result:
            return json_reply(result)
        await asyncio.sleep(pause)
        pause = min(0.5, pause * 1.2)
    message = f"It is still being read. Follow it at GET /api/lab-uploads/{upload_id}."
    raise HistorianError(message, "timeout", 504)
