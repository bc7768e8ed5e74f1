"""The `historian` command. Each command imports what it needs, so that the others start fast."""

import gc
import io
import os
import sys
from pathlib import Path
from typing import Annotated
from uuid import UUID

import typer

from historian_cli import (
    account_commands,
    eval_command,
    export_commands,
    import_command,
    insight_commands,
    models,
    msp,
    sent_command,
    uploads,
)
from historian_cli.hosting import commands as hosting_commands
from historian_cli.hosting.variables import load_variables
from historian_cli.options import AsJson, DataDir, DateOrder, PdfPassword
from historian_cli.terminal import note

app = typer.Typer(
    help="Keeps your health record and answers questions on it.",
    no_args_is_help=True,
    add_completion=False,
    # Typer's own tracebacks can show local variables, which here hold health data.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(models.app, name="models")
app.add_typer(msp.app, name="msp")
app.add_typer(uploads.app, name="uploads")
app.add_typer(import_command.app)
app.add_typer(export_commands.app)
app.add_typer(insight_commands.app)
app.add_typer(account_commands.app)
app.add_typer(eval_command.app)
app.add_typer(sent_command.app)
app.add_typer(hosting_commands.app)

export = export_commands.export
import_ = import_command.import_

Port = Annotated[
    int, typer.Option(envvar="HISTORIAN_PORT", min=0, max=65535, help="0 takes any free port.")
]
Host = Annotated[str, typer.Option(envvar="HISTORIAN_HOST", help="The address to listen on.")]


@app.command()
def up(
    data_dir: DataDir = None,
    port: Port = 8080,
    host: Host = "127.0.0.1",
    scale: Annotated[
        list[str] | None, typer.Option(metavar="SERVICE=N", help="Run N replicas of a service.")
    ] = None,
) -> None:
    """Start the servers and the services, and keep them running."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.local.replicas import read_scale
    from historian_cli.local.up import up

    up(DataFolder.at(data_dir), host, port, scale=read_scale(scale or ()))


@app.command()
def restart(
    services: Annotated[list[str] | None, typer.Argument(metavar="[SERVICE]...")] = None,
    data_dir: DataDir = None,
) -> None:
    """Restart services, or all of them, one replica at a time, dropping no work."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.local.replicas import restart

    restart(DataFolder.at(data_dir), services or ())


@app.command()
def demo(
    data_dir: Annotated[Path | None, typer.Option(help="The demo's own data folder.")] = None,
    port: Port = 8080,
    host: Host = "127.0.0.1",
) -> None:
    """Run a separate installation with a made-up record."""
    from historian_cli.local.demo import demo

    demo(data_dir, host, port)


@app.command()
def status(data_dir: DataDir = None, as_json: AsJson = False) -> None:
    """Show each process and whether it answers."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.local.status import show_status

    _exit(show_status(DataFolder.at(data_dir), as_json))


@app.command()
def doctor(
    fix: Annotated[bool, typer.Option("--fix", help="Install missing programs, unasked.")] = False,
    programs: Annotated[bool, typer.Option("--programs", help="Check only the programs.")] = False,
    data_dir: DataDir = None,
    port: Port = 8080,
    host: Host = "127.0.0.1",
) -> None:
    """Say what is missing or misconfigured, and what mends it."""
    from historian_cli.local.doctor import doctor
    from historian_cli.local.folder import DataFolder

    _exit(doctor(DataFolder.at(data_dir), host, port, fix, programs))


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


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(readable=False, metavar="FILE")], data_dir: DataDir = None
) -> None:
    """Save the whole installation, running or stopped, to one file."""
    from historian_cli.local.backup import backup
    from historian_cli.local.folder import DataFolder

    backup(DataFolder.at(data_dir), file)


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(readable=False, metavar="FILE")], data_dir: DataDir = None
) -> None:
    """Make a new installation from a backup."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.local.restore import restore

    restore(file, DataFolder.at(data_dir))


@app.command()
def login(
    url: Annotated[str | None, typer.Option(envvar="HISTORIAN_URL", help="The server.")] = None,
    email: Annotated[str | None, typer.Option(help="Asked for if left out.")] = None,
    password_stdin: Annotated[
        bool, typer.Option("--password-stdin", help="Read the password from standard input.")
    ] = False,
    register: Annotated[bool, typer.Option("--register", help="Make a new account.")] = False,
    invitation: Annotated[
        str | None, typer.Option(metavar="LINK", help="Make a new account with an invitation.")
    ] = None,
) -> None:
    """Sign in, or make the installation's first account."""
    from historian_cli.client.sign_in import login

    login(url, email, password_stdin, register, invitation)


@app.command()
def logout() -> None:
    """Revoke the stored token and forget it."""
    from historian_cli.client.sign_in import logout

    logout()


@app.command()
def extract(
    file: Annotated[Path, typer.Argument(readable=False)],
    date_order: DateOrder = None,
    password_stdin: PdfPassword = False,
    as_json: AsJson = False,
) -> None:
    """Read one lab report, as a PDF or a photo. It needs no server, and saves nothing."""
    from historian_cli.extracting import extract

    _exit(extract(file, date_order, password_stdin, as_json))


@app.command()
def ask(
    question: Annotated[list[str], typer.Argument(metavar="QUESTION")],
    follow_up: Annotated[
        bool, typer.Option("--continue", "-c", help="Continue the latest conversation.")
    ] = False,
    conversation: Annotated[
        UUID | None, typer.Option(metavar="ID", help="Continue this conversation.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Ask a question about your record."""
    from historian_cli.client.api import signed_in
    from historian_cli.client.asking import ask, latest_conversation

    if follow_up and conversation:
        raise typer.BadParameter("give --continue or --conversation, not both.")
    api = signed_in()
    ask(api, " ".join(question), latest_conversation(api) if follow_up else conversation, as_json)


@app.command()
def confirm(
    turn: Annotated[UUID | None, typer.Argument(metavar="[TURN]")] = None,
    proposal: Annotated[UUID | None, typer.Argument(metavar="[PROPOSAL]")] = None,
    dismiss: Annotated[bool, typer.Option("--dismiss", help="Turn it down instead.")] = False,
) -> None:
    """Save an event that the assistant proposed: the latest, if no ids are given."""
    from historian_cli.client import confirming
    from historian_cli.client.api import signed_in

    confirming.confirm(signed_in(), turn, proposal, dismiss=dismiss)


@app.command()
def settings(
    provider: Annotated[
        str | None, typer.Option(help="builtin, local, openai, google or default.")
    ] = None,
    model: Annotated[str | None, typer.Option(help="A model's id, or default.")] = None,
    reasoning_effort: Annotated[str | None, typer.Option(help="OpenAI: none to xhigh.")] = None,
    thinking_level: Annotated[str | None, typer.Option(help="Gemini: low or high.")] = None,
    agentic: Annotated[bool | None, typer.Option(help="Let the model call tools.")] = None,
    embodied: Annotated[bool | None, typer.Option(help="Set embodiedMode.")] = None,
    web_search: Annotated[bool | None, typer.Option(help="Let the model search the web.")] = None,
    share_private: Annotated[
        bool | None, typer.Option(help="Let a model see private events.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show or change how questions are answered."""
    from historian_cli.client.api import as_account
    from historian_cli.client.settings import settings

    options = {
        "provider": provider,
        "model": model,
        "openaiReasoningEffort": reasoning_effort,
        "geminiThinkingLevel": thinking_level,
        "agenticMode": agentic,
        "embodiedMode": embodied,
        "webSearch": web_search,
        "sharePrivate": share_private,
    }
    settings(as_account(), options, as_json)


def _exit(succeeded: bool) -> None:
    raise typer.Exit(0 if succeeded else 1)


def main() -> None:
    # Imports make many objects and little garbage, and are most of what a command costs.
    gc.set_threshold(20_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # An ASCII terminal shows µg as \xb5g. A question mark would hide which unit it is.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        load_variables()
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
