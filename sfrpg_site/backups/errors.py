import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.db import Error, connection

FULL_BELOW_BYTES = 2**20


class StorageError(Exception):
    """Its message is one line for the person at the terminal."""


class DamagedError(StorageError):
    pass


def one_line(error: Exception) -> str:
    return " ".join(str(error).split())


@contextmanager
def database_faults_explained() -> Iterator[None]:
    try:
        yield
    except Error as error:
        name = connection.settings_dict["NAME"]
        raise StorageError(f"cannot use the database {name}: {one_line(error)}{_if_full(name)}") from error


def _if_full(name: str) -> str:
    """SQLite reports some of a full disk's effects as a bare "disk I/O error"."""
    with suppress(OSError):
        if connection.vendor == "sqlite" and shutil.disk_usage(Path(name).parent).free < FULL_BELOW_BYTES:
            return ". Its disk is full: make room there."
    return ""
