"""`historian backup`."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from historian_cli.local.backup_file import Manifest, write_backup
from historian_cli.local.folder import DataFolder, Running
from historian_cli.local.lone_database import failing_cleanly, lone_database
from historian_cli.local.programs import POSTGRES
from historian_cli.local.services import SIGNING_KEY_FILE
from historian_cli.private_file import replacing
from historian_cli.terminal import note, say
from historian_contracts.errors import HistorianError
from historian_database.dumping import snapshot_of
from historian_episodes.keys import read_signing_key


def backup(folder: DataFolder, path: Path) -> None:
    running = folder.running()
    _check_source(folder, running)
    key_file = _key_file(folder, running)
    path = path.expanduser().resolve()
    _check_destination(path, folder, key_file)
    with (
        failing_cleanly("No backup was made"),
        _database(folder, running) as url,
        replacing(path) as file,
    ):
        manifest = asyncio.run(_write(file, url, key_file.read_bytes()))
    megabytes = max(0.1, path.stat().st_size / 1e6)
    say(f"Backed up {contents(manifest)} to {path} ({megabytes:,.1f} MB).")
    note("The file is not encrypted, and holds every record and the signing key.")


def contents(manifest: Manifest) -> str:
    accounts = manifest.rows_of("accounts", "accounts")
    events = manifest.rows_of("record", "events")
    return f"{accounts:,} account{'s' * (accounts != 1)} and {events:,} event{'s' * (events != 1)}"


async def _write(file: BinaryIO, url: str, signing_key: bytes) -> Manifest:
    async with snapshot_of(url) as snapshot:
        if snapshot.pauses_others:
            note("To read every row, the tables are locked. Requests wait until this ends.")
        return await write_backup(file, snapshot, signing_key)


@contextmanager
def _database(folder: DataFolder, running: Running | None) -> Iterator[str]:
    if url := running.database_url if running else POSTGRES.own_url:
        yield url
    else:
        with lone_database(folder) as url:
            yield url


def _check_source(folder: DataFolder, running: Running | None) -> None:
    if running and POSTGRES.own_url not in (None, running.database_url):
        raise HistorianError(
            f"The installation on {folder.path} runs on another database than the one in "
            "HISTORIAN_DATABASE_URL. Unset the variable, or name the right --data-dir."
        )
    if not (running or POSTGRES.own_url or (folder.path / "postgres" / "data").exists()):
        raise HistorianError(
            f"There is no database in {folder.path}. Name the installation's folder with "
            "--data-dir, and set HISTORIAN_DATABASE_URL if it uses a server of your own."
        )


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
