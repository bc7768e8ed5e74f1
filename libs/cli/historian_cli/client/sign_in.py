"""Signing in and out."""

import os
import sys
from collections.abc import Callable

import typer

from historian_cli.client.api import Api, is_loopback
from historian_cli.client.credentials import Credentials, choose, load, store
from historian_cli.terminal import note, say
from historian_contracts.errors import HistorianError


def login(url: str | None, email: str | None, password_stdin: bool, register: bool) -> None:
    if password_stdin and not email:
        raise HistorianError("--password-stdin needs --email too.")
    before = choose(load(), url, None)
    url = before.url
    api = Api(Credentials(url))
    signup = api.call("GET", "/api/auth/signup")
    # A script gets no second look at a mistyped address, so it must ask for any later account.
    may_register = signup["first" if password_stdin else "open"]
    if url.startswith("http:") and not is_loopback(url):
        note(f"warning: {url} is not HTTPS, so the password and your record travel unencrypted.")

    email = email or typer.prompt("Email", err=True)
    if password_stdin:
        password = sys.stdin.readline().rstrip("\r\n")
    else:
        password = typer.prompt("Password", hide_input=True, err=True)

    def confirm() -> None:
        again = f"To make a new account for {email}, repeat the password"
        if not password_stdin and typer.prompt(again, hide_input=True, err=True) != password:
            raise HistorianError("The passwords differ. No account was made.")

    body = {"email": email, "password": password}
    if register:
        confirm()
        token, made = api.call("POST", "/api/auth/register", json=body)["token"], True
    else:
        token, made = sign_in(api, body, may_register, confirm)
    store(Credentials(url, token))
    say(f"{'Made an account and signed' if made else 'Signed'} in to {url} as {email}.")
    if before.record:
        say("Commands now act on your own record. `historian records use` picks another.")
    if os.environ.get("HISTORIAN_TOKEN"):
        note("warning: HISTORIAN_TOKEN is set, and is used in place of this sign-in.")


def sign_in(
    api: Api, body: dict[str, str], may_register: bool, confirm: Callable[[], None] = lambda: None
) -> tuple[str, bool]:
    """The token, and whether an account had to be made for it."""
    try:
        return api.call("POST", "/api/auth/login", json=body)["token"], False
    except HistorianError as refusal:
        if refusal.status != 401 or not may_register:
            raise
        confirm()
        try:
            return api.call("POST", "/api/auth/register", json=body)["token"], True
        except HistorianError as error:
            # The account exists, so it was the password that was wrong.
            raise (refusal if error.status == 409 else error) from None


def logout() -> None:
    stored = load()
    if stored is None or stored.token is None:
        say("No sign-in is stored on this machine.")
        return
    store(Credentials(stored.url))
    try:
        Api(stored).call("POST", "/api/auth/logout")
    except HistorianError as error:
        if error.status != 401:
            raise HistorianError(
                f"The token is gone from this machine, but was not revoked. {error.message}"
            ) from None
    say(f"Signed out of {stored.url}.")
