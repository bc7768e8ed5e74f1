"""`historian uploads`."""

from typing import Annotated
from uuid import UUID

import typer

from historian_cli.options import AsJson, DateOrder, PdfPassword

app = typer.Typer(help="Review lab reports and letters. Alone, it lists them.")

Id = Annotated[UUID, typer.Argument(metavar="ID")]
Ids = Annotated[list[UUID], typer.Argument(metavar="ID")]


@app.callback(invoke_without_command=True)
def alone(context: typer.Context, as_json: AsJson = False) -> None:
    if context.invoked_subcommand is None:
        list_(None, as_json)
    elif as_json:
        raise typer.BadParameter(f"put --json after `{context.invoked_subcommand}`.")


@app.command("list")
def list_(
    status: Annotated[str | None, typer.Option(help="Only these, such as review.")] = None,
    as_json: AsJson = False,
) -> None:
    """List your uploads, newest first."""
    from historian_cli.client import api, reviewing

    reviewing.list_uploads(api.signed_in(), status, as_json)


@app.command()
def show(upload: Id, as_json: AsJson = False) -> None:
    """Show an upload's rows, and the doubts about them."""
    from historian_cli.client import api, reviewing

    reviewing.show(api.signed_in(), upload, as_json)


@app.command()
def confirm(
    uploads: Ids,
    date: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="The day of collection.")
    ] = None,
    date_order: DateOrder = None,
    drop: Annotated[
        list[int] | None, typer.Option(metavar="ROW", help="Leave this row out. Repeatable.")
    ] = None,
    changes: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="ROW.FIELD=TEXT",
            help="Correct a row's name, value, unit, min, max or date: 3.value=4.2. Repeatable.",
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Save uploads to your record, the rows in doubt too."""
    from historian_cli.client import reviewing
    from historian_cli.client.api import signed_in

    if len(uploads) > 1 and (date or drop or changes):
        raise typer.BadParameter("--date, --drop and --set are for one upload at a time.")
    api = signed_in()
    given: dict[str, object] = {"testDate": date, "dateOrder": date_order}
    if drop or changes:
        given["biomarkers"] = reviewing.rows_to_save(api, uploads[0], drop or [], changes or [])
    raise typer.Exit(0 if reviewing.confirm(api, uploads, given, as_json) else 1)


@app.command()
def read(
    upload: Id,
    password_stdin: PdfPassword = False,
    date_order: DateOrder = None,
    ai: Annotated[
        bool, typer.Option("--ai", help="Send the file to Google and OpenAI, as keys allow.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Read an upload again: with its password, a date order, or hosted models."""
    from historian_cli.client import api, reviewing
    from historian_cli.terminal import password_from_stdin

    password = password_from_stdin() if password_stdin else None
    options = {"password": password or None, "dateOrder": date_order, "useAi": ai or None}
    raise typer.Exit(0 if reviewing.read_again(api.signed_in(), upload, options, as_json) else 1)


@app.command()
def discard(uploads: Ids, as_json: AsJson = False) -> None:
    """Delete uploads and their originals. What was saved from them stays in your record."""
    from historian_cli.client import api, reviewing

    raise typer.Exit(0 if reviewing.discard(api.signed_in(), uploads, as_json) else 1)
