"""`historian users list`, `disable`, `enable` and `delete`."""

import json

import pytest

from historian_contracts.base import Tenant
from historian_contracts.errors import HistorianError
from tests.family.test_erasing import frames_kept, indexed, predictions_kept, tables_holding, talk
from tests.support.api import add, events, lab, ok, refusal, result
from tests.support.family import another_record, guest_of, record_of, share, with_token
from tests.support.people import NEW, enrol, login, outcome, token_of
from tests.support.stack import wait_for


def listed(run, client):
    everyone = json.loads(run("users", "list", "--json").stdout)["data"]
    return next((each for each in everyone if each["email"] == client.email), None)


def test_the_list_shows_each_accounts_state_and_nothing_of_its_records(stack, client, run):
    ok(client.put("/api/profile", json={"displayName": "Numbat"}))
    another_record(stack, enrol(client), "Numbat's mother")
    account = listed(run, client)
    assert account.pop("createdAt") <= account.pop("lastUsedAt")
    state = {"disabledAt": None, "twoStep": True, "records": 2}
    assert account == {"id": client.user_id, "email": client.email, **state}
    table = run("users", "list").stdout
    (line,) = (line for line in table.splitlines() if client.email in line)
    assert line.split()[:3] == ["active", "on", "2"]
    assert "Numbat" not in table


@pytest.mark.parametrize(("hidden", "named"), [("\x1b", "001B"), ("\u200b", "200B")])
def test_no_account_gets_an_address_that_the_operator_could_not_type(stack, run, hidden, named):
    given = {"email": f"ana{hidden}@example.com", "password": NEW}
    assert f"U+{named}" in stack.anonymous().post("/api/auth/register", json=given).json()["error"]
    with pytest.raises(HistorianError, match=named):
        run("users", "invite", given["email"])


def test_nothing_opens_a_disabled_account_until_it_is_enabled(stack, client, run):
    script = with_token(stack, ok(client.post("/api/tokens", json={"name": "Scale"}))["token"])
    link = ok(client.post("/api/auth/link"))["url"]
    reset = {"token": token_of(run("users", "reset-link", client.email).stdout), "newPassword": NEW}
    bystander = stack.account()

    run("users", "disable", client.email)
    assert listed(run, client)["disabledAt"]
    for each in (client, script):
        refusal(each.get("/api/events"), 401)
        refusal(each.post("/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "tools/list"}), 401)
    refusal(stack.anonymous().get(link), 401)
    assert outcome(stack.anonymous().post("/api/auth/reset", json=reset)) == "link_spent"
    wrong = login(stack, client, password="not it")
    assert wrong.json() == login(stack, bystander, password="not it").json()
    assert outcome(login(stack, client)) == "account_disabled"
    with pytest.raises(HistorianError, match="is disabled"):
        run("users", "reset-link", client.email)
    ok(bystander.get("/api/events"))

    run("users", "enable", client.email)
    ok(script.get("/api/events"))
    ok(login(stack, client))


@pytest.mark.parametrize("command", ["disable", "enable", "delete", "reset-link", "clear-two-step"])
def test_an_unknown_address_is_an_error(run, command):
    with pytest.raises(HistorianError, match=r"No account has the address nobody@example\.com"):
        run("users", command, "nobody@example.com")


def test_an_account_that_the_operator_deletes_is_nowhere(stack, run):
    leaver, host = enrol(stack.account(provider="builtin")), stack.account()
    guest = guest_of(stack, leaver, "read")
    ok(share(host, leaver, "edit"))
    add(with_token(stack, leaver.token, record_of(host)), lab("2024-02-02", result("LDL", 144)))
    add(leaver, lab("2024-01-01", result("Potoroo", 1), result("LDL", 111)))
    turns = [talk(leaver, "potoroo")]
    tenants = [Tenant(record_id=record_of(leaver), account_id=leaver.user_id)]
    traces = ("potoroo", leaver.email, leaver.user_id, record_of(leaver))

    def copies():
        return [
            *indexed(stack, tenants),
            *frames_kept(stack, turns),
            *predictions_kept(stack, turns),
        ]

    with pytest.raises(HistorianError, match="Nothing was deleted"):
        run("users", "delete", leaver.email, stdin="yes\n")
    assert all(copies())
    done = run("users", "delete", leaver.email, stdin=f"{leaver.email}\n")
    assert "not reached" not in done.stderr
    assert not any(copies())
    wait_for(lambda: not tables_holding(stack, *traces))
    refusal(guest.get("/api/events"), 404)
    assert [event["createdBy"] for event in events(host)] == [None]


def test_deleting_needs_only_the_database_and_says_what_is_left(stack, client, run, tmp_path):
    env = {"HISTORIAN_DATA_DIR": str(tmp_path), "HISTORIAN_DATABASE_URL": stack.admin_database_url}
    assert "not reached" in run("users", "delete", client.email, "--yes", **env).stderr
    assert listed(run, client) is None
    refusal(client.get("/api/account"), 401)
