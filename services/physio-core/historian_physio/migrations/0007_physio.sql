-- Roles belong to the whole cluster, so another installation may have made it already.
DO $$
BEGIN
  IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'historian_physio') THEN
    CREATE ROLE historian_physio NOLOGIN;
  END IF;
  GRANT historian_physio TO CURRENT_USER;
END $$;

CREATE SCHEMA physio;

-- The assistant's simulated body, as it was at `time`.
CREATE TABLE physio.bodies (
  record_id uuid NOT NULL DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  account_id uuid NOT NULL DEFAULT tenancy.account_id()
    REFERENCES accounts.accounts ON DELETE CASCADE,
  -- Rises by one with each write.
  version bigint NOT NULL,
  -- The layout of `state`.
  format smallint NOT NULL,
  state json NOT NULL,
  time timestamptz NOT NULL,
  PRIMARY KEY (record_id, account_id)
);
CREATE INDEX ON physio.bodies (account_id);

-- The latest turns' replies, for a stimulus that is delivered again.
CREATE TABLE physio.stimuli (
  record_id uuid NOT NULL DEFAULT tenancy.record_id(),
  account_id uuid NOT NULL DEFAULT tenancy.account_id(),
  turn_id uuid NOT NULL,
  version bigint NOT NULL,
  reply json NOT NULL,
  -- The only index: given one on `version` too, Postgres looks for a turn through that.
  PRIMARY KEY (record_id, account_id, turn_id),
  FOREIGN KEY (record_id, account_id) REFERENCES physio.bodies ON DELETE CASCADE
);

CALL tenancy.protect('physio.bodies',
  'record_id = tenancy.record_id() AND account_id = tenancy.account_id()');
CALL tenancy.protect('physio.stimuli',
  'record_id = tenancy.record_id() AND account_id = tenancy.account_id()');

GRANT USAGE ON SCHEMA physio TO historian_physio;
GRANT SELECT, INSERT, UPDATE ON physio.bodies TO historian_physio;
GRANT SELECT, INSERT, DELETE ON physio.stimuli TO historian_physio;
