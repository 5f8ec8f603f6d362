"""A private SQLite file, in which a copy is made, checked and migrated away from the live database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.core.management import call_command
from django.core.management.commands import migrate
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.recorder import MigrationRecorder

from sfrpg_site.backups import packages, rows
from sfrpg_site.backups.errors import DamagedError, one_line

SCRATCH_PREFIX = ".sfrpg-unfinished-"
DAMAGE_CODES = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


@contextmanager
def staged_in(folder: Path) -> Iterator[Database]:
    with TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=folder) as scratch:
        wanted = {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": Path(scratch, "staged.sqlite3"),
            "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
        }
        complete = connections.configure_settings({DEFAULT_DB_ALIAS: wanted})[DEFAULT_DB_ALIAS]
        connections[scratch] = staged = DatabaseWrapper(complete, alias=scratch)
        try:
            yield staged
        finally:
            staged.close()
            del connections[scratch]


def path_of(database: Database) -> Path:
    return Path(database.settings_dict["NAME"])


@contextmanager
def as_default(database: Database) -> Iterator[None]:
    """A data migration that names no database would otherwise change the live one."""
    live, connections[DEFAULT_DB_ALIAS] = connections[DEFAULT_DB_ALIAS], database
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = live


def bring_up_to_date(database: Database) -> None:
    """With Django's own command: ours would wait for the locks that the caller holds."""
    with as_default(database):
        packages.drop_later_tables(database)
        call_command(migrate.Command(), interactive=False, verbosity=0)


def applied_migrations(database: Database) -> set[tuple[str, str]]:
    return set(MigrationRecorder(database).applied_migrations())


def is_newer(database: Database) -> bool:
    """Another package's migrations say nothing of SFRPG's version."""
    return bool(packages.ahead(database) - packages.labels())


@contextmanager
def damage_recognized() -> Iterator[None]:
    """Tells a damaged file from a full disk or a lack of rights."""
    try:
        yield
    except DatabaseError as error:
        if getattr(error.__cause__, "sqlite_errorname", "").startswith(DAMAGE_CODES):
            raise DamagedError(one_line(error)) from error
        raise


def verify(staged: Database) -> None:
    with damage_recognized(), staged.cursor() as cursor:
        if cursor.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamagedError("its tables fail SQLite's integrity check")
        if orphan := cursor.execute("PRAGMA foreign_key_check").fetchone():
            raise DamagedError(f"a row of {orphan[0]} refers to one that is missing")
    if not applied_migrations(staged):
        raise DamagedError("it has none of SFRPG's tables")


def verify_columns(staged: Database) -> None:
    for model in rows.stored_models(apps):
        try:
            list(model._base_manager.using(staged.alias).order_by().values_list()[:1])
        except DatabaseError as error:
            raise DamagedError(f"its tables do not match its migrations ({one_line(error)})") from error
