"""Invitations and reset links, from the operator's command to their use."""

import datetime as dt
import json
from functools import partial
from uuid import uuid4

import pytest

from historian_contracts.errors import HistorianError
from tests.archive.database import sql, tables_holding
from tests.support.api import ok, refusal
from tests.support.family import with_token
from tests.support.people import (
    DEVICES,
    NEW,
    enrol,
    login,
    next_code,
    outcome,
    racing,
    token_of,
    wrong_code,
)
from tests.support.stack import PASSWORD


def address():
    return f"{uuid4().hex}@example.com"


def register(gateway, invitation, email=None):
    body = {"email": email or address(), "password": PASSWORD, "invitation": invitation}
    return gateway.post("/api/auth/register", json=body)


def reset(stack, token, **fields):
    body = {"token": token, "newPassword": NEW, **fields}
    return stack.anonymous().post("/api/auth/reset", json=body)


def waiting(run):
    return [each["id"] for each in json.loads(run("users", "invitations", "--json").stdout)["data"]]


def test_an_invitation_lets_one_of_two_who_race_in_while_signup_is_closed(stack, closed, run):
    link = run("users", "invite").stdout.strip()
    token = token_of(link)
    assert link == f"{stack.url}/#invitation={token}"
    assert tables_holding(stack, token) == tables_holding(stack, token.encode().hex()) == set()
    assert outcome(register(closed, None)) == "signup_closed"
    assert outcome(register(closed, "")) == outcome(register(closed, token[:-1])) == "link_spent"

    assert ok(closed.post("/api/auth/invitation", json={"token": token}))["email"] is None
    assert outcome(register(closed, token, stack.account().email)) == "email_taken"
    assert racing(*[partial(register, closed, token)] * 2) == ["link_spent", "ok"]


def test_wrong_codes_are_counted_across_gateways_while_redis_is_down(stack, closed, client):
    enrol(client)
    body = {"email": client.email, "password": PASSWORD, "code": wrong_code(client.app)}
    guess = partial(closed.post, "/api/auth/login", json=body)
    assert racing(*[guess] * 7) == ["rate_limited"] * 2 + ["wrong_code"] * 5
    locked = login(stack, client, code=next_code(client.app))
    assert locked.status_code == 429
    assert 0 < int(locked.headers["Retry-After"]) <= 60

    lift = "UPDATE accounts.second_steps SET locked_until = now() WHERE account_id = $1"
    sql(stack, lift, client.user_id)
    assert outcome(guess()) == "wrong_code"
    assert 60 < int(guess().headers["Retry-After"]) <= 120
    sql(stack, lift, client.user_id)
    ok(login(stack, client, code=next_code(client.app)))
    assert [outcome(login(stack, client, code=body["code"])) for _ in "12"] == ["wrong_code"] * 2


def test_login_takes_an_invitation_that_is_for_one_address(stack, run):
    email = address()
    link, spare = (run("users", "invite", email.upper()).stdout.strip() for _ in "12")
    assert email in refusal(register(stack.anonymous(), token_of(link)), 403)
    with pytest.raises(HistorianError, match="The invitation is for"):
        run("login", "--invitation", link, "--url", stack.url.replace("127.0.0.1", "localhost"))

    done = run("login", "--invitation", link, "--password-stdin", stdin=f"{PASSWORD}\n")
    assert done.stdout == f"Made an account and signed in to {stack.url} as {email}.\n"
    assert "Command line on " in run("devices").stdout
    assert "accounts.invitations" not in tables_holding(stack, email)
    assert outcome(register(stack.anonymous(), token_of(spare), email)) == "link_spent"
    with pytest.raises(HistorianError, match="already has an account"):
        run("users", "invite", email)


