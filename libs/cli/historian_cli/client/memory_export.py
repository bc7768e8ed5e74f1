"""Downloads the signed archive of episodes."""

import sys
from pathlib import Path

from historian_cli.client.api import Api
from historian_cli.client.exporting import destination
from historian_cli.terminal import inert, note


def export_memory(api: Api, output: Path | None) -> None:
    with api.stream("GET", "/api/memory/export") as response:
        if output is None and sys.stdout.isatty():
            response.read()
            print(inert(response.text), end="")
            return
        with destination(output) as file:
            file.writelines(response.iter_bytes())
            file.flush()
    if output:
        note(f"Wrote {output}.")
