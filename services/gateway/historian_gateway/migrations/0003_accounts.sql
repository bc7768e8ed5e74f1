CREATE SCHEMA accounts;

CREATE TABLE accounts.accounts (
  id uuid PRIMARY KEY,
  email text NOT NULL UNIQUE,
  password_hash text NOT NULL,
  -- The person's own record.
  record_id uuid NOT NULL REFERENCES record.records,
  settings jsonb NOT NULL DEFAULT '{}',
  created_at timestamptz NOT NULL DEFAULT now()
);

-- Only a token's SHA-256 is kept. A `link` token signs in once.
CREATE TABLE accounts.tokens (
  hash bytea PRIMARY KEY,
  account_id uuid NOT NULL REFERENCES accounts.accounts ON DELETE CASCADE,
  kind text NOT NULL CHECK (kind IN ('session', 'link')),
  created_at timestamptz NOT NULL DEFAULT now(),
  expires_at timestamptz NOT NULL
);
CREATE INDEX ON accounts.tokens (account_id);

CALL tenancy.protect('accounts.accounts', 'id = tenancy.account_id()');
CALL tenancy.protect('accounts.tokens', 'account_id = tenancy.account_id()');

-- Signing in comes before any tenant is known, so it goes through these functions alone.
CREATE POLICY signin ON accounts.accounts TO historian_signin USING (true);
CREATE POLICY signin ON accounts.tokens TO historian_signin USING (true);

CREATE FUNCTION accounts.any_exist() RETURNS boolean
LANGUAGE sql SECURITY DEFINER SET search_path = pg_catalog, pg_temp
RETURN EXISTS (SELECT FROM accounts.accounts);

CREATE FUNCTION accounts.credentials(address text)
RETURNS TABLE (account_id uuid, record_id uuid, password_hash text)
LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
  SELECT id, record_id, password_hash FROM accounts.accounts WHERE email = address
$$;

-- PL/pgSQL keeps its plan between calls, and this one runs on every request.
CREATE FUNCTION accounts.authenticate(token_hash bytea, token_kind text)
RETURNS TABLE (account_id uuid, record_id uuid, settings jsonb)
LANGUAGE plpgsql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  RETURN QUERY SELECT a.id, a.record_id, a.settings
  FROM accounts.tokens t JOIN accounts.accounts a ON a.id = t.account_id
  WHERE t.hash = token_hash AND t.kind = token_kind AND t.expires_at > now();
END $$;

REVOKE ALL ON ALL FUNCTIONS IN SCHEMA accounts FROM PUBLIC;
GRANT EXECUTE ON ALL FUNCTIONS IN SCHEMA accounts TO historian_gateway;
GRANT USAGE ON SCHEMA accounts TO historian_gateway, historian_signin;
GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA accounts TO historian_gateway;
GRANT SELECT ON ALL TABLES IN SCHEMA accounts TO historian_signin;
GRANT CREATE ON SCHEMA accounts TO historian_signin;
ALTER FUNCTION accounts.any_exist OWNER TO historian_signin;
ALTER FUNCTION accounts.credentials OWNER TO historian_signin;
ALTER FUNCTION accounts.authenticate OWNER TO historian_signin;
REVOKE CREATE ON SCHEMA accounts FROM historian_signin;
