"""Changes the password, and deletes the account."""

from historian_cli import prompts
from historian_cli.client.api import as_account
from historian_cli.client.credentials import Credentials, current, load, store
from historian_cli.client.naming import whose
from historian_cli.terminal import note, one_line, say
from historian_contracts.errors import HistorianError


def change_password(from_stdin: bool) -> None:
    api = as_account()
    old = prompts.password("Current password", from_stdin)
    body = {"currentPassword": old, "newPassword": prompts.new_password(from_stdin)}
    api.call("POST", "/api/auth/password", json=body)
    say("Changed the password, and ended your other sessions. API tokens go on working.")


def delete(from_stdin: bool, yes: bool) -> None:
    if from_stdin and not yes:
        raise HistorianError("--password-stdin needs --yes too.")
    api = as_account()
    email = api.call("GET", "/api/account")["email"]
    if not yes:
        records = api.call("GET", "/api/records")["data"]
        owned = ", ".join(whose(record) for record in records if record["role"] == "owner")
        note(f"This erases the account, its conversations and memories, and the records {owned}.")
        note("To keep a copy of a record, run `historian export` first.")
        prompts.confirm_by_typing(email)
    api.call("DELETE", "/api/account", json={"password": prompts.password("Password", from_stdin)})
    if (stored := load()) and stored.token == current().token:
        store(Credentials(stored.url))
    say(f"Deleted the account {one_line(email)}.")
