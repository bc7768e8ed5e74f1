"""Saves a small made-up installation as this version stores it, with what its API then gave.

Run `python -m tests.upgrade.make_backup` once for a release that has new migrations. The signing
key, the password and the tokens in the files open nothing else.
"""

import hashlib
import json
import sys
import tempfile
from pathlib import Path

import pyotp

from historian_cli.local.migrations import migration_folders
from historian_database.provision import migration_files
from tests.support import embodied, family, uploads
from tests.support.api import add, ask, export_of, import_file, lab, medication, ok, result
from tests.support.command import historian
from tests.support.fake_models import Call, FakeModels, Reply
from tests.support.stack import PASSWORD, Stack, wait_for

HERE = Path(__file__).parent
# Nothing here depends on the day on which it is read.
_STORED = (
    "/api/account",
    "/api/profile",
    "/api/settings/ai",
    "/api/records",
    "/api/targets",
    "/api/biomarkers/merges",
    "/api/biomarkers/history?name=LDL",
    "/api/events?includePrivate=true",
    "/api/imports",
    "/api/lab-uploads",
    "/api/conversations",
    "/api/memory/episodes",
    "/api/memory/verify",
)


def reply_to(client, path):
    """Its JSON, or a file's SHA-256."""
    response = client.get(path)
    assert response.is_success, f"{path}: {response.text}"
    return hashlib.sha256(response.content).hexdigest() if path.endswith("/file") else ok(response)


def _fill_record(client):
    ok(client.put("/api/profile", json={"displayName": "Made-up Person", "timeZone": "Asia/Tokyo"}))
    add(client, lab("2023-02-01", result("LDL", 160, referenceMax=100), notes="Fasting, 12 h"))
    add(client, lab("2023-08-01", result("Betalipin", 120)))
    add(client, medication("Atorvastatin", "2023-02-10", dosage="20 mg"))
    add(client, {"type": "vice", "date": "2024-01-01", "viceCategory": "Cigars"})
    ok(client.post("/api/biomarkers/merges", json={"name": "Betalipin", "into": "LDL"}))
    ok(client.put("/api/targets", json={"name": "LDL", "high": 70, "unit": "mg/dL"}))
    import_file(client, export_of(lab("2025-01-15", result("LDL", 96), result("TSH", 2, "mIU/L"))))
    ok(uploads.confirm(client, uploads.read(client, uploads.report(uploads.LDL))))
    uploads.read(client, uploads.report(uploads.POTASSIUM, collected="19 June 2024"))


def _fill_memory(client, models):
    first = ask(client, "What was my latest LDL?")
    ask(client, "And before that?", first["conversationId"])
    told = ask(client, "I weighed 81.5 kg on 3 March 2025")
    offer = told["proposedEvents"][0]["id"]
    ok(client.post(f"/api/ai/turns/{told['turnId']}/proposals/{offer}/confirm"))
    embodied.remember(client, "My left knee has ached since the hike.")
    embodied.forget(client, embodied.remember(client, "This is to be forgotten."))
    ok(client.put("/api/settings/ai", json={"provider": "openai"}))
    lookup = Reply(calls=[Call("get_biomarker_history", {"name": "LDL"})])
    steps = embodied.sync(), lookup, embodied.answer("Your LDL was 96 mg/dL."), embodied.predict()
    embodied.taken(client, models, *steps, message="And my LDL?")
    wait_for(lambda: ok(client.get("/api/usage"))["tokens"]["used"] == 400)
    ok(client.put("/api/settings/ai", json={"provider": "builtin"}))


def _view(client):
    """What one account sees of one record, under a token that never expires."""
    token = ok(client.post("/api/tokens", json={"name": f"for {family.record_of(client)}"}))
    replies = {path: reply_to(client, path) for path in _STORED}
    paths = [f"/api/conversations/{each['id']}" for each in replies["/api/conversations"]["data"]]
    for upload in replies["/api/lab-uploads"]["data"]:
        paths += [f"/api/lab-uploads/{upload['id']}{end}" for end in ("", "/file")]
    replies |= {path: reply_to(client, path) for path in paths}
    return {"token": token["token"], "record": family.record_of(client), "replies": replies}


def _fill(stack, models):
    owner = stack.account(registered=True, provider="builtin")
    _fill_record(owner)
    _fill_memory(owner, models)
    parent, guest = family.another_record(stack, owner), family.guest_of(stack, owner, "edit")
    add(parent, lab("2024-05-05", result("Ferritin", 12, "ng/mL")))
    add(guest, {"type": "doctor_visit", "date": "2024-07-01", "specialty": "Cardiology"})
    for command in (("quota", owner.email, "5GB"), ("invite",), ("reset-link", guest.email)):
        assert historian("users", *command, "--data-dir", stack.data_dir).returncode == 0
    secret = ok(owner.post("/api/auth/two-step", json={"password": PASSWORD}))["secret"]
    ok(owner.post("/api/auth/two-step/confirm", json={"code": pyotp.TOTP(secret).now()}))
    sign_in = {"email": owner.email, "password": PASSWORD, "twoStepKey": secret}
    return {"signIn": sign_in, "views": [_view(client) for client in (owner, parent, guest)]}


def main():
    backup = HERE / f"stored_by_{max(migration_files(migration_folders()))[:4]}.zip"
    if backup.exists():
        sys.exit(f"{backup.name} is there already, and must stay as it is.")
    with (
        tempfile.TemporaryDirectory() as folder,
        FakeModels() as models,
        Stack(Path(folder) / "data", models.env) as stack,
    ):
        seen = _fill(stack, models)
        assert historian("backup", backup, "--data-dir", stack.data_dir).returncode == 0
    backup.chmod(0o644)
    backup.with_suffix(".json").write_text(json.dumps(seen, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
