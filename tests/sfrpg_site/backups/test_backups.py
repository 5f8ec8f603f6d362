"""`sfrpg backup` and `sfrpg restore`, as real processes."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.management import call_command

from campaigns.models import Combatant, Encounter, Evening, Fight, LogEntry, Post, Ship, ShipEntry
from campaigns.setup import sample
from characters.rules.installed import DEFAULT_GAME
from sfrpg_site.backups import locks
from tests.builder_tab import stored
from tests.campaigns.evening.endings import begin, publish
from tests.campaigns.fights import fighting
from tests.campaigns.log.entries import jpeg
from tests.campaigns.ship.voyages import fit_out
from tests.conftest import PASSWORD
from tests.sfrpg_site.backups.sites import PORTRAIT, Site
from tests.sfrpg_site.backups.writers import Writer
from tests.sfrpg_site.cli.processes import serving

WITH_LITTLE_ROOM = """
import resource, sys
from sfrpg_site.cli import main
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
sys.exit(main())
"""


def everything():
    """As text, so that the order of JSON keys counts."""
    models = apps.get_models(include_auto_created=True)
    return {model: sorted(map(repr, model._base_manager.values_list())) for model in models}


def extracted(backup):
    with ZipFile(backup) as archive:
        archive.extract("database.sqlite3", folder := backup.with_suffix(""))
    (folder / "database.sqlite3").rename(folder / "sfrpg.sqlite3")
    return Site(folder)


def test_a_restore_brings_back_every_row_and_keeps_what_it_replaces(site, played, ann, tmp_path):
    fit_out(ann)
    before, backup = everything(), tmp_path / "backup.zip"
    assert f"Backed up to {backup}" in site.run("backup", backup)
    late = type(ann).objects.create_user("late", PASSWORD)
    played.ledger.all().delete()
    LogEntry.objects.all().delete()

    output = site.run("restore", backup)

    assert everything() == before
    assert bytes(played.portraits.get().jpeg) == PORTRAIT
    assert bytes(LogEntry.objects.get(title="Star chart").picture.jpeg) == jpeg()
    [kept] = site.kept()
    assert f"The old data is kept in {kept}\n" in output
    assert late.username in extracted(kept).column("SELECT username FROM accounts_user")
    assert {path.stat().st_mode & 0o777 for path in (backup, kept)} == {0o600}
    assert list(tmp_path.rglob(".sfrpg*")) == []


def test_it_carries_the_ship_posts_log_fights_and_encounters(site, gm, gm_client, tmp_path):
    campaign = sample.create(gm, DEFAULT_GAME, Random(1))
    publish(gm_client, begin(gm_client, campaign))
    fighting.start(campaign, fighting.foe())
    before, kept = everything(), (Ship, ShipEntry, Post, LogEntry, Evening, Fight, Combatant, Encounter)
    assert all(before[model] for model in kept)
    site.run("backup", tmp_path / "backup.zip")
    for model in kept:
        model.objects.all().delete()
    site.run("restore", tmp_path / "backup.zip")
    assert everything() == before


@pytest.mark.postgres
def test_the_move_from_sqlite_to_postgres(site, new_sqlite, new_site, played, ann, tmp_path):
    """The fixtures fill PostgreSQL, so the data goes to SQLite first. The trip ends where it began."""
    before, file = everything(), tmp_path / "move.zip"
    for source, target in [(site, new_sqlite), (new_sqlite, new_site), (new_site, site)]:
        source.run("backup", file)
        if target is site:
            call_command("flush", interactive=False)
        target.run("restore", file)
    assert everything() == before

    writer = Writer(ann, played)
    type(ann).objects.create_user("newcomer")  # which needs each sequence to have passed the copied ids
    with site.serving() as server:
        writer.tap().save(server.port)
        writer.raise_hero_points().save(server.port)
    assert (len(writer.taps_stored()), writer.raises_stored()) == (2, 1)


@pytest.mark.postgres
def test_a_row_that_postgres_refuses_undoes_the_whole_restore(site, new_sqlite, played, tmp_path):
    before, file = everything(), tmp_path / "move.zip"
    site.run("backup", file)
    source = extracted(file)
    with source.database() as database:
        database.execute("UPDATE campaigns_campaign SET name = ?", ["x" * 1000])
    source.run("backup", file)
    assert "cannot copy campaigns_campaign: value too long" in site.run("restore", file, status=1)
    assert everything() == before


def test_a_backup_taken_during_writes_shows_one_moment(site, ann, lisa, tmp_path):
    writer, backup = Writer(ann, lisa), tmp_path / "backup.zip"
    with serving(site.data, SFRPG_AUTO_BACKUPS="0", **site.variables) as server, ThreadPoolExecutor() as pool:
        writer.tap().save(server.port)
        copying, count = pool.submit(site.run, "backup", backup), 0
        while not copying.done():
            writer.raise_hero_points().save(server.port)
            count += 1
        copying.result()
        assert "Stop it and try again" in site.refusal("restore", backup)
        assert "is whole" in site.run("restore", "--check", backup)
    assert (writer.raises_stored(), site.kept()) == (count, [])

    copy = extracted(backup)
    [raises] = copy.column("SELECT count(*) FROM characters_operation")
    [build] = copy.column(
        "SELECT build_json FROM characters_revision r JOIN characters_character ON head_id = r.id"
    )
    assert raises > 0
    assert json.loads(build)["hero_points"] == 30 + 5 * raises
    assert copy.column("SELECT write_count FROM characters_character") == [2 + raises]


def test_nothing_starts_during_a_restore(site):
    with locks.sole_use():
        if not site.url:  # the lock is beside the database's name, which here is a link
            (site.data / "in-use.lock").symlink_to(site.file.resolve().with_name("in-use.lock"))
        assert "a restore is under way" in site.refusal("serve", "--port", "0")


def test_a_backup_that_runs_out_of_room_leaves_the_last_one_whole(site, lisa, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    site.run("backup", backup := folder / "backup.zip")
    before = backup.read_bytes()
    assert f"cannot write {backup}" in site.refusal(
        "backup", backup, program=[sys.executable, "-c", WITH_LITTLE_ROOM]
    )
    assert (list(folder.iterdir()), backup.read_bytes()) == ([backup], before)
    assert stored(lisa).name == "Lisa Freeman"


def test_another_file_is_never_overwritten(new_sqlite, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Mine")
    assert "exists and is not a backup" in new_sqlite.refusal("backup", notes)
    assert notes.read_text() == "Mine"


def test_a_site_that_has_lost_its_data_does_not_overwrite_its_backup(site, ann, tmp_path):
    site.run("backup", backup := tmp_path / "only.zip")
    ann.delete()
    assert "has no account" in site.refusal("backup", backup)
    assert extracted(backup).column("SELECT username FROM accounts_user") == ["ann"]


def test_an_empty_database_is_not_backed_up(new_site, tmp_path):
    assert "holds nothing yet" in new_site.refusal("backup", tmp_path / "backup.zip")
    assert not new_site.file.exists()
    assert not (tmp_path / "backup.zip").exists()
