"""Whether a change could be saved, found without saving one."""

import os
import shutil
from pathlib import Path

from django.contrib.sessions.models import Session
from django.db import Error, connection, transaction

from sfrpg_site.accounts.models import User
from sfrpg_site.backups.errors import StorageError, one_line

LEAST_FREE_BYTES = 1_000_000
BYTES_IN_A_SPILT_ROW = 14


def fault() -> str | None:
    try:
        refuse_read_only_files()
        User.objects.exists()  # a real table, because an empty database answers SELECT 1
        if connection.vendor != "sqlite":  # on SQLite it would queue behind other writers
            try_writing()
            _try_postgres_disk()
        elif shutil.disk_usage(_file().parent).free < LEAST_FREE_BYTES:
            return f"the disk that holds {_file()} is full"
    except (Error, OSError, StorageError) as error:
        return one_line(error)
    return None


def refuse_read_only_files() -> None:
    """SQLite opens one without a word, and leaves journals beside it that are read-only too."""
    if connection.vendor != "sqlite":
        return
    file = _file()
    for path in (file, Path(f"{file}-wal"), Path(f"{file}-shm"), file.parent):
        if not os.access(path, os.W_OK) and path.exists():
            raise StorageError(
                f"cannot use the database {file}: {'it' if path == file else path} is read-only. "
                "Let this user write to it, or choose another folder with SFRPG_DATA_DIR."
            )


def try_writing() -> None:
    """Changes no row, but a database that is read-only refuses it all the same."""
    Session.objects.filter(pk="").update(session_data="")


def _try_postgres_disk() -> None:
    """It has no figure for free space, but rows that outgrow their memory go to a temporary file there."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL work_mem = '64kB'")
        cursor.execute(
            "SELECT count(*) FROM generate_series(1, %s)", [LEAST_FREE_BYTES // BYTES_IN_A_SPILT_ROW]
        )


def _file() -> Path:
    return Path(connection.settings_dict["NAME"]).resolve()
