"""The client commands, against the real system."""

import csv
import json

import pytest

from tests.support.command import historian, refusal
from tests.support.stack import PASSWORD


def ldl(day, value):
    return {
        "resourceType": "Observation",
        "id": day,
        "status": "final",
        "category": [{"coding": [{"code": "laboratory"}]}],
        "code": {
            "coding": [{"system": "http://loinc.org", "code": "13457-7"}],
            "text": "LDL cholesterol",
        },
        "effectiveDateTime": day,
        "valueQuantity": {"value": value, "unit": "mg/dL"},
    }


@pytest.fixture
def bundle(tmp_path):
    entries = [{"resource": ldl("2023-02-01", 151)}, {"resource": ldl("2024-03-05", 96)}]
    path = tmp_path / "my [bold]labs.json"
    path.write_text(json.dumps({"resourceType": "Bundle", "type": "collection", "entry": entries}))
    return path


@pytest.fixture
def signed_out(stack, tmp_path):
    return {"HISTORIAN_CONFIG_DIR": tmp_path / "config", "HISTORIAN_URL": stack.url}


@pytest.fixture
def run(signed_out, client):
    return lambda *words: historian(*words, env=signed_out | {"HISTORIAN_TOKEN": client.token})


def test_login_stores_a_private_token_and_logout_revokes_it(stack, client, tmp_path):
    env = {"HISTORIAN_CONFIG_DIR": tmp_path}
    historian("login", "--url", stack.url, env=env, stdin=f"{client.email}\n{PASSWORD}\n")
    stored = tmp_path / "login.json"
    assert stored.stat().st_mode & 0o777 == 0o600
    token = json.loads(stored.read_text())["token"]
    assert historian("settings", env=env).returncode == 0

    historian("logout", env=env)
    assert token not in stored.read_text()
    assert "not signed in" in refusal(historian("settings", env=env))
    revoked = historian("settings", env=env | {"HISTORIAN_TOKEN": token})
    assert "Run `historian login`" in refusal(revoked)


def test_a_wrong_password_is_refused_and_nothing_is_stored(signed_out, client):
    words = ("login", "--email", client.email, "--password-stdin")
    assert "password" in refusal(historian(*words, env=signed_out, stdin="not the password\n"))
    assert not signed_out["HISTORIAN_CONFIG_DIR"].exists()


def test_an_account_is_made_only_if_the_password_is_typed_twice(signed_out, client):
    words = ("login", "--register", "--email", f"new-{client.email}")
    assert historian(*words, env=signed_out, stdin=f"{PASSWORD}\ntypo\n").returncode == 1
    made = historian(*words, env=signed_out, stdin=f"{PASSWORD}\n{PASSWORD}\n")
    assert made.stdout.startswith("Made an account")


def test_import_carries_on_past_bad_files_and_fails_at_the_end(run, bundle, tmp_path):
    (tmp_path / "cut.json").write_text('{"resourceType": "Bun')
    done = run("import", tmp_path / "absent.json", tmp_path / "cut.json", bundle, bundle)
    assert done.returncode == 1
    absent, cut = done.stderr.splitlines()
    assert "absent.json: No such file" in absent
    assert "cut.json" in cut
    assert "my [bold]labs.json: 2 added, 0 already there" in done.stdout
    assert "my [bold]labs.json: 0 added, 2 already there" in done.stdout


def test_an_import_can_be_found_again_and_undone(run, client, bundle):
    job = json.loads(run("import", bundle, "--json").stdout)
    assert job["id"] in run("import", "--list").stdout
    assert run("import", "--undo", job["id"]).returncode == 0
    assert client.get("/api/events").json()["total"] == 0


def test_ask_gives_the_figure_its_source_and_who_answered(run, bundle):
    run("settings", "--provider", "builtin")
    run("import", bundle)
    answer, _, sources = run("ask", "What was my latest LDL?").stdout.partition("Sources:")
    assert "96" in answer
    assert "2024-03-05" in sources
    assert "Answered by builtin" in sources


def test_continue_stays_in_the_latest_conversation(run):
    run("settings", "--provider", "builtin")
    assert "no conversation" in refusal(run("ask", "--continue", "And before?"))
    first, second, third = (
        json.loads(run("ask", "--json", *words, "My LDL?").stdout)["conversationId"]
        for words in ((), (), ("--continue",))
    )
    assert first != second == third


def test_export_writes_a_private_file_in_the_format_that_its_name_says(run, bundle, tmp_path):
    run("import", bundle)
    run("export", "-o", tmp_path / "record.csv")
    assert (tmp_path / "record.csv").stat().st_mode & 0o777 == 0o600
    rows = list(csv.DictReader((tmp_path / "record.csv").read_text("utf-8-sig").splitlines()))
    assert sorted(row["date"] for row in rows) == ["2023-02-01", "2024-03-05"]
    assert len(json.loads(run("export").stdout)["events"]) == 2


def test_a_refused_export_leaves_an_earlier_one_as_it_was(run, tmp_path):
    (tmp_path / "record").write_text("earlier")
    assert "format" in refusal(run("export", "--format", "doc", "-o", tmp_path / "record"))
    assert (tmp_path / "record").read_text() == "earlier"


def test_settings_change_only_what_is_named(run):
    run("settings", "--web-search")
    now = json.loads(run("settings", "--provider", "openai", "--no-agentic", "--json").stdout)
    assert (now["provider"], now["webSearch"], now["agenticMode"]) == ("openai", True, False)
    assert "provider" in refusal(run("settings", "--provider", "nobody"))


def test_a_script_with_a_mistyped_address_makes_no_account(signed_out, client):
    words = ("login", "--email", f"typo-{client.email}", "--password-stdin")
    assert "address" in refusal(historian(*words, env=signed_out, stdin=f"{PASSWORD}\n"))
