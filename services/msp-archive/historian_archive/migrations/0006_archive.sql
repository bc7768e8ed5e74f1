-- Roles belong to the whole cluster, so another installation may have made them already.
DO $$
DECLARE name text;
BEGIN
  FOREACH name IN ARRAY ARRAY['historian_archive', 'historian_memory'] LOOP
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = name) THEN
      EXECUTE format('CREATE ROLE %I NOLOGIN', name);
    END IF;
    EXECUTE format('GRANT %I TO CURRENT_USER', name);
  END LOOP;
END $$;

CREATE SCHEMA msp;

-- Every index here but the primary keys is partial, some on a condition that always holds. A
-- query names the condition of the index that it means, so that lagging statistics can't lead
-- the planner to another, which would read all of the tenant's rows.

-- One row a chain. Whoever changes the chain locks it first.
CREATE TABLE msp.heads (
  record_id uuid DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  account_id uuid DEFAULT tenancy.account_id() REFERENCES accounts.accounts ON DELETE CASCADE,
  revision bigint NOT NULL,
  -- The signed head, as JSON.
  head text,
  PRIMARY KEY (record_id, account_id)
);

-- Accepted, and not yet in the chain.
CREATE TABLE msp.pending (
  record_id uuid DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  account_id uuid DEFAULT tenancy.account_id() REFERENCES accounts.accounts ON DELETE CASCADE,
  id uuid,
  place bigint GENERATED ALWAYS AS IDENTITY,
  -- JSON, as text because jsonb can't hold a NUL.
  content text NOT NULL,
  occurred_at timestamptz NOT NULL,
  conversation_id uuid,
  event_ids uuid[] NOT NULL,
  episode_ids uuid[] NOT NULL,
  saw_private boolean NOT NULL,
  PRIMARY KEY (record_id, account_id, id)
);
CREATE INDEX ON msp.pending (record_id, account_id, place) WHERE place > 0;

CREATE TABLE msp.episodes (
  record_id uuid DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  account_id uuid DEFAULT tenancy.account_id() REFERENCES accounts.accounts ON DELETE CASCADE,
  id uuid,
  position bigint NOT NULL CHECK (position > 0),
  revision bigint NOT NULL CHECK (revision > 0),
  previous_hash text NOT NULL,
  hash text NOT NULL,
  -- Only a tombstone has it. It then stands for the columns below, which are emptied.
  digest text,
  -- JSON, with the salt. The hash covers it and the columns after it.
  content text,
  occurred_at timestamptz,
  conversation_id uuid,
  -- Lineage: what the assistant's side drew on, through earlier answers too.
  event_ids uuid[] NOT NULL,
  episode_ids uuid[] NOT NULL,
  saw_private boolean NOT NULL,
  PRIMARY KEY (record_id, account_id, id)
);
CREATE UNIQUE INDEX ON msp.episodes (record_id, account_id, position) WHERE position > 0;
CREATE INDEX ON msp.episodes (record_id, account_id, revision) WHERE revision > 0;
CREATE INDEX ON msp.episodes (record_id, account_id, occurred_at, position) WHERE digest IS NULL;

-- Every forgotten id, those that never left `pending` included.
CREATE TABLE msp.forgotten (
  record_id uuid DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  account_id uuid DEFAULT tenancy.account_id() REFERENCES accounts.accounts ON DELETE CASCADE,
  id uuid,
  -- Its place in the head's list. Null until the archive has signed it.
  number bigint,
  PRIMARY KEY (record_id, account_id, id)
);
CREATE INDEX ON msp.forgotten (record_id, account_id) WHERE number IS NULL;

CALL tenancy.protect('msp.heads',
  'record_id = tenancy.record_id() AND account_id = tenancy.account_id()');
CALL tenancy.protect('msp.pending',
  'record_id = tenancy.record_id() AND account_id = tenancy.account_id()');
CALL tenancy.protect('msp.episodes',
  'record_id = tenancy.record_id() AND account_id = tenancy.account_id()');
CALL tenancy.protect('msp.forgotten',
  'record_id = tenancy.record_id() AND account_id = tenancy.account_id()');

GRANT USAGE ON SCHEMA msp TO historian_archive, historian_chat, historian_gateway, historian_memory;
GRANT SELECT ON ALL TABLES IN SCHEMA msp
  TO historian_archive, historian_chat, historian_gateway, historian_memory;
GRANT INSERT ON msp.pending TO historian_chat, historian_gateway;
GRANT DELETE ON msp.pending TO historian_archive, historian_gateway;

-- The archive appends and signs, and can't change an episode.
GRANT INSERT ON msp.episodes TO historian_archive;
GRANT INSERT, UPDATE ON msp.heads TO historian_archive;
GRANT UPDATE (number) ON msp.forgotten TO historian_archive;

-- The gateway erases, so that forgetting never waits. It can't append, or change a hash or a head.
GRANT INSERT (revision), UPDATE (revision) ON msp.heads TO historian_gateway;
GRANT INSERT (id) ON msp.forgotten TO historian_gateway;
GRANT UPDATE (revision, digest, content, occurred_at, conversation_id, event_ids, episode_ids,
              saw_private) ON msp.episodes TO historian_gateway;

GRANT USAGE ON SCHEMA work TO historian_archive, historian_memory;
GRANT SELECT, UPDATE, DELETE ON work.outbox TO historian_archive, historian_memory;
GRANT INSERT ON work.outbox TO historian_chat;
