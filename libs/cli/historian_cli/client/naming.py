"""Finds the record or token that a person names."""

from collections.abc import Sequence
from typing import Any

from historian_cli.terminal import one_line
from historian_contracts.errors import HistorianError

Listed = dict[str, Any]
DEFAULT = "default"


def named(listed: Sequence[Listed], given: str, kind: str) -> Listed:
    """By its id or its whole name. It never guesses: the wrong record would take another's data."""
    wanted = one_line(given).casefold()
    found = [each for each in listed if each["id"] == wanted] or [
        each
        for each in listed
        if one_line(each["name"]).casefold() == wanted
        or (wanted == DEFAULT and each.get("isDefault"))
    ]
    if len(found) == 1:
        return found[0]
    fault = f"{len(found)} {kind}s are" if found else f"You have no {kind}"
    raise HistorianError(
        f'{fault} called "{one_line(given)}". Use a name or an id from `historian {kind}s`.'
    )


def whose(record: Listed) -> str:
    name, owner = one_line(record["name"]), one_line(record["owner"]["email"])
    if record["role"] == "owner":
        return f'"{name}"'
    return f'"{name}" (shared by {owner}, to {record["role"]})'
