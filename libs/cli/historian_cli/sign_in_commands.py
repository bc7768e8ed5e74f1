"""The commands for signed-in devices and two-step sign-in."""

from typing import Annotated
from uuid import UUID

import typer

from historian_cli.options import AsJson

app = typer.Typer()
devices = typer.Typer(help="See where you are signed in, and sign out. Alone, it lists them.")
two_step = typer.Typer(help="Ask for a code at sign-in. Alone, it says whether that is on.")
app.add_typer(devices, name="devices")
app.add_typer(two_step, name="two-step")


@devices.callback(invoke_without_command=True)
def devices_alone(context: typer.Context, as_json: AsJson = False) -> None:
    if context.invoked_subcommand is None:
        list_devices(as_json)


@devices.command("list")
def list_devices(as_json: AsJson = False) -> None:
    """List the devices that are signed in to your account."""
    from historian_cli.client import devices

    devices.show(as_json)


@devices.command("sign-out")
def sign_out(
    device: Annotated[UUID | None, typer.Argument(metavar="[ID]")] = None,
    others: Annotated[bool, typer.Option("--others", help="Every device but this one.")] = False,
) -> None:
    """Sign a device out, at once."""
    from historian_cli.client import devices

    if others == (device is not None):
        raise typer.BadParameter("give a device's id or --others.")
    devices.sign_out(device)


@two_step.callback(invoke_without_command=True)
def two_step_alone(context: typer.Context, as_json: AsJson = False) -> None:
    if context.invoked_subcommand is None:
        from historian_cli.client import two_step

        two_step.show(as_json)


@two_step.command("on")
def turn_on() -> None:
    """Set up an authenticator app, and get recovery codes."""
    from historian_cli.client import two_step

    two_step.turn_on()


@two_step.command("off")
def turn_off() -> None:
    """Sign in with the password alone again."""
    from historian_cli.client import two_step

    two_step.turn_off()


@two_step.command("recovery-codes")
def renew_recovery_codes() -> None:
    """Get new recovery codes, in place of the old ones."""
    from historian_cli.client import two_step

    two_step.renew_recovery_codes()
