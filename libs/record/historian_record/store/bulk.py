"""New events as one statement, which can be made ready away from the event loop."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Literal
from uuid import UUID

from historian_contracts.events import Draft
from historian_database.pool import Connection
from historian_record.store.rows import as_json, event_row, label_id, reading_rows

# Postgres refuses COPY under row-level security. Daily figures repeat a few texts, so each text
# is stemmed once.
_INSERT = """
  WITH given AS (
    SELECT * FROM json_to_recordset($2) AS given(
      id uuid, type text, date date, time time, is_private boolean, tags text[], body jsonb,
      words int)),
  stemmed AS MATERIALIZED (
    SELECT number, to_tsvector('english', words) AS tsv
    FROM unnest($3::text[]) WITH ORDINALITY texts (words, number)),
  added AS (
    INSERT INTO record.events (id, record_id, type, date, time, is_private, tags, body, origin)
    SELECT id, (SELECT tenancy.record_id()), type, date, time, is_private, tags, body, $6
    FROM given),
  linked AS (
    INSERT INTO record.links (import_id, record_id, event_id, date, supplied)
    SELECT $1, (SELECT tenancy.record_id()), id, date, body FROM given
    WHERE $1::uuid IS NOT NULL),
  indexed AS (
    INSERT INTO record.words
    SELECT id, (SELECT tenancy.record_id()), tsv FROM given JOIN stemmed ON number = words),
  labelled AS (
    INSERT INTO record.labels
    SELECT tenancy.record_id(), * FROM json_to_recordset($4)
      AS given(id uuid, name text, loinc text, unit text, specimen text)
    ON CONFLICT DO NOTHING)
  INSERT INTO record.readings
    (record_id, event_id, label_id, date, time, is_private, type, title, lab_name, biomarker)
  SELECT (SELECT tenancy.record_id()), * FROM json_to_recordset($5) AS given(
    event_id uuid, label_id uuid, date date, time time, is_private boolean, type text, title text,
    lab_name text, biomarker json)"""


@dataclass(frozen=True)
class NewRows:
    events: str
    texts: list[str]
    labels: str
    readings: str

    @classmethod
    def of(cls, events: Mapping[UUID, Draft]) -> "NewRows":
        rows = [event_row(*pair) for pair in events.items()]
        texts: dict[str, int] = {}
        for row in rows:
            row["words"] = texts.setdefault(row["words"], len(texts) + 1)
        found = [reading for pair in events.items() for reading in reading_rows(*pair)]
        labels = [{"id": label_id(each), **asdict(each)} for each in {label for label, _ in found}]
        return cls(as_json(rows), list(texts), as_json(labels), as_json([r for _, r in found]))

    async def insert(
        self,
        connection: Connection,
        import_id: UUID | None,
        origin: Literal["manual", "import"] = "import",
    ) -> None:
        await connection.execute(
            _INSERT, import_id, self.events, self.texts, self.labels, self.readings, origin
        )
