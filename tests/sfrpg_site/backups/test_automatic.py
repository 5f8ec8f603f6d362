"""The backups that a server makes by itself."""

import os
import signal
import sys
from datetime import UTC, datetime, timedelta
from time import monotonic, sleep

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse

from sfrpg_site.backups import archive, automatic, changes, room, staging
from sfrpg_site.backups.errors import DamagedError, StorageError
from tests.conftest import PASSWORD
from tests.sfrpg_site.backups.sites import SFRPG
from tests.sfrpg_site.backups.test_backups import extracted
from tests.sfrpg_site.backups.writers import Writer
from tests.sfrpg_site.cli.processes import refusal, serving

IN_A_HURRY = """
import os, sys, django
os.environ["DJANGO_SETTINGS_MODULE"] = "sfrpg_site.settings.server"
django.setup()
from sfrpg_site.backups import schedule
from sfrpg_site.cli import main
schedule.FIRST_AFTER_SECONDS = schedule.EVERY_SECONDS = 0.1
sys.exit(main())
"""
TAPS = "SELECT count(*) FROM characters_ledgerentry"


@pytest.fixture
def folder(transactional_db, settings, tmp_path, ann):
    settings.BACKUP_DIR = tmp_path / "kept"
    return settings.BACKUP_DIR


def rename(user, name):
    type(user).objects.filter(pk=user.pk).update(display_name=name)


def eventually(look):
    deadline = monotonic() + 90
    while not (found := look()):
        assert monotonic() < deadline
        sleep(0.1)
    return found


def test_reading_polling_and_signing_in_are_not_changes(approved_lisa, campaign, gm_client, ann):
    before, client = changes.digest(connection), Client()
    for password in ("wrong", PASSWORD):
        form = {"username": "ann", "password": password, "csrfmiddlewaretoken": "one"}
        client.post(reverse("accounts:sign-in"), form)
    table, play = reverse("campaigns:table", args=[campaign.pk]), approved_lisa.get_absolute_url()
    for visitor in (client, gm_client):
        for address in ("/", campaign.get_absolute_url(), table, play):
            assert visitor.get(address, follow=True).status_code == 200
            assert visitor.get(address, headers={"HX-Request": "true"}).status_code < 400
    client.post(reverse("accounts:sign-out"))
    assert changes.digest(connection) == before
    rename(ann, "Annie")
    assert changes.digest(connection) != before


def test_pruning_removes_no_other_file(monkeypatch, folder, ann, settings):
    monkeypatch.setattr("sfrpg_site.backups.pruning.LATEST_KEPT", 1)
    first = automatic.back_up_if_changed()
    assert automatic.back_up_if_changed() is None
    others = [folder / name for name in ("mine.zip", "auto-mine.zip", "before-migration-1.zip")]
    for path in (*others, copy := first.with_stem(f"{first.stem} copy")):
        path.touch()
    key, settings.SECRET_KEY = settings.SECRET_KEY, "another installation's"
    foreign, settings.SECRET_KEY = automatic.back_up_if_changed(), key
    rename(ann, "Annie")
    second = automatic.back_up_if_changed()
    assert set(folder.iterdir()) == {*others, copy, foreign, second}
    assert extracted(second).column("SELECT display_name FROM accounts_user") == ["Annie"]


def test_yesterdays_is_kept_and_a_backup_that_was_cut_short_is_made_again(folder, monkeypatch):
    yesterday = datetime.now(UTC) - timedelta(days=1)
    with monkeypatch.context() as patch:
        patch.setattr(automatic.timezone, "now", lambda: yesterday)
        first = automatic.back_up_if_changed()
    first.write_bytes(first.read_bytes()[:500])
    (abandoned := folder / f"{staging.SCRATCH_PREFIX}x").mkdir()
    os.utime(abandoned, (0, 0))
    second = automatic.back_up_if_changed()
    assert sorted(folder.iterdir()) == [first, second]


