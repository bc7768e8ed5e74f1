-- While this is set, nothing opens the account.
ALTER TABLE accounts.accounts ADD COLUMN disabled_at timestamptz;

-- A `reset` token sets a new password once, and opens nothing else.
ALTER TABLE accounts.tokens
  DROP CONSTRAINT tokens_kind_check,
  ADD CHECK (kind IN ('session', 'link', 'api', 'reset')),
  ADD COLUMN browser text,
  ADD COLUMN system text;

CREATE TABLE accounts.second_steps (
  account_id uuid PRIMARY KEY DEFAULT tenancy.account_id()
    REFERENCES accounts.accounts ON DELETE CASCADE,
  secret text NOT NULL,
  -- Null until a code has shown that the app has the secret. Until then none is asked for.
  confirmed_at timestamptz,
  -- The 30-second period of the last code that was accepted.
  last_period bigint NOT NULL DEFAULT 0,
  recovery_hashes bytea[] NOT NULL DEFAULT '{}',
  -- Wrong codes since the last right one.
  failures int NOT NULL DEFAULT 0,
  locked_until timestamptz
);
CALL tenancy.protect('accounts.second_steps', 'account_id = tenancy.account_id()');
GRANT SELECT, INSERT, UPDATE, DELETE ON accounts.second_steps TO historian_gateway;

-- For the operator's list of accounts.
CREATE POLICY signin ON accounts.second_steps FOR SELECT TO historian_signin USING (true);
GRANT SELECT (account_id, confirmed_at) ON accounts.second_steps TO historian_signin;

-- An invitation is no tenant's. The gateway reaches one only by its token, whose SHA-256 is kept.
CREATE TABLE accounts.invitations (
  hash bytea PRIMARY KEY,
  id uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),
  -- Null if it is good for any address.
  email text,
  created_at timestamptz NOT NULL DEFAULT now(),
  expires_at timestamptz NOT NULL
);
CALL tenancy.protect('accounts.invitations', 'false');
CREATE POLICY signin ON accounts.invitations TO historian_signin USING (true);
GRANT SELECT, INSERT, DELETE ON accounts.invitations TO historian_signin;

CREATE FUNCTION accounts.invitation(token_hash bytea)
RETURNS TABLE (email text, expires_at timestamptz)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  SELECT email, expires_at FROM accounts.invitations WHERE hash = token_hash AND expires_at > now()
$$;

-- Of two who race, the second waits for the row, and finds it gone.
CREATE FUNCTION accounts.spend_invitation(token_hash bytea)
RETURNS TABLE (email text, expires_at timestamptz)
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  DELETE FROM accounts.invitations WHERE hash = token_hash AND expires_at > now()
  RETURNING email, expires_at
$$;

-- However an account is made, no invitation is left to hold its address once it is erased.
CREATE FUNCTION accounts.drop_invitations() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  DELETE FROM accounts.invitations WHERE email = NEW.email;
  RETURN NULL;
END $$;
CREATE TRIGGER drop_invitations AFTER INSERT ON accounts.accounts
  FOR EACH ROW EXECUTE FUNCTION accounts.drop_invitations();

GRANT CREATE ON SCHEMA accounts TO historian_signin;

CREATE OR REPLACE FUNCTION accounts.authenticate(token_hash bytea, token_kind text)
RETURNS TABLE (account_id uuid, record_id uuid, settings jsonb)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  RETURN QUERY SELECT a.id, a.record_id, a.settings
  FROM accounts.tokens t JOIN accounts.accounts a ON a.id = t.account_id
  WHERE t.hash = token_hash AND t.kind = token_kind AND t.expires_at > now()
    AND a.disabled_at IS NULL;
END $$;

-- The token, the record and the role in one query. `role` is null if the record is not theirs.
-- The last use is written at most once a minute for an API token, and once in ten for a session.
CREATE OR REPLACE FUNCTION accounts.identify(token_hash bytea, wanted uuid)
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
  WHERE t.hash = token_hash AND t.kind IN ('session', 'api') AND t.expires_at > now()
    AND a.disabled_at IS NULL;
  IF NOT FOUND THEN RETURN; END IF;
  IF coalesce(used < now() - make_interval(mins => CASE kind WHEN 'api' THEN 1 ELSE 10 END), true)
  THEN
    -- A page makes several requests at once. One of them writes, and none waits for it.
    UPDATE accounts.tokens SET last_used_at = now() WHERE hash = (
      SELECT hash FROM accounts.tokens
      WHERE hash = token_hash AND last_used_at IS NOT DISTINCT FROM used FOR UPDATE SKIP LOCKED);
  END IF;
  RETURN NEXT;
END $$;

REVOKE ALL ON FUNCTION accounts.invitation, accounts.spend_invitation, accounts.drop_invitations
  FROM PUBLIC;
GRANT EXECUTE ON FUNCTION accounts.invitation, accounts.spend_invitation TO historian_gateway;
ALTER FUNCTION accounts.invitation OWNER TO historian_signin;
ALTER FUNCTION accounts.spend_invitation OWNER TO historian_signin;
ALTER FUNCTION accounts.drop_invitations OWNER TO historian_signin;
REVOKE CREATE ON SCHEMA accounts FROM historian_signin;
