"""`historian backup`."""

import asyncio
import io
import os
import sys
from pathlib import Path
from typing import BinaryIO

from historian_cli.local.backup_file import STANDARD_STREAM, Manifest, write_backup
from historian_cli.local.folder import DataFolder, Running
from historian_cli.local.lone_database import check_installed, database_of, failing_cleanly
from historian_cli.local.services import SIGNING_KEY_FILE
from historian_cli.private_file import replacing
from historian_cli.terminal import note, say
from historian_contracts.errors import HistorianError
from historian_database.dumping import snapshot_of
from historian_episodes.keys import read_signing_key


def backup(folder: DataFolder, path: Path) -> None:
    running = folder.running()
    check_installed(folder, running)
    key_file = _key_file(folder, running)
    if path == STANDARD_STREAM:
        _to_standard_output(folder, key_file)
        return
    path = path.expanduser().resolve()
    _check_destination(path, folder, key_file)
    with (
        failing_cleanly("No backup was made"),
        database_of(folder) as url,
        replacing(path) as file,
    ):
        manifest = asyncio.run(_write(file, url, key_file.read_bytes()))
    megabytes = max(0.1, path.stat().st_size / 1e6)
    say(f"Backed up {contents(manifest)} to {path} ({megabytes:,.1f} MB).")
    note("The file is not encrypted, and holds every record and the signing key.")


def _to_standard_output(folder: DataFolder, key_file: Path) -> None:
    """For a container, which shares no folder with its operator."""
    if sys.stdout.isatty():
        raise HistorianError(
            "A backup can't go to a terminal. Redirect it to a file, and give "
            "`docker compose run` the option -T, or `kubectl exec` no -t."
        )
    with failing_cleanly("The backup is incomplete"), database_of(folder) as url:
        output = io.BufferedWriter(_Onward(sys.stdout.fileno(), "w", closefd=False))
        with output:
            manifest = asyncio.run(_write(output, url, key_file.read_bytes()))
    note(f"Backed up {contents(manifest)}.")
    note("The file is not encrypted, and holds every record and the signing key.")


class _Onward(io.FileIO):
    """Keeps zipfile from going back to mend a header, which `>>` would turn into damage."""

    def seekable(self) -> bool:
        return False


def contents(manifest: Manifest) -> str:
    accounts = manifest.rows_of("accounts", "accounts")
    events = manifest.rows_of("record", "events")
    return f"{accounts:,} account{'s' * (accounts != 1)} and {events:,} event{'s' * (events != 1)}"


async def _write(file: BinaryIO, url: str, signing_key: bytes) -> Manifest:
    async with snapshot_of(url) as snapshot:
        if snapshot.pauses_others:
            note("To read every row, the tables are locked. Requests wait until this ends.")
        return await write_backup(file, snapshot, signing_key)


def _key_file(folder: DataFolder, running: Running | None) -> Path:
    named = (running and running.signing_key_file) or os.environ.get(SIGNING_KEY_FILE)
    file = Path(named) if named else folder.path / "signing.key"
    if not file.exists():
        raise HistorianError(
            f"There is no signing key at {file}, and a backup needs it. Name the installation's "
            f"folder with --data-dir, or the key with {SIGNING_KEY_FILE}."
        )
    read_signing_key(file)
    return file


def _check_destination(path: Path, folder: DataFolder, key_file: Path) -> None:
    if not path.parent.is_dir():
        raise HistorianError(f"There is no folder {path.parent}. Make it, or name another file.")
    if path.exists() and not path.is_file():
        raise HistorianError(f"{path} is not a file. Name one, such as historian-backup.zip.")
    if not os.access(path.parent, os.W_OK):
        raise HistorianError(f"You can't write in {path.parent}. Name a file in another folder.")
    own = [folder.path / name for name in ("postgres", "secret", "lock", "running.json")]
    if any(path.is_relative_to(each) for each in (*own, key_file.resolve())):
        raise HistorianError(f"{path} is part of the installation. Name a file outside it.")
