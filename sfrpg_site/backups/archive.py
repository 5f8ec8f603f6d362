"""The backup file: a ZIP of a manifest and an SQLite database, whichever database it was taken from."""

import errno
import json
import os
import shutil
import zlib
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from sfrpg_site.backups.errors import DamagedError, StorageError
from sfrpg_site.installation import private_file

FORMAT = "sfrpg-backup"
# The container's version. The tables' version is the list of applied migrations, in the database itself.
VERSION = 1
MANIFEST = "sfrpg-backup.json"
DATABASE = "database.sqlite3"
FIRST_NAME_OFFSET = 30
MAX_MANIFEST_BYTES = 65_536
# What zipfile and json raise for a changed byte depends on where it falls.
SIGNS_OF_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError)


def is_backup(path: Path) -> bool:
    """Told from the first entry's name, so that a backup that was cut short is not called foreign."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(FIRST_NAME_OFFSET + len(MANIFEST))
    return start.startswith(b"PK") and start.endswith(MANIFEST.encode())


def is_complete(path: Path) -> bool:
    """A quick look at both ends, which finds a file that was cut short."""
    return is_zipfile(path) and is_backup(path)  # in this order, a file that cannot be opened is no error


def pack(database: Path, target: Path) -> None:
    """`database` is in a scratch folder on the target's disk. The target appears whole or not at all."""
    manifest = {"format": FORMAT, "version": VERSION, "made_at": datetime.now(UTC).isoformat("T", "seconds")}
    fresh = private_file(database.with_name("unfinished.zip"))
    with fresh.open("wb") as file:
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            archive.writestr(MANIFEST, json.dumps(manifest))
            archive.write(database, DATABASE)
        file.flush()
        os.fsync(file.fileno())
    if not _reads_back(fresh):
        raise StorageError(f"cannot write {target}: the disk did not give back what was written.")
    fresh.replace(target)
    if os.name == "posix":  # a power cut must not undo the rename once the original has been replaced
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _reads_back(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return archive.testzip() is None
    except SIGNS_OF_DAMAGE:
        return False


def unpack(source: Path, database: Path) -> datetime:
    """Checks the format and the checksums, and returns when the backup was made."""
    source.stat()  # so that a missing file is called missing
    if not is_backup(source):
        raise StorageError(f"{source} is not an SFRPG backup.")
    try:
        with ZipFile(source) as archive:
            with archive.open(MANIFEST) as entry:
                manifest = json.loads(entry.read(MAX_MANIFEST_BYTES))
            if manifest["version"] > VERSION:
                raise newer(source)
            with archive.open(DATABASE) as entry, private_file(database).open("wb") as file:
                shutil.copyfileobj(entry, file)
            return datetime.fromisoformat(manifest["made_at"])
    except (*SIGNS_OF_DAMAGE, OSError) as error:
        if isinstance(error, OSError) and error.errno not in (None, errno.EINVAL):  # EINVAL is a bad offset
            raise
        raise DamagedError("it is cut short, or fails its checksum") from error


def newer(source: Path) -> StorageError:
    return StorageError(f"{source} was made by a newer version of SFRPG. Upgrade, then restore it.")
