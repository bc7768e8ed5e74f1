"""Turns two-step sign-in on and off."""

import json
import sys

import segno

from historian_cli import prompts
from historian_cli.client.api import as_account
from historian_cli.terminal import note, say
from historian_contracts.errors import HistorianError

_TWO_STEP = "/api/auth/two-step"


def show(as_json: bool) -> None:
    state = as_account().call("GET", _TWO_STEP)
    if as_json:
        say(json.dumps(state))
    elif state["isOn"]:
        say(f"Two-step sign-in is on. Recovery codes left: {state['recoveryCodesLeft']}.")
    else:
        say("Two-step sign-in is off. Turn it on with `historian two-step on`.")


def turn_on() -> None:
    api = as_account()
    begun = api.call("POST", _TWO_STEP, json={"password": prompts.password("Password", False)})
    if sys.stderr.isatty():
        segno.make_qr(begun["uri"]).terminal(sys.stderr)
    note(f"Add this key to an authenticator app: {begun['secret']}")
    while True:
        code = prompts.code(False, "Code from the app")
        try:
            confirmed = api.call("POST", f"{_TWO_STEP}/confirm", json={"code": code})
            break
        except HistorianError as error:
            # Starting again would give another key, which the app doesn't have.
            if error.code != "wrong_code":
                raise
            note(error.message)
    note("Two-step sign-in is on, and your other devices are signed out.")
    _hand_over(confirmed["recoveryCodes"])


def turn_off() -> None:
    as_account().call("DELETE", _TWO_STEP, json=_password_and_code())
    say("Two-step sign-in is off.")


def renew_recovery_codes() -> None:
    renewed = as_account().call("POST", f"{_TWO_STEP}/recovery-codes", json=_password_and_code())
    _hand_over(renewed["recoveryCodes"])


def _password_and_code() -> dict[str, str]:
    return {"password": prompts.password("Password", False), "code": prompts.code(False)}


def _hand_over(recovery_codes: list[str]) -> None:
    note("Each of these recovery codes stands in for the app once. They are not shown again.")
    say("\n".join(recovery_codes))
