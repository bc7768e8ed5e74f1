"""`historian backup` and `historian restore`, as an operator runs them."""

import json
import signal
import stat
import zipfile
from types import SimpleNamespace

import pytest

from historian_cli.local.backup_file import open_backup
from historian_cli.local.migrations import migration_folders
from historian_contracts.errors import HistorianError
from historian_database.provision import migration_files
from tests.support import api, uploads
from tests.support.api import add, ask, events, export_of, finished, lab, ok, result, values
from tests.support.command import historian, refusal
from tests.support.embodied import episode_of, remember
from tests.support.people import enrol, login, outcome, token_of
from tests.support.stack import PASSWORD, Stack, wait_for

NOTE = "Tabs\tand\nlines, \\N, \\. and µg 🙂"
MERGES = "/api/biomarkers/merges"


@pytest.fixture(scope="module")
def saved(stack, tmp_path_factory):
    """A backup of the running stack, taken while an import waits for its worker."""
    client, other = stack.account(provider="builtin"), stack.account()
    event = add(client, lab("2023-01-10", result("LDL", 141), notes=NOTE))
    ok(client.put("/api/targets", json={"name": "LDL", "high": 70, "unit": "mg/dL"}))
    original = uploads.report(uploads.FERRITIN)
    upload = uploads.read(client, original)
    answer = ask(client, "What was my latest LDL?")
    episode_of(client, answer["turnId"])
    memory = remember(client, "The quokka bit my ankle on the island.")
    wait_for(lambda: ok(client.get("/api/memory/verify"))["episodes"] == 2)
    child = ok(client.post("/api/records", json={"name": "Robin"}))["id"]
    ok(client.post(f"/api/records/{child}/shares", json={"email": other.email, "role": "read"}))
    file = tmp_path_factory.mktemp("backup") / "historian.zip"
    add(client, lab("2022-01-10", result("Ferrozin", 40, "ng/mL")))
    merge = ok(client.post(MERGES, json={"name": "Ferrozin", "into": "Ferritin"}))
    deleted = add(client, lab("2022-02-10", result("HDL", 50)))
    undo_id = client.delete(f"/api/events/{deleted['id']}?undoable=true").headers["X-Undo-Id"]
    before = events(client)
    enrol(other)
    invitation = token_of(historian("users", "invite", "--data-dir", stack.data_dir).stdout)
    stack.kill("lab-extraction", signal.SIGSTOP)
    try:
        waiting = ok(api.upload(other, export_of(lab("2024-01-10", result("LDL", 88)))))
        done = historian("backup", "--data-dir", stack.data_dir, file)
    finally:
        stack.kill("lab-extraction", signal.SIGCONT)
    assert done.returncode == 0, done
    return SimpleNamespace(
        file=file,
        client=client,
        other=other,
        event=event,
        events=before,
        original=original,
        upload=upload,
        answer=answer,
        memory=memory,
        waiting=waiting,
        child=child,
        merge=merge,
        deleted=deleted,
        undo_id=undo_id,
        invitation=invitation,
    )


