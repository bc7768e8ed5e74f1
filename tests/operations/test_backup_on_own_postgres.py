"""An owner who is no superuser is bound by row-level security, and must still get every row."""

import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import asyncpg
import pytest

from historian_cli.local.backup_file import open_backup, write_backup
from historian_cli.local.migrations import migration_folders
from historian_contracts.errors import HistorianError
from historian_database.dumping import snapshot_of
from historian_database.loading import Rows, load
from historian_database.provision import migration_files, provision

PETS = """
    CREATE SCHEMA pets;
    CREATE TABLE pets.pets (
      id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      record_id uuid NOT NULL REFERENCES record.records,
      name text, loud text GENERATED ALWAYS AS (upper(name)) STORED);
    CALL tenancy.protect('pets.pets', 'record_id = tenancy.record_id()')"""
TWO_PETS = """
    INSERT INTO record.records (id) VALUES (gen_random_uuid()), (gen_random_uuid());
    INSERT INTO pets.pets (record_id, name) SELECT id, 'rex' FROM record.records"""
SCHEMA = """
    SELECT format('%s %s %s %s %s', oid::regclass, relowner::regrole, relrowsecurity,
                  relforcerowsecurity, ARRAY(SELECT unnest(relacl)::text ORDER BY 1))
      FROM pg_class WHERE oid >= 16384 AND relkind <> 't' AND relname !~ '^pg_toast'
    UNION SELECT format('%s %s %s', oid::regprocedure, proowner::regrole, proacl)
      FROM pg_proc WHERE oid >= 16384
    UNION SELECT p::text FROM pg_policies p
    UNION SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE oid >= 16384
    UNION SELECT format('%s %s', tgname, tgenabled) FROM pg_trigger WHERE NOT tgisinternal
    ORDER BY 1"""


class Server:
    """Databases of one owner, which a superuser can look into."""

    def __init__(self, superuser_url):
        self._url = urlsplit(superuser_url)
        self.owner = f"owner_{uuid4().hex}"

    async def database(self):
        name = f"own_{uuid4().hex}"
        await self.run(self._url.geturl(), f"CREATE DATABASE {name} OWNER {self.owner}")
        netloc = f"{self.owner}:made-up@{self._url.netloc.rpartition('@')[2]}"
        return self._url._replace(netloc=netloc, path=f"/{name}").geturl()

    async def run(self, url, script):
        await self._as_superuser(url, lambda connection: connection.execute(script))

    async def column(self, url, query):
        return [row[0] for row in await self._as_superuser(url, lambda c: c.fetch(query))]

    async def _as_superuser(self, url, action):
        connection = await asyncpg.connect(self._url._replace(path=urlsplit(url).path).geturl())
        try:
            return await action(connection)
        finally:
            await connection.close()


@pytest.fixture
async def server(stack):
    server, url = Server(stack.admin_database_url), stack.admin_database_url
    roles = await server.column(
        url, "SELECT rolname FROM pg_roles WHERE rolname ~ '^historian_[a-z]+$'"
    )
    await server.run(
        url,
        f"CREATE ROLE {server.owner} LOGIN CREATEROLE PASSWORD 'made-up';"
        f" GRANT {', '.join(roles)} TO {server.owner} WITH ADMIN OPTION",
    )
    return server


@pytest.fixture
def folders(tmp_path):
    """Today's migrations, and one that the backup's code has never heard of."""
    (tmp_path / "9000_pets.sql").write_text(PETS)
    return [*migration_folders(), tmp_path]


@pytest.fixture
async def source(server, folders):
    url = await server.database()
    await provision(url, folders, [], "")
    await server.run(url, TWO_PETS)
    return url


async def back_up(url, path, meanwhile=None):
    async with snapshot_of(url) as snapshot:
        if meanwhile:
            await meanwhile()
        with path.open("wb") as file:
            return snapshot, await write_backup(file, snapshot, b"made-up key")


async def restore(path, url, folders, change=lambda rows: rows):
    migrations = migration_files(folders)
    with open_backup(path, migrations) as backup:
        manifest = backup.manifest
        saved = [
            change(Rows(t.schema_name, t.name, t.columns, t.rows, partial(backup.chunks, t)))
            for t in manifest.tables
        ]
        await load(url, migrations, manifest.migrations, saved, manifest.sequences)


async def test_a_new_table_comes_back_as_of_one_moment_under_a_fresh_schema(
    server, source, folders, tmp_path
):
    file, target = tmp_path / "backup.zip", await server.database()
    snapshot, _ = await back_up(source, file, partial(server.run, source, TWO_PETS))
    assert not snapshot.pauses_others

    with pytest.raises(HistorianError, match=r"lists 3 rows of pets\.pets, and holds 2"):
        await restore(
            file, target, folders, lambda r: replace(r, count=3) if r.name == "pets" else r
        )
    assert not await server.column(target, "SELECT 1 FROM pg_class WHERE oid >= 16384")

    await restore(file, target, folders)
    assert await server.column(target, "SELECT loud FROM pets.pets") == ["REX", "REX"]
    assert await server.column(target, "SELECT nextval('pets.pets_id_seq')") == [3]
    assert await server.column(target, SCHEMA) == await server.column(source, SCHEMA)
    owner = await asyncpg.connect(target)
    assert await owner.fetchval("SELECT count(*) FROM pets.pets") == 0
    await owner.close()


async def test_a_policy_that_would_hide_rows_from_the_backup_hides_none(server, source, tmp_path):
    await server.run(source, "CREATE POLICY hide ON pets.pets AS RESTRICTIVE USING (id = 1)")
    before = await server.column(source, SCHEMA)
    snapshot, manifest = await back_up(source, tmp_path / "backup.zip")
    assert (snapshot.pauses_others, manifest.rows_of("pets", "pets")) == (True, 2)
    assert await server.column(source, SCHEMA) == before


async def test_an_older_backup_is_migrated(server, tmp_path):
    old, new, file = await server.database(), await server.database(), tmp_path / "backup.zip"
    for name, path in migration_files(migration_folders()).items():
        if name < "0006":
            shutil.copy(path, tmp_path)
    await provision(old, [tmp_path], [], "")
    await server.run(old, (Path(__file__).parents[1] / "upgrade/stored_by_0005.sql").read_text())
    await server.run(old, "DROP POLICY historian_backup ON record.events")
    await back_up(old, file)
    await restore(file, new, migration_folders())
    assert await server.column(new, "SELECT count(*) FROM record.events") == [3]
    assert await server.column(new, "SELECT forgotten FROM chat.turns") == [False]
    applied = await server.column(new, "SELECT name FROM historian_migrations")
    assert set(applied) == set(migration_files(migration_folders()))
