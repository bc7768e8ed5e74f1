"""What invitations and reset links share: an address, and a lifetime."""

import datetime as dt
import json
import os
import re

from historian_cli.client.api import is_loopback
from historian_cli.client.credentials import server_url
from historian_cli.local.folder import DataFolder
from historian_cli.terminal import note, one_line, say
from historian_contracts.errors import HistorianError

_VARIABLE = "HISTORIAN_PUBLIC_URL"
_UNITS = {"m": "minutes", "h": "hours", "d": "days"}


def public_url(folder: DataFolder) -> str:
    given = os.environ.get(_VARIABLE, "").strip()
    if not given and (running := folder.running()):
        given = (running.public_url or "").strip() or running.url
    if not given:
        raise HistorianError(
            f"A link needs the address that people use. Set {_VARIABLE}, such as "
            "https://health.example.com, or start the installation."
        )
    try:
        url = server_url(given)
    except HistorianError:
        url = ""
    # The web app is served only at the root.
    if url.count("/") != 2:
        raise HistorianError(
            f"{_VARIABLE} must look like https://health.example.com, with no path."
        )
    return url


def lifetime(given: str, most_days: int) -> dt.timedelta:
    if found := re.fullmatch(r"([0-9]{1,6}) ?([mhd])", given.strip()):
        length = dt.timedelta(**{_UNITS[found[2]]: int(found[1])})
        if dt.timedelta() < length <= dt.timedelta(days=most_days):
            return length
    raise HistorianError(
        f'--expires "{one_line(given)}" must be minutes, hours or days, such as 30m, 12h or 7d, '
        f"from 1m to {most_days}d."
    )


def hand_over(link: str, expires: dt.datetime, as_json: bool, **more: str | None) -> None:
    """The link is alone on standard output. Its token follows a #, which no browser sends."""
    say(json.dumps({"url": link, "expiresAt": expires.isoformat(), **more}) if as_json else link)
    note(f"It works once, until {moment(expires)}, and is not shown again. Pass it on in private.")
    if is_loopback(link):
        note(f"warning: only this machine can open that address. Set {_VARIABLE} to give another.")
    elif link.startswith("http:"):
        note("warning: that address is not HTTPS, so the new password would travel unencrypted.")


def moment(when: dt.datetime) -> str:
    return f"{when.astimezone():%Y-%m-%d %H:%M %Z}"
