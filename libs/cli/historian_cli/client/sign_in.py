"""Signing in and out."""

import os
import platform
from collections.abc import Callable

import typer

from historian_cli import prompts
from historian_cli.client.api import Api, is_loopback
from historian_cli.client.credentials import Credentials, choose, load, server_url, store
from historian_cli.terminal import note, one_line, say, sendable
from historian_contracts.errors import HistorianError

_AGENT = {"User-Agent": f"historian-cli ({platform.system()})"}


def login(
    url: str | None,
    email: str | None,
    password_stdin: bool,
    register: bool,
    invitation: str | None = None,
) -> None:
    if invitation is not None:
        url, invitation = read_invitation(invitation, url)
    elif password_stdin and not email:
        raise HistorianError("--password-stdin needs --email too.")
    before = choose(load(), url, None)
    url = before.url
    api = Api(Credentials(url))
    signup = api.call("GET", "/api/auth/signup")
    # A script gets no second look at a mistyped address, so it must ask for any later account.
    may_register = signup["first" if password_stdin else "open"]
    if url.startswith("http:") and not is_loopback(url):
        note(f"warning: {url} is not HTTPS, so the password and your record travel unencrypted.")
    if invitation is not None:
        invited = api.call("POST", "/api/auth/invitation", json={"token": invitation})["email"]
        email = email or invited
        if password_stdin and not email:
            raise HistorianError("--password-stdin needs --email too.")

    email = email or typer.prompt("Email", err=True)
    password = prompts.password("Password", password_stdin)

    def confirm() -> None:
        again = f"To make a new account for {one_line(email)}, repeat the password"
        if not password_stdin and typer.prompt(again, hide_input=True, err=True) != password:
            raise HistorianError("The passwords differ. No account was made.")

    body = {"email": email, "password": password}
    if register or invitation is not None:
        confirm()
        invite = {} if invitation is None else {"invitation": invitation}
        token, made = _token(api, "register", body | invite), True
    else:
        token, made = _with_any_code(api, body, may_register, confirm, password_stdin)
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
        return _token(api, "login", body), False
    except HistorianError as refusal:
        if refusal.status != 401 or not may_register:
            raise
        confirm()
        try:
            return _token(api, "register", body), True
        except HistorianError as error:
            # The account exists, so it was the password that was wrong.
            raise (refusal if error.status == 409 else error) from None


def _with_any_code(
    api: Api,
    body: dict[str, str],
    may_register: bool,
    confirm: Callable[[], None],
    from_stdin: bool,
) -> tuple[str, bool]:
    try:
        return sign_in(api, body, may_register, confirm)
    except HistorianError as refusal:
        if refusal.code != "code_required":
            raise
    return _token(api, "login", body | {"code": prompts.code(from_stdin)}), False


def read_invitation(given: str, url: str | None) -> tuple[str | None, str]:
    """The server and the token, from a link or from a token alone."""
    given = sendable(given).strip()
    server, is_link, token = given.partition("#invitation=")
    if not is_link:
        if not given.startswith("hh_"):
            raise HistorianError("That is not an invitation. Give the whole link, in quotes.")
        return url, given
    server = server_url(server)
    if url and server_url(url) != server:
        raise HistorianError(
            f"The invitation is for {server}, but --url or HISTORIAN_URL names {server_url(url)}. "
            "Leave that out or, if both are one server, give only what follows `#invitation=`."
        )
    return server, token


def _token(api: Api, route: str, body: dict[str, str]) -> str:
    return str(api.call("POST", f"/api/auth/{route}", json=body, headers=_AGENT)["token"])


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
