"""Settings from the environment, with errors that name the variable."""

import os

from historian_contracts.errors import HistorianError


def required(name: str) -> str:
    if value := os.environ.get(name):
        return value
    raise HistorianError(f"{name} is not set. Set it, or let `historian up` start the servers.")


def whole_number(name: str, default: int, least: int = 0) -> int:
    text = os.environ.get(name, "").strip()
    if not text:
        return default
    if not text.isdecimal() or int(text) < least:
        raise HistorianError(f"{name} is {text!r}, and must be a whole number from {least} up.")
    return int(text)


def one_of(name: str, *choices: str) -> str:
    """The first choice is the default."""
    text = os.environ.get(name, "").strip() or choices[0]
    if text not in choices:
        raise HistorianError(f"{name} is {text!r}, and must be {' or '.join(choices)}.")
    return text
