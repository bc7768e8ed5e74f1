CREATE SCHEMA chat;

CREATE TABLE chat.conversations (
  id uuid PRIMARY KEY,
  record_id uuid NOT NULL DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  account_id uuid NOT NULL DEFAULT tenancy.account_id()
    REFERENCES accounts.accounts ON DELETE CASCADE,
  title text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON chat.conversations (record_id, account_id);

CREATE TABLE chat.turns (
  id uuid PRIMARY KEY,
  conversation_id uuid NOT NULL REFERENCES chat.conversations ON DELETE CASCADE,
  record_id uuid NOT NULL DEFAULT tenancy.record_id(),
  account_id uuid NOT NULL DEFAULT tenancy.account_id(),
  position bigint GENERATED ALWAYS AS IDENTITY,
  question text NOT NULL,
  -- The person's settings when they asked.
  settings json NOT NULL,
  status text NOT NULL DEFAULT 'pending'
    CHECK (status IN ('pending', 'complete', 'failed', 'cancelled')),
  cancel_requested boolean NOT NULL DEFAULT false,
  -- The frame that ended the stream: the answer, or the failure.
  ending json,
  -- What the provider left for a follow-up question.
  memo text,
  -- Lineage: every event that the answer drew on, through earlier answers too.
  event_ids uuid[] NOT NULL DEFAULT '{}',
  -- Whether private events were in its view. They shape totals and suggestions, which have no ids.
  saw_private boolean NOT NULL DEFAULT false,
  created_at timestamptz NOT NULL DEFAULT now(),
  finished_at timestamptz
);
CREATE INDEX ON chat.turns (conversation_id, position);

CALL tenancy.protect('chat.conversations',
  'record_id = tenancy.record_id() AND account_id = tenancy.account_id()');
CALL tenancy.protect('chat.turns',
  'record_id = tenancy.record_id() AND account_id = tenancy.account_id()');

-- The gateway accepts a turn, so that it is safe while no orchestrator runs. It can't answer one.
GRANT USAGE ON SCHEMA chat TO historian_chat, historian_gateway;
GRANT SELECT, UPDATE ON chat.turns TO historian_chat;
GRANT SELECT, INSERT, UPDATE, DELETE ON chat.conversations TO historian_gateway;
GRANT SELECT, INSERT (id, conversation_id, question, settings), UPDATE (cancel_requested)
  ON chat.turns TO historian_gateway;
