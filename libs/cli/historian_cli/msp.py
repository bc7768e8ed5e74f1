"""`historian msp`."""

import typer

app = typer.Typer(help="The signed archive of the assistant's memory.", no_args_is_help=True)
