import datetime as dt
import re
from functools import partial

import pyotp
import pytest

from historian_cli import prompts
from historian_contracts.errors import HistorianError
from historian_gateway.accounts import codes
from tests.archive.database import tables_holding
from tests.support.api import ok, refusal
from tests.support.family import with_token
from tests.support.people import TWO_STEP, enrol, login, next_code, outcome, racing, wrong_code
from tests.support.stack import PASSWORD

# RFC 6238's key, "12345678901234567890". At 1111111109 s, period 37037036, it gives 07081804.
RFC_KEY = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ"


def test_a_code_is_good_for_one_period_either_side_of_its_own():
    found = [codes.period_of(RFC_KEY, "081 804", 1111111109 + 30 * n) for n in range(-2, 3)]
    assert found == [None, 37037036, 37037036, 37037036, None]
    assert codes.period_of(RFC_KEY, "ü81804", 1111111109) is None


def test_the_pause_after_wrong_codes_doubles_up_to_a_day():
    minutes = [codes.pause_after(n) / dt.timedelta(minutes=1) for n in (4, 5, 6, 7, 16, 400)]
    assert minutes == [0, 1, 2, 4, 1440, 1440]


def test_enrolling_needs_the_password_and_a_code_and_ends_other_ways_in(stack, client):
    confirm = partial(client.post, f"{TWO_STEP}/confirm")
    script = with_token(stack, ok(client.post("/api/tokens", json={"name": "Scale"}))["token"])
    assert outcome(script.post(TWO_STEP, json={"password": PASSWORD})) == "session_required"
    assert outcome(client.post(TWO_STEP, json={"password": "not it"})) == "wrong_password"
    assert outcome(confirm(json={"code": "123456"})) == "two_step_off"

    app = pyotp.TOTP(ok(client.post(TWO_STEP, json={"password": PASSWORD}))["secret"])
    assert outcome(confirm(json={"code": wrong_code(app)})) == "wrong_code"
    assert ok(client.get(TWO_STEP)) == {"isOn": False, "recoveryCodesLeft": 0}
    other = with_token(stack, ok(login(stack, client))["token"])
    link = ok(client.post("/api/auth/link"))["url"]

    code = app.now()
    ok(confirm(json={"code": code}))
    assert ok(script.get(TWO_STEP)) == {"isOn": True, "recoveryCodesLeft": 10}
    refusal(other.get("/api/account"), 401)
    refusal(stack.anonymous().get(link), 401)
    assert "has been used" in refusal(login(stack, client, code=code), 403)
    assert outcome(client.post(TWO_STEP, json={"password": PASSWORD})) == "two_step_on"


def test_both_ways_of_signing_in_ask_for_the_code_only_after_the_right_password(stack, client):
    enrol(client)
    by_cookie = {"path": "/api/auth/session/login", "headers": {"Origin": stack.url}}
    for way in ({}, by_cookie):
        code = client.recovery.pop()
        refusal(login(stack, client, password="not it", code=code, **way), 401)
        asked = login(stack, client, **way)
        assert (outcome(asked), dict(asked.cookies)) == ("code_required", {})
        ok(login(stack, client, code=code, **way))


def test_of_requests_that_race_with_one_code_one_gets_in(stack, client):
    enrol(client)
    for code in (client.recovery[0].upper().replace("-", " "), next_code(client.app)):
        attempt = partial(login, stack, client, code=code)
        assert racing(*[attempt] * 3) == ["ok", "wrong_code", "wrong_code"]
    assert ok(client.get(TWO_STEP))["recoveryCodesLeft"] == 9
    kept = client.recovery[1].replace("-", "")
    assert tables_holding(stack, kept) == tables_holding(stack, kept.encode().hex()) == set()


def test_new_recovery_codes_and_turning_off_need_the_password_and_a_code(stack, client):
    first, second, *_ = enrol(client).recovery
    body = {"password": PASSWORD, "code": first}
    renewed = ok(client.post(f"{TWO_STEP}/recovery-codes", json=body))["recoveryCodes"]

    def turn_off(password, code):
        body = {"password": password, "code": code}
        return outcome(client.request("DELETE", TWO_STEP, json=body))

    assert turn_off("not it", renewed[0]) == "wrong_password"
    assert turn_off(PASSWORD, "") == "code_required"
    assert turn_off(PASSWORD, second) == "wrong_code"
    assert turn_off(PASSWORD, renewed[0]) == "ok"
    assert turn_off(PASSWORD, renewed[1]) == "two_step_off"
    ok(login(stack, client))


def test_the_commands_turn_it_on_ask_for_the_code_and_clear_it(stack, client, run, monkeypatch):
    sign_in = ("login", "--url", stack.url, "--email", client.email)
    run(*sign_in, stdin=f"{PASSWORD}\n")
    said = []

    def read_the_app(*_):
        return pyotp.TOTP(re.search(r"[A-Z2-7]{32}", "".join(said))[0]).now()

    with monkeypatch.context() as patched:
        patched.setattr("historian_cli.client.two_step.note", said.append)
        patched.setattr(prompts, "code", read_the_app)
        recovery = run("two-step", "on", stdin=f"{PASSWORD}\n").stdout.split()
    with pytest.raises(HistorianError, match="on the line after the password"):
        run(*sign_in, "--password-stdin", stdin=f"{PASSWORD}\n")
    run(*sign_in, "--password-stdin", stdin=f"{PASSWORD}\n{recovery[0]}\n")
    assert "Code from your app" in run(*sign_in, stdin=f"{PASSWORD}\n{recovery[1]}\n").stderr
    assert run("two-step").stdout == "Two-step sign-in is on. Recovery codes left: 8.\n"

    assert "Turned off" in run("users", "clear-two-step", client.email).stdout
    ok(login(stack, client))
