"""Options that several commands take."""

from pathlib import Path
from typing import Annotated, Literal

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
DataDir = Annotated[
    Path | None, typer.Option(envvar="HISTORIAN_DATA_DIR", help="The installation's data folder.")
]
DateOrder = Annotated[
    Literal["dmy", "mdy"] | None, typer.Option(help="How to read a date such as 03/04/2024.")
]
Email = Annotated[str, typer.Argument(metavar="EMAIL")]
PdfPassword = Annotated[
    bool, typer.Option("--password-stdin", help="Read the PDF's password from standard input.")
]
