"""Locks among the processes that share a database. Each ends with its holder, however that ends."""

import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection

from sfrpg_site.backups.errors import StorageError
from sfrpg_site.installation import private_file

RETRY_SECONDS = 0.2


@contextmanager
def in_use() -> Iterator[None]:
    """Held by every server, backup and migration, to keep a restore away."""
    with _attempt("in-use", shared=True) as held:
        if not held:
            raise StorageError("a restore is under way. Try again when it has finished.")
        yield


@contextmanager
def sole_use() -> Iterator[None]:
    with _attempt("in-use", shared=False) as held:
        if not held:
            raise StorageError("a server or another command is using the database. Stop it and try again.")
        yield


@contextmanager
def schema() -> Iterator[None]:
    """Waits until no other process is migrating or copying the tables."""
    while True:
        with _attempt("schema", shared=False) as held:
            if held:
                yield
                return
        time.sleep(RETRY_SECONDS)


@contextmanager
def _attempt(name: str, *, shared: bool) -> Iterator[bool]:
    if connection.vendor == "sqlite":
        # An empty database is a lock file that works on every system, even beside a damaged database.
        path = private_file(Path(connection.settings_dict["NAME"]).with_name(f"{name}.lock"))
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as file:
            yield _lock_file(file, shared=shared)
    else:
        function = "pg_try_advisory_lock_shared" if shared else "pg_try_advisory_lock"
        with closing(connection.copy()) as session:
            with session.cursor() as cursor:
                cursor.execute(f"SELECT {function}(%s)", [zlib.crc32(f"sfrpg {name}".encode())])
                [held] = cursor.fetchone()
            yield held


def _lock_file(file: sqlite3.Connection, *, shared: bool) -> bool:
    try:
        file.execute("PRAGMA journal_mode=OFF")
        file.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
        file.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise StorageError(f"cannot lock the data folder: {error}") from error
        return False
    return True
