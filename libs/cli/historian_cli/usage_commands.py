"""The operator's commands for what accounts store and spend."""

from typing import Annotated

import typer

from historian_cli.options import AsJson, DataDir, Email

app = typer.Typer()


@app.command("usage")
def show_usage(as_json: AsJson = False, data_dir: DataDir = None) -> None:
    """Show each account's tokens, turns and storage, and the totals. It shows no health data."""
    from historian_cli import usage
    from historian_cli.local.folder import DataFolder

    usage.show(DataFolder.at(data_dir), as_json)


@app.command("quota")
def set_quota(
    email: Email,
    size: Annotated[
        str, typer.Argument(metavar="SIZE", help="Such as 500MB or 40GB, `none` or `default`.")
    ],
    data_dir: DataDir = None,
) -> None:
    """Set one account's storage quota."""
    from historian_cli import usage
    from historian_cli.local.folder import DataFolder

    usage.set_quota(DataFolder.at(data_dir), email, size)
