"""The `historian users` commands for invitations, links and the state of an account."""

from typing import Annotated

import typer

from historian_cli.options import AsJson, DataDir, Email

app = typer.Typer()
invitations = typer.Typer(help="List and revoke unused invitations. Alone, it lists them.")
app.add_typer(invitations, name="invitations")

Expires = Annotated[str, typer.Option(metavar="TIME", help="Its lifetime: 30m, 12h, 7d.")]


@app.command("list")
def list_users(as_json: AsJson = False, data_dir: DataDir = None) -> None:
    """List the accounts."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.people import listing

    listing.show(DataFolder.at(data_dir), as_json)


@app.command()
def invite(
    email: Annotated[str | None, typer.Argument(metavar="[EMAIL]")] = None,
    expires: Expires = "7d",
    as_json: AsJson = False,
    data_dir: DataDir = None,
) -> None:
    """Print a link that lets one person register: with this address only, if one is given."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.people import inviting

    inviting.invite(DataFolder.at(data_dir), email, expires, as_json)


@invitations.callback(invoke_without_command=True)
def invitations_alone(
    context: typer.Context, as_json: AsJson = False, data_dir: DataDir = None
) -> None:
    if context.invoked_subcommand is None:
        list_invitations(as_json, data_dir)
    elif (source := context.get_parameter_source("data_dir")) and source.name == "COMMANDLINE":
        # It would be dropped, and another installation used.
        raise typer.BadParameter(f"put --data-dir after `{context.invoked_subcommand}`.")


@invitations.command("list")
def list_invitations(as_json: AsJson = False, data_dir: DataDir = None) -> None:
    """List the invitations that can still be used."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.people import inviting

    inviting.show(DataFolder.at(data_dir), as_json)


@invitations.command("revoke")
def revoke_invitation(
    invitation: Annotated[str, typer.Argument(help="Its id, or the address that it is for.")],
    data_dir: DataDir = None,
) -> None:
    """Withdraw an invitation."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.people import inviting

    inviting.revoke(DataFolder.at(data_dir), invitation)


@app.command("reset-link")
def reset_link(
    email: Email, expires: Expires = "24h", as_json: AsJson = False, data_dir: DataDir = None
) -> None:
    """Print a link with which someone sets a new password, once."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.people import resetting

    resetting.reset_link(DataFolder.at(data_dir), email, expires, as_json)


@app.command("clear-two-step")
def clear_two_step(email: Email, data_dir: DataDir = None) -> None:
    """Turn off two-step sign-in for someone who has lost their app and their recovery codes."""
    from historian_cli import users
    from historian_cli.local.folder import DataFolder

    users.clear_two_step(DataFolder.at(data_dir), email)


@app.command()
def disable(email: Email, data_dir: DataDir = None) -> None:
    """Shut an account out at once, and keep its data."""
    from historian_cli import users
    from historian_cli.local.folder import DataFolder

    users.disable(DataFolder.at(data_dir), email)


@app.command()
def enable(email: Email, data_dir: DataDir = None) -> None:
    """Let a disabled account in again."""
    from historian_cli import users
    from historian_cli.local.folder import DataFolder

    users.enable(DataFolder.at(data_dir), email)


@app.command()
def delete(
    email: Email,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Erase an account and every record that it owns."""
    from historian_cli.local.folder import DataFolder
    from historian_cli.people import deleting

    deleting.delete(DataFolder.at(data_dir), email, yes)
