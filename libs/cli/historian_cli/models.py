"""`historian models`."""

import typer

app = typer.Typer(help="The small models that run on this machine.", no_args_is_help=True)
