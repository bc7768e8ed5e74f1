"""`historian import`."""

from pathlib import Path
from typing import Annotated, Literal
from uuid import UUID

import typer

from historian_cli.options import AsJson, DateOrder, PdfPassword
from historian_cli.terminal import password_from_stdin

app = typer.Typer()

DecimalMark = Annotated[
    Literal["point", "comma"] | None, typer.Option(help="How to read a number such as 1,204.")
]
WeightUnit = Annotated[
    Literal["kg", "lb", "st"] | None, typer.Option(help="For weights that have no unit.")
]


@app.command("import")
def import_(
    files: Annotated[list[Path] | None, typer.Argument(readable=False, metavar="FILE")] = None,
    patient: Annotated[str | None, typer.Option(help="Who, in a file of several people.")] = None,
    date_order: DateOrder = None,
    undo: Annotated[UUID | None, typer.Option(metavar="ID", help="Undo an import.")] = None,
    listing: Annotated[bool, typer.Option("--list", help="List earlier imports.")] = False,
    as_json: AsJson = False,
    password_stdin: PdfPassword = False,
    decimal_mark: DecimalMark = None,
    weight_unit: WeightUnit = None,
) -> None:
    """Add files to your record."""
    from historian_cli.client import api, importing

    if sum(map(bool, (files, undo, listing))) != 1:
        raise typer.BadParameter("give files, or --undo ID, or --list.")
    if undo:
        importing.undo(api.signed_in(), undo, as_json)
    elif files:
        given = {
            "patient": patient,
            "dateOrder": date_order,
            "decimalMark": decimal_mark,
            "weightUnit": weight_unit,
            "password": password_from_stdin() if password_stdin else None,
        }
        options = {name: value for name, value in given.items() if value}
        succeeded = importing.import_files(api.signed_in(), files, options, as_json)
        raise typer.Exit(0 if succeeded else 1)
    else:
        importing.list_imports(api.signed_in(), as_json)
