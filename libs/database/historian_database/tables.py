"""Every table and sequence, from the catalogue, so that a new one needs no mention anywhere."""

from dataclasses import dataclass

import asyncpg

BACKUP_ROLE = "historian_backup"

_OURS = """
    FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
    WHERE n.nspname !~ '^pg_' AND n.nspname <> 'information_schema' AND NOT EXISTS (
      SELECT FROM pg_depend
      WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')"""


@dataclass(frozen=True)
class Table:
    schema: str
    name: str
    columns: list[str]
    is_owned: bool
    is_protected: bool
    is_forced: bool
    has_backup_policy: bool
    # A restrictive policy hides rows whatever the others allow.
    restricts_backup: bool

    @property
    def sql(self) -> str:
        return qualified(self.schema, self.name)


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def qualified(schema: str, name: str) -> str:
    return f"{quoted(schema)}.{quoted(name)}"


async def list_tables(connection: asyncpg.Connection) -> list[Table]:
    rows = await connection.fetch(
        f"""SELECT n.nspname AS schema, c.relname AS name,
              ARRAY(SELECT attname::text FROM pg_attribute
                    WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
                    ORDER BY attnum) AS columns,
              pg_has_role(c.relowner, 'USAGE') AS is_owned,
              c.relrowsecurity AS is_protected, c.relforcerowsecurity AS is_forced,
              EXISTS (SELECT FROM pg_policy
                      WHERE polrelid = c.oid AND polname = $1::text AND polpermissive
                        AND to_regrole($1) = ANY(polroles)
                        AND pg_get_expr(polqual, polrelid) = format('(CURRENT_USER = %L::name)', $1)
                     ) AS has_backup_policy,
              EXISTS (SELECT FROM pg_policy, unnest(polroles) role
                      WHERE polrelid = c.oid AND NOT polpermissive AND polcmd IN ('r', '*')
                        AND CASE role WHEN 0 THEN true
                            ELSE pg_has_role(to_regrole($1)::oid, role, 'USAGE') END
                     ) AS restricts_backup
            {_OURS} AND c.relkind = 'r' ORDER BY 1, 2""",
        BACKUP_ROLE,
    )
    return [Table(**dict(row)) for row in rows]


async def list_sequences(connection: asyncpg.Connection) -> list[str]:
    rows = await connection.fetch(f"SELECT n.nspname, c.relname {_OURS} AND c.relkind = 'S'")
    return sorted(qualified(*row) for row in rows)


async def bypasses_policies(connection: asyncpg.Connection) -> bool:
    return bool(
        await connection.fetchval(
            "SELECT rolsuper OR rolbypassrls FROM pg_roles WHERE rolname = current_user"
        )
    )


async def open_to_backup(connection: asyncpg.Connection) -> None:
    """Policies bind the owner too, so one who is no superuser needs a role that sees every row."""
    if await bypasses_policies(connection):
        return
    tables = [table for table in await list_tables(connection) if table.is_owned]
    closed = [table for table in tables if table.is_protected and not table.has_backup_policy]
    if not closed:
        return
    if not await connection.fetchval("SELECT to_regrole($1) IS NOT NULL", BACKUP_ROLE):
        await connection.execute(f"CREATE ROLE {BACKUP_ROLE} NOLOGIN")
    await connection.execute(f"GRANT {BACKUP_ROLE} TO CURRENT_USER")
    for table in closed:
        # The owner inherits the role's policies, and this one must not widen what it sees.
        await connection.execute(
            f"""GRANT USAGE ON SCHEMA {quoted(table.schema)} TO {BACKUP_ROLE};
                GRANT SELECT ON {table.sql} TO {BACKUP_ROLE};
                DROP POLICY IF EXISTS {BACKUP_ROLE} ON {table.sql};
                CREATE POLICY {BACKUP_ROLE} ON {table.sql} FOR SELECT TO {BACKUP_ROLE}
                  USING (current_user = '{BACKUP_ROLE}')"""
        )
