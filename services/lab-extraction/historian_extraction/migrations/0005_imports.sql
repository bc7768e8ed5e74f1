CREATE SCHEMA files;

CREATE TABLE files.imports (
  id uuid PRIMARY KEY,
  record_id uuid NOT NULL DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  account_id uuid NOT NULL DEFAULT tenancy.account_id(),
  file_name text NOT NULL,
  sha256 bytea NOT NULL,
  options json NOT NULL,
  -- The zone in which the file's UTC times were read.
  time_zone text,
  status text NOT NULL DEFAULT 'pending'
    CHECK (status IN ('pending', 'processing', 'complete', 'partial', 'failed')),
  progress real NOT NULL DEFAULT 0,
  -- The counts, what was skipped, and the error, as the API gives them.
  report json NOT NULL DEFAULT '{}',
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON files.imports (record_id, created_at);

-- The original file.
CREATE TABLE files.chunks (
  import_id uuid NOT NULL REFERENCES files.imports ON DELETE CASCADE,
  position int NOT NULL,
  record_id uuid NOT NULL DEFAULT tenancy.record_id(),
  bytes bytea NOT NULL,
  PRIMARY KEY (import_id, position)
);

CALL tenancy.protect('files.imports', 'record_id = tenancy.record_id()');
CALL tenancy.protect('files.chunks', 'record_id = tenancy.record_id()');

GRANT USAGE ON SCHEMA files TO historian_extraction, historian_gateway;
GRANT SELECT, UPDATE ON files.imports TO historian_extraction;
GRANT SELECT ON files.chunks TO historian_extraction;
GRANT SELECT, INSERT, DELETE ON files.imports TO historian_gateway;
GRANT INSERT ON files.chunks TO historian_gateway;
