"""The commands that docker-compose.yml and the Kubernetes manifests run."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def secrets(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER")],
    settings: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Read NAME=VALUE lines, and not the environment."),
    ] = None,
    key_from: Annotated[
        Path | None,
        typer.Option(metavar="BACKUP", help="Take this backup's signing key, before a restore."),
    ] = None,
) -> None:
    """Write each container's own logins and settings. Passwords stay the same each time."""
    from historian_cli.hosting.secrets_folder import write_secrets

    write_secrets(folder, settings, key_from)


@app.command()
def await_migration() -> None:
    """Wait until `historian migrate` has brought the database up to this version."""
    from historian_cli.local.migrations import await_migration

    await_migration()
