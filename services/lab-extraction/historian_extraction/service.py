"""The lab-extraction service."""

import asyncio
import errno
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from tempfile import TemporaryFile
from typing import IO

from historian_bus import subjects
from historian_bus.environment import required
from historian_bus.service import Service
from historian_contracts.errors import HistorianError
from historian_contracts.extraction import ExtractionResult
from historian_contracts.imports import Candidate, ImportStatus, Parsed
from historian_contracts.limits import MAX_REPORT_MB
from historian_contracts.messages import Job
from historian_contracts.uploads import media_type
from historian_database.outbox import MAX_ATTEMPTS, Lease, Outbox, SupersededError
from historian_database.pool import Database, DatabaseDownError
from historian_extraction import store
from historian_extraction.formats import parse
from historian_extraction.formats.stored import Stored, stored_in
from historian_extraction.formats.whose import WhoseError
from historian_extraction.report import report
from historian_extraction.uploads import store as uploads
from historian_extraction.uploads.importing import import_report
from historian_extraction.uploads.reading import Request, read
from historian_models.spending import Spending
from historian_record.store.importing import publish
from historian_record.store.reading import PostgresReader
from historian_record.store.uploads import sort_queue
from historian_record.store.writing import lock_record

log = logging.getLogger(__name__)

# Parsing a large file can hold the interpreter for seconds at a time.
_LEASE_SECONDS = 12
_PARSED = 0.6
_PROGRESS_SECONDS = 0.5
_HEAD_BYTES = 64 * 1024
# Enough for the reader to see that a report is too large, and say so.
_REPORT_BYTES = MAX_REPORT_MB * 1024 * 1024 + 1


