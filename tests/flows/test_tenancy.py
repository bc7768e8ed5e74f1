from collections import defaultdict
from uuid import uuid4

import asyncpg
import pytest

from historian_contracts.base import Tenant
from historian_database.pool import Database
from tests.archive.database import sql
from tests.support.api import (
    add,
    ask,
    events,
    export_of,
    import_file,
    lab,
    ok,
    refusal,
    result,
    values,
)
from tests.support.embodied import forget
from tests.support.family import guest_of, record_of, with_token
from tests.support.people import enrol
from tests.support.resources import with_resources
from tests.support.uploads import LDL, extract, read, report, send

ROLES = ["historian_gateway", "historian_chat", "historian_tools", "historian_extraction"]
MEMORY_ROLES = ["historian_physio", "historian_memory", "historian_archive"]
READERS = {
    "files.chunks": "historian_extraction",
    "files.awaiting_review": "historian_chat",
    "physio.bodies": "historian_physio",
    "physio.stimuli": "historian_physio",
}
OUR_TABLES = """SELECT c.oid::regclass::text AS name, c.* FROM pg_class c
    JOIN pg_namespace n ON n.oid = relnamespace
    WHERE relkind = 'r' AND nspname !~ '^(pg_|information_schema)'"""


@pytest.fixture
async def admin(stack):
    connection = await asyncpg.connect(stack.admin_database_url)
    yield connection
    await connection.close()


@pytest.fixture(scope="module")
def first_of_two(stack):
    """Two people, each with rows in every table. Gives the tenant of the one whose LDL is 111."""
    for ldl in (222, 111):
        client = stack.account(provider="builtin")
        import_file(client, export_of(lab("2024-01-01", result("LDL", ldl))))
        forget(client, ask(client, "What is my LDL?")["metadata"]["episodeId"])
        query = "SELECT record_id FROM accounts.accounts WHERE id = $1"
        [(record_id,)] = sql(stack, query, client.user_id)
        read(client, report(LDL), dateOrder="dmy")
        enrol(client)
        ok(client.delete(f"/api/events/{add(client, lab('2024-02-02'))['id']}?undoable=true"))
        ok(client.put("/api/targets", json={"name": "LDL", "high": 70, "unit": "mg/dL"}))
        sql(stack, "INSERT INTO record.merges VALUES ($1, 'a', 'b', 'A', 'B')", record_id)
        sql(
            stack,
            "INSERT INTO files.corrected_names VALUES ($1, 'id', '', 'ldl', '', 'LDL')",
            record_id,
        )
        sql(stack, "SELECT usage.add(ARRAY[$1::uuid], '{1}', '{0}', '{0}')", client.user_id)
        sql(stack, "INSERT INTO usage.quotas VALUES ($1, 100)", client.user_id)
        # With no job in the outbox, nothing comes to archive it.
        sql(
            stack,
            """INSERT INTO msp.pending VALUES
               ($1, $2, gen_random_uuid(), DEFAULT, '{}', now(), NULL, '{}', '{}', false)""",
            record_id,
            client.user_id,
        )
    return Tenant(record_id=record_id, account_id=client.user_id)


@pytest.mark.parametrize("role", ROLES)
async def test_a_query_with_no_tenant_filter_sees_one_record_only(stack, first_of_two, role):
    async with Database.open(stack.admin_database_url, role, size=1) as database:
        async with database.transaction(first_of_two) as connection:
            seen = await connection.fetch("SELECT biomarker ->> 'value' FROM record.readings")
            hits = await connection.fetch("SELECT record.search('ldl')")
        async with database.no_tenant() as same_connection:
            assert await same_connection.fetch("SELECT * FROM record.events") == []
            assert await same_connection.fetch("SELECT record.search('ldl')") == []
    assert [row[0] for row in seen] == ["111.0"]
    assert len(hits) == 1


async def test_every_table_of_personal_data_shows_one_persons_rows(stack, admin, first_of_two):
    tables = await admin.fetch(OUR_TABLES)
    forced = {t["name"] for t in tables if t["relrowsecurity"] and t["relforcerowsecurity"]}
    impersonal = {"historian_migrations", "work.outbox", "usage.months"}
    assert {t["name"] for t in tables} - forced == impersonal
    # An invitation is no one's yet, and no service may read the table.
    for table in forced - {"accounts.invitations"}:
        role = READERS.get(table, "historian_gateway")
        async with (
            Database.open(stack.admin_database_url, role) as database,
            database.transaction(first_of_two) as connection,
        ):
            assert await connection.fetchval(f"SELECT count(*) FROM {table}") == 1, table
        assert await admin.fetchval(f"SELECT count(*) FROM {table}") > 1


