"""`historian models`."""

import json
import shlex
import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from historian_cli.terminal import note, own_command, say

if TYPE_CHECKING:
    from historian_models.weights import Weights

app = typer.Typer(help="The small models that run on this machine.", no_args_is_help=True)

_WITHOUT = {
    "embedding": "recall goes by words alone",
    "perception": "a lexicon perceives",
}


@app.command()
def pull(
    name: Annotated[
        Literal["perception", "embedding"] | None, typer.Argument(help="Both, if left out.")
    ] = None,
) -> None:
    """Download a model. A download that was cut short goes on from where it stopped."""
    from historian_contracts.errors import HistorianError

    failed = False
    for weights in _models():
        if name is None and weights.is_off:
            say(f"{weights.name}: skipped, because {weights.variable} is off.")
        elif name in (None, weights.name):
            try:
                _pull(weights)
            except HistorianError as error:
                note(f"error: {error.message}")
                failed = True
    raise typer.Exit(1 if failed else 0)


@app.command("list")
def list_(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
) -> None:
    """Show which models are on this machine."""
    rows = [_describe(weights) for weights in _models()]
    if as_json:
        say(json.dumps({"models": rows}, indent=2))
        return
    for weights, row in zip(_models(), rows, strict=True):
        size = f"  {row['bytes'] / 1e6:,.0f} MB" if isinstance(row["bytes"], int) else ""
        say(f"{weights.name:<11} {row['state']:<11} {row['source']}{size}")
        if row["state"] != "ready":
            say(f"{'':<11} For now {_WITHOUT[weights.name]}. {_mend(weights, str(row['state']))}")


def _models() -> tuple["Weights", ...]:
    from historian_models.weights import EMBEDDING, PERCEPTION

    return EMBEDDING, PERCEPTION


def _pull(weights: "Weights") -> None:
    from historian_models import weights as store

    was_here = store.find(weights) is not None
    files = store.pull(weights, progress=True)
    say(f"{weights.name}: {', '.join(map(str, files.values()))}")
    if _lacks_extra(weights):
        say(_mend(weights, "needs-extra"))
    elif not was_here:
        say("A running installation finds it by itself, and needs no restart.")


def _describe(weights: "Weights") -> dict[str, object]:
    from historian_models.weights import find

    files = list((find(weights) or {}).values())
    if files:
        state = "needs-extra" if _lacks_extra(weights) else "ready"
    else:
        state = "off" if weights.is_off else "missing"
    return {
        "name": weights.name,
        "state": state,
        "source": weights.repo if weights.is_off else weights.setting or weights.repo,
        "files": [str(file) for file in files],
        "bytes": sum(file.stat().st_size for file in files) if files else None,
    }


def _lacks_extra(weights: "Weights") -> bool:
    return weights.name == "perception" and find_spec("llama_cpp") is None


def _mend(weights: "Weights", state: str) -> str:
    if state == "needs-extra":
        return (
            "It needs the extra `perception`, which is built with a C++ compiler. "
            f"Install it, and no restart is needed: {_installer()} llama-cpp-python"
        )
    if weights.setting:
        return f"To use the model, {'unset' if state == 'off' else 'mend'} {weights.variable}."
    return f"Run: {own_command()} models pull {weights.name}"


def _installer() -> str:
    python = shlex.quote(sys.executable)
    if find_spec("pip"):
        return f"{python} -m pip install"
    return f"{f'{python} -m uv' if find_spec('uv') else 'uv'} pip install --python {python}"
