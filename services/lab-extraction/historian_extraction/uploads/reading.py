"""One report's reading: the local reader, the models if they were chosen, then what is known."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from uuid import UUID

from historian_contracts.base import Tenant
from historian_contracts.extraction import DateOrder, ExtractionResult
from historian_database.pool import Database
from historian_extraction import model_stages
from historian_extraction.uploads.person import CorrectedName, identity_warnings, renamed, warned
from historian_models.quotas import Quotas, refusal_now
from historian_record.report_events import is_dated
from historian_record.store.reading import PostgresReader
from historian_record.store.uploads import remember_order, remembered_order
from historian_reports import isolation

_ORDERS = {"dmy": "day first", "mdy": "month first"}
_NO_KEY = "No key for OpenAI or Gemini is set, so this was read with no model."


@dataclass(frozen=True)
class Request:
    upload_id: UUID
    date_order: DateOrder | None
    use_ai: bool
    password: str | None = field(repr=False)


def is_locked(result: ExtractionResult) -> bool:
    return "password" in (result.code or "")


async def read(
    database: Database,
    tenant: Tenant,
    request: Request,
    content: bytes,
    on_progress: Callable[[float], Awaitable[None]],
    before_sending: Callable[[str], Awaitable[None]],
    quotas: Quotas | None = None,
) -> ExtractionResult:
    async def locally(order: DateOrder | None) -> ExtractionResult:
        return await asyncio.to_thread(
            isolation.extract, content, password=request.password, date_order=order
        )

    await on_progress(0.1)
    order, notes = request.date_order, []
    result = await locally(order)
    await on_progress(0.5)
    async with database.transaction(tenant) as connection:
        habit = await remembered_order(connection, result.lab_name)
        if order and not result.contradicts_order:
            await remember_order(connection, result.lab_name, order)
        profile = await PostgresReader(connection, include_private=True).profile()
        names = await connection.fetch("SELECT lab, printed, unit, name FROM files.corrected_names")
        refusal = await refusal_now(connection, quotas) if quotas and request.use_ai else None
    # What the file itself proves comes before what its laboratory did last time.
    if habit and not (order or result.date_order or is_dated(result)):
        again = await locally(habit)
        if is_dated(again):
            order, result = habit, again
            notes.append(f"Dates were read {_ORDERS[habit]}, as you settled for this laboratory.")
    if request.use_ai and not is_locked(result):
        if not model_stages.is_configured():
            notes.append(_NO_KEY)
        elif refusal:
            notes.append(f"No model read the file. {refusal.message}")
        else:
            result = await model_stages.with_models(
                content,
                result,
                password=request.password,
                date_order=order,
                before_sending=before_sending,
            )
    await on_progress(0.9)
    result = renamed(result, [CorrectedName(*row) for row in names])
    rows = tuple(r.model_copy(update={"upload_id": request.upload_id}) for r in result.biomarkers)
    result = result.model_copy(update={"biomarkers": rows})
    return warned(result, *notes, *identity_warnings(result, profile))
