"""The real service's handlers on the running system's archive, each with an index of its own."""

import asyncio
import shutil
import threading
from contextlib import asynccontextmanager
from uuid import UUID, uuid4

import asyncpg
import pytest

from historian_bus.bus import Bus
from historian_bus.interface import load_interface
from historian_contracts.base import Tenant
from historian_contracts.episodes import EpisodeDraft, EpisodeLineage, ForTenant
from historian_contracts.recall import DeepRecall, QuickRecall
from historian_database.outbox import Outbox
from historian_database.pool import Database
from historian_episodes import writing
from historian_memory import indexing, model_supply, service
from historian_memory.index import Where, key_of
from historian_models import weights
from tests.memory.remembering import NOW
from tests.support.api import ok
from tests.support.embodied import forget, remember
from tests.support.fake_hub import FakeHub

KNEE, AWAKE = "My knee has hurt since the hike", "I lie awake until three most nights"


@pytest.fixture
async def admin(stack):
    connection = await asyncpg.connect(stack.admin_database_url)
    yield connection
    await connection.close()


@pytest.fixture
async def tenant(admin, client):
    query = "SELECT record_id FROM accounts.accounts WHERE id = $1"
    return Tenant(record_id=await admin.fetchval(query, client.user_id), account_id=client.user_id)


@pytest.fixture
def replica(stack, monkeypatch, tmp_path):
    """It is on no bus, so it hears of no change. It has no model unless a test gives it one."""
    monkeypatch.setenv("HISTORIAN_DATABASE_URL", stack.admin_database_url)
    monkeypatch.setenv("HISTORIAN_INDEX_DIR", str(tmp_path / "index"))
    monkeypatch.setenv("HISTORIAN_EMBEDDING_MODEL", "off")
    monkeypatch.setattr(service, "_PATIENCE_SECONDS", 60)
    monkeypatch.setattr(Outbox, "_sweep", lambda _: asyncio.sleep(0))

    @asynccontextmanager
    async def running():
        memory = service.Memory(Bus(load_interface("memory")))
        async with memory.running():
            yield memory

    return running


async def recalled(memory, tenant, text):
    cue = QuickRecall(tenant=tenant, text=text, now=NOW)
    candidates = await memory.recall_quickly(cue)
    return await memory.recall_deeply(DeepRecall(cue=cue, candidates=candidates, limit=100))


async def found(memory, tenant, text):
    return {str(hit.id) for hit in (await recalled(memory, tenant, text)).hits}


async def archive(stack, client, tenant, texts, drew_on=(), **fields):
    drafts = [
        EpisodeDraft(id=uuid4(), kind="plain", occurred_at=NOW, user_text=text, **fields)
        for text in texts
    ]
    async with (
        Database.open(stack.admin_database_url, "historian_chat") as database,
        database.transaction(tenant) as connection,
    ):
        for draft in drafts:
            await writing.accept(connection, tenant, draft, EpisodeLineage(episode_ids=drew_on))
    assert ok(client.get("/api/memory/verify"))["valid"]
    return [str(draft.id) for draft in drafts]


async def test_each_recall_catches_up_with_the_archive(replica, client, tenant):
    first = remember(client, KNEE)
    async with replica() as memory:
        assert await found(memory, tenant, "knee") == {first}
        second = remember(client, "The knee is better")
        assert await found(memory, tenant, "knee") == {first, second}
        forget(client, second)
        assert await found(memory, tenant, "knee") == {first}
        assert list(memory._index.read(Where(key_of(tenant)), 5)) == [UUID(first)]


async def test_forgetting_reaches_what_drew_on_the_episode(stack, replica, client, tenant):
    source = remember(client, "I had a miscarriage")
    (drew,) = await archive(
        stack, client, tenant, ["Should I rest?"], [source], interpretation="The miscarriage."
    )
    async with replica() as memory:
        assert await found(memory, tenant, "miscarriage") == {source, drew}
        forget(client, source)
        assert await found(memory, tenant, "miscarriage") == set()
        assert await found(memory, tenant, "rest") == {drew}


