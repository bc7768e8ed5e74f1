-- Who may open a record. Whatever is kept for one person on one record hangs from their row here,
-- so deleting the row erases it, and nothing can be added for them afterwards.
CREATE TABLE record.members (
  record_id uuid NOT NULL DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  account_id uuid NOT NULL REFERENCES accounts.accounts ON DELETE CASCADE,
  role text NOT NULL CHECK (role IN ('owner', 'edit', 'read')),
  -- Events that have become private, and that this guest's old answers may still show.
  to_conceal uuid[] NOT NULL DEFAULT '{}',
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (record_id, account_id)
);
CREATE UNIQUE INDEX ON record.members (record_id) WHERE role = 'owner';
CREATE INDEX ON record.members (account_id);

-- Everyone who is or was a member, so that an edit keeps its author after their share ends.
CREATE TABLE record.authors (
  record_id uuid NOT NULL DEFAULT tenancy.record_id() REFERENCES record.records ON DELETE CASCADE,
  account_id uuid NOT NULL REFERENCES accounts.accounts ON DELETE CASCADE,
  email text NOT NULL,
  PRIMARY KEY (record_id, account_id)
);
CREATE INDEX ON record.authors (account_id);

-- Forced, the policies could show the tables' owner no account to copy.
ALTER TABLE accounts.accounts NO FORCE ROW LEVEL SECURITY;
INSERT INTO record.members (record_id, account_id, role, created_at)
  SELECT record_id, id, 'owner', created_at FROM accounts.accounts;
INSERT INTO record.authors SELECT record_id, id, email FROM accounts.accounts;
ALTER TABLE accounts.accounts FORCE ROW LEVEL SECURITY;

DO $$
DECLARE name text;
BEGIN
  FOREACH name IN ARRAY ARRAY['chat.conversations', 'msp.heads', 'msp.pending', 'msp.episodes',
                              'msp.forgotten', 'physio.bodies'] LOOP
    EXECUTE format('ALTER TABLE %s ADD FOREIGN KEY (record_id, account_id)
                    REFERENCES record.members ON DELETE CASCADE', name);
  END LOOP;
END $$;

CALL tenancy.protect('record.members', 'record_id = tenancy.record_id()');
CALL tenancy.protect('record.authors', 'record_id = tenancy.record_id()');

ALTER TABLE record.records ADD COLUMN name text;
-- Null once the author's account is deleted.
ALTER TABLE record.events ALTER created_by DROP NOT NULL, ALTER updated_by DROP NOT NULL;
-- Who sent the upload.
ALTER TABLE files.awaiting_review ADD COLUMN account_id uuid;

-- Null for someone who is not a member. PL/pgSQL keeps its plan between calls.
CREATE FUNCTION tenancy.role() RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT role FROM record.members
          WHERE record_id = tenancy.record_id() AND account_id = tenancy.account_id());
END $$;
CREATE FUNCTION tenancy.is_owner() RETURNS boolean LANGUAGE sql STABLE
  RETURN coalesce(tenancy.role() = 'owner', false);
CREATE FUNCTION tenancy.may_edit() RETURNS boolean LANGUAGE sql STABLE
  RETURN coalesce(tenancy.role() <> 'read', false);

-- These narrow the `tenant` policies for the services' roles. In a subquery a function runs once
-- a statement, and only if a row needs it.
DO $$
DECLARE
  services constant text := 'historian_gateway, historian_chat, historian_tools,
                             historian_extraction';
  owner constant text := '(SELECT tenancy.is_owner())';
  editor constant text := '(SELECT tenancy.may_edit())';
  of_event constant text := owner || ' OR (SELECT true FROM record.events e WHERE e.id = event_id)';
  sender constant text := 'account_id = tenancy.account_id() OR ' || owner;
  name text; seen text; written text;
