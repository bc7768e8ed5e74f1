"""The commands, against the real system. All but the operator's run in this process, for speed."""

import json
import uuid

import pytest
from typer.testing import CliRunner

from historian_cli.client.naming import named
from historian_cli.main import app
from historian_contracts.errors import HistorianError
from tests.support.api import events, export_of, lab, ok, refusal, result
from tests.support.command import historian
from tests.support.command import refusal as error_of
from tests.support.family import another_record, share, unshare, with_token
from tests.support.stack import PASSWORD

NEW = "another long password"


@pytest.fixture
def run(stack, client, tmp_path):
    env = {
        "HISTORIAN_CONFIG_DIR": str(tmp_path),
        "HISTORIAN_URL": stack.url,
        "HISTORIAN_TOKEN": client.token,
    }

    def run(*words, stdin=None, **more):
        done = CliRunner().invoke(app, words, stdin, env | more, catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done

    return run


def test_a_name_that_fits_two_records_picks_neither():
    listed = [{"id": "1", "name": "Sam"}, {"id": "2", "name": "sam"}]
    with pytest.raises(HistorianError, match="2 records"):
        named(listed, "Sam", "record")
    assert named(listed, "2", "record") is listed[1]


def test_import_and_ask_act_on_the_picked_record_and_say_whose_it_is(stack, client, run, tmp_path):
    file, guest = tmp_path / "labs.json", stack.account(provider="builtin")
    file.write_text(json.dumps(export_of(lab("2024-01-01", result("LDL", 177)))))
    run("records", "add", "Mum")
    run("records", "use", "mum")
    assert 'Record: "Mum"' in run("import", str(file)).stderr
    assert events(client) == []
    run("records", "share", "Mum", guest.email)
    assert f"{guest.email} may read" in run("records").stdout

    as_guest = {"HISTORIAN_TOKEN": guest.token, "HISTORIAN_RECORD": "Mum"}
    asked = run("ask", "What is my LDL?", **as_guest)
    assert "177" in asked.stdout
    assert f"shared by {client.email}" in asked.stderr
    run("records", "unshare", "Mum", guest.email)
    with pytest.raises(HistorianError, match='no record called "Mum"'):
        run("ask", "What is my LDL?", **as_guest)

    with pytest.raises(HistorianError, match="Nothing was deleted"):
        run("records", "delete", "Mum", stdin="yes\n")
    run("records", "delete", "Mum", stdin="Mum\n")
    assert "Record:" not in run("import", str(file)).stderr
    assert len(events(client)) == 1


def test_a_picked_record_that_is_taken_back_stops_commands_until_another_is_picked(
    stack, client, run
):
    owner = another_record(stack, stack.account())
    ok(share(owner, client, "edit"))
    assert "private events" in run("records", "use", "Mum").stdout
    ok(unshare(owner, client))
    with pytest.raises(HistorianError, match=r"no longer shared.*records use default"):
        run("export")
    assert "records use" in run("records").stderr
    assert "provider" in run("settings", "--json").stdout
    run("records", "use", "default")
    assert json.loads(run("export").stdout)["count"] == 0


def test_tokens_the_password_and_the_account_are_managed_from_the_terminal(stack, client, run):
    script = with_token(stack, run("tokens", "add", "Scale", "--read-only").stdout.strip())
    refusal(script.put("/api/profile", json={}), 403)
    assert "read-only" in run("tokens").stdout
    run("tokens", "revoke", "Scale")
    refusal(script.get("/api/profile"), 401)
    run("password", "--password-stdin", stdin=f"{PASSWORD}\n{NEW}\n")
    run("delete-account", "--password-stdin", "--yes", stdin=f"{NEW}\n")
    refusal(client.get("/api/profile"), 401)


def test_the_operator_resets_a_password_and_every_token_ends(stack, client):
    script = with_token(stack, ok(client.post("/api/tokens", json={"name": "Scale"}))["token"])
    reset = ("users", "reset-password", "--password-stdin", "--data-dir", stack.data_dir)
    assert historian(*reset, client.email.upper(), stdin=f"{NEW}\n").returncode == 0
    for ended in (client, script):
        refusal(ended.get("/api/profile"), 401)
    ok(stack.anonymous().post("/api/auth/login", json={"email": client.email, "password": NEW}))


def test_the_operator_adds_an_account_that_a_record_can_be_shared_with(stack, client):
    add = ("users", "add", "--password-stdin", "--data-dir", stack.data_dir)
    guest = stack.anonymous()
    guest.email = f"{uuid.uuid4().hex}@example.com"
    assert historian(*add, guest.email.upper(), stdin=f"{NEW}\n").returncode == 0
    assert "reset-password" in error_of(historian(*add, guest.email, stdin=f"{PASSWORD}\n"))
    ok(share(client, guest, "read"))
    session = ok(guest.post("/api/auth/login", json={"email": guest.email, "password": NEW}))
    records = ok(with_token(stack, session["token"]).get("/api/records"))["data"]
    assert [record["role"] for record in records] == ["owner", "read"]


def test_the_operator_is_told_of_a_bad_address_or_password_or_another_database(stack, run):
    add = ("users", "add", "--data-dir", str(stack.data_dir))
    with pytest.raises(HistorianError, match="not an email address"):
        run(*add, "sam")
    done = historian(*add, "sam@example.com", "--password-stdin", stdin="short\n")
    assert "8 characters" in error_of(done)
    other = {"HISTORIAN_DATABASE_URL": f"{stack.admin_database_url}_other"}
    assert "another database" in error_of(historian(*add, "sam@example.com", env=other))


def test_a_first_request_with_a_body_puts_no_warning_in_the_log(stack, client):
    ok(client.put("/api/profile", json={}))
    assert "UnsupportedFieldAttributeWarning" not in stack.logs("gateway")
