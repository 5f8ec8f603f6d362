"""Backups on a disk that is really full, and among other releases of other packages."""

import shutil
import subprocess
import sys

import pytest

from tests.sfrpg_site.backups.sites import MANAGE, SFRPG
from tests.sfrpg_site.backups.test_backups import extracted
from tests.sfrpg_site.backups.test_specimens import SPECIMENS

NAMES = "SELECT username FROM accounts_user ORDER BY 1"
OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
# Puts a small, full disk in the data folder's place, for this command alone.
ON_A_FULL_DISK = """
set -e
cp -r "$SFRPG_DATA_DIR" "$SFRPG_DATA_DIR.copy"
mount -t tmpfs -o size=4m tmpfs "$SFRPG_DATA_DIR"
cp "$SFRPG_DATA_DIR.copy"/* "$SFRPG_DATA_DIR"
cat /dev/zero >"$SFRPG_DATA_DIR/filler" 2>/dev/null || true
exec "$@"
"""
# django-axes 8.0 has neither the last migration of 9.1 nor its model.
WITH_OLDER_AXES = """
import os, sys, django
os.environ["DJANGO_SETTINGS_MODULE"] = "sfrpg_site.settings.server"
django.setup()
from django.apps import apps
from django.db.migrations.loader import MigrationLoader
del apps.all_models["axes"]["accessattemptexpiration"]
apps.clear_cache()
load = MigrationLoader.load_disk
def without_later(self):
    load(self)
    self.disk_migrations = {k: v for k, v in self.disk_migrations.items() if k[0] != "axes" or k[1] < "0010"}
MigrationLoader.load_disk = without_later
from sfrpg_site.cli import main
sys.exit(main())
"""


def can_mount():
    return shutil.which("unshare") and subprocess.run([*OWN_MOUNTS, "true"]).returncode == 0


@pytest.mark.skipif(not can_mount(), reason="only Linux, with user namespaces, can make a small disk")
def test_a_full_disk_is_backed_up_to_another_and_named_when_it_stops_a_command(new_sqlite, tmp_path):
    new_sqlite.run("restore", SPECIMENS / "0.1.0/backup.zip")
    new_sqlite.run("backup", backup := tmp_path / "backup.zip")  # which leaves it in WAL mode
    backup.unlink()
    full = [*OWN_MOUNTS, "sh", "-c", ON_A_FULL_DISK, "sh", *SFRPG]

    new_sqlite.run("backup", backup, program=full)

    assert extracted(backup).column(NAMES) == ["ann", "crewmate", "gm"]
    shutil.rmtree(f"{new_sqlite.data}.copy")
    assert "Its disk is full" in new_sqlite.refusal("hosts", program=full)


def test_a_backup_made_with_a_later_django_axes_restores(new_site, tmp_path):
    older, backup = [sys.executable, "-c", WITH_OLDER_AXES], tmp_path / "backup.zip"
    later = "SELECT count(*) FROM django_migrations WHERE app = 'axes' AND name LIKE '0010%'"
    new_site.run("restore", SPECIMENS / "0.1.0/backup.zip")
    new_site.run("backup", backup)
    assert extracted(backup).column(later) == [1]

    new_site.run("restore", backup, program=older)

    assert (new_site.column(NAMES), new_site.column(later)) == (["ann", "crewmate", "gm"], [0])
    new_site.run("migrate", program=MANAGE)
    assert new_site.column("SELECT count(*) FROM axes_accessattemptexpiration") == [0]
