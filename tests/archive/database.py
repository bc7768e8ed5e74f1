"""The stack's database, as its owner sees it, and as a service does."""

import asyncio
import json
import uuid

import asyncpg

from historian_contracts.base import Tenant
from historian_contracts.episodes import EpisodeLineage
from historian_database.pool import Database
from historian_episodes import writing
from tests.support.api import ok
from tests.support.stack import wait_for


def sql(stack, query, *arguments):
    async def run():
        connection = await asyncpg.connect(stack.admin_database_url)
        try:
            return await connection.fetch(query, *arguments)
        finally:
            await connection.close()

    return asyncio.run(run())


def tenant_of(stack, client):
    (row,) = sql(stack, "SELECT record_id FROM accounts.accounts WHERE id = $1", client.user_id)
    return Tenant(record_id=row["record_id"], account_id=client.user_id)


def as_service(stack, client, work, role="historian_chat"):
    """Runs `work(connection, tenant)` in one of the client's transactions."""
    tenant = tenant_of(stack, client)

    async def run():
        async with (
            Database.open(stack.admin_database_url, role) as database,
            database.transaction(tenant) as connection,
        ):
            return await work(connection, tenant)

    return asyncio.run(run())


def accept(stack, client, *drafts, drew_on=()):
    lineage = EpisodeLineage(episode_ids=drew_on)

    async def work(connection, tenant):
        for draft in drafts:
            await writing.accept(connection, tenant, draft, lineage)

    as_service(stack, client, work)
    return [draft.id for draft in drafts]


def tables_holding(stack, words):
    tables = sql(
        stack,
        "SELECT format('%I.%I', schemaname, tablename) FROM pg_tables"
        " WHERE schemaname NOT IN ('pg_catalog', 'information_schema')",
    )
    query = " UNION ".join(
        f"SELECT '{table}' FROM {table} t WHERE t::text ILIKE $1" for (table,) in tables
    )
    return {table for (table,) in sql(stack, query, f"%{words}%")}


def jobs(stack, client):
    query = "SELECT id FROM work.outbox WHERE kind = 'episode' AND account_id = $1"
    return {row["id"] for row in sql(stack, query, client.user_id)}


def remember(client, text, **fields):
    return uuid.UUID(ok(client.post("/api/memory/episodes", json={"text": text, **fields}))["id"])


def listed(client, **query):
    return ok(client.get("/api/memory/episodes", params=query))["data"]


def verified(client):
    return ok(client.get("/api/memory/verify"))


def exported(client):
    response = client.get("/api/memory/export")
    assert response.status_code == 200, response.text
    return [json.loads(line) for line in response.text.splitlines()]


def forget(client, episode_id):
    assert client.delete(f"/api/memory/episodes/{episode_id}").status_code == 204


def archive_is_back(client):
    wait_for(lambda: client.get("/api/memory/verify").is_success)
