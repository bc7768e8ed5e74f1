"""Lists, makes and revokes API tokens."""

import datetime as dt
import json

from historian_cli.client.api import as_account
from historian_cli.client.naming import named
from historian_cli.terminal import note, one_line, say, sendable


def show(as_json: bool) -> None:
    listed = as_account().call("GET", "/api/tokens")
    if as_json:
        say(json.dumps(listed))
    elif not listed["data"]:
        say("You have no API tokens. Make one with `historian tokens add NAME`.")
    else:
        for token in listed["data"]:
            may = "read-only" if token["readOnly"] else "read, write"
            say(f"{token['id']}  {may:<11}  {_used(token):<21}  {one_line(token['name'])}")


def add(name: str, read_only: bool, as_json: bool) -> None:
    body = {"name": sendable(name), "readOnly": read_only}
    made = as_account().call("POST", "/api/tokens", json=body)
    say(json.dumps(made) if as_json else made["token"])
    note("Keep it now: it is not shown again.")


def revoke(given: str) -> None:
    api = as_account()
    token = named(api.call("GET", "/api/tokens")["data"], given, "token")
    api.call("DELETE", f"/api/tokens/{token['id']}")
    say(f'Revoked "{one_line(token["name"])}".')


def _used(token: dict[str, str]) -> str:
    if not token["lastUsedAt"]:
        return "never used"
    return f"used {dt.datetime.fromisoformat(token['lastUsedAt']).astimezone():%Y-%m-%d %H:%M}"
