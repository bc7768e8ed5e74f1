-- A report and its reading. One that came as an import, or has been confirmed, has a row with the
-- same id in files.imports, which is how its events are undone.
CREATE TABLE files.uploads (
  id uuid PRIMARY KEY,
  record_id uuid NOT NULL DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  account_id uuid NOT NULL DEFAULT tenancy.account_id(),
  file_name text NOT NULL,
  sha256 bytea NOT NULL,
  -- Each reading is a job of its own, so that an earlier one can't finish in its place.
  job_id uuid UNIQUE,
  date_order text CHECK (date_order IN ('dmy', 'mdy')),
  use_ai boolean NOT NULL DEFAULT false,
  -- Only until the reading ends.
  password text,
  needed_password boolean NOT NULL DEFAULT false,
  status text NOT NULL DEFAULT 'pending' CHECK (status IN
    ('pending', 'processing', 'needs_password', 'review', 'duplicate', 'confirmed', 'failed')),
  progress real NOT NULL DEFAULT 0,
  -- The ExtractionResult.
  result json,
  -- Its rows that are not in the record, as files.awaiting_review lists them.
  held json NOT NULL DEFAULT '[]',
  -- Hashes of the dated results: as they were read, and as they were saved.
  read_as bytea,
  saved_as bytea,
  duplicate_of uuid,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON files.uploads (record_id, created_at);

CREATE TABLE files.upload_chunks (
  upload_id uuid NOT NULL REFERENCES files.uploads ON DELETE CASCADE,
  position int NOT NULL,
  record_id uuid NOT NULL DEFAULT tenancy.record_id(),
  bytes bytea NOT NULL,
  PRIMARY KEY (upload_id, position)
);

-- It has no values, so that no answer can quote one that the person has not confirmed.
CREATE TABLE files.awaiting_review (
  upload_id uuid NOT NULL REFERENCES files.uploads ON DELETE CASCADE,
  name text NOT NULL,
  unit text,
  loinc text,
  -- Null while it is not settled.
  date date,
  record_id uuid NOT NULL DEFAULT tenancy.record_id()
);
CREATE INDEX ON files.awaiting_review (record_id, upload_id);
CREATE INDEX ON files.awaiting_review (upload_id);

-- What the person has settled. `lab`, `printed` and `unit` are folded, and '' where there is none.
CREATE TABLE files.date_orders (
  record_id uuid DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  lab text,
  date_order text NOT NULL CHECK (date_order IN ('dmy', 'mdy')),
  PRIMARY KEY (record_id, lab)
);
CREATE TABLE files.corrected_names (
  record_id uuid NOT NULL DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  -- A hash of the three, which may be too long for an index.
  id bytea NOT NULL,
  lab text NOT NULL,
  printed text NOT NULL,
  unit text NOT NULL,
  name text NOT NULL,
  PRIMARY KEY (record_id, id)
);

ALTER TABLE files.imports
  ADD COLUMN use_ai boolean NOT NULL DEFAULT false,
  -- Only until the import ends.
  ADD COLUMN password text;

CALL tenancy.protect('files.uploads', 'record_id = tenancy.record_id()');
CALL tenancy.protect('files.upload_chunks', 'record_id = tenancy.record_id()');
CALL tenancy.protect('files.awaiting_review', 'record_id = tenancy.record_id()');
CALL tenancy.protect('files.date_orders', 'record_id = tenancy.record_id()');
CALL tenancy.protect('files.corrected_names', 'record_id = tenancy.record_id()');

GRANT SELECT, INSERT, UPDATE, DELETE ON files.uploads, files.date_orders, files.corrected_names
  TO historian_gateway;
GRANT SELECT, INSERT, UPDATE ON files.uploads, files.date_orders TO historian_extraction;
GRANT SELECT ON files.corrected_names TO historian_extraction;
GRANT SELECT, INSERT ON files.upload_chunks TO historian_gateway, historian_extraction;
GRANT SELECT, INSERT, DELETE ON files.awaiting_review TO historian_gateway, historian_extraction;
GRANT UPDATE (status, report) ON files.imports TO historian_gateway;
-- An imported report's original moves to its upload.
GRANT DELETE ON files.chunks TO historian_extraction;

GRANT USAGE ON SCHEMA files TO historian_chat;
GRANT SELECT ON files.awaiting_review TO historian_chat;
