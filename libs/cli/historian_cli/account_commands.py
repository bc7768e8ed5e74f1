"""The commands for records, tokens, passwords and the account itself."""

from typing import Annotated

import typer

from historian_cli import sign_in_commands, usage_commands
from historian_cli.options import AsJson, DataDir, Email
from historian_cli.people import commands as people_commands

app = typer.Typer()
records = typer.Typer(help="Keep several records, and share them. Alone, it lists them.")
tokens = typer.Typer(help="Make and revoke API tokens. Alone, it lists them.")
users = typer.Typer(help="The operator's commands. They need no sign-in.", no_args_is_help=True)
app.add_typer(sign_in_commands.app)
users.add_typer(people_commands.app)
app.add_typer(records, name="records")
app.add_typer(tokens, name="tokens")
app.add_typer(users, name="users")
users.add_typer(usage_commands.app)

Record = Annotated[str, typer.Argument(metavar="RECORD", help="Its name or id, or `default`.")]
Name = Annotated[str, typer.Argument(metavar="NAME")]
Yes = Annotated[bool, typer.Option("--yes", help="Don't ask first.")]
FromStdin = Annotated[
    bool, typer.Option("--password-stdin", help="Read each password from a line of standard input.")
]


@records.callback(invoke_without_command=True)
def records_alone(context: typer.Context, as_json: AsJson = False) -> None:
    if context.invoked_subcommand is None:
        list_records(as_json)


@records.command("list")
def list_records(as_json: AsJson = False) -> None:
    """List your records, and those shared with you."""
    from historian_cli.client import records

    records.show(as_json)


@records.command("add")
def add_record(name: Name, as_json: AsJson = False) -> None:
    """Start an empty record, such as a child's."""
    from historian_cli.client import records

    records.add(name, as_json)


@records.command("use")
def use_record(record: Record) -> None:
    """Pick the record that the other commands act on."""
    from historian_cli.client import records

    records.use(record)


@records.command("rename")
def rename_record(record: Record, name: Name) -> None:
    """Give a record another name."""
    from historian_cli.client import records

    records.rename(record, name)


@records.command("share")
def share_record(
    record: Record,
    email: Email,
    edit: Annotated[bool, typer.Option("--edit", help="Let them change it too.")] = False,
) -> None:
    """Let another account read a record. Private events stay yours."""
    from historian_cli.client import records

    records.share(record, email, "edit" if edit else "read")


@records.command("unshare")
def unshare_record(
    record: Record, email: Annotated[str | None, typer.Argument(metavar="[EMAIL]")] = None
) -> None:
    """Take a share back or, with no address, leave a record that was shared with you."""
    from historian_cli.client import records

    records.unshare(record, email)


@records.command("delete")
def delete_record(record: Record, yes: Yes = False) -> None:
    """Erase a record, with its files and everyone's conversations on it."""
    from historian_cli.client import records

    records.delete(record, yes)


@tokens.callback(invoke_without_command=True)
def tokens_alone(context: typer.Context, as_json: AsJson = False) -> None:
    if context.invoked_subcommand is None:
        list_tokens(as_json)


@tokens.command("list")
def list_tokens(as_json: AsJson = False) -> None:
    """List your API tokens, with when each was last used."""
    from historian_cli.client import tokens

    tokens.show(as_json)


@tokens.command("add")
def add_token(
    name: Name,
    read_only: Annotated[bool, typer.Option("--read-only", help="Refuse it any change.")] = False,
    as_json: AsJson = False,
) -> None:
    """Make a token, and print it this once."""
    from historian_cli.client import tokens

    tokens.add(name, read_only, as_json)


@tokens.command("revoke")
def revoke_token(token: Annotated[str, typer.Argument(help="Its name or id.")]) -> None:
    """Revoke a token, at once."""
    from historian_cli.client import tokens

    tokens.revoke(token)


@app.command("password")
def change_password(password_stdin: FromStdin = False) -> None:
    """Change your password, and end your other sessions."""
    from historian_cli.client import account

    account.change_password(password_stdin)


@app.command("delete-account")
def delete_account(password_stdin: FromStdin = False, yes: Yes = False) -> None:
    """Erase your account and every record that you own."""
    from historian_cli.client import account

    account.delete(password_stdin, yes)


@users.command("add")
def add_user(email: Email, password_stdin: FromStdin = False, data_dir: DataDir = None) -> None:
    """Make an account, even where no one else may register."""
    from historian_cli import users
    from historian_cli.local.folder import DataFolder

    users.add(DataFolder.at(data_dir), email, password_stdin)


@users.command("reset-password")
def reset_password(
    email: Email, password_stdin: FromStdin = False, data_dir: DataDir = None
) -> None:
    """Set an account's password, and end its sessions and tokens."""
    from historian_cli import users
    from historian_cli.local.folder import DataFolder

    users.reset_password(DataFolder.at(data_dir), email, password_stdin)