BEGIN
  FOR name, seen, written IN VALUES
    ('record.events', 'NOT is_private OR ' || owner, NULL),
    ('record.readings', 'NOT is_private OR ' || owner, NULL),
    ('record.links', of_event, 'true'),
    ('record.words', of_event, 'true'),
    -- A file may hold private things, so a guest sees only those that they sent.
    ('files.imports', sender, NULL),
    ('files.uploads', sender, NULL),
    ('files.awaiting_review', sender, NULL),
    ('files.chunks', '(SELECT true FROM files.imports i WHERE i.id = import_id)', 'true'),
    ('files.upload_chunks', '(SELECT true FROM files.uploads u WHERE u.id = upload_id)', 'true')
  LOOP
    EXECUTE format('CREATE POLICY private ON %s AS RESTRICTIVE TO %s USING (%s) WITH CHECK (%s)',
                   name, services, seen, coalesce(written, seen));
  END LOOP;
  FOREACH name IN ARRAY ARRAY['record.events', 'record.readings', 'record.links', 'record.words',
                              'record.labels', 'record.profile_links', 'files.imports',
                              'files.uploads'] LOOP
    EXECUTE format('CREATE POLICY adding ON %1$s AS RESTRICTIVE FOR INSERT TO %2$s
                      WITH CHECK (%3$s);
                    CREATE POLICY deleting ON %1$s AS RESTRICTIVE FOR DELETE TO %2$s USING (%3$s)',
                   name, services, editor);
  END LOOP;
  FOREACH name IN ARRAY ARRAY['record.records', 'record.events', 'record.readings', 'record.links',
                              'record.words'] LOOP
    EXECUTE format('CREATE POLICY changing ON %s AS RESTRICTIVE FOR UPDATE TO %s USING (%s)',
                   name, services, editor);
  END LOOP;
END $$;
CREATE POLICY deleting ON record.records AS RESTRICTIVE FOR DELETE
  TO historian_gateway, historian_extraction USING (tenancy.is_owner());
-- A record has one owner, so the second half holds only for a new record.
CREATE POLICY adding ON record.members AS RESTRICTIVE FOR INSERT TO historian_gateway
  WITH CHECK (tenancy.is_owner() OR role = 'owner' AND account_id = tenancy.account_id());
CREATE POLICY changing ON record.members AS RESTRICTIVE FOR UPDATE TO historian_gateway
  USING (tenancy.is_owner() OR account_id = tenancy.account_id())
  WITH CHECK (tenancy.is_owner() OR role = tenancy.role());
CREATE POLICY deleting ON record.members AS RESTRICTIVE FOR DELETE TO historian_gateway
  USING (tenancy.is_owner() OR account_id = tenancy.account_id());

-- Every query now reads `is_private`. With it in these, counting still needs no table row.
DROP INDEX record.events_record_id_date_time_position_idx,
  record.events_record_id_type_date_time_position_idx, record.readings_label_id_record_id_date_idx;
CREATE INDEX ON record.events (record_id, date, time, position) INCLUDE (is_private);
CREATE INDEX ON record.events (record_id, type, date, time, position) INCLUDE (is_private);
CREATE INDEX ON record.readings (label_id, record_id, date) INCLUDE (is_private);

-- A trigger, because an import can make an event private too.
CREATE FUNCTION record.note_concealment() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE record.members SET to_conceal = to_conceal || NEW.id
  WHERE record_id = NEW.record_id AND role <> 'owner';
  RETURN NULL;
END $$;
CREATE TRIGGER conceal_from_guests AFTER UPDATE OF is_private ON record.events
  FOR EACH ROW WHEN (NEW.is_private AND NOT OLD.is_private)
  EXECUTE FUNCTION record.note_concealment();

GRANT SELECT ON record.members, record.authors
  TO historian_gateway, historian_chat, historian_tools, historian_extraction, historian_signin;
GRANT INSERT, DELETE, UPDATE (role, to_conceal) ON record.members TO historian_gateway;
GRANT UPDATE (to_conceal) ON record.members TO historian_extraction;
GRANT INSERT ON record.authors TO historian_gateway;
GRANT UPDATE (account_id, progress, password) ON files.imports TO historian_gateway;
GRANT UPDATE (account_id) ON files.awaiting_review TO historian_gateway;

-- historian_search is held to the tenant's record, and sees its private rows too.
GRANT SELECT ON record.members, record.events, record.readings TO historian_search;
GRANT SELECT, DELETE ON record.labels TO historian_search;
GRANT CREATE ON SCHEMA record TO historian_search;

DROP FUNCTION record.search;
CREATE FUNCTION record.search(wanted tsquery) RETURNS SETOF uuid
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp ROWS 100 AS $$
  SELECT event_id FROM record.words WHERE record_id = tenancy.record_id() AND tsv @@ wanted
    AND ((SELECT tenancy.is_owner())
         OR (SELECT NOT is_private FROM record.events WHERE id = event_id))
$$;
ALTER FUNCTION record.search OWNER TO historian_search;

