"""Each earlier version's database opens under today's migrations, and gives all that it gave."""

import json
import time

import pyotp
import pytest

from tests.support.api import ask, ok, refusal
from tests.support.command import historian
from tests.support.family import with_token
from tests.support.stack import Stack, wait_for
from tests.upgrade.make_backup import HERE, reply_to

BACKUPS = sorted(HERE.glob("stored_by_*.zip"))


def cut_to(then, now):
    """`now`, without the fields that a later version has added."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: cut_to(then[name], now[name]) for name in then.keys() & now.keys()}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(cut_to, then, now))
    return now


def test_only_added_fields_are_overlooked():
    then = {"data": [{"value": 96, "unit": "mg/dL"}]}
    assert cut_to(then, {"data": [{"value": 96, "unit": "mg/dL", "new": 1}]}) == then
    for changed in ([{"value": 96}], [{"value": 69, "unit": "mg/dL"}], []):
        assert cut_to(then, {"data": changed}) != then
    assert BACKUPS


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda path: path.stem)
def test_it_opens_whole_and_goes_on(backup, tmp_path):
    seen = json.loads(backup.with_suffix(".json").read_text())
    restored = historian("restore", backup, "--data-dir", tmp_path / "data")
    assert restored.returncode == 0, restored.stderr
    with Stack(tmp_path / "data") as stack:
        clients = [with_token(stack, view["token"], view["record"]) for view in seen["views"]]
        for client, view in zip(clients, seen["views"], strict=True):
            for path, then in view["replies"].items():
                assert cut_to(then, reply_to(client, path)) == then, path

        sign_in, visitor = seen["signIn"], stack.anonymous()
        # The next period's, since this one's may have been spent when the backup was made.
        code = pyotp.TOTP(sign_in.pop("twoStepKey")).at(int(time.time()) + 30)
        refusal(visitor.post("/api/auth/login", json=sign_in), 403)
        ok(visitor.post("/api/auth/login", json=sign_in | {"code": code}))

        owner = clients[0]
        assert ok(owner.get("/api/usage"))["storage"]["limitBytes"] == 5 * 1024**3
        assert "96 mg/dL" in ask(owner, "What was my latest LDL?")["content"]
        found = wait_for(lambda: ok(owner.get("/api/memory/search", params={"q": "knee"}))["data"])
        assert "ached since the hike" in found[0]["text"]
        assert ok(owner.get("/api/memory/verify"))["valid"]
