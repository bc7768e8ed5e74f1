"""What a release stored opens, whole, under today's migrations."""

import asyncio
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg

from historian_cli.local.migrations import migration_folders
from historian_database.provision import provision
from tests.support.api import add, ask, events, ok, values
from tests.support.stack import PASSWORD, Stack


async def released_database(admin_url, folder, last_migration):
    """Its owner is no superuser, so the policies bind the migrations too."""
    name = f"released_{last_migration}"
    admin = await asyncpg.connect(admin_url)
    roles = await admin.fetchval(
        "SELECT string_agg(rolname, ', ') FROM pg_roles WHERE rolname ~ '^historian_[a-z]+$'"
    )
    await admin.execute(
        f"CREATE ROLE {name} LOGIN CREATEROLE PASSWORD 'made-up';"
        f" GRANT {roles} TO {name} WITH ADMIN OPTION"
    )
    await admin.execute(f"CREATE DATABASE {name} OWNER {name}")
    await admin.close()
    as_admin = urlsplit(admin_url)._replace(path=f"/{name}")
    url = as_admin._replace(netloc=f"{name}:made-up@{as_admin.netloc.rpartition('@')[2]}").geturl()
    for file in (file for each in migration_folders() for file in each.glob("*.sql")):
        if file.name[:4] <= last_migration:
            shutil.copy(file, folder)
    await provision(url, [folder], [], "")
    connection = await asyncpg.connect(as_admin.geturl())
    await connection.execute(stored_by(last_migration))
    await connection.close()
    return url


def stored_by(last_migration):
    return Path(__file__).with_name(f"stored_by_{last_migration}.sql").read_text()


def test_a_record_and_a_conversation_from_before_memory_open_and_go_on(stack, tmp_path):
    url = asyncio.run(released_database(stack.admin_database_url, tmp_path, "0005"))
    with Stack(tmp_path / "data", {"HISTORIAN_DATABASE_URL": url}) as upgraded:
        client = upgraded.anonymous()
        credentials = {"email": "made-up@example.com", "password": PASSWORD}
        token = ok(client.post("/api/auth/login", json=credentials))["token"]
        client.headers["Authorization"] = f"Bearer {token}"
        assert ok(client.get("/api/profile"))["timeZone"] == "Europe/Paris"
        assert (len(events(client)), values(client, "LDL")) == (3, [141, 96])

        [record] = ok(client.get("/api/records"))["data"]
        assert (record["name"], record["role"]) == ("Made-up Person", "owner")
        assert {event["createdBy"]["email"] for event in events(client)} == {credentials["email"]}
        vice = add(client, {"type": "vice", "date": "2024-01-01", "viceCategory": "Cigars"})
        assert vice in events(client)

        [conversation] = ok(client.get("/api/conversations"))["data"]
        path = f"/api/conversations/{conversation['id']}"
        asked, answered = ok(client.get(path))["messages"]
        assert asked["content"] == "What was my latest LDL?"
        assert "96 mg/dL" in answered["content"]
        follow_up = ask(client, "And before that?", conversation["id"])
        assert "141 mg/dL" in follow_up["content"]
        assert follow_up["metadata"]["lacked"] == []

        ok(client.delete(path))
        assert ok(client.get("/api/memory/episodes"))["total"] == 0
        assert ok(client.get("/api/memory/verify"))["valid"]
