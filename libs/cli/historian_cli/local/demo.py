"""An installation of its own with a made-up record, to try before bringing a real one."""

import datetime as dt
import io
import json
import os
from pathlib import Path

from historian_cli.client.api import Api
from historian_cli.client.asking import ask
from historian_cli.client.credentials import Credentials
from historian_cli.client.importing import import_file
from historian_cli.client.sign_in import sign_in
from historian_cli.demo_record import DEMO_QUESTION, demo_bundle
from historian_cli.local.folder import DataFolder
from historian_cli.local.programs import PROGRAMS
from historian_cli.local.services import INDEX_DIR, SIGNING_KEY_FILE
from historian_cli.local.up import up
from historian_cli.terminal import own_command, say
from historian_contracts.errors import HistorianError

_EMAIL = "demo@example.com"


def demo(data_dir: Path | None, host: str, port: int) -> None:
    # In the person's own database the demo would use up the first account.
    for program in PROGRAMS:
        os.environ.pop(program.url_variable, None)
    for name in ("HISTORIAN_QDRANT_URL", INDEX_DIR, SIGNING_KEY_FILE):
        os.environ.pop(name, None)
    folder = DataFolder.at(data_dir, "health-historian-demo")
    up(folder, host, port, lambda url: _show(url, folder.password("demo account")[:20]))


def _show(url: str, password: str) -> None:
    token = _sign_in(url, password)
    api = Api(Credentials(url, token))
    # The record's dates follow the day it is made, so a second copy would not be a duplicate.
    if all(job["status"] == "failed" for job in api.call("GET", "/api/imports")["data"]):
        bundle = json.dumps(demo_bundle(dt.datetime.now().astimezone().date())).encode()
        job = import_file(api, "made-up-record.json", io.BytesIO(bundle), {})
        if job["status"] == "failed":
            raise HistorianError(f"The demo record was not imported: {job['error']}")
        say(f"Imported a made-up five-year record of {job['added']:,} events.")

    say(f"\n> {DEMO_QUESTION}\n")
    ask(api, DEMO_QUESTION)
    say(f"\nSign in (the link works once): {api.call('POST', '/api/auth/link')['url']}")
    say(f"or as {_EMAIL} with the password {password}")
    say("\nAsk your own question from another terminal:")
    say(f"  export HISTORIAN_URL={url} HISTORIAN_TOKEN={token}")
    say(f'  {own_command()} ask "What medications am I taking?"')
    say("\nThe demo runs until Ctrl-C.")


def _sign_in(url: str, password: str) -> str:
    api = Api(Credentials(url))
    may_register = api.call("GET", "/api/auth/signup")["open"]
    try:
        token, _ = sign_in(api, {"email": _EMAIL, "password": password}, may_register)
    except HistorianError as error:
        if error.status != 401:
            raise
        raise HistorianError(
            "This data folder holds real accounts. Give the demo another with --data-dir."
        ) from None
    return token
