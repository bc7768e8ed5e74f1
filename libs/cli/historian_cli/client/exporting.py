"""Downloads the whole record."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO

from rich.console import Console
from rich.progress import DownloadColumn, Progress, SpinnerColumn

from historian_cli.client.api import Api
from historian_cli.private_file import replacing
from historian_cli.terminal import inert, note
from historian_contracts.errors import HistorianError

_ENDINGS = {".csv": "csv", ".fhir.json": "fhir"}


def export(api: Api, file_format: str | None, output: Path | None) -> None:
    name = output.name.lower() if output else ""
    named = next((kind for ending, kind in _ENDINGS.items() if name.endswith(ending)), "json")
    query = {"format": file_format or named}
    console = Console(stderr=True)
    with api.stream("GET", "/api/export", params=query) as response:
        if output is None and sys.stdout.isatty():
            response.read()
            print(inert(response.text))
            return
        progress = Progress(
            SpinnerColumn(),
            DownloadColumn(),
            console=console,
            transient=True,
            redirect_stdout=False,
            disable=not console.is_terminal,
        )
        with destination(output) as file, progress:
            task = progress.add_task("", total=None)
            for chunk in response.iter_bytes():
                progress.advance(task, file.write(chunk))
            file.flush()
    if output:
        note(f"Wrote {output}.")


def destination(output: Path | None) -> AbstractContextManager[BinaryIO]:
    if output is None:
        return nullcontext(sys.stdout.buffer)
    if not output.parent.is_dir():
        raise HistorianError(f"Can't write {output}: there is no folder {output.parent}.")
    if output.exists() and not output.is_file():
        return output.open("wb")
    # An export that breaks off leaves an earlier one as it was.
    return replacing(output.resolve())