class LabExtraction(Service):
    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        url, role = required("HISTORIAN_DATABASE_URL"), self.bus.interface.database_role
        async with (
            Database.open(url, role, size=6) as self._database,
            Spending.open(self._database) as self._spending,
        ):
            send = partial(self.bus.publish, subjects.IMPORTS)
            self._outbox = Outbox(self._database, "import", _LEASE_SECONDS, send)
            async with self._outbox.sweeping():
                yield

    async def run_import(self, job: Job) -> None:
        async with self._database.transaction(job.tenant) as connection:
            lease = await self._outbox.claim(connection, job)
            if lease is None:
                return
            profile = await PostgresReader(connection, include_private=True).profile()
            request = await uploads.begin(connection, job.id)
            upload = await store.begin(connection, job.id, profile.time_zone)
        with suppress(SupersededError), self._spending.charged_to(job.tenant.account_id):
            async with self._outbox.holding(lease):
                if request:
                    await self._read_for_review(lease, request)
                else:
                    await self._import_or_fail(lease, upload)
        await self._outbox.send_next(lease)

    async def _read_for_review(self, lease: Lease, request: Request) -> None:
        job = lease.job

        async def show_progress(done: float) -> None:
            async with self._database.transaction(job.tenant) as other:
                await uploads.set_progress(other, job.id, done)

        async def end(result: ExtractionResult) -> None:
            async with self._database.transaction(job.tenant) as connection:
                await lock_record(connection)
                await self._outbox.finish(connection, lease)
                await uploads.end(connection, request.upload_id, result)
                await sort_queue(connection, request.upload_id)

        if lease.attempt > MAX_ATTEMPTS:
            error = "The reading was interrupted each time it was tried. Try a smaller file."
            return await end(ExtractionResult(success=False, error=error, code="interrupted"))
        try:
            async with self._database.transaction(job.tenant) as connection:
                content = await uploads.content(connection, request.upload_id)
            await end(await self._read(lease, request, content, show_progress))
        except (DatabaseDownError, SupersededError):
            raise
        except Exception:
            log.exception("reading upload %s failed", request.upload_id)
            error = "A fault in the server stopped the reading. Try again."
            await end(ExtractionResult(success=False, error=error, code="internal"))

    async def _import_or_fail(self, lease: Lease, upload: store.Upload | None) -> None:
        try:
            if upload is None or lease.attempt > MAX_ATTEMPTS:
                raise HistorianError(
                    "The import was interrupted each time it was tried, and nothing was added. "
                    "The file may be too large for this server's memory.",
                    "interrupted",
                )
            await self._import(lease, upload)
        except (DatabaseDownError, SupersededError):
            raise
        except WhoseError as error:
            await self._fail(lease, error.message, error.code, error.people)
        except HistorianError as error:
            await self._fail(lease, error.message, error.code)
        except Exception as error:
            log.exception("import %s failed", lease.job.id)
            if isinstance(error, OSError) and error.errno == errno.ENOSPC:
                reason = "The server's temporary folder is full. Free some space, or set TMPDIR."
                return await self._fail(lease, f"{reason} Nothing was added.", "disk_full")
            reason = "A fault in the server stopped the import. Nothing was added."
            await self._fail(lease, reason, "internal")

    async def _import(self, lease: Lease, upload: store.Upload) -> None:
        job = lease.job
        with TemporaryFile() as file:
            content = await self._fetched(job, file)
            with content.open() as opened:
                if media_type(opened.read(_HEAD_BYTES)):
                    opened.seek(0)
                    await self._import_report(lease, upload, opened.read(_REPORT_BYTES))
                    return
            parsed = await self._parsed(job, upload, content)

        due = 0.0

        async def show_progress(published: float) -> None:
            nonlocal due
            if time.monotonic() >= due:
                await self._show(job, _PARSED + (0.99 - _PARSED) * published)
                due = time.monotonic() + _PROGRESS_SECONDS

        await show_progress(0)
        async with self._database.transaction(job.tenant) as connection:
            published = await publish(connection, job.id, parsed, show_progress)
            await self._outbox.finish(connection, lease)
            status: ImportStatus = "partial" if parsed.lost or published.private else "complete"
            await store.end(connection, job.id, status, report(parsed, published))

    async def _fetched(self, job: Job, file: IO[bytes]) -> Stored:
        position = 0
        async with self._database.snapshot(job.tenant) as connection:
            while copied := await store.copy_chunks(connection, job.id, position, file):
                position += copied
        return stored_in(file)

    async def _parsed(self, job: Job, upload: store.Upload, content: Stored) -> Parsed:
        done, is_wanted = 0.0, True

        def note(share: float) -> None:
            nonlocal done
            if not is_wanted:
                raise SupersededError
            done = max(done, min(share, 1))

        parsing = asyncio.create_task(
            asyncio.to_thread(parse, content, upload.options, upload.time_zone, note)
        )
        try:
            while not (await asyncio.wait([parsing], timeout=_PROGRESS_SECONDS))[0]:
                with suppress(DatabaseDownError):
                    is_wanted = await self._show(job, _PARSED * done)
            return parsing.result()
        finally:
            # A thread can't be cancelled, so it stops when it next reports.
            is_wanted = False
            parsing.cancel()

    async def _show(self, job: Job, progress: float) -> bool:
        async with self._database.transaction(job.tenant) as connection:
            return await store.set_progress(connection, job.id, progress)

    async def _import_report(self, lease: Lease, upload: store.Upload, content: bytes) -> None:
        job = lease.job

        async def show_progress(done: float) -> None:
            async with self._database.transaction(job.tenant) as other:
                await store.set_progress(other, job.id, done)

        request = Request(job.id, upload.options.date_order, upload.use_ai, upload.password)
        result = await self._read(lease, request, content, show_progress)
        async with self._database.transaction(job.tenant) as connection:
            await lock_record(connection)
            await self._outbox.finish(connection, lease)
            await store.end(connection, job.id, *await import_report(connection, job.id, result))

    async def _read(
        self,
        lease: Lease,
        request: Request,
        content: bytes,
        on_progress: Callable[[float], Awaitable[None]],
    ) -> ExtractionResult:
        tenant, sending = lease.job.tenant, partial(self._before_sending, lease)
        quotas = self._spending.quotas
        return await read(self._database, tenant, request, content, on_progress, sending, quotas)

    async def _before_sending(self, lease: Lease, vendor: str) -> None:
        """Written first, so that no crash hides it. A file that was discarded goes no further."""
        async with self._database.transaction(lease.job.tenant) as connection:
            if not await self._outbox.renew(connection, lease):
                raise SupersededError
            await uploads.note_vendor(connection, lease.job.id, vendor)

    async def _fail(
        self, lease: Lease, reason: str, code: str, people: tuple[Candidate, ...] = ()
    ) -> None:
        outcome = {"error": reason, "code": code, "people": [each.model_dump() for each in people]}
        async with self._database.transaction(lease.job.tenant) as connection:
            await self._outbox.finish(connection, lease)
            await store.end(connection, lease.job.id, "failed", outcome)