def test_a_backup_that_was_cut_short_does_not_push_out_its_days_whole_one(folder, ann, monkeypatch):
    def backed_up(day, hour):
        monkeypatch.setattr(automatic.timezone, "now", lambda: datetime(2026, 6, day, hour, tzinfo=UTC))
        rename(ann, f"Ann {day} {hour}")
        return automatic.back_up_if_changed()

    whole, cut_short = backed_up(1, 19), backed_up(1, 22)
    cut_short.write_bytes(cut_short.read_bytes()[:500])
    monkeypatch.setattr("sfrpg_site.backups.pruning.LATEST_KEPT", 1)
    next_day = backed_up(2, 19)
    assert [each.path for each in automatic.stored()] == [whole, next_day]


def unsound(_staged):
    raise DamagedError("a row is missing")


@pytest.mark.parametrize(
    ("module", "name", "fault", "cause"),
    [
        (room, "free_bytes", lambda _folder: 100 * 2**20, "has 100 MB free"),
        (staging, "verify", unsound, "a row is missing"),
        (archive.ZipFile, "testzip", lambda _zip: archive.DATABASE, "did not give back"),
    ],
)
def test_a_failure_deletes_nothing(folder, ann, monkeypatch, module, name, fault, cause):
    first = automatic.back_up_if_changed()
    rename(ann, "Annie")
    monkeypatch.setattr(module, name, fault)
    with pytest.raises(StorageError, match=cause):
        automatic.back_up_if_changed()
    assert list(folder.iterdir()) == [first]


def test_an_evening_is_backed_up_as_the_server_stops_and_again_after_a_restore(site, ann, lisa, tmp_path):
    site.run("backup", earlier := tmp_path / "earlier.zip")
    with site.serving() as server:
        Writer(ann, lisa).tap().save(server.port)
        server.process.send_signal(signal.SIGHUP)  # its window is closed
        assert server.process.wait(60) == 0
        [evening] = site.kept()
        assert f"Backed up to {evening}" in server.process.stdout.read()
    site.run("restore", earlier)
    both = [site.start(*SFRPG, "backup", "--automatic") for _ in range(2)]
    assert sorted("nothing new" in each.communicate(timeout=60)[0] for each in both) == [False, True]
    # The evening's, the one after the restore, and what the restore replaced.
    assert [extracted(each).column(TAPS) for each in site.kept()] == [[1], [0], [1]]


def test_a_running_server_reports_a_failure_to_its_host_and_recovers(site, ann, lisa, tmp_path):
    type(ann).objects.update(is_host=True)
    writer, folder = Writer(ann, lisa), tmp_path / "unplugged/backups"
    command = [sys.executable, "-c", IN_A_HURRY, "serve"]
    with serving(site.data, command, SFRPG_BACKUP_DIR=str(folder), **site.variables) as server:

        def home():
            return server.request("/", headers={"Cookie": writer.cookie})[1].decode()

        eventually(lambda: f"are failing: cannot use the folder {folder}: No such file" in home())
        writer.tap().save(server.port)
        folder.parent.mkdir()
        eventually(lambda: "are failing" not in home())
    [backup] = folder.glob("auto-*.zip")
    assert extracted(backup).column(TAPS) == [1]


@pytest.mark.parametrize(("name", "cause"), [("unplugged/backups", "No such file"), ("file", "it is a file")])
def test_an_unusable_folder_is_reported_at_the_start_of_a_site_with_nothing_to_back_up(tmp_path, name, cause):
    (tmp_path / "file").touch()
    with serving(tmp_path / "data", SFRPG_BACKUP_DIR=str(tmp_path / name)) as server:
        assert server.request("/health/")[0] == 200
        server.process.kill()
        assert (
            f"are failing: cannot use the folder {tmp_path / name}: {cause}" in server.process.stderr.read()
        )


def test_having_nothing_to_back_up_does_not_hide_an_unusable_folder(transactional_db, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path / "unplugged/backups"
    with pytest.raises(StorageError, match="SFRPG_BACKUP_DIR"):
        automatic.back_up_if_changed()


def test_they_can_be_turned_off(site, ann):
    with serving(site.data, SFRPG_AUTO_BACKUPS="0", **site.variables) as server:
        server.process.terminate()
        assert server.process.wait(60) == 0
    assert site.kept() == []
    assert "must be 1 or 0, not 'no'" in refusal(site.data, "--port", "0", SFRPG_AUTO_BACKUPS="no")
