"""The backups that nobody asks for. Their names hold all that is known of them."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from uuid import uuid4

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connections
from django.utils import timezone
from django.utils.crypto import salted_hmac

from sfrpg_site.backups import archive, changes, locks, pruning, room, staging, taking
from sfrpg_site.backups.errors import StorageError
from sfrpg_site.installation import data_dir, data_path

STAMP = "%Y%m%d-%H%M%S-%f"
ABANDONED_AFTER = timedelta(days=1)


@dataclass(frozen=True, order=True)
class AutomaticBackup:
    made_at: datetime
    digest: str
    path: Path


def _installation() -> str:
    """So that installations which share a folder never delete each other's backups."""
    live = connections[DEFAULT_DB_ALIAS]
    name = "" if live.vendor == "sqlite" else live.settings_dict["NAME"]
    return salted_hmac("automatic-backups", name, algorithm="sha256").hexdigest()[:8]


def stored() -> list[AutomaticBackup]:
    """This installation's, oldest first. A file under any other name is somebody's own.

    One that was cut short does not count, or it would stand for its day and push out a whole one.
    """
    pattern = re.compile(rf"auto-(\d{{8}}-\d{{6}}-\d{{6}})-{_installation()}-([0-9a-f]{{16}})\.zip")
    found = []
    for path in settings.BACKUP_DIR.glob("auto-*.zip"):
        if (match := pattern.fullmatch(path.name)) and archive.is_complete(path):
            with suppress(ValueError):  # not a date
                made_at = datetime.strptime(match[1], STAMP).replace(tzinfo=UTC)
                found.append(AutomaticBackup(made_at, match[2], path))
    return sorted(found)


def latest() -> AutomaticBackup | None:
    now = timezone.now()
    return max((each for each in stored() if each.made_at <= now), default=None)


def back_up_if_changed() -> Path | None:
    """Under the lock, the second of two servers finds the first one's backup, and makes none."""
    with locks.in_use(), locks.schema(), taking.readable() as live, _folder_faults_explained():
        taking.refuse_if_empty()
        check_folder()  # even with nothing to back up, so that no fault seems to have passed
        if not taking.has_accounts():
            return None
        digest, last = changes.digest(live), latest()
        if last and last.digest == digest:
            return None
        folder, now = _prepared_folder(), timezone.now()
        room.require(folder, room.SPARE_BYTES)
        taking.write(live, target := folder / f"auto-{now:{STAMP}}-{_installation()}-{digest}.zip")
        _prune(now)
    return target


def check_folder() -> None:
    if settings.BACKUP_DIR.parent == data_path() and not data_path().exists():
        return  # on PostgreSQL, the data folder waits for the first backup
    with _folder_faults_explained():
        # Not with tempfile, which on Windows takes a refusal for a name in use, and keeps trying.
        (trial := _prepared_folder() / f"{staging.SCRATCH_PREFIX}{uuid4().hex}").mkdir()
        trial.rmdir()


@contextmanager
def _folder_faults_explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise StorageError(
            f"cannot use the folder {settings.BACKUP_DIR}: {reason}. "
            "Check its disk, or choose another with SFRPG_BACKUP_DIR."
        ) from error


def _prepared_folder() -> Path:
    folder: Path = settings.BACKUP_DIR
    if folder.parent == data_path():
        data_dir()  # on PostgreSQL, nothing else makes it
    folder.mkdir(mode=0o700, exist_ok=True)  # not its parents, which may be a disk that is unplugged
    for scratch in folder.glob(f"{staging.SCRATCH_PREFIX}*"):  # left by a process that was killed
        with suppress(OSError):
            if timezone.now().timestamp() - scratch.stat().st_mtime > ABANDONED_AFTER.total_seconds():
                shutil.rmtree(scratch)
    return folder


def _prune(newest: datetime) -> None:
    backups = stored()
    aged_out = pruning.aged_out((each.made_at for each in backups), newest)
    for each in backups:
        if each.made_at in aged_out:
            each.path.unlink(missing_ok=True)
