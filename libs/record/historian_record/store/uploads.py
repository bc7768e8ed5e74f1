"""What the reading and the confirming of an upload both do. Call `lock_record` first."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from historian_contracts.events import Draft
from historian_contracts.extraction import DateOrder
from historian_contracts.imports import Parsed
from historian_database.pool import Connection
from historian_record.report_events import folded
from historian_record.store.importing import Published, publish, undo

FORMAT = "report"
_MARKS = ("sha256", "read_as", "saved_as")

# The other uploads that are the same file as $1, or hold the same results.
_TWINS = """FROM files.uploads twin JOIN files.uploads own ON own.id = $1 AND twin.id <> $1
  AND (twin.sha256 = own.sha256 OR own.read_as IN (twin.read_as, twin.saved_as))"""


async def save(
    connection: Connection, upload_id: UUID, events: Sequence[Draft], saved_as: bytes | None = None
) -> Published:
    """Makes `events` all that this upload supplies. Events that it had saved keep their ids."""

    async def unwatched(_: float) -> None:
        """One report is saved in a moment."""

    stand_in = uuid4()
    parsed = Parsed(format=FORMAT, events=tuple(events))
    published = await publish(connection, stand_in, parsed, unwatched)
    await undo(connection, upload_id)
    if saved_as:
        # Another import of the report would keep a misread value beside the corrected one.
        misread = f"SELECT twin.id {_TWINS} WHERE twin.saved_as IS DISTINCT FROM $2"
        for twin in await connection.fetch(misread, upload_id, saved_as):
            await undo(connection, twin["id"])
    for table in ("record.links", "record.profile_links"):
        await connection.execute(
            f"UPDATE {table} SET import_id = $1 WHERE import_id = $2", upload_id, stand_in
        )
    return published


async def saved_otherwise(
    connection: Connection, upload_id: UUID, saving: bytes | None, *, only_confirmed: bool = False
) -> UUID | None:
    """An upload of the same report that is in the record with other values or dates."""
    twin: UUID | None = await connection.fetchval(
        f"""SELECT twin.id {_TWINS}
            WHERE twin.saved_as IS NOT NULL AND twin.saved_as IS DISTINCT FROM $2
              AND (twin.status = 'confirmed' OR NOT $3)
              AND EXISTS (SELECT FROM record.links WHERE import_id = twin.id) LIMIT 1""",
        upload_id,
        saving,
        only_confirmed,
    )
    return twin


async def would_strand_an_edit(
    connection: Connection, upload_id: UUID, events: Sequence[Draft]
) -> bool:
    """Whether an event that it saved, and the person then edited, would stay on another day."""
    stranded = await connection.fetchval(
        """SELECT true FROM record.links l JOIN record.events e ON e.id = l.event_id
           WHERE l.import_id = $1 AND e.edited <> '{}' AND l.date <> ALL($2::date[]) LIMIT 1""",
        upload_id,
        [event.date for event in events],
    )
    return bool(stranded)


async def has_confirmed_twin(connection: Connection, upload_id: UUID) -> bool:
    query = f"""SELECT true {_TWINS} WHERE twin.status = 'confirmed'
                AND EXISTS (SELECT FROM record.links WHERE import_id = twin.id) LIMIT 1"""
    return bool(await connection.fetchval(query, upload_id))


async def sort_queue(connection: Connection, changed: UUID) -> None:
    """Of the uploads of one report, the furthest along awaits review. The rest are duplicates.

    Each sender's are sorted apart, since an editor may neither learn of another's nor change them.
    """
    rows = await connection.fetch(
        """SELECT id, account_id, status, duplicate_of, sha256, read_as, saved_as
           FROM files.uploads u
           WHERE status IN ('review', 'duplicate') OR status = 'confirmed'
             AND EXISTS (SELECT FROM record.links WHERE import_id = u.id)
           ORDER BY status <> 'confirmed', read_as IS NULL, json_array_length(held), created_at"""
    )
    firsts: dict[tuple[UUID, bytes], UUID] = {}
    stale = [changed]
    for row in rows:
        keys = [(row["account_id"], row[name]) for name in _MARKS if row[name]]
        first = next((firsts[key] for key in keys if key in firsts), None)
        for key in keys:
            firsts.setdefault(key, first or row["id"])
        waiting = "duplicate" if first else "review"
        status = "confirmed" if row["status"] == "confirmed" else waiting
        if (status, first) != (row["status"], row["duplicate_of"]):
            stale.append(row["id"])
            await connection.execute(
                "UPDATE files.uploads SET status = $2, duplicate_of = $3 WHERE id = $1",
                row["id"],
                status,
                first,
            )
    await connection.execute("DELETE FROM files.awaiting_review WHERE upload_id = ANY($1)", stale)
    await connection.execute(
        """INSERT INTO files.awaiting_review (upload_id, account_id, name, unit, loinc, date)
           SELECT u.id, u.account_id, waiting.* FROM files.uploads u,
             json_to_recordset(u.held) AS waiting(name text, unit text, loinc text, date date)
           WHERE u.id = ANY($1) AND u.status = 'review'""",
        stale,
    )


async def remember_order(connection: Connection, lab: str | None, order: DateOrder) -> None:
    if folded(lab):
        await connection.execute(
            """INSERT INTO files.date_orders (lab, date_order) VALUES (left($1, 300), $2)
               ON CONFLICT (record_id, lab) DO UPDATE SET date_order = $2""",
            folded(lab),
            order,
        )


async def remembered_order(connection: Connection, lab: str | None) -> DateOrder | None:
    order: DateOrder | None = await connection.fetchval(
        "SELECT date_order FROM files.date_orders WHERE lab = left($1, 300)", folded(lab)
    )
    return order
