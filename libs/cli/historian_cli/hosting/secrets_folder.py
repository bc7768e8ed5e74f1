"""`historian secrets`: a folder for each container, all made from the two files in `keys`."""

import os
from pathlib import Path

from historian_cli.hosting.settings import read_settings
from historian_cli.hosting.shares import shares
from historian_cli.local.backup_file import open_backup, seekable
from historian_cli.local.folder import DataFolder
from historian_cli.local.migrations import migration_folders
from historian_cli.private_file import replacing
from historian_cli.terminal import note
from historian_contracts.errors import HistorianError
from historian_database.provision import migration_files


def write_secrets(folder: Path, settings_file: Path | None, key_from: Path | None) -> None:
    settings = read_settings(settings_file)
    keys = DataFolder(folder / "keys")
    _check_keys_are_kept(folder, keys)
    _close(folder)
    keys.path.mkdir(exist_ok=True)
    keys.path.chmod(0o700)
    if key_from:
        _take_key(key_from, keys.path / "signing.key")
    dealt = shares(keys, settings)
    for container, files in dealt.items():
        (folder / container).mkdir(exist_ok=True)
        for name, text in files.items():
            with replacing(folder / container / name) as file:
                # Each server has a user of its own. What keeps others out is who mounts the folder.
                os.fchmod(file.fileno(), 0o644)
                file.write(text.encode())
    note(f"Wrote the secrets of {len(dealt)} containers to {folder}")


def _close(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if folder.stat().st_mode & 0o077:
        raise HistorianError(
            f"Other users can open {folder}. Name a new folder, or close it with `chmod 700`."
        )


def _check_keys_are_kept(folder: Path, keys: DataFolder) -> None:
    """New keys would lock the services out of the database, and break every archive's chain."""
    if not (folder / "postgres" / "password").exists():
        return
    for file in (keys.path / "secret", keys.path / "signing.key"):
        if not file.exists() or not file.read_bytes().strip():
            raise HistorianError(
                f"{file} is missing or empty, and this installation's secrets come from it. "
                "Put it back from a copy, or back up and restore into a new installation."
            )


def _take_key(backup_file: Path, key_file: Path) -> None:
    known = migration_files(migration_folders())
    with seekable(backup_file) as path, open_backup(path, known) as backup:
        key = backup.signing_key
    if key_file.exists() and key_file.read_bytes() != key:
        raise HistorianError(
            f"{key_file} is another installation's signing key, and is never overwritten. "
            "Restore into a new installation, before its first start."
        )
    with replacing(key_file) as file:
        file.write(key)
