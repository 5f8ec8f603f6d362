"""Static files, collected as the server starts, so that an installation needs no collectstatic step."""

import atexit
import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from sfrpg_site.installation import data_path

# django-htmx ships far more than the one script that we load, and each file is compressed.
UNUSED = ["django_htmx/ext/*", "*-4.js", "*-4.min.js", "htmx-2.js"]
PREFIX = ".static-"
SECONDS_TO_TAKE_THE_LOCK = 600


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True  # so that an upgrade never mixes old scripts with new


def collect() -> None:
    """Into a folder of this process's own. The system's temporary folder may be swept while it runs."""
    _remove_abandoned()
    folder = Path(tempfile.mkdtemp(prefix=PREFIX, dir=data_path() if data_path().is_dir() else None))
    atexit.register(_remove, folder, _lock(folder), os.getpid())
    settings.STATIC_ROOT = str(folder / "files")
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=UNUSED)


def _lock(folder: Path) -> sqlite3.Connection:
    """An empty database is a lock that works on every system, and ends with its holder however that ends."""
    lock = sqlite3.connect(folder / "lock", timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def _remove_abandoned() -> None:
    """Those of servers that were killed. Others may be running on the same data folder."""
    for folder in data_path().glob(f"{PREFIX}*"):
        with suppress(OSError, sqlite3.Error):
            # A server that is starting at this moment takes its lock before it adds any files.
            is_old = time.time() - folder.stat().st_mtime > SECONDS_TO_TAKE_THE_LOCK
            if not folder.is_symlink() and (is_old or (folder / "files").exists()):
                _lock(folder).close()
                shutil.rmtree(folder)


def _remove(folder: Path, lock: sqlite3.Connection, owner: int) -> None:
    if os.getpid() == owner:  # and not a worker that was forked from it
        lock.close()  # Windows deletes no open file
        shutil.rmtree(folder, ignore_errors=True)