def rewritten(source, target, name, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return target


def with_manifest(source, target, change):
    def changed(content):
        return json.dumps(json.loads(content) | change(json.loads(content)))

    return rewritten(source, target, "manifest.json", changed)


def why_refused(file):
    known = migration_files(migration_folders())
    with pytest.raises(HistorianError) as raised, open_backup(file, known):
        pass
    return raised.value.message


def test_a_backup_is_one_file_that_only_its_owner_reads(saved):
    assert list(saved.file.parent.iterdir()) == [saved.file]
    assert stat.S_IMODE(saved.file.stat().st_mode) == 0o600


def test_an_installation_restored_on_a_fresh_folder_goes_on_where_it_was(stack, saved, tmp_path):
    folder = tmp_path / "fresh"
    done = historian("restore", saved.file, "--data-dir", folder)
    assert done.returncode == 0, done
    with Stack(folder, {"HISTORIAN_RATE_LIMIT": "0"}) as restored:
        client, other = restored.anonymous(), restored.anonymous()
        credentials = {"email": saved.client.email, "password": PASSWORD}
        token = ok(client.post("/api/auth/login", json=credentials))["token"]
        client.headers["Authorization"] = f"Bearer {token}"
        other.headers["Authorization"] = f"Bearer {saved.other.token}"

        # Restored accounts count as the first, so no stranger can register.
        late = restored.anonymous().post("/api/auth/register", json=credentials | {"email": "a@b"})
        assert late.status_code == 403
        assert "historian users add" in late.json()["error"]
        ok(other.post("/api/auth/invitation", json={"token": saved.invitation}))
        assert outcome(login(restored, saved.other)) == "code_required"
        ok(login(restored, saved.other, code=saved.other.recovery[0]))

        assert events(client) == saved.events
        assert ok(client.get(MERGES))["data"] == [saved.merge]
        api.refusal(other.post(f"/api/undo/{saved.undo_id}"), 404)
        assert ok(client.post(f"/api/undo/{saved.undo_id}")) == saved.deleted
        assert [target["high"] for target in ok(client.get("/api/targets"))["data"]] == [70]
        assert events(client, search="lines")[0]["notes"] == NOTE
        original = f"/api/lab-uploads/{saved.upload['id']}/file"
        assert client.get(original).content == saved.original
        conversation = f"/api/conversations/{saved.answer['conversationId']}"
        assert ok(client.get(conversation))["messages"][1]["content"] == saved.answer["content"]
        recalled = ok(client.get("/api/memory/search", params={"q": "quokka"}))["data"]
        assert recalled[0]["id"] == saved.memory

        add(client, lab("2024-06-01", result("LDL", 96)))
        answer = ask(client, "What is my latest LDL now?", saved.answer["conversationId"])
        assert "96 mg/dL" in answer["content"]
        episode_of(client, answer["turnId"])
        chain = ok(client.get("/api/memory/verify"))
        assert (chain["valid"], chain["episodes"]) == (True, 3)

        assert finished(other, saved.waiting["id"])["status"] == "complete"
        assert (values(client, "LDL"), values(other, "LDL")) == ([141, 96], [88])
        assert ok(other.get(f"/api/records/{saved.child}"))["role"] == "read"
        for path in (original, conversation, f"/api/events/{saved.event['id']}"):
            api.refusal(other.get(path), 404)
    assert (folder / "signing.key").read_bytes() == (stack.data_dir / "signing.key").read_bytes()

    stopped = historian("backup", "--data-dir", folder, tmp_path / "again.zip")
    assert stopped.returncode == 0, stopped
    with zipfile.ZipFile(tmp_path / "again.zip") as again:
        assert b"What is my latest LDL now?" in again.read("tables/chat.turns.tsv")
    assert "already holds" in refusal(historian("restore", saved.file, "--data-dir", folder))


def test_restore_refuses_a_folder_that_runs_or_holds_other_files(stack, saved, tmp_path):
    assert "is running" in refusal(historian("restore", saved.file, "--data-dir", stack.data_dir))
    (tmp_path / "taxes.txt").write_text("mine")
    assert "taxes.txt" in refusal(historian("restore", saved.file, "--data-dir", tmp_path))
    assert [path.name for path in tmp_path.iterdir()] == ["taxes.txt"]


def test_a_restore_that_the_database_refuses_leaves_no_folder(stack, saved, tmp_path):
    env = {"HISTORIAN_DATABASE_URL": stack.admin_database_url}
    done = historian("restore", saved.file, "--data-dir", tmp_path / "new", env=env)
    assert "is not empty" in refusal(done)
    assert not list(tmp_path.iterdir())


def test_backup_of_a_folder_with_no_installation_makes_nothing(tmp_path):
    done = historian("backup", "--data-dir", tmp_path / "typo", tmp_path / "backup.zip")
    assert "no database" in refusal(done)
    assert not list(tmp_path.iterdir())


def test_a_file_that_is_cut_short_changed_or_foreign_is_refused(saved, tmp_path):
    whole, bad = saved.file.read_bytes(), tmp_path / "bad.zip"
    for length in (100, len(whole) // 2, len(whole) - 1):
        bad.write_bytes(whole[:length])
        assert "cut short" in why_refused(bad)
    bad.write_bytes(whole[:60] + bytes([whole[60] ^ 1]) + whole[61:])
    assert "signing.key doesn't match" in why_refused(bad)
    rewritten(saved.file, bad, "tables/record.events.tsv", lambda b: b.replace(b"141", b"114"))
    assert "record.events.tsv doesn't match" in why_refused(bad)
    for foreign in (b"", b'{"events": []}'):
        bad.write_bytes(foreign)
        assert "not a Health Historian backup" in why_refused(bad)


def test_a_backup_from_a_newer_release_is_refused(saved, tmp_path):
    newer = tmp_path / "newer.zip"
    with_manifest(saved.file, newer, lambda old: {"formatVersion": 2})
    assert "newer Health Historian (its format is version 2)" in why_refused(newer)
    with_manifest(saved.file, newer, lambda old: {"migrations": [*old["migrations"], "9999_x.sql"]})
    assert "newer Health Historian (it has the migration 9999_x.sql)" in why_refused(newer)
