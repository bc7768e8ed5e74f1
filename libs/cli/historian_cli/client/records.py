"""Lists, picks, shares and deletes records."""

import json
import os
from contextlib import suppress
from dataclasses import replace

from historian_cli import prompts
from historian_cli.client.api import Api, as_account
from historian_cli.client.credentials import Credentials, current, load, store
from historian_cli.client.naming import Listed, named, whose
from historian_cli.terminal import note, one_line, say, sendable
from historian_contracts.errors import HistorianError


def show(as_json: bool) -> None:
    api = as_account()
    records = api.call("GET", "/api/records")["data"]
    if as_json:
        return say(json.dumps({"data": records}))
    in_use = None
    with suppress(HistorianError):
        picked = current().record
        in_use = named(records, picked, "record") if picked else records[0]
    for record in records:
        mark, own = "*" if record is in_use else " ", " (your own)" * record["isDefault"]
        say(f"{mark} {record['id']}  {whose(record)}{own}")
        for each in _shares(api, record) if record["role"] == "owner" else ():
            say(f"{'':<40}  {one_line(each['email'])} may {each['role']}")
    if in_use is None:
        note("None of these is the one that was picked. Pick one with `historian records use`.")
    return None


def add(name: str, as_json: bool) -> None:
    record = as_account().call("POST", "/api/records", json={"name": sendable(name)})
    told = f"Added {whose(record)}. To act on it, run `historian records use {record['id']}`."
    say(json.dumps(record) if as_json else told)


def use(given: str) -> None:
    api, record = _opened(given)
    stored = load() or Credentials(api.url)
    if stored.url != api.url:
        raise HistorianError(
            f"The stored sign-in is for {stored.url}. For {api.url}, set HISTORIAN_RECORD instead."
        )
    store(replace(stored, record=None if record["isDefault"] else record["id"]))
    say(f"Commands now act on {whose(record)}.")
    if record["role"] != "owner":
        say("If it has private events, every list, export and answer leaves them out.")
    if os.environ.get("HISTORIAN_RECORD", "").strip():
        note("warning: HISTORIAN_RECORD is set, and is used in place of this choice.")


def rename(given: str, name: str) -> None:
    api, record = _opened(given)
    renamed = api.call("PATCH", _path(record), json={"name": sendable(name)})
    say(f"{whose(record)} is now {whose(renamed)}.")


def share(given: str, email: str, role: str) -> None:
    api, record = _opened(given)
    body = {"email": sendable(email), "role": role}
    made = api.call("POST", f"{_path(record)}/shares", json=body)
    say(f"{one_line(made['email'])} may {role} {whose(record)}. Private events stay yours.")


def unshare(given: str, email: str | None) -> None:
    api, record = _opened(given)
    if email is None and record["role"] == "owner":
        raise HistorianError("You own this record. Give the address whose share should end.")
    # A guest is shown only their own share.
    found = [s for s in _shares(api, record) if not email or s["email"] == email.strip().lower()]
    if not found:
        raise HistorianError(f"You have not shared {whose(record)} with {one_line(email or '')}.")
    api.call("DELETE", f"{_path(record)}/shares/{found[0]['accountId']}")
    say(f'{one_line(found[0]["email"])} can no longer open "{one_line(record["name"])}".')
    if record["role"] != "owner":
        _stop_using(record)


def delete(given: str, yes: bool) -> None:
    api, record = _opened(given)
    if record["isDefault"]:
        raise HistorianError("Your own record goes with your account: `historian delete-account`.")
    if not yes and record["role"] == "owner":
        note(f"This erases {whose(record)}, its files, and everyone's conversations on it.")
        prompts.confirm_by_typing(record["name"])
    api.call("DELETE", _path(record))
    say(f"Deleted {whose(record)}.")
    _stop_using(record)


def _opened(given: str) -> tuple[Api, Listed]:
    api = as_account()
    return api, named(api.call("GET", "/api/records")["data"], given, "record")


def _shares(api: Api, record: Listed) -> list[Listed]:
    return list(api.call("GET", f"{_path(record)}/shares")["data"])


def _path(record: Listed) -> str:
    return f"/api/records/{record['id']}"


def _stop_using(record: Listed) -> None:
    if (stored := load()) and stored.record == record["id"]:
        store(replace(stored, record=None))
        say("Commands now act on your own record.")
