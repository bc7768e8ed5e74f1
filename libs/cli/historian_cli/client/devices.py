"""Lists the signed-in devices, and signs them out."""

import datetime as dt
import json
from uuid import UUID

from historian_cli.client.api import as_account
from historian_cli.terminal import one_line, say

_DEVICES = "/api/auth/devices"


def show(as_json: bool) -> None:
    listed = as_account().call("GET", _DEVICES)
    if as_json:
        say(json.dumps(listed))
    elif not listed["data"]:
        say("No device is signed in.")
    else:
        for device in listed["data"]:
            name = " on ".join(filter(None, (device["browser"], device["system"]))) or "Unknown"
            signed_in, used = device["signedInAt"], device["lastUsedAt"]
            say(
                f"{device['id']}  signed in {_moment(signed_in)}  used {_moment(used):<16}  "
                f"{one_line(name)}{' (this one)' * device['isCurrent']}"
            )


def sign_out(device: UUID | None) -> None:
    """With none, every other one."""
    as_account().call("DELETE", f"{_DEVICES}/{device}" if device else _DEVICES)
    say(f"Signed out {'that' if device else 'every other'} device. API tokens go on working.")


def _moment(timestamp: str | None) -> str:
    return (
        f"{dt.datetime.fromisoformat(timestamp).astimezone():%Y-%m-%d %H:%M}" if timestamp else "-"
    )
