"""The archive down, doubled, or given another key."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from historian_archive.appending import append_batch
from tests.archive.chains import OTHER_KEY, draft, fingerprint_of
from tests.archive.database import (
    accept,
    archive_is_back,
    as_service,
    exported,
    forget,
    jobs,
    listed,
    remember,
    sql,
    tables_holding,
    verified,
)
from tests.support.api import refusal
from tests.support.stack import HISTORIAN, wait_for


@contextmanager
def archive_down(stack, client):
    """It can't start again while its key is away."""
    key = stack.data_dir / "signing.key"
    away = key.rename(key.with_suffix(".away"))
    try:
        stack.kill("msp-archive")
        yield
    finally:
        away.rename(key)
        archive_is_back(client)


@contextmanager
def second_replica(stack, **settings):
    env = {
        "HISTORIAN_DATABASE_URL": stack.admin_database_url,
        "HISTORIAN_NATS_URL": stack.nats_url,
        "HISTORIAN_SIGNING_KEY_FILE": str(stack.data_dir / "signing.key"),
    }
    command = [*HISTORIAN, "serve", "msp-archive"]
    with subprocess.Popen(
        command, env=stack.env | env | settings, stderr=subprocess.PIPE, text=True
    ) as replica:
        try:
            assert any("started" in line for line in replica.stderr)
            yield replica
        finally:
            replica.kill()


def test_with_the_archive_down_notes_wait_and_forgetting_does_not(stack, client):
    kept, secret = remember(client, "kept"), remember(client, "an okapi secret")
    with archive_down(stack, stack.account()):
        late = client.post("/api/memory/episodes", json={"text": "late"})
        assert (late.status_code, late.json()["status"]) == (202, "pending")
        assert client.get(f"/api/memory/episodes/{late.json()['id']}").status_code == 202
        never = remember(client, "an okapi that never arrives")
        assert tables_holding(stack, "okapi") == {"msp.episodes", "msp.pending"}
        forget(client, secret)
        forget(client, never)
        assert tables_holding(stack, "okapi") == set()
        assert [episode["id"] for episode in listed(client)] == [str(kept)]
        for route in ("verify", "export"):
            assert "msp-archive" in refusal(client.get(f"/api/memory/{route}"), 503)

    # Nobody asks about this chain, so the sweeper must do it.
    wait_for(lambda: not jobs(stack, client))
    assert not sql(stack, "SELECT FROM msp.pending WHERE account_id = $1", client.user_id)
    *lines, head = exported(client)
    assert [line.get("userText") for line in lines] == ["kept", None, "late"]
    assert set(head["forgotten"]) == {str(secret), str(never)}
    assert verified(client)["valid"]


def test_two_replicas_archive_each_episode_once_though_one_is_killed(stack, client):
    def work(number):
        if number == 30:
            accept(stack, client, *backlog)
            replica.kill()
        episode_id = remember(client, f"note {number}")
        if number % 4 == 0:
            forget(client, episode_id)
        if number < 20:
            assert verified(client)["valid"]
        return str(episode_id)

    backlog = [draft(f"backlog {number}") for number in range(150)]
    with second_replica(stack) as replica, ThreadPoolExecutor(4) as pool:
        # A verification in the killed replica's hands would wait out its deadline.
        ids = [*pool.map(work, range(20)), *pool.map(work, range(20, 40))]
    *lines, head = exported(client)
    assert sorted(line["id"] for line in lines if "userText" in line) == sorted(
        {*ids, *(str(d.id) for d in backlog)} - set(ids[::4])
    )
    assert sorted(head["forgotten"]) == sorted(ids[::4])
    assert verified(client)["valid"]


def test_a_chain_begun_under_another_key_goes_on_and_is_valid_once_that_key_is_named(stack, client):
    def begin(connection, tenant):
        return append_batch(connection, tenant, OTHER_KEY, 0)

    as_service(stack, client, begin, "historian_archive")
    remember(client, "under the new key")
    found = verified(client)
    assert (found["valid"], found["episodes"]) == (False, 1)
    assert fingerprint_of(OTHER_KEY) in found["reason"]
    with second_replica(stack, HISTORIAN_FORMER_KEYS=fingerprint_of(OTHER_KEY)):
        wait_for(lambda: verified(client)["valid"])
    wait_for(stack.is_ready)


def test_deleting_an_account_takes_its_chain_and_its_jobs(stack, client):
    forget(client, remember(client, "gone"))
    remember(client, "a bandicoot")
    accept(stack, client, draft("a pending bandicoot"))
    sql(stack, "DELETE FROM accounts.accounts WHERE id = $1", client.user_id)
    assert tables_holding(stack, "bandicoot") == set()
    wait_for(lambda: not jobs(stack, client))