def test_an_invitation_ends_when_it_expires_or_is_revoked(stack, run):
    email = address()
    made = [
        json.loads(run("users", "invite", *more, "--expires", "90m", "--json").stdout)
        for more in ([], [], [email])
    ]
    ids = [each["id"] for each in made]
    assert waiting(run)[-3:] == ids
    query = "SELECT expires_at - created_at FROM accounts.invitations WHERE id = $1"
    assert sql(stack, query, ids[0])[0][0] == dt.timedelta(minutes=90)

    run("users", "invitations", "revoke", ids[1])
    run("users", "invitations", "revoke", email)
    sql(stack, "UPDATE accounts.invitations SET expires_at = now() WHERE id = $1", ids[0])
    for each in made:
        assert outcome(register(stack.anonymous(), token_of(each["url"]), email)) == "link_spent"
    assert set(waiting(run)).isdisjoint(ids)
    with pytest.raises(HistorianError, match="No waiting invitation"):
        run("users", "invitations", "revoke", email)


def test_a_link_has_the_public_address_and_none_is_made_without_one(stack, run, tmp_path):
    elsewhere = {"HISTORIAN_DATA_DIR": str(tmp_path / "none")}
    elsewhere["HISTORIAN_DATABASE_URL"] = stack.admin_database_url
    before = waiting(run)
    with pytest.raises(HistorianError, match="Set HISTORIAN_PUBLIC_URL"):
        run("users", "invite", **elsewhere)
    for bad in ("health.invalid", "https://health.invalid/app"):
        with pytest.raises(HistorianError, match="HISTORIAN_PUBLIC_URL must look like"):
            run("users", "invite", HISTORIAN_PUBLIC_URL=bad)
    for bad in ("7", "0h", "-1d", "91d", "soon", "9" * 30 + "d"):
        with pytest.raises(HistorianError, match="from 1m to 90d"):
            run("users", "invite", "--expires", bad)
    assert waiting(run) == before

    done = run("users", "invite", HISTORIAN_PUBLIC_URL="https://health.invalid/", **elsewhere)
    assert done.stdout.startswith("https://health.invalid/#invitation=hh_")
    assert "warning" not in done.stderr


def test_a_reset_link_works_once_and_ends_every_token(stack, client, run):
    script = with_token(stack, ok(client.post("/api/tokens", json={"name": "Scale"}))["token"])
    earlier, token = (token_of(run("users", "reset-link", client.email).stdout) for _ in "12")
    assert outcome(reset(stack, earlier)) == outcome(reset(stack, client.token)) == "link_spent"
    refusal(with_token(stack, token).get("/api/account"), 401)
    refusal(stack.anonymous().get("/api/auth/link", params={"token": token}), 401)
    # Whoever has stolen a session can't spoil it.
    ok(client.delete(DEVICES))
    assert "8 characters" in refusal(reset(stack, token, newPassword="short"), 422)
    checked = ok(stack.anonymous().post("/api/auth/reset-link", json={"token": token}))
    assert checked == {"email": client.email, "needsCode": False}

    assert racing(*[partial(reset, stack, token)] * 2) == ["link_spent", "ok"]
    for ended in (client, script):
        refusal(ended.get("/api/account"), 401)
    ok(login(stack, client, password=NEW))


def test_an_expired_reset_link_sets_nothing(stack, client, run):
    token = token_of(run("users", "reset-link", client.email, "--expires", "1m").stdout)
    query = """UPDATE accounts.tokens SET expires_at = expires_at - interval '1 minute'
               WHERE kind = 'reset' AND account_id = $1"""
    sql(stack, query, client.user_id)
    assert outcome(reset(stack, token)) == "link_spent"
    ok(login(stack, client))


def test_a_reset_link_does_not_go_round_the_code(stack, client, run):
    enrol(client)
    token = token_of(run("users", "reset-link", client.email).stdout)
    assert outcome(reset(stack, token)) == "code_required"
    assert outcome(reset(stack, token, code=wrong_code(client.app))) == "wrong_code"
    ok(client.get("/api/account"))
    session = ok(reset(stack, token, code=next_code(client.app)))
    assert ok(with_token(stack, session["token"]).get("/api/account"))["email"] == client.email
    assert outcome(login(stack, client, password=NEW)) == "code_required"
