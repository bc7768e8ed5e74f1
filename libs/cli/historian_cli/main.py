"""The `historian` command. Each command imports what it needs, so that the others start fast."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from historian_cli.terminal import note

app = typer.Typer(
    help="Keeps your health record and answers questions on it.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's own tracebacks can show local variables, which here hold health data.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

DataDir = Annotated[
    Path | None, typer.Option(envvar="HISTORIAN_DATA_DIR", help="The installation's data folder.")
]
Port = Annotated[
    int, typer.Option(envvar="HISTORIAN_PORT", min=0, max=65535, help="0 takes any free port.")
]
Host = Annotated[str, typer.Option(envvar="HISTORIAN_HOST", help="The address to listen on.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


@app.command()
def up(data_dir: DataDir = None, port: Port = 8080, host: Host = "127.0.0.1") -> None:
    """Start the servers and the services, and keep them running."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.local.up import up

    up(DataFolder.at(data_dir), host, port)


@app.command()
def status(data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """Show each process and whether it answers."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.local.status import show_status

    _exit(show_status(DataFolder.at(data_dir), as_json))


@app.command()
def serve(service: Annotated[str, typer.Argument(help="Such as gateway.")]) -> None:
    """Run one service, as a container does."""
    from historian_bus.runner import run

    raise typer.Exit(run(service))


@app.command()
def migrate(
    print_urls: Annotated[
        bool, typer.Option("--print-urls", help="Print each service's own database URL.")
    ] = False,
) -> None:
    """Bring the database in HISTORIAN_DATABASE_URL up to date."""
    from historian_cli.local.migrations import migrate

    migrate(print_urls)


def _exit(succeeded: bool) -> None:
    raise typer.Exit(0 if succeeded else 1)


def main() -> None:
    try:
        app(prog_name="historian")
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        note(f"error: {place}{error.strerror or error}.")
        sys.exit(1)
    except Exception as error:
        from historian_contracts.errors import HistorianError

        if not isinstance(error, HistorianError):
            raise
        note(f"error: {error.message}")
        sys.exit(1)
