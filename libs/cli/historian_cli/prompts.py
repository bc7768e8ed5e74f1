"""Asking for a password or a code, or for leave to erase something."""

import typer

from historian_cli.terminal import one_line, password_from_stdin, sendable
from historian_contracts.errors import HistorianError
from historian_contracts.passwords import check_new_password


def password(label: str, from_stdin: bool) -> str:
    return password_from_stdin() if from_stdin else typer.prompt(label, hide_input=True, err=True)


def new_password(from_stdin: bool) -> str:
    chosen = password("New password", from_stdin)
    check_new_password(chosen, "The new password")
    if not from_stdin and password("Repeat it", False) != chosen:
        raise HistorianError("The passwords differ. Nothing was changed.")
    return chosen


def code(from_stdin: bool, label: str = "Code from your app, or a recovery code") -> str:
    if not from_stdin:
        return sendable(typer.prompt(label, err=True))
    if given := password_from_stdin().strip():
        return sendable(given)
    raise HistorianError(
        "Two-step sign-in needs a code. With --password-stdin, put it on the line after the "
        "password. A script does better with a token from `historian tokens add`."
    )


def confirm_by_typing(name: str) -> None:
    name = one_line(name)
    if one_line(typer.prompt(f'This can\'t be undone. To go on, type "{name}"', err=True)) != name:
        raise HistorianError("That is not the same. Nothing was deleted.")
