CREATE EXTENSION IF NOT EXISTS btree_gin;
CREATE SCHEMA record;

CREATE TABLE record.records (
  id uuid PRIMARY KEY,
  profile jsonb NOT NULL DEFAULT '{}',
  created_at timestamptz NOT NULL DEFAULT now()
);

-- `body` is the event. The columns before it repeat what queries filter and sort by.
CREATE TABLE record.events (
  id uuid PRIMARY KEY,
  record_id uuid NOT NULL REFERENCES record.records ON DELETE CASCADE,
  type text NOT NULL,
  date date NOT NULL,
  time time NOT NULL,
  position bigint GENERATED ALWAYS AS IDENTITY,
  is_private boolean NOT NULL,
  tags text[] NOT NULL,
  body jsonb NOT NULL,
  origin text NOT NULL CHECK (origin IN ('manual', 'import')),
  -- The fields that the person changed. No later import overwrites them.
  edited text[] NOT NULL DEFAULT '{}',
  created_by uuid NOT NULL DEFAULT tenancy.account_id(),
  updated_by uuid NOT NULL DEFAULT tenancy.account_id(),
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON record.events (record_id, date, time, position);
CREATE INDEX ON record.events (record_id, type, date, time, position);
CREATE INDEX ON record.events (record_id) WHERE is_private;

-- What each import said about an event, so that undoing one leaves what the others said.
CREATE TABLE record.links (
  event_id uuid NOT NULL REFERENCES record.events ON DELETE CASCADE,
  import_id uuid NOT NULL,
  record_id uuid NOT NULL,
  position bigint GENERATED ALWAYS AS IDENTITY,
  date date NOT NULL,
  supplied jsonb NOT NULL,
  PRIMARY KEY (event_id, import_id)
);
CREATE INDEX ON record.links (import_id);
-- The policy adds record_id to every query. With stale statistics, an index that led with it would
-- be chosen to find one event's rows, by reading the whole record's. Likewise for readings.
CREATE INDEX ON record.links (date, record_id);

-- The same for the profile: the facts in it that came from an import.
CREATE TABLE record.profile_links (
  record_id uuid NOT NULL REFERENCES record.records ON DELETE CASCADE,
  import_id uuid NOT NULL,
  supplied jsonb NOT NULL,
  PRIMARY KEY (record_id, import_id)
);

-- The last three tables are indexes, written from each event's body.
CREATE TABLE record.labels (
  record_id uuid NOT NULL REFERENCES record.records ON DELETE CASCADE,
  id uuid NOT NULL,
  name text NOT NULL,
  loinc text,
  unit text,
  specimen text,
  PRIMARY KEY (record_id, id)
);

CREATE TABLE record.readings (
  event_id uuid NOT NULL REFERENCES record.events ON DELETE CASCADE,
  position bigint GENERATED ALWAYS AS IDENTITY,
  record_id uuid NOT NULL,
  label_id uuid NOT NULL,
  date date NOT NULL,
  time time,
  is_private boolean NOT NULL,
  type text NOT NULL,
  title text NOT NULL,
  lab_name text,
  biomarker json NOT NULL,
  PRIMARY KEY (event_id, position)
);
CREATE INDEX ON record.readings (label_id, record_id, date);

CREATE TABLE record.words (
  event_id uuid PRIMARY KEY REFERENCES record.events ON DELETE CASCADE,
  record_id uuid NOT NULL,
  tsv tsvector NOT NULL
);
-- A pending list would be scanned by every search until the next vacuum.
CREATE INDEX ON record.words USING gin (record_id, tsv) WITH (fastupdate = off);

CALL tenancy.protect('record.records', 'id = tenancy.record_id()');
CALL tenancy.protect('record.events', 'record_id = tenancy.record_id()');
CALL tenancy.protect('record.links', 'record_id = tenancy.record_id()');
CALL tenancy.protect('record.profile_links', 'record_id = tenancy.record_id()');
CALL tenancy.protect('record.labels', 'record_id = tenancy.record_id()');
CALL tenancy.protect('record.readings', 'record_id = tenancy.record_id()');
CALL tenancy.protect('record.words', 'record_id = tenancy.record_id()');

-- Under a policy, @@ can't use its index because it is not leakproof. This function looks past
-- the policy, filters by the tenant itself, and returns ids alone.
CREATE POLICY search ON record.words FOR SELECT TO historian_search USING (true);
CREATE FUNCTION record.search(wanted tsquery) RETURNS SETOF uuid
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp ROWS 100 AS $$
  SELECT event_id FROM record.words WHERE record_id = tenancy.record_id() AND tsv @@ wanted
$$;

GRANT USAGE ON SCHEMA record
  TO historian_gateway, historian_chat, historian_tools, historian_extraction, historian_search;
GRANT SELECT ON ALL TABLES IN SCHEMA record TO historian_chat, historian_tools;
GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA record
  TO historian_gateway, historian_extraction;
GRANT SELECT ON record.words TO historian_search;
GRANT CREATE ON SCHEMA record TO historian_search;
ALTER FUNCTION record.search OWNER TO historian_search;
REVOKE CREATE ON SCHEMA record FROM historian_search;
