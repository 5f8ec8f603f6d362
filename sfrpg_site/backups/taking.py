"""Taking a backup of the live database, at whatever migration it has reached."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from django.contrib.auth import get_user_model
from django.db import DEFAULT_DB_ALIAS, OperationalError, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor

from sfrpg_site.backups import archive, locks, rows, staging
from sfrpg_site.backups.errors import DamagedError, StorageError, one_line
from sfrpg_site.installation import data_dir

KEPT_BEFORE_MIGRATIONS = 5


def back_up(target: Path) -> None:
    if target.exists() and not archive.is_backup(target):
        raise StorageError(f"{target} exists and is not a backup, so it is left alone. Choose another name.")
    with locks.in_use(), locks.schema(), readable() as live:
        refuse_if_empty()
        if target.exists() and not has_accounts():  # as after a loss, when that file is all that is left
            raise StorageError(
                f"this site has no account, so the backup {target} is left alone. "
                "To bring its data back, use sfrpg restore."
            )
        write(live, target)


@contextmanager
def readable() -> Iterator[Database]:
    """The live database, even on a disk with no room for the index that SQLite's connections share."""
    live = connections[DEFAULT_DB_ALIAS]
    if live.vendor != "sqlite" or not _lacks_room_for_index(staging.path_of(live)):
        yield live
        return
    with closing(live.copy()) as alone, staging.as_default(alone):
        # A connection that has the file to itself keeps that index in memory.
        alone.settings_dict["OPTIONS"]["init_command"] = "PRAGMA locking_mode=EXCLUSIVE"
        yield alone


def _lacks_room_for_index(path: Path) -> bool:
    """Not asked through Django, which leaves open, and holding a lock, a connection that fails to start."""
    try:
        if path.exists():
            with closing(sqlite3.connect(path)) as trial:
                trial.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except sqlite3.Error as error:
        return error.sqlite_errorname.startswith("SQLITE_IOERR_SHM")
    return False


def refuse_if_empty() -> None:
    if is_empty(live := connections[DEFAULT_DB_ALIAS]):
        raise StorageError(
            f"the database {live.settings_dict['NAME']} holds nothing yet. "
            "Give SFRPG_DATA_DIR and DATABASE_URL the values that the server has."
        )


def has_accounts() -> bool:
    return get_user_model().objects.exists()


def is_empty(live: Database) -> bool:
    if live.vendor == "sqlite" and not staging.path_of(live).exists():
        return True  # connecting would create it
    return not staging.applied_migrations(live)


def write(live: Database, target: Path) -> None:
    """Checks the copy as a restore will, so that a bad backup never takes a good one's place."""
    try:
        with staging.staged_in(target.parent) as staged:
            if live.vendor == "sqlite":
                with staging.damage_recognized(), live.cursor() as cursor:
                    cursor.execute("VACUUM INTO %s", [str(staging.path_of(staged))])
            else:
                _copy_from_postgres(live, staged)
            staging.verify(staged)
            staged.close()
            archive.pack(staging.path_of(staged), target)
    except OSError as error:
        raise StorageError(f"cannot write {target}: {error.strerror}.") from error
    except OperationalError as error:  # from either end, and most often for want of room
        raise StorageError(f"cannot write {target}: {one_line(error)}.") from error
    except DamagedError as error:
        raise DamagedError(f"the database {live.settings_dict['NAME']} is damaged: {error}.") from error


def _copy_from_postgres(live: Database, staged: Database) -> None:
    if staging.is_newer(live):
        raise StorageError(
            f"the database {live.settings_dict['NAME']} belongs to a newer version of SFRPG, "
            "or to another program, so this version cannot copy it."
        )
    applied, executor = staging.applied_migrations(live), MigrationExecutor(staged)
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in everything if (step[0].app_label, step[0].name) in applied]
    with staging.as_default(staged):
        state = executor.migrate(None, plan)
    with transaction.atomic(live.alias), live.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        rows.replace_all(state.apps, live, staged)


def kept_path(occasion: str, ending: str) -> Path:
    """A new name in the data folder. Names of one occasion sort by age."""
    folder = data_dir() / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{occasion}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{ending}"


def before_migration(live: Database) -> Path:
    """Keeps one for each schema, or a server that fails and restarts in a loop would push out the rest."""
    schema = zlib.crc32(repr(sorted(staging.applied_migrations(live))).encode())
    ending = f"-{schema:08x}.zip"
    target = kept_path("before-migration", ending)
    write(live, target)
    older = sorted(set(target.parent.glob("before-migration-*.zip")) - {target}, reverse=True)
    kept = [path for path in older if not path.name.endswith(ending)][: KEPT_BEFORE_MIGRATIONS - 1]
    for path in set(older) - set(kept):
        path.unlink()
    return target
