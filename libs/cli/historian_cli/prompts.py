"""Asking for a password, or for leave to erase something."""

import typer

from historian_cli.terminal import one_line, password_from_stdin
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


def confirm_by_typing(name: str) -> None:
    name = one_line(name)
    if one_line(typer.prompt(f'This can\'t be undone. To go on, type "{name}"', err=True)) != name:
        raise HistorianError("That is not the same. Nothing was deleted.")
