-- It counts across accounts: through the functions below, and for the operator's commands.
-- Roles belong to the whole cluster, so another installation may have made it already.
DO $$
BEGIN
  IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'historian_usage') THEN
    CREATE ROLE historian_usage NOLOGIN;
  END IF;
  GRANT historian_usage TO CURRENT_USER;
END $$;

CREATE SCHEMA usage;

CREATE FUNCTION usage.today() RETURNS date LANGUAGE sql STABLE
  RETURN (now() AT TIME ZONE 'UTC')::date;
CREATE FUNCTION usage.this_month() RETURNS date LANGUAGE sql STABLE
  RETURN date_trunc('month', now() AT TIME ZONE 'UTC')::date;

-- `tokens` are those of hosted models, which the limits count.
CREATE TABLE usage.days (
  account_id uuid REFERENCES accounts.accounts ON DELETE CASCADE,
  day date,
  tokens bigint NOT NULL,
  local_tokens bigint NOT NULL,
  turns bigint NOT NULL,
  PRIMARY KEY (account_id, day)
);

-- The installation's. It names no one, so it keeps what deleted accounts spent.
CREATE TABLE usage.months (
  month date PRIMARY KEY,
  tokens bigint NOT NULL,
  local_tokens bigint NOT NULL,
  turns bigint NOT NULL
);

-- In place of the installation's default. 0 is no limit.
CREATE TABLE usage.quotas (
  account_id uuid PRIMARY KEY REFERENCES accounts.accounts ON DELETE CASCADE,
  storage_mb bigint NOT NULL CHECK (storage_mb >= 0)
);

CALL tenancy.protect('usage.days', 'account_id = tenancy.account_id()');
CALL tenancy.protect('usage.quotas', 'account_id = tenancy.account_id()');

-- The tables' owner inherits the role's policies, and these must not widen what it sees.
DO $$
DECLARE name text;
BEGIN
  FOREACH name IN ARRAY ARRAY['usage.days', 'usage.quotas', 'accounts.accounts', 'record.members',
                              'record.records', 'record.events', 'files.imports', 'files.chunks',
                              'files.uploads', 'files.upload_chunks'] LOOP
    EXECUTE format('CREATE POLICY counting ON %s TO historian_usage
                    USING (current_user = ''historian_usage'')', name);
  END LOOP;
END $$;

CREATE INDEX ON work.outbox (kind, account_id);

-- The lock lasts until the commit, so jobs that one account sends at once are counted in turn.
CREATE FUNCTION usage.pending(wanted text) RETURNS bigint LANGUAGE plpgsql AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('historian.pending ' || wanted),
                                hashtext(tenancy.account_id()::text));
  RETURN (SELECT count(*) FROM work.outbox
          WHERE kind = wanted AND account_id = tenancy.account_id());
END $$;

-- One order of rows, so that two replicas can't deadlock.
CREATE FUNCTION usage.add(ids uuid[], hosted bigint[], own bigint[], ended bigint[]) RETURNS void
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  INSERT INTO usage.days AS d
    SELECT a.id, usage.today(), n.h, n.o, n.e
    FROM unnest(ids, hosted, own, ended) n (id, h, o, e) JOIN accounts.accounts a ON a.id = n.id
    ORDER BY a.id
    ON CONFLICT (account_id, day) DO UPDATE SET tokens = d.tokens + excluded.tokens,
      local_tokens = d.local_tokens + excluded.local_tokens, turns = d.turns + excluded.turns;
  INSERT INTO usage.months AS m
    SELECT usage.this_month(), sum(h), sum(o), sum(e) FROM unnest(hosted, own, ended) n (h, o, e)
    ON CONFLICT (month) DO UPDATE SET tokens = m.tokens + excluded.tokens,
      local_tokens = m.local_tokens + excluded.local_tokens, turns = m.turns + excluded.turns;
$$;

-- What is in the records that an account owns, whoever sent it. A value's size is in its header,
-- so no file is read.
CREATE FUNCTION usage.stored_by(owner_id uuid, OUT files bigint, OUT events bigint,
                                OUT quota_mb bigint)
LANGUAGE plpgsql STABLE AS $$
DECLARE
  owned constant uuid[] := ARRAY(SELECT record_id FROM record.members
                                 WHERE account_id = owner_id AND role = 'owner');
BEGIN
  files := coalesce((SELECT sum((SELECT sum(octet_length(bytes)) FROM files.chunks
                                 WHERE import_id = i.id))
                     FROM files.imports i WHERE i.record_id = ANY(owned)), 0)
         + coalesce((SELECT sum((SELECT sum(octet_length(bytes)) FROM files.upload_chunks
                                 WHERE upload_id = u.id))
                     FROM files.uploads u WHERE u.record_id = ANY(owned)), 0);
  events := coalesce((SELECT sum(pg_column_size(body)) FROM record.events
                      WHERE record_id = ANY(owned)), 0)
          + coalesce((SELECT sum(pg_column_size(profile)) FROM record.records
                      WHERE id = ANY(owned) AND profile <> '{}'), 0);
  quota_mb := (SELECT storage_mb FROM usage.quotas WHERE account_id = owner_id);
END $$;

CREATE FUNCTION usage.own_storage(OUT files bigint, OUT events bigint, OUT quota_mb bigint)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  SELECT * FROM usage.stored_by(tenancy.account_id())
$$;

-- That of whoever owns the tenant's record.
CREATE FUNCTION usage.owners_storage(OUT files bigint, OUT events bigint, OUT quota_mb bigint)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  SELECT * FROM usage.stored_by((SELECT account_id FROM record.members
                                 WHERE record_id = tenancy.record_id() AND role = 'owner'))
$$;

GRANT USAGE ON SCHEMA usage
  TO historian_usage, historian_gateway, historian_chat, historian_extraction;
GRANT SELECT ON usage.days, usage.months TO historian_gateway, historian_chat, historian_extraction;
GRANT SELECT ON usage.quotas TO historian_gateway;
GRANT SELECT, INSERT, UPDATE ON usage.days, usage.months TO historian_usage;
GRANT SELECT, INSERT, UPDATE, DELETE ON usage.quotas TO historian_usage;
GRANT USAGE ON SCHEMA accounts, record, files TO historian_usage;
GRANT SELECT (id, email) ON accounts.accounts TO historian_usage;
GRANT SELECT (record_id, account_id, role) ON record.members TO historian_usage;
GRANT SELECT (id, profile) ON record.records TO historian_usage;
GRANT SELECT (record_id, body) ON record.events TO historian_usage;
GRANT SELECT (id, record_id) ON files.imports, files.uploads TO historian_usage;
GRANT SELECT ON files.chunks, files.upload_chunks TO historian_usage;

REVOKE ALL ON FUNCTION usage.add, usage.stored_by, usage.own_storage, usage.owners_storage
  FROM PUBLIC;
GRANT EXECUTE ON FUNCTION usage.add TO historian_chat, historian_extraction;
GRANT EXECUTE ON FUNCTION usage.own_storage, usage.owners_storage TO historian_gateway;
GRANT CREATE ON SCHEMA usage TO historian_usage;
ALTER FUNCTION usage.add OWNER TO historian_usage;
ALTER FUNCTION usage.stored_by OWNER TO historian_usage;
ALTER FUNCTION usage.own_storage OWNER TO historian_usage;
ALTER FUNCTION usage.owners_storage OWNER TO historian_usage;
REVOKE CREATE ON SCHEMA usage FROM historian_usage;
