"""An append, and the reads of a turn, read no more rows in a long chain than in a short one."""

import asyncio

from historian_archive.appending import append_batch
from historian_database.pool import Database
from historian_episodes import forgetting, keys, reading, writing
from tests.archive.chains import draft
from tests.archive.database import sql, tenant_of

ROWS_READ = """SELECT sum(pg_stat_get_xact_tuples_fetched(oid)) FROM pg_class
               WHERE relnamespace = 'msp'::regnamespace"""


def test_a_turn_reads_no_more_rows_as_the_chain_grows(stack, client):
    tenant, key = tenant_of(stack, client), keys.read_signing_key(stack.data_dir / "signing.key")

    async def add(connection, count):
        ids = [(await writing.accept(connection, tenant, draft("a"))).id for _ in range(count)]
        while (await append_batch(connection, tenant, key, 0)).changed and count > 1:
            pass
        return ids

    async def rows_read(database):
        async with database.transaction(tenant) as connection:
            before = await connection.fetchval(ROWS_READ)
            ids = await add(connection, 1)
            await reading.changes(connection, await reading.revision(connection) - 1, 100)
            await reading.fetch(connection, ids)
            await reading.lineages(connection, ids)
            await reading.forgotten_among(connection, ids)
            return await connection.fetchval(ROWS_READ) - before

    async def run():
        # One connection, which keeps the plans that it made while the tables were small.
        async with Database.open(stack.admin_database_url, "historian_test", size=1) as database:
            await rows_read(database)
            short = await rows_read(database)
            async with database.transaction(tenant) as connection:
                ids = await add(connection, 400)
                await forgetting.forget(connection, tenant, ids[:200])
            await rows_read(database)
            assert 0 < await rows_read(database) <= short + 5

    sql(stack, "ANALYZE msp.episodes, msp.pending, msp.forgotten, msp.heads")
    if not sql(stack, "SELECT FROM pg_roles WHERE rolname = 'historian_test'"):
        sql(stack, "CREATE ROLE historian_test IN ROLE historian_archive, historian_gateway")
    asyncio.run(run())