@pytest.mark.parametrize("fault", ["wiped", "lost a point", "older format"])
async def test_a_spoilt_index_rebuilds(replica, client, tenant, tmp_path, monkeypatch, fault):
    knee = remember(client, KNEE)
    remember(client, AWAKE)
    async with replica() as memory:
        with monkeypatch.context() as older:
            if fault == "older format":
                older.setattr(indexing, "_FORMAT", 0)
                older.setattr("historian_memory.words.hashed", lambda *_: 1)
            await memory.index_now(ForTenant(tenant=tenant))
        if fault == "lost a point":
            memory._index.remove(Where(key_of(tenant), [UUID(knee)]))
    if fault == "wiped":
        shutil.rmtree(tmp_path / "index")
    async with replica() as memory:
        assert await found(memory, tenant, "knee") == {knee}


@pytest.mark.parametrize("added_since", [0, 1, 2])
async def test_the_index_follows_a_restored_archive(replica, client, tenant, admin, added_since):
    kept = remember(client, KNEE)
    own = "account_id = $1"
    head = await admin.fetchrow(f"SELECT revision, head FROM msp.heads WHERE {own}", client.user_id)
    lost = remember(client, "The knee is better")
    async with replica() as memory:
        assert await found(memory, tenant, "knee") == {kept, lost}
        await admin.execute("DELETE FROM msp.episodes WHERE id = $1", lost)
        restore = f"UPDATE msp.heads SET revision = $2, head = $3 WHERE {own}"
        await admin.execute(restore, client.user_id, *head)
        added = {remember(client, "The knee is worse") for _ in range(added_since)}
        assert await found(memory, tenant, "knee") == {kept, *added}


async def test_a_recall_does_not_wait_out_a_rebuild(stack, replica, client, tenant, monkeypatch):
    ids = await archive(stack, client, tenant, [f"Knee exercise {n}" for n in range(70)])
    apply, may_go_on = indexing.apply, threading.Event()

    def slowly(index, key, bookmark, *rest):
        assert not bookmark.revision or may_go_on.wait(60)
        return apply(index, key, bookmark, *rest)

    monkeypatch.setattr(indexing, "apply", slowly)
    monkeypatch.setattr(service, "_PATIENCE_SECONDS", 0.2)
    async with replica() as memory:
        assert not (await recalled(memory, tenant, "knee")).complete
        may_go_on.set()
        await memory.index_now(ForTenant(tenant=tenant))
        assert await found(memory, tenant, "knee") == set(ids)


async def test_recall_is_by_words_until_a_failed_download_succeeds(
    replica, client, tenant, monkeypatch, tmp_path
):
    monkeypatch.delenv("HISTORIAN_EMBEDDING_MODEL")
    files = weights.pull(weights.EMBEDDING)
    awake = remember(client, AWAKE)
    monkeypatch.setattr(model_supply, "_FIRST_RETRY_SECONDS", 0.05)
    monkeypatch.setattr(model_supply, "_LOOK_SECONDS", 0.05)
    with FakeHub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
        async with replica() as memory:
            early = await recalled(memory, tenant, "awake")
            assert (len(early.hits), early.dense, early.complete) == (1, False, True)
            assert await found(memory, tenant, "insomnia") == set()
            while not hub.requests:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            hub.files = {
                (weights.EMBEDDING.repo, n): path.read_bytes() for n, path in files.items()
            }
            await memory._models.arrival()
            late = await recalled(memory, tenant, "insomnia")
    assert ([str(hit.id) for hit in late.hits], late.dense, late.complete) == ([awake], True, True)


async def test_a_model_that_cannot_load_leaves_recall_by_words(
    replica, client, tenant, monkeypatch, tmp_path, caplog
):
    for name in ("model.onnx", "tokenizer.json"):
        (tmp_path / name).write_text("not a model")
    monkeypatch.setenv("HISTORIAN_EMBEDDING_MODEL", str(tmp_path))
    remember(client, KNEE)
    async with replica() as memory:
        result = await recalled(memory, tenant, "knee")
    assert (len(result.hits), result.dense) == (1, False)
    assert "historian models pull" in caplog.text
