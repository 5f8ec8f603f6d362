"""Putting a backup in the live database's place."""

import sqlite3
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from django.apps import apps
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database

from sfrpg_site.backups import archive, locks, rows, staging, taking
from sfrpg_site.backups.errors import DamagedError, StorageError
from sfrpg_site.installation import data_dir, private_file


def restore(source: Path, on_kept: Callable[[Path], None]) -> datetime:
    """Returns when the backup was made. `on_kept` hears where the old data is, before it is replaced."""
    live = connections[DEFAULT_DB_ALIAS]
    with staging.staged_in(data_dir()) as staged:
        made_at = _open(source, staged)
        with locks.sole_use():
            if kept := _keep(live):
                on_kept(kept)
            if live.vendor == "sqlite":
                _overwrite_sqlite(live, staged)
            else:
                staging.bring_up_to_date(live)
                rows.replace_all(apps, staged, live)
    return made_at


def check(source: Path) -> datetime:
    with staging.staged_in(data_dir()) as staged:
        return _open(source, staged)


def _open(source: Path, staged: Database) -> datetime:
    try:
        made_at = archive.unpack(source, staging.path_of(staged))
        staging.verify(staged)
        if staging.is_newer(staged):
            raise archive.newer(source)
        staging.bring_up_to_date(staged)
        staging.verify_columns(staged)
    except OSError as error:
        raise StorageError(f"cannot unpack {source}: {error.strerror}.") from error
    except DamagedError as error:
        raise StorageError(f"{source} is damaged: {error}. Nothing was changed.") from error
    return made_at


def _keep(live: Database) -> Path | None:
    try:
        with staging.damage_recognized():
            if taking.is_empty(live):
                return None
        kept = taking.kept_path("before-restore", ".zip")
        taking.write(live, kept)
    except DamagedError:
        if live.vendor != "sqlite":
            raise
        return _set_aside(live)
    return kept


def _set_aside(live: Database) -> Path:
    """No backup can be made of a damaged file, so it is kept as it is, with its journals."""
    live.close()
    path, folder = staging.path_of(live), taking.kept_path("damaged", "")
    folder.mkdir(mode=0o700)
    for ending in ("-wal", "-shm", "-journal", ""):
        if (file := path.with_name(path.name + ending)).exists():
            file.rename(folder / file.name)
    return folder


def _overwrite_sqlite(live: Database, staged: Database) -> None:
    """One transaction, where swapping files would leave the old journal to be replayed on the new data."""
    private_file(staging.path_of(live))
    staged.ensure_connection()
    live.ensure_connection()
    try:
        staged.connection.backup(live.connection)
    except sqlite3.Error as error:
        raise StorageError(f"cannot write {staging.path_of(live)}: {error}.") from error
