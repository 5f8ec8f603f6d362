"""The tables of other packages, such as django-axes, whose versions move apart from ours."""

from django.apps import apps
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

OURS = ("sfrpg_site", "campaigns", "characters")
# Sign-ins and failed tries, which nothing else refers to.
DISPOSABLE = {"axes": "axes_", "sessions": "django_session"}


def labels() -> set[str]:
    return {app.label for app in apps.get_app_configs() if app.name.partition(".")[0] not in OURS}


def ahead(database: Database) -> set[str]:
    """The apps, ours or not, of which the database has a migration that is not installed."""
    on_disk = MigrationLoader(None).disk_migrations
    squashed = {(app, name) for migration in on_disk.values() for app, name in migration.replaces}
    applied = set(MigrationRecorder(database).applied_migrations())
    return {app for app, _name in applied - on_disk.keys() - squashed}


def drop_later_tables(database: Database) -> None:
    """A later release's columns and keys could refuse this one's writes. Migrating makes the tables anew."""
    for label in ahead(database) & DISPOSABLE.keys():
        with database.schema_editor() as editor:
            for table in database.introspection.table_names():
                if table.startswith(DISPOSABLE[label]):
                    editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
            MigrationRecorder(database).migration_qs.filter(app=label).delete()
