"""What the database's owner changes is found, online and in an export, for good."""

import pytest

from historian_episodes.export_file import verify_file
from tests.archive.database import forget, listed, remember, sql, verified

SECOND = "WHERE account_id = $1 AND position = 2"

# Each with the index of the episode that must be named.
TAMPERINGS = {
    "text": (f"UPDATE msp.episodes SET content = replace(content, 'two', 'TWO') {SECOND}", 1),
    "not JSON": (f"UPDATE msp.episodes SET content = 'x' {SECOND}", 1),
    "time": (f"UPDATE msp.episodes SET occurred_at = '2001-01-01' {SECOND}", 1),
    "conversation": (f"UPDATE msp.episodes SET conversation_id = id {SECOND}", 1),
    "conversation in the content": (
        "UPDATE msp.episodes SET content = replace(content, 'conversationId\":null',"
        f" 'conversationId\":\"' || id || '\"') {SECOND}",
        1,
    ),
    "lineage": (f"UPDATE msp.episodes SET event_ids = ARRAY[id] {SECOND}", 1),
    "privacy": (f"UPDATE msp.episodes SET saw_private = true {SECOND}", 1),
    "hidden": (f"UPDATE msp.episodes SET digest = '' {SECOND}", 1),
    "removed": (f"DELETE FROM msp.episodes {SECOND}", 2),
    "reordered": (f"UPDATE msp.episodes SET position = 9 {SECOND}", 2),
    "cut off": ("DELETE FROM msp.episodes WHERE account_id = $1 AND position = 3", None),
    "emptied": ("DELETE FROM msp.episodes WHERE account_id = $1", None),
    "head deleted": ("DELETE FROM msp.heads WHERE account_id = $1", None),
    "head forged": (
        "WITH cut AS (DELETE FROM msp.episodes WHERE account_id = $1 AND position = 3 RETURNING *)"
        " UPDATE msp.heads h SET head = (head::jsonb || jsonb_build_object('count', 2, 'hash',"
        " previous_hash))::text FROM cut WHERE h.account_id = $1",
        None,
    ),
}


@pytest.fixture
def person(stack):
    """A new one each time: a job that an earlier test left would write to a used chain."""
    return stack.account()


def offline(client, tmp_path):
    (tmp_path / "export").write_bytes(client.get("/api/memory/export").content)
    return verify_file(tmp_path / "export").verdict.verification().model_dump(mode="json")


@pytest.mark.parametrize("name", TAMPERINGS)
def test_tampering_is_found_and_outlasts_appending_and_forgetting(stack, person, tmp_path, name):
    query, bad = TAMPERINGS[name]
    ids = [remember(person, text) for text in ("one", "two", "three")]
    sql(stack, query, person.user_id)
    found = verified(person)
    assert (found["valid"], found["firstBad"]) == (False, bad and str(ids[bad]))
    assert offline(person, tmp_path) == found

    later = remember(person, "four")
    assert str(later) in [episode["id"] for episode in listed(person)]
    assert not verified(person)["valid"]
    for episode_id in ids:
        assert person.delete(f"/api/memory/episodes/{episode_id}").status_code in (204, 404)
    assert not verified(person)["valid"]
    assert not offline(person, tmp_path)["valid"]


def test_a_forgotten_episode_brought_back_from_a_backup_is_found(stack, person):
    episode_id = remember(person, "a secret")
    (row,) = sql(stack, "SELECT content, occurred_at FROM msp.episodes WHERE id = $1", episode_id)
    forget(person, episode_id)
    query = "UPDATE msp.episodes SET content = $2, occurred_at = $3, digest = NULL WHERE id = $1"
    sql(stack, query, episode_id, *row)
    assert verified(person)["firstBad"] == str(episode_id)
    sql(stack, "DELETE FROM msp.forgotten WHERE id = $1", episode_id)
    forget(person, remember(person, "later"))
    assert "list of forgotten" in verified(person)["reason"]


def test_another_persons_whole_chain_is_found(stack, person):
    other = stack.account()
    remember(other, "theirs")
    for table in ("heads", "episodes"):
        query = (
            f"UPDATE msp.{table} SET account_id = a.id, record_id = a.record_id"
            " FROM accounts.accounts a WHERE a.id = $1 AND account_id = $2"
        )
        sql(stack, query, person.user_id, other.user_id)
    assert verified(person)["reason"] == "The head is of another person's chain."
    remember(person, "mine")
    assert not verified(person)["valid"]
