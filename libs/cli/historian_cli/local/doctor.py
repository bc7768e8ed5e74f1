"""What would stop `historian up`, each with what mends it."""

import asyncio
import os
import re
import shlex
import shutil
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from historian_cli.local.checks import server_faults
from historian_cli.local.folder import DataFolder
from historian_cli.local.packages import install, package_tool
from historian_cli.local.ports import check_port
from historian_cli.local.postgres import program_for
from historian_cli.local.programs import POSTGRES, PROGRAMS, Program, dotted, installed
from historian_cli.terminal import say
from historian_contracts.errors import HistorianError
from historian_contracts.proxies import TRUSTED_PROXIES, trusted_networks

_ROOM_BYTES = 1_000_000_000
_WHOLE = (r"\d+", "a whole number")
_POSITIVE = (r"0*[1-9]\d*", "a whole number above 0")
_SECONDS = (r"\d*\.?\d+", "a number of seconds")
_URL = (r"https?://\S+", "an address that starts with http:// or https://")
_VARIABLES = {
    "HISTORIAN_SIGNUP": ("first|open", "first or open"),
    "HISTORIAN_RATE_LIMIT": _WHOLE,
    "HISTORIAN_STORAGE_MB": _WHOLE,
    "HISTORIAN_DAILY_TOKENS": _WHOLE,
    "HISTORIAN_MONTHLY_TOKENS": _WHOLE,
    "HISTORIAN_SIGNIN_LIMIT": _POSITIVE,
    "HISTORIAN_ACCOUNT_TURNS": _POSITIVE,
    "HISTORIAN_ACCOUNT_STREAMS": _POSITIVE,
    "HISTORIAN_ACCOUNT_UPLOADS": _POSITIVE,
    "HISTORIAN_ACCOUNT_IMPORTS": _POSITIVE,
    "HISTORIAN_MAX_REQUESTS": _POSITIVE,
    "HISTORIAN_MAX_STREAMS": _POSITIVE,
    "HISTORIAN_MAX_UPLOADS": _POSITIVE,
    "HISTORIAN_STALL_SECONDS": _POSITIVE,
    "HISTORIAN_TURN_BACKLOG": _POSITIVE,
    "HISTORIAN_IMPORT_BACKLOG": _POSITIVE,
    "HISTORIAN_PROVIDER_TIMEOUT": _SECONDS,
    "AI_MAX_TOOL_ITERATIONS": _POSITIVE,
    "HISTORIAN_MAX_UPLOAD_MB": _POSITIVE,
    "HISTORIAN_LOCAL_CONTEXT": _POSITIVE,
    "HISTORIAN_SESSION_TIMEOUT": _POSITIVE,
    "HISTORIAN_PERCEPTION_TIMEOUT": _SECONDS,
    "HISTORIAN_LOCAL_URL": _URL,
    "HISTORIAN_QDRANT_URL": _URL,
    "OPENAI_BASE_URL": _URL,
    "GOOGLE_GEMINI_BASE_URL": _URL,
}


class Finding(NamedTuple):
    level: Literal["ok", "warning", "problem"]
    text: str
    mend: str = ""


def doctor(folder: DataFolder, host: str, port: int, fix: bool, programs_only: bool) -> bool:
    """Returns whether there is no problem."""
    needed = [program for program in PROGRAMS if programs_only or not program.own_url]
    missing = [program for program in needed if _check_program(program).level != "ok"]
    if fix and missing and (tool := package_tool()):
        install(tool, missing)

    findings = [_check_program(program) for program in needed]
    if not programs_only:
        findings += _check_own_servers()
        has_postgres = POSTGRES in needed and _check_program(POSTGRES).level == "ok"
        findings += _check_folder(folder, has_postgres, host, port)
        findings += check_variables(os.environ)
    for finding in findings:
        say(f"{finding.level:<8} {finding.text}")
        if finding.mend:
            say(f"{'':<8} {finding.mend}")
    return all(finding.level != "problem" for finding in findings)


def check_variables(environment: Mapping[str, str]) -> Iterator[Finding]:
    for name, (pattern, meaning) in _VARIABLES.items():
        value = environment.get(name, "").strip()
        if value and not re.fullmatch(pattern, value):
            yield Finding("problem", f"{name} must be {meaning}.", f"Change it, or: unset {name}")
    try:
        trusted_networks(environment.get(TRUSTED_PROXIES, ""))
    except HistorianError as error:
        yield Finding("problem", error.message, f"Change it, or: unset {TRUSTED_PROXIES}")


def _check_program(program: Program) -> Finding:
    newest = next(iter(installed(program)), None)
    if newest and newest.version >= program.oldest:
        return Finding("ok", f"{program.title} {dotted(newest.version)} at {newest.path}")
    found = f"{newest.path} is {dotted(newest.version)}" if newest else "none is installed"
    mend = f"Put one on the PATH, or set {program.url_variable} to a server of your own."
    if tool := package_tool():
        command = shlex.join(tool.install_command(program))
        mend = f"Run `historian doctor --fix`, which runs: {command}\n{'':<8} No package? {mend}"
    return Finding("problem", f"{program.wanted} is needed, and {found}.", mend)


def _check_own_servers() -> Iterator[Finding]:
    urls = {program.name: url for program in PROGRAMS if (url := program.own_url)}
    faults = asyncio.run(server_faults(urls))
    for program in PROGRAMS:
        variable = program.url_variable
        if program.name in faults:
            text = f"Can't use the server in {variable}: {faults[program.name]}."
            yield Finding("problem", text, f"Mend it, or use a built-in one: unset {variable}")
        elif program.name in urls:
            yield Finding("ok", f"The server in {variable} answers")


def _check_folder(
    folder: DataFolder, has_postgres: bool, host: str, port: int
) -> Iterator[Finding]:
    nearest = next(p for p in (folder.path, *folder.path.parents) if os.access(p, os.F_OK))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        text = f"The data folder {folder.path} can't be written."
        yield Finding("problem", text, "Name a folder that you own with --data-dir.")
        return
    try:
        if has_postgres:
            program_for(folder)
        yield Finding("ok", f"Data folder {folder.path}")
    except HistorianError as error:
        yield Finding("problem", error.message)
    if (free := shutil.disk_usage(nearest).free) < _ROOM_BYTES:
        text = f"Only {free // 1_000_000} MB is free there."
        yield Finding("warning", text, "Free some space, or name another disk with --data-dir.")

    if running := folder.running():
        yield Finding("ok", f"Running at {running.url}; `historian status` shows each process")
    elif port:
        try:
            check_port(host, port)
        except HistorianError as error:
            yield Finding("warning", error.message)