async def test_the_services_connect_as_roles_that_own_and_bypass_nothing(admin):
    logins = await admin.fetch(
        """SELECT DISTINCT r.oid, rolsuper OR rolbypassrls AS bypasses FROM pg_roles r
           LEFT JOIN pg_stat_activity a ON usesysid = r.oid
           WHERE application_name = ANY($1) OR rolname = ANY($1)""",
        ROLES + MEMORY_ROLES,
    )
    assert len(logins) == 2 * len(ROLES + MEMORY_ROLES)
    assert not any(login["bypasses"] for login in logins)
    owners = {table["relowner"] for table in await admin.fetch(OUR_TABLES)}
    assert owners.isdisjoint(login["oid"] for login in logins)


@pytest.mark.parametrize(
    ("role", "statement"),
    [
        ("historian_tools", "DELETE FROM record.events"),
        ("historian_tools", "SELECT * FROM chat.turns"),
        ("historian_tools", "SELECT * FROM msp.episodes"),
        ("historian_chat", "SELECT * FROM files.uploads"),
        ("historian_chat", "SELECT * FROM files.upload_chunks"),
        ("historian_memory", "DELETE FROM msp.episodes"),
        ("historian_archive", "SELECT * FROM record.events"),
        ("historian_physio", "SELECT * FROM chat.turns"),
        ("historian_gateway", "UPDATE chat.turns SET ending = '{}'"),
        ("historian_chat", "UPDATE record.records SET profile = '{}'"),
        ("historian_extraction", "SELECT * FROM accounts.credentials('a@example.com')"),
        ("historian_gateway", "SELECT * FROM accounts.invitations"),
        ("historian_signin", "SELECT secret FROM accounts.second_steps"),
        ("historian_gateway", "INSERT INTO record.records (id) VALUES (gen_random_uuid())"),
    ],
)
async def test_a_role_can_not_do_anothers_work(stack, first_of_two, role, statement):
    async with Database.open(stack.admin_database_url, role) as database:
        with pytest.raises(asyncpg.InsufficientPrivilegeError):
            async with database.transaction(first_of_two) as connection:
                await connection.execute(statement)


def routes_with_ids(client):
    """Those that delete come last, and the widest of them at the very end."""
    paths = ok(client.get("/openapi.json"))["paths"]
    routes = [(method, path) for path in paths if "{" in path for method in paths[path]]
    widest = "conversation_id}", "record_id}", "device_id}"
    return sorted(
        routes, key=lambda r: (r[0] == "delete", [r[1].endswith(w) for w in widest[::-1]])
    )


def test_another_persons_resource_is_a_404(stack):
    owner, ids = with_resources(stack)
    stranger, editor = stack.account(provider="builtin"), guest_of(stack, owner, "edit")
    ids["account_id"] = guest_of(stack, owner, "read").user_id
    routes, share = routes_with_ids(stranger), {"email": stranger.email, "role": "edit"}
    assert len(routes) >= 30

    def tried(client, method, path):
        bodies = {"read": {}, "shares": share, "{record_id}": {"name": "Mine"}}
        body = bodies.get(path.rpartition("/")[2], {"title": "Mine"})
        return client.request(method, path.format(**ids), json=body)

    for method, path in routes:
        refusal(tried(stranger, method, path), 404)
        # A guest shares the record's events, and nothing else of its owner's.
        if not path.startswith(("/api/events/", "/api/records/")):
            refusal(tried(editor, method, path), 404)
    follow_up = {"message": "And before that?", "conversationId": ids["conversation_id"]}
    for other in stranger, editor:
        refusal(other.post("/api/ai/chat", json=follow_up), 404)
        for folder in owner.user_id, other.user_id:
            refusal(extract(other, {"storagePath": f"{folder}/{ids['upload_id']}"}), 404)
        both = {"ids": [ids["upload_id"]], "uploads": [{"id": ids["upload_id"]}]}
        outcomes = ok(other.post("/api/lab-uploads/confirm", json=both))["data"]
        assert [outcome["code"] for outcome in outcomes] == ["not_found"] * 2
    own_record = record_of(stranger)
    refusal(stranger.delete(f"/api/records/{own_record}/shares/{ids['account_id']}"), 404)
    assert events(stranger, search="LDL") == values(stranger, "LDL") == []
    assert values(owner, "LDL") == [111, 122]
    # A request that is a 404 for its owner too would have shown nothing.
    assert [route for route in routes if tried(owner, *route).status_code == 404] == []


def test_an_event_that_names_another_persons_upload_does_not_open_it(stack):
    owner, other = stack.account(), stack.account()
    upload = send(owner, report(LDL))
    add(other, lab("2024-01-01", result("LDL", 1, uploadId=upload["id"]), uploadId=upload["id"]))
    refusal(other.get(f"/api/lab-uploads/{upload['id']}/file"), 404)
    assert ok(owner.get(f"/api/lab-uploads/{upload['id']}"))["eventIds"] == []


