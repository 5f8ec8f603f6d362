from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error, connection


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
        raise StorageError(f"cannot use the database {name}: {one_line(error)}") from error
