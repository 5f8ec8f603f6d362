"""Backups across versions and migrations, and files that are no good."""

import json
import shutil
import sys
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from sfrpg_site.backups import archive
from sfrpg_site.backups.errors import StorageError
from tests.sfrpg_site.backups.sites import MANAGE
from tests.sfrpg_site.backups.test_backups import extracted
from tests.sfrpg_site.backups.test_specimens import SPECIMENS

NAMES = "SELECT username FROM accounts_user ORDER BY 1"

# A later version, with a new app whose data migration names no database.
LATER = """
import os, sys
sys.path.insert(0, sys.argv.pop(1))
from sfrpg_site.settings import server
server.INSTALLED_APPS.append("badges")
from sfrpg_site.cli import main
sys.exit(main())
"""
BADGES = """
from django.db import models
class Badge(models.Model):
    holder = models.TextField()
"""
BADGES_MIGRATION = """
from django.db import migrations, models
def award(apps, _editor):
    for user in apps.get_model("accounts", "User").objects.all():
        apps.get_model("badges", "Badge").objects.create(holder=user.username)
class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]
    fields = [("id", models.BigAutoField(primary_key=True)), ("holder", models.TextField())]
    operations = [migrations.CreateModel("Badge", fields), migrations.RunPython(award)]
"""


@pytest.fixture
def later_version(tmp_path):
    (migrations := tmp_path / "later/badges/migrations").mkdir(parents=True)
    (migrations / "__init__.py").touch()
    (migrations / "0001_initial.py").write_text(BADGES_MIGRATION)
    (migrations.parent / "models.py").write_text(BADGES)
    return [sys.executable, "-c", LATER, tmp_path / "later"]


@pytest.fixture
def backup(tmp_path):
    return Path(shutil.copy(max(SPECIMENS.glob("*/backup.zip")), tmp_path / "backup.zip"))


def test_a_later_version_migrates_a_backup_and_this_one_refuses_its(new_site, later_version, backup):
    new_site.run("restore", backup)
    with new_site.database() as database:
        database.execute("UPDATE accounts_user SET username = 'renamed' WHERE username = 'ann'")

    new_site.run("restore", backup, program=later_version)

    assert new_site.column("SELECT holder FROM badges_badge ORDER BY 1") == ["ann", "crewmate", "gm"]
    [kept] = new_site.kept()
    assert extracted(kept).column(NAMES) == ["crewmate", "gm", "renamed"]
    new_site.run("backup", backup, program=later_version)
    assert "made by a newer version" in new_site.refusal("restore", backup)


def test_serve_backs_up_before_migrating_and_the_old_version_restores_that(backup, later_version):
    site = extracted(backup)
    site.run("migrate", program=MANAGE)
    before = site.kept()
    for _start in range(2):
        with site.serving([*later_version, "serve"]):
            [kept] = set(site.kept()) - set(before)
    assert site.column("SELECT count(*) FROM badges_badge") == [3]
    site.run("restore", kept)
    assert site.column("SELECT name FROM sqlite_master WHERE name = 'badges_badge'") == []
    assert site.column(NAMES) == ["ann", "crewmate", "gm"]


def test_manage_py_keeps_the_last_five_and_one_for_each_schema(backup):
    site = extracted(backup)
    (folder := site.data / "backups").mkdir()
    old = [folder / f"before-migration-2001010{day}-000000-000000-0000000{day}.zip" for day in range(1, 7)]
    for path in [*old, others := folder / "before-restore-20000101.zip"]:
        path.touch()
    for target in (["sessions", "zero"], ["sessions"], ["sessions", "zero"]):
        output = site.run("migrate", *target, program=MANAGE)
    *older, without_sessions, latest, other = site.kept()
    assert (older, other) == (old[3:], others)
    assert f"backed up to {latest}" in output
    sessions = "SELECT count(*) FROM sqlite_master WHERE name = 'django_session'"
    assert [extracted(each).column(sessions) for each in (without_sessions, latest)] == [[0], [1]]


def test_nothing_is_migrated_without_a_backup(backup):
    site = extracted(backup)
    (site.data / "backups").touch()
    sessions = site.column("SELECT session_key FROM django_session")
    output = site.run("migrate", "sessions", "zero", program=MANAGE, status=1)
    assert "nothing was migrated, because the backup failed" in output
    assert site.column("SELECT session_key FROM django_session") == sessions != []


def test_processes_that_start_together_migrate_once(new_site):
    starts = [new_site.start(*MANAGE, "migrate") for _ in range(3)]
    outputs = [process.communicate(timeout=60)[0] for process in starts]
    assert [process.returncode for process in starts] == [0, 0, 0]
    assert sorted("No migrations to apply" in output for output in outputs) == [False, True, True]
    assert new_site.kept() == []
    assert new_site.data.exists() == (not new_site.url)


@pytest.mark.parametrize("start", [0, 8192], ids=["header", "tables"])
def test_a_damaged_database_is_never_backed_up_and_is_set_aside_by_a_restore(backup, start):
    site = extracted(backup)
    damaged = site.file.read_bytes()[:start].ljust(site.file.stat().st_size, b"?")
    site.file.write_bytes(damaged)
    assert str(site.file) in site.refusal("backup", backup)
    site.run("restore", backup)
    [folder] = site.kept()
    assert (folder / site.file.name).read_bytes()[100:] == damaged[100:]  # past SQLite's own counters
    assert site.column(NAMES) == ["ann", "crewmate", "gm"]
    assert site.file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("DELETE FROM accounts_user", "refers to one that is missing"),
        ("DROP TABLE django_migrations", "none of SFRPG's tables"),
        ("DROP TABLE django_session", "do not match its migrations"),
    ],
)
def test_unsound_tables_are_refused_before_anything_changes(backup, new_sqlite, change, cause):
    source = extracted(backup)
    with source.database() as database:
        database.execute(change)
    archive.pack(source.file, backup)
    assert cause in new_sqlite.refusal("restore", backup)
    assert list(new_sqlite.data.iterdir()) == []


def test_a_missing_file_is_named(new_sqlite, tmp_path):
    assert "gone.zip: No such file" in new_sqlite.refusal("restore", tmp_path / "gone.zip")


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"word/document.xml": ""}, "not an SFRPG backup"),
        ({}, "not an SFRPG backup"),
        ({"sfrpg-backup.json": json.dumps({"version": 2})}, "newer version"),
        ({"sfrpg-backup.json": json.dumps({"version": 1})}, "cut short"),
        ({"sfrpg-backup.json": "[]"}, "cut short"),
    ],
)
def test_other_archives_are_told_apart(tmp_path, entries, cause):
    with ZipFile(tmp_path / "other.zip", "w") as other:
        for name, content in entries.items():
            other.writestr(name, content)
    with pytest.raises(StorageError, match=cause):
        archive.unpack(tmp_path / "other.zip", tmp_path / "out")


def test_no_changed_or_missing_byte_passes_for_the_data(backup, tmp_path):
    whole, out, chance = backup.read_bytes(), tmp_path / "out", Random(8)
    archive.unpack(backup, out)
    data, refused = out.read_bytes(), 0
    places = [*range(60), *chance.sample(range(len(whole)), 40), *range(len(whole) - 150, len(whole))]
    for at in places:
        for spoilt in (whole[:at], whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :]):
            backup.write_bytes(spoilt)
            try:
                archive.unpack(backup, out)
            except StorageError:
                refused += 1
            else:
                assert out.read_bytes() == data  # the byte was one that ZIP readers ignore
    assert refused > len(places)
