"""Saves a reviewed upload to the record, and remembers what the person settled."""

import hashlib
from uuid import UUID

import orjson

from historian_contracts.errors import HistorianError
from historian_contracts.extraction import ExtractedBiomarker
from historian_contracts.uploads import Corrections, LabUpload
from historian_database.pool import Connection
from historian_gateway.uploads import store
from historian_gateway.uploads.review import review
from historian_record.report_events import fingerprint, folded
from historian_record.store import uploads
from historian_record.store.importing import Published
from historian_record.store.writing import as_json, lock_record
from historian_record.units import unit_key


async def confirm(connection: Connection, upload_id: UUID, given: Corrections) -> LabUpload:
    await lock_record(connection)
    upload = await store.upload(connection, upload_id)
    state = await store.state(connection, upload_id)
    result = upload.result
    if result is None:
        raise HistorianError("It is still being read. Confirm it after that.", "not_ready", 409, 2)
    if upload.status == "confirmed" and given.model_dump(exclude={"id"}, exclude_none=True) == {}:
        return upload
    if not (result.biomarkers or result.document or given.biomarkers):
        raise HistorianError(f"There is nothing to save. {result.error}", upload.status, 409)
    reviewed = review(upload_id, result, given)
    saving = fingerprint(reviewed.events)
    if upload.status == "confirmed":
        if saving != state["saved_as"]:
            raise _already_saved(upload_id)
        return upload
    twin = await uploads.saved_otherwise(connection, upload_id, saving, only_confirmed=True)
    if twin:
        raise _already_saved(twin)
    if await uploads.would_strand_an_edit(connection, upload_id, reviewed.events):
        message = "You have edited its event, which has another date. Delete that event first."
        raise HistorianError(message, "edited_since", 409)
    saved = await uploads.save(connection, upload_id, reviewed.events, saved_as=saving)
    await connection.execute(
        "UPDATE files.uploads SET status = 'confirmed', held = '[]', saved_as = $2 WHERE id = $1",
        upload_id,
        saving,
    )
    await _list_as_import(connection, upload, saved)
    await uploads.sort_queue(connection, upload_id)
    if reviewed.date_order:
        await uploads.remember_order(connection, result.lab_name, reviewed.date_order)
    for row, name in reviewed.renamed:
        await _remember_name(connection, result.lab_name, row, name)
    return await store.upload(connection, upload_id)


def _already_saved(upload_id: UUID) -> HistorianError:
    return HistorianError(
        "This report is already in the record, with other values or dates. Edit its events, or "
        f"undo it with DELETE /api/imports/{upload_id} and upload it again.",
        "already_confirmed",
        409,
    )


async def _list_as_import(connection: Connection, upload: LabUpload, saved: Published) -> None:
    """Its events name it among their imports, and undoing that import takes them out."""
    earlier = await connection.fetchval("SELECT report FROM files.imports WHERE id = $1", upload.id)
    added = orjson.loads(earlier or "{}").get("added", 0) + saved.added
    report = {
        "format": uploads.FORMAT,
        "uploadId": upload.id,
        "added": added,
        "updated": saved.updated,
        "duplicates": 0 if added else saved.duplicates,
    }
    await connection.execute(
        """INSERT INTO files.imports
             (id, account_id, file_name, sha256, sent_to, options, status, progress, report)
           SELECT id, account_id, file_name, sha256, sent_to, '{}', 'complete', 1, $2
           FROM files.uploads WHERE id = $1
           ON CONFLICT (id) DO UPDATE SET status = 'complete', report = $2""",
        upload.id,
        as_json(report),
    )


async def _remember_name(
    connection: Connection, lab: str | None, row: ExtractedBiomarker, name: str
) -> None:
    key = (folded(lab), folded(row.printed_name or row.name), unit_key(row.unit))
    key_id = hashlib.sha256(orjson.dumps(key)).digest()
    await connection.execute("DELETE FROM files.corrected_names WHERE id = $1", key_id)
    if name != row.printed_name:
        await connection.execute(
            "INSERT INTO files.corrected_names (id, lab, printed, unit, name)"
            " VALUES ($1, $2, $3, $4, $5)",
            key_id,
            *key,
            name,
        )
