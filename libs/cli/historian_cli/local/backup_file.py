"""A backup's file: a zip of the signing key, each table's rows, and a manifest of checksums."""

import datetime as dt
import hashlib
import json
import shutil
import sys
import zipfile
import zlib
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import BinaryIO

from historian_contracts.base import Model
from historian_contracts.errors import HistorianError
from historian_database.dumping import Snapshot
from historian_database.tables import Table

STANDARD_STREAM = Path("-")
FORMAT_VERSION = 1
_KIND = "health-historian-backup"
_MANIFEST, _KEY = "manifest.json", "signing.key"
_CHUNK = 1024 * 1024
# A wrong byte in a zip's directory can pass for encryption, another method or an offset.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError)


class SavedTable(Model):
    schema_name: str
    name: str
    columns: tuple[str, ...]
    rows: int
    file: str
    sha256: str


class Manifest(Model):
    format: str
    format_version: int
    made_by: str
    made_at: dt.datetime
    migrations: tuple[str, ...]
    signing_key_sha256: str
    tables: tuple[SavedTable, ...]
    sequences: dict[str, int]

    def rows_of(self, schema: str, name: str) -> int:
        return sum(t.rows for t in self.tables if (t.schema_name, t.name) == (schema, name))


async def write_backup(file: BinaryIO, snapshot: Snapshot, signing_key: bytes) -> Manifest:
    made_at = dt.datetime.now(dt.UTC)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_KEY, signing_key)
        manifest = Manifest(
            format=_KIND,
            format_version=FORMAT_VERSION,
            made_by=version("health-historian"),
            made_at=made_at,
            migrations=tuple(snapshot.migrations),
            signing_key_sha256=hashlib.sha256(signing_key).hexdigest(),
            tables=tuple([await _write_table(archive, snapshot, t) for t in snapshot.tables]),
            sequences=snapshot.sequences,
        )
        archive.writestr(_MANIFEST, manifest.model_dump_json(indent=1))
    return manifest


async def _write_table(archive: zipfile.ZipFile, snapshot: Snapshot, table: Table) -> SavedTable:
    name, digest = f"tables/{table.schema}.{table.name}.tsv", hashlib.sha256()
    with archive.open(name, "w", force_zip64=True) as member:

        async def write(chunk: bytes) -> None:
            digest.update(chunk)
            member.write(chunk)

        rows = await snapshot.copy(table, write)
    return SavedTable(
        schema_name=table.schema,
        name=table.name,
        columns=tuple(table.columns),
        rows=rows,
        file=name,
        sha256=digest.hexdigest(),
    )


@dataclass(frozen=True)
class Backup:
    manifest: Manifest
    signing_key: bytes
    _archive: zipfile.ZipFile

    async def chunks(self, table: SavedTable) -> AsyncIterator[bytes]:
        with self._archive.open(table.file) as member:
            while chunk := member.read(_CHUNK):
                yield chunk


@contextmanager
def seekable(path: Path) -> Iterator[Path]:
    """A zip is read from its end, so standard input is copied to a file first."""
    if path != STANDARD_STREAM:
        yield path.expanduser().resolve()
        return
    if sys.stdin.isatty():
        raise HistorianError("Give the backup on standard input, as in `- < historian.zip`.")
    with NamedTemporaryFile(prefix="standard-input-") as copy:
        shutil.copyfileobj(sys.stdin.buffer, copy)
        copy.flush()
        yield Path(copy.name)


@contextmanager
def open_backup(path: Path, known_migrations: Collection[str]) -> Iterator[Backup]:
    """Reads it to the end first, so that damage is found before anything is changed."""
    with path.open("rb") as file:
        # The key comes first, and a zip has its first member's name at this place.
        begins_as_ours = file.read(30 + len(_KEY))[30:] == _KEY.encode()
        try:
            archive = zipfile.ZipFile(file)
            written = json.loads(archive.read(_MANIFEST))
        except _DAMAGE:
            if begins_as_ours:
                raise _damaged(path, "its list of contents can't be read") from None
            written = None
        manifest = _manifest(path, written, known_migrations)
        checksums = {table.file: table.sha256 for table in manifest.tables}
        for name, expected in {_KEY: manifest.signing_key_sha256, **checksums}.items():
            if _checksum(archive, name) != expected:
                raise _damaged(path, f"{name} doesn't match its checksum")
        yield Backup(manifest, archive.read(_KEY), archive)


def _manifest(path: Path, written: object, known_migrations: Collection[str]) -> Manifest:
    if not isinstance(written, dict) or written.get("format") != _KIND:
        raise HistorianError(
            f"{path} is not a Health Historian backup. Name a file that `historian backup` "
            "wrote; an export of a record goes to `historian import`."
        )
    number = written.get("formatVersion")
    if isinstance(number, int) and number > FORMAT_VERSION:
        raise _newer(path, f"its format is version {number}")
    try:
        manifest = Manifest.model_validate(written)
    except ValueError:
        raise _damaged(path, "its manifest is incomplete") from None
    if unknown := set(manifest.migrations) - set(known_migrations):
        raise _newer(path, f"it has the migration {max(unknown)}")
    return manifest


def _checksum(archive: zipfile.ZipFile, name: str) -> str | None:
    digest = hashlib.sha256()
    try:
        with archive.open(name) as member:
            while chunk := member.read(_CHUNK):
                digest.update(chunk)
    except _DAMAGE:
        return None
    return digest.hexdigest()


def _damaged(path: Path, how: str) -> HistorianError:
    return HistorianError(
        f"{path} is damaged or cut short: {how}. Copy it again, or use another backup."
    )


def _newer(path: Path, how: str) -> HistorianError:
    return HistorianError(
        f"{path} was made by a newer Health Historian ({how}). Upgrade, and restore it again."
    )
