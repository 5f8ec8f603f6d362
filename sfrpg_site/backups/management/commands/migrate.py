"""Django's command, run by one process at a time, and after a backup on SQLite."""

from typing import Any

from django.core.management.base import CommandError
from django.core.management.commands import migrate
from django.db import DatabaseError, connections
from django.db.models.signals import pre_migrate

from characters.services.revisions import build_missing_checkpoints
from sfrpg_site.backups import locks, taking
from sfrpg_site.backups.errors import StorageError, one_line


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        pre_migrate.connect(self.back_up)
        try:
            with locks.in_use(), locks.schema():
                super().handle(*args, **options)
                if not (options["app_label"] or options["plan"] or options["check_unapplied"]):
                    build_missing_checkpoints()
        except StorageError as error:
            raise CommandError(error) from error
        finally:
            pre_migrate.disconnect(self.back_up)

    def back_up(self, using: str, plan: list[object], **_rest: Any) -> None:
        pre_migrate.disconnect(self.back_up)  # it is sent once for each app
        live = connections[using]
        if not plan or live.vendor != "sqlite" or taking.is_empty(live):
            return
        try:
            path = taking.before_migration(live)
        except (StorageError, DatabaseError, OSError) as error:
            raise CommandError(
                f"nothing was migrated, because the backup failed: {one_line(error)}"
            ) from error
        # Not to stdout, which begins with the address when `sfrpg serve` runs this.
        self.stderr.write(f"The database was backed up to {path} before its migration.", str)
