"""A fresh backup, in a file that is gone once it has been sent."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile, gettempdir
from typing import IO

from sfrpg_site.backups import room, staging, taking
from sfrpg_site.backups.errors import StorageError, database_faults_explained
from sfrpg_site.installation import data_dir

SPARE_BYTES = 5 * 2**20  # little, because a nearly full disk is when a copy is most wanted


def fresh_backup() -> IO[bytes]:
    try:
        with database_faults_explained(), ExitStack() as on_failure:
            folder = _folder_with_room()
            with TemporaryDirectory(prefix=staging.SCRATCH_PREFIX, dir=folder) as scratch:
                taking.back_up(path := Path(scratch, "backup.zip"))
                # Copied, because Windows cannot delete a file that is still being sent.
                file = on_failure.enter_context(TemporaryFile(dir=folder))
                with path.open("rb") as source:
                    shutil.copyfileobj(source, file)
            file.seek(0)
            on_failure.pop_all()
            return file
    except OSError as error:
        raise StorageError(f"cannot write it on the server: {error.strerror}.") from error


def _folder_with_room() -> Path:
    try:
        room.require(folder := data_dir(), SPARE_BYTES)
    except (StorageError, OSError):
        room.require(folder := Path(gettempdir()), SPARE_BYTES)
    return folder