-- To an editor, the label of a private reading would look unused.
CREATE FUNCTION record.drop_unused_labels() RETURNS void
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  DELETE FROM record.labels l WHERE record_id = tenancy.record_id()
    AND (SELECT true FROM record.readings WHERE label_id = l.id LIMIT 1) IS NULL;
END $$;
REVOKE ALL ON FUNCTION record.drop_unused_labels FROM PUBLIC;
GRANT EXECUTE ON FUNCTION record.drop_unused_labels TO historian_gateway, historian_extraction;
ALTER FUNCTION record.drop_unused_labels OWNER TO historian_search;
REVOKE CREATE ON SCHEMA record FROM historian_search;

-- An `api` token has a name, and lasts until it is revoked.
ALTER TABLE accounts.tokens
  DROP CONSTRAINT tokens_kind_check,
  ADD CHECK (kind IN ('session', 'link', 'api')),
  ADD COLUMN id uuid NOT NULL DEFAULT gen_random_uuid(),
  ADD COLUMN name text,
  ADD COLUMN read_only boolean NOT NULL DEFAULT false,
  ADD COLUMN last_used_at timestamptz;

CREATE POLICY signin ON record.members FOR SELECT TO historian_signin USING (true);
CREATE POLICY signin ON record.authors FOR SELECT TO historian_signin USING (true);
CREATE POLICY signin ON record.records FOR SELECT TO historian_signin USING (true);
GRANT USAGE ON SCHEMA record TO historian_signin;
GRANT SELECT ON record.records TO historian_signin;
GRANT UPDATE (last_used_at) ON accounts.tokens TO historian_signin;

-- The token, the record and the role in one query. `role` is null if the record is not theirs.
-- An API token's last use is written at most once a minute.
CREATE FUNCTION accounts.identify(token_hash bytea, wanted uuid)
RETURNS TABLE (account_id uuid, record_id uuid, settings jsonb, role text, must_conceal boolean,
               kind text, read_only boolean)
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE used timestamptz;
BEGIN
  SELECT a.id, m.record_id, a.settings, m.role, m.to_conceal <> '{}', t.kind, t.read_only,
         t.last_used_at
  INTO account_id, record_id, settings, role, must_conceal, kind, read_only, used
  FROM accounts.tokens t JOIN accounts.accounts a ON a.id = t.account_id
  LEFT JOIN record.members m ON m.record_id = coalesce(wanted, a.record_id) AND m.account_id = a.id
  WHERE t.hash = token_hash AND t.kind <> 'link' AND t.expires_at > now();
  IF NOT FOUND THEN RETURN; END IF;
  IF kind = 'api' AND coalesce(used < now() - interval '1 minute', true) THEN
    UPDATE accounts.tokens SET last_used_at = now() WHERE hash = token_hash;
  END IF;
  RETURN NEXT;
END $$;

-- Every record that the tenant's account is a member of. With a null role, it only was.
CREATE FUNCTION accounts.records()
RETURNS TABLE (id uuid, name text, role text, is_default boolean, owner_id uuid, owner_email text,
               created_at timestamptz)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  SELECT r.id, coalesce(r.name, nullif(r.profile ->> 'displayName', ''), owner.email), mine.role,
         r.id = me.record_id, owner.id, owner.email, r.created_at
  FROM accounts.accounts me
  JOIN record.authors known ON known.account_id = me.id
  JOIN record.records r ON r.id = known.record_id
  JOIN record.members owning ON owning.record_id = r.id AND owning.role = 'owner'
  JOIN accounts.accounts owner ON owner.id = owning.account_id
  LEFT JOIN record.members mine ON mine.record_id = r.id AND mine.account_id = me.id
  WHERE me.id = tenancy.account_id()
$$;

REVOKE ALL ON FUNCTION accounts.identify, accounts.records FROM PUBLIC;
GRANT EXECUTE ON FUNCTION accounts.identify, accounts.records TO historian_gateway;
GRANT CREATE ON SCHEMA accounts TO historian_signin;
ALTER FUNCTION accounts.identify OWNER TO historian_signin;
ALTER FUNCTION accounts.records OWNER TO historian_signin;
REVOKE CREATE ON SCHEMA accounts FROM historian_signin;

-- An account's own record is deleted first, while the account is still there to own it.
ALTER TABLE accounts.accounts ALTER CONSTRAINT accounts_record_id_fkey DEFERRABLE;
