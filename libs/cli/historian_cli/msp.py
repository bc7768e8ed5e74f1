"""`historian msp`."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="The signed archive of the assistant's memory.", no_args_is_help=True)


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(readable=False, metavar="FILE")],
    key: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FINGERPRINT_OR_PEM_FILE", help="Trust only this key. Repeat it for several."
        ),
    ] = None,
    head: Annotated[
        Path | None,
        typer.Option(
            readable=False, metavar="EARLIER_EXPORT", help="Check that FILE extends this export."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
) -> None:
    """Check an exported archive, offline. Exit 1 names the first bad episode."""
    from historian_cli.msp_verify import verify

    raise typer.Exit(0 if verify(file, key or [], head, as_json) else 1)


@app.command()
def export(
    file: Annotated[
        Path | None, typer.Argument(readable=False, metavar="[FILE]", help="Else standard output.")
    ] = None,
) -> None:
    """Download your episodes and their signed head."""
    from historian_cli.client.api import signed_in
    from historian_cli.client.memory_export import export_memory

    export_memory(signed_in(), file)
