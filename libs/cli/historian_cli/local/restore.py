"""`historian restore`."""

import asyncio
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from historian_cli.hosting.variables import VARIABLES_FILE
from historian_cli.local.backup import contents
from historian_cli.local.backup_file import Backup, open_backup, seekable
from historian_cli.local.folder import DataFolder
from historian_cli.local.lone_database import failing_cleanly, lone_database
from historian_cli.local.migrations import migration_folders
from historian_cli.local.programs import POSTGRES
from historian_cli.local.services import SIGNING_KEY_FILE
from historian_cli.private_file import replacing
from historian_cli.terminal import note, say
from historian_contracts.errors import HistorianError
from historian_database.loading import Rows, load
from historian_database.provision import migration_files

_STAGE = "restoring"
# What a start or a restore that failed leaves behind, and what a new volume comes with.
_NOT_DATA = {"lock", "logs", "secret", _STAGE, "lost+found", ".DS_Store"}


def restore(path: Path, folder: DataFolder) -> None:
    with seekable(path) as file:
        _restore(file, folder)


def _restore(path: Path, folder: DataFolder) -> None:
    key_file = Path(os.environ.get(SIGNING_KEY_FILE) or folder.path / "signing.key")
    migrations = migration_files(migration_folders())
    if running := folder.running():
        raise HistorianError(
            f"Health Historian is running on {folder.path} at {running.url}. "
            "Restore into a new folder with --data-dir."
        )
    with failing_cleanly("Nothing was restored"), open_backup(path, migrations) as backup:
        check_unused = partial(_check_unused, folder, key_file, backup, path)
        # Claiming changes a folder's mode, and someone may fill it before it is claimed.
        check_unused()
        with _claimed(folder):
            check_unused()
            with _key_in_place(key_file, backup.signing_key), _new_database(folder) as url:
                strangers = _load(url, backup, migrations)
    for rows in strangers:
        note(f"{rows.schema}.{rows.name} is not Health Historian's table, and was left out.")
    made_at = f"{backup.manifest.made_at:%Y-%m-%d %H:%M} UTC"
    say(f"Restored {contents(backup.manifest)}, as of {made_at}.")
    if VARIABLES_FILE in os.environ:
        say("Now start the other containers.")
    else:
        say(f"Start it with `historian up` on {folder.path}")


def _load(url: str, backup: Backup, migrations: dict[str, Path]) -> list[Rows]:
    manifest = backup.manifest
    saved = [
        Rows(t.schema_name, t.name, t.columns, t.rows, partial(backup.chunks, t))
        for t in manifest.tables
    ]
    return asyncio.run(load(url, migrations, manifest.migrations, saved, manifest.sequences))


def _check_unused(folder: DataFolder, key_file: Path, backup: Backup, path: Path) -> None:
    if (folder.path / "postgres" / "data").exists():
        raise HistorianError(
            f"{folder.path} already holds an installation, and a restore never overwrites one. "
            "Move that folder aside, or name a new one with --data-dir."
        )
    if key_file.exists() and key_file.read_bytes() != backup.signing_key:
        raise HistorianError(
            f"{key_file} is another installation's signing key, and a restore never overwrites "
            "one. Move it aside, or name a new place for the key."
        )
    # With this backup's key in it, it is the same installation's folder, less its database.
    if folder.path.is_dir() and not (key_file.parent == folder.path and key_file.exists()):
        for entry in sorted(folder.path.iterdir()):
            if entry.name not in _NOT_DATA and entry != path:
                raise HistorianError(
                    f"{folder.path} is not empty: it holds {entry.name}. "
                    "Name a new or empty folder with --data-dir."
                )


@contextmanager
def _claimed(folder: DataFolder) -> Iterator[None]:
    """After a failure, what claiming made is gone again."""
    made = [p for p in (folder.path / "lock", folder.path / "logs", folder.path) if not p.exists()]
    with folder.claimed():
        try:
            yield
        except BaseException:
            for path in made:
                with suppress(OSError):
                    (path.rmdir if path.is_dir() else path.unlink)()
            raise


@contextmanager
def _key_in_place(key_file: Path, key: bytes) -> Iterator[None]:
    """The key goes first: a database without it would be given a new one at its next start."""
    was_there = key_file.exists()
    if not was_there:
        with replacing(key_file) as file:
            file.write(key)
    try:
        yield
    except BaseException:
        if not was_there:
            key_file.unlink()
        raise


@contextmanager
def _new_database(folder: DataFolder) -> Iterator[str]:
    """A cluster is filled beside its final place, and moves there only when it is whole."""
    if POSTGRES.own_url:
        yield POSTGRES.own_url
        return
    stage = DataFolder(folder.path / _STAGE)
    shutil.rmtree(stage.path, ignore_errors=True)
    try:
        with lone_database(stage) as url:
            yield url
        shutil.rmtree(folder.path / "postgres", ignore_errors=True)
        for name in ("secret", "postgres"):
            (stage.path / name).replace(folder.path / name)
    finally:
        shutil.rmtree(stage.path, ignore_errors=True)
