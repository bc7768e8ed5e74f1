"""The commands that take the record out."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def export(
    file_format: Annotated[
        str | None,
        typer.Option(
            "--format", help="json, csv or fhir. A FILE ending in .csv or .fhir.json says which."
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Else standard output.")
    ] = None,
) -> None:
    """Download your whole record."""
    from historian_cli.client.api import signed_in
    from historian_cli.client.exporting import export

    export(signed_in(), file_format, output)


@app.command()
def summary(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write.")
    ] = Path("visit-summary.pdf"),
    marker: Annotated[
        list[str] | None,
        typer.Option(help="A marker to chart. Repeat it. Else those last out of range."),
    ] = None,
    since: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="List changes from this day. Else the last visit."),
    ] = None,
    question: Annotated[
        list[str] | None, typer.Option(help="A question for the doctor. Repeat it.")
    ] = None,
) -> None:
    """Make a PDF to take to a doctor. Private events stay out."""
    from historian_cli.client.api import signed_in
    from historian_cli.client.summary import save_summary

    save_summary(signed_in(), output, marker or [], since, question or [])
