-- Roles belong to the whole cluster, so another installation may have made them already.
-- The first four are the services', and own nothing. The last two own only the functions
-- that must look across tenants.
DO $$
DECLARE name text;
BEGIN
  FOREACH name IN ARRAY ARRAY['historian_gateway', 'historian_chat', 'historian_tools',
                              'historian_extraction', 'historian_signin', 'historian_search'] LOOP
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = name) THEN
      EXECUTE format('CREATE ROLE %I NOLOGIN', name);
    END IF;
    EXECUTE format('GRANT %I TO CURRENT_USER', name);
  END LOOP;
END $$;

CREATE SCHEMA tenancy;
GRANT USAGE ON SCHEMA tenancy TO PUBLIC;

-- Null when no tenant is set, and null equals no row.
CREATE FUNCTION tenancy.record_id() RETURNS uuid LANGUAGE sql STABLE
  RETURN nullif(current_setting('historian.record_id', true), '')::uuid;
CREATE FUNCTION tenancy.account_id() RETURNS uuid LANGUAGE sql STABLE
  RETURN nullif(current_setting('historian.account_id', true), '')::uuid;

CREATE PROCEDURE tenancy.protect(target regclass, rule text) LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', target);
  EXECUTE format('CREATE POLICY tenant ON %s USING (%s)', target, rule);
END $$;
REVOKE ALL ON PROCEDURE tenancy.protect FROM PUBLIC;

-- Accepted work that has not ended. It holds ids alone, so sweepers read it with no tenant.
CREATE SCHEMA work;
CREATE TABLE work.outbox (
  id uuid PRIMARY KEY,
  kind text NOT NULL,
  record_id uuid NOT NULL,
  account_id uuid NOT NULL,
  -- Jobs in one lane run one at a time, in order of position.
  lane uuid NOT NULL,
  position bigint GENERATED ALWAYS AS IDENTITY,
  attempt int NOT NULL DEFAULT 0,
  leased_until timestamptz NOT NULL DEFAULT '-infinity',
  sent_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON work.outbox (lane, position);

GRANT USAGE ON SCHEMA work TO historian_gateway, historian_chat, historian_extraction;
GRANT SELECT, INSERT, DELETE ON work.outbox TO historian_gateway;
GRANT SELECT, UPDATE, DELETE ON work.outbox TO historian_chat, historian_extraction;