NEEDS_NO_TOKEN = {
    f"/api/auth/{where}{route}"
    for where in ("", "session/")
    for route in ("register", "login", "reset")
} | {"/api/auth/invitation", "/api/auth/reset-link"}
ONLY_READS = {"/api/visit-summary"}
# What a reader may still change: their account, and their own conversations and memories.
A_READERS_OWN = {
    ("put", "/api/settings/ai"),
    ("post", "/api/settings/connection-test"),
    ("post", "/api/ai/chat"),
    ("post", "/api/ai/turns/{turn_id}/cancel"),
    ("post", "/api/ai/turns/{turn_id}/proposals/{proposal_id}/dismiss"),
    ("patch", "/api/conversations/{conversation_id}"),
    ("delete", "/api/conversations/{conversation_id}"),
    ("post", "/api/memory/episodes"),
    ("delete", "/api/memory/episodes/{episode_id}"),
    ("post", "/api/records"),
    ("post", "/api/demo"),
    ("post", "/api/tokens"),
    ("delete", "/api/tokens/{token_id}"),
    ("post", "/api/auth/link"),
    ("post", "/api/auth/password"),
    ("post", "/api/auth/logout"),
    ("post", "/api/auth/two-step"),
    ("post", "/api/auth/two-step/confirm"),
    ("post", "/api/auth/two-step/recovery-codes"),
    ("delete", "/api/auth/two-step"),
    ("delete", "/api/auth/devices"),
    ("delete", "/api/auth/devices/{device_id}"),
    ("delete", "/api/account"),
}


@pytest.mark.parametrize("caller", ["a reader", "a read-only token"])
def test_every_route_that_changes_anything_refuses(stack, caller):
    owner = stack.account(provider="builtin")
    editor = guest_of(stack, owner, "edit")
    job = import_file(owner, export_of(lab("2024-02-01", result("LDL", 122))))
    ids = defaultdict(
        uuid4,
        record_id=editor.headers["X-Record"],
        account_id=editor.user_id,
        event_id=events(owner)[0]["id"],
        import_id=job["id"],
    )
    if caller == "a reader":
        client, allowed = guest_of(stack, owner, "read"), A_READERS_OWN
    else:
        made = ok(owner.post("/api/tokens", json={"name": "Dashboard", "readOnly": True}))
        client, allowed = with_token(stack, made["token"]), set()
    bodies = {"shares": {"email": editor.email, "role": "read"}, "{record_id}": {"name": "Mine"}}
    before, refused = events(owner), 0
    for path, methods in ok(client.get("/openapi.json"))["paths"].items():
        for method in methods:
            if path in NEEDS_NO_TOKEN or (method, path) in allowed:
                continue
            body = bodies.get(path.rpartition("/")[2], {})
            response = client.request(method, path.format_map(ids), json=body)
            if method == "get" or path in ONLY_READS:
                assert response.status_code != 403, path
                assert response.status_code < 500, path
            else:
                assert response.status_code == 403, (method, path)
                refused += 1
    assert refused >= 16
    assert events(client) == events(owner) == before


def test_a_record_that_is_not_the_callers_is_a_404_on_every_route(stack):
    owner, other = stack.account(), stack.account()
    other.headers["X-Record"] = ok(owner.get("/api/account"))["recordId"]
    for path, methods in ok(other.get("/openapi.json"))["paths"].items():
        for method in (each for each in methods if "security" in methods[each]):
            response = other.request(method, path.format_map(defaultdict(uuid4)), json={})
            assert refusal(response, 404) == "There is no such record.", (method, path)
    refusal(owner.get("/api/events", headers={"X-Record": "mum"}), 404)


@pytest.mark.parametrize("role", ROLES)
async def test_postgres_itself_keeps_private_rows_from_a_guest(stack, role):
    owner = stack.account()
    secret = lab("2024-04-04", result("Lithium", 0.7), isPrivate=True)
    import_file(owner, export_of(secret, lab("2024-01-01", result("LDL", 111))))
    guest = guest_of(stack, owner, "edit")
    tenant = Tenant(record_id=guest.headers["X-Record"], account_id=guest.user_id)
    async with (
        Database.open(stack.admin_database_url, role, size=1) as database,
        database.transaction(tenant) as connection,
    ):
        for table in ("events", "readings", "links", "words"):
            assert await connection.fetchval(f"SELECT count(*) FROM record.{table}") == 1, table
        assert await connection.fetch("SELECT record.search('lithium')") == []
        assert len(await connection.fetch("SELECT record.search('ldl')")) == 1


async def test_postgres_itself_keeps_a_reader_from_writing(stack):
    owner = stack.account()
    add(owner, lab("2024-01-01", result("LDL", 111)))
    guest = guest_of(stack, owner, "read")
    tenant = Tenant(record_id=guest.headers["X-Record"], account_id=guest.user_id)
    async with Database.open(stack.admin_database_url, "historian_gateway", size=1) as database:
        async with database.transaction(tenant) as connection:
            for table in ("record.events", "record.readings", "record.records"):
                assert await connection.execute(f"DELETE FROM {table}") == "DELETE 0"
            assert await connection.execute("UPDATE record.events SET tags = '{}'") == "UPDATE 0"
        with pytest.raises(asyncpg.InsufficientPrivilegeError):
            async with database.transaction(tenant) as connection:
                await connection.execute("UPDATE record.members SET role = 'edit'")
