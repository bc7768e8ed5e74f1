"""Sends files to be imported, and says what became of each."""

import getpass
import io
import json
import shutil
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO
from uuid import UUID

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from historian_cli.client.api import Api, Patience, UnreachableError
from historian_cli.terminal import note, one_line, say
from historian_contracts.errors import HistorianError

Job = dict[str, Any]
_LOCKED = ("password_required", "wrong_password")
_REASONS_SHOWN = 10
_SLOWEST_BYTES_A_SECOND = 5_000_000


def import_files(api: Api, paths: Sequence[Path], options: dict[str, str], as_json: bool) -> bool:
    """Returns whether every file was imported."""
    succeeded = True
    for path in paths:
        name = _printable(str(path))
        try:
            with path.open("rb") as file:
                job = import_file(api, _printable(path.name), file, options)
                if job.get("code") == "password_required" and sys.stdin.isatty():
                    password = {"password": getpass.getpass(f"Password of {name}: ")}
                    api.call("DELETE", f"/api/imports/{job['id']}")
                    job = import_file(api, _printable(path.name), file, options | password)
        except OSError as error:
            job = {"status": "failed", "fileName": name, "error": f"{error.strerror}."}
        except HistorianError as error:
            # Every other file would fail in the same way.
            if isinstance(error, UnreachableError) or error.status == 401:
                raise
            job = {"status": "failed", "fileName": name, "error": error.message}

        if as_json:
            say(json.dumps(job))
        if job["status"] == "failed":
            succeeded = False
            reason = one_line(job["error"] or "The import failed.")
            named = reason.startswith(_printable(path.name))
            note(f"error: {reason}" if named else f"error: {name}: {reason}")
            for line in (*vendors(job), *_next_step(job)):
                note(f"  {line}")
        elif not as_json:
            say("\n".join(summary(job)))
    return succeeded


def import_file(api: Api, name: str, file: BinaryIO, options: dict[str, str]) -> Job:
    if not file.seekable():
        with TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            return import_file(api, name, copy, options)
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    with _progress() as progress:
        task = progress.add_task(f"Sending {name}", total=size)
        sending = progress.wrap_file(file, task_id=task)
        job = api.call_in_turn(
            "POST",
            "/api/imports",
            data=options,
            files={"file": (name, sending)},
            # The server answers once it has stored the whole file.
            timeout=120 + size / _SLOWEST_BYTES_A_SECOND,
        )
        progress.reset(task, description=f"Reading {name}", total=1)
        try:
            return follow(
                api, f"/api/imports/{job['id']}", lambda done: progress.update(task, completed=done)
            )
        except (KeyboardInterrupt, UnreachableError):
            note(f"{name} was received, and its import goes on. See `historian import --list`.")
            raise


def summary(job: Job) -> list[str]:
    counts = [f"{job['added']:,} added"]
    if job["updated"]:
        counts.append(f"{job['updated']:,} updated")
    # All that a report's import leaves out is held for review.
    held = job.get("held")
    left = f"{held:,} held for review" if held else f"{len(job['skipped']):,} skipped"
    counts += [f"{job['duplicates']:,} already there", left]
    partly = "only partly read: " if job["status"] == "partial" and not held else ""
    lines = [f"{one_line(job['fileName'])}: {partly}{', '.join(counts)}"]

    places = defaultdict(list)
    for skipped in job["skipped"]:
        places[skipped["reason"]].append(skipped["where"])
    for reason, where in list(places.items())[:_REASONS_SHOWN]:
        more = f" and {len(where) - 1:,} more" if len(where) > 1 else ""
        lines.append("  " + one_line(f"skipped {where[0]}{more}: {reason}"))
    if len(places) > _REASONS_SHOWN:
        lines.append(f"  and {len(places) - _REASONS_SHOWN} more reasons; --json lists them all")
    lines += [f"  warning: {one_line(warning)}" for warning in job["warnings"]]
    lines += [f"  {line}" for line in (*vendors(job), *_next_step(job))]
    if job["added"] or job["updated"] or held:
        lines.append(f"  to undo: historian import --undo {job['id']}")
    return lines


def vendors(job: Job) -> list[str]:
    names = job.get("sentTo")
    return [one_line(f"The file was sent to {' and '.join(names)}.")] if names else []


def _next_step(job: Job) -> list[str]:
    if job.get("code") in _LOCKED:
        return ["to give its password: historian import --password-stdin FILE"]
    if not (upload := job.get("uploadId")):
        return []
    show, confirm = (f"historian uploads {verb} {upload}" for verb in ("show", "confirm"))
    if job.get("code") == "date_unknown":
        return [f"to review: {show}", f"to save: {confirm} --date YYYY-MM-DD"]
    if job.get("held"):
        return [f"to review: {show}", f"to save: {confirm}"]
    return [f"to see what was read: {show}"] if job["added"] or job["updated"] else []


def list_imports(api: Api, as_json: bool) -> None:
    jobs = api.call("GET", "/api/imports", params={"limit": 1000})["data"]
    for job in jobs:
        row = f"{job['id']}  {job['createdAt'][:10]}  {job['status']:<10} {job['added']:>7,} added"
        say(json.dumps(job) if as_json else f"{row}  {one_line(job['fileName'])}")
    if not jobs:
        note("Nothing has been imported yet.")


def undo(api: Api, import_id: UUID, as_json: bool) -> None:
    api.call("DELETE", f"/api/imports/{import_id}")
    say(json.dumps({"undone": str(import_id)}) if as_json else f"Undid import {import_id}.")


def follow(api: Api, address: str, show: Callable[[float], None]) -> Job:
    patience = Patience()
    pause = 0.05
    while True:
        try:
            job: Job = api.call("GET", address)
        except UnreachableError:
            if patience.wait():
                continue
            raise
        if job["status"] not in ("pending", "processing"):
            return job
        patience.renew()
        show(job["progress"])
        time.sleep(pause)
        pause = min(0.5, pause * 1.5)


def _printable(name: str) -> str:
    """A file's name need not be valid UTF-8."""
    return one_line(name.encode(errors="replace").decode())


def _progress() -> Progress:
    console = Console(stderr=True)
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
