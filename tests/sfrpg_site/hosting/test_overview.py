import pytest
from django.urls import reverse

from sfrpg_site.backups import automatic, restoring, room, schedule
from sfrpg_site.installation import data_path
from tests.conftest import PASSWORD, client_of
from tests.sfrpg_site.backups.test_backups import extracted

PAGE = reverse("hosting:overview")


@pytest.fixture
def host(gm, settings, tmp_path, monkeypatch):
    settings.BACKUP_DIR = tmp_path / "kept"
    monkeypatch.setattr(room, "free_bytes", lambda _folder: 3 * 2**30)
    gm.is_host = True
    gm.save()
    return client_of(gm)


def test_only_a_host_finds_it_or_downloads(host, ann_client):
    account = reverse("accounts:account")
    assert [PAGE in each.get(account).text for each in (host, ann_client)] == [True, False]
    assert (
        ann_client.get(PAGE).status_code == ann_client.post(PAGE, {"password": PASSWORD}).status_code == 403
    )


def test_it_shows_the_address_the_room_and_the_last_backup(transactional_db, host, settings):
    page = host.get(PAGE).text
    assert all(text in page for text in ("Only this computer", "None yet", "3.0\xa0GB", "is not enough"))
    settings.SITE_URL = "http://table.example:8000"
    automatic.back_up_if_changed()
    page = host.get(PAGE).text
    made_at = automatic.latest().made_at.isoformat()
    assert all(text in page for text in ('value="http://table.example:8000/"', 'class="qr"', made_at))


def test_a_download_is_a_fresh_backup_and_leaves_nothing_behind(transactional_db, host, ann, tmp_path):
    reply = host.post(PAGE, {"password": PASSWORD})
    assert reply.streaming
    assert "no-store" in reply["Cache-Control"]
    assert reply["Content-Disposition"].startswith('attachment; filename="sfrpg-backup-')
    (backup := tmp_path / "download.zip").write_bytes(reply.getvalue())
    restoring.check(backup)
    assert extracted(backup).column("SELECT username FROM accounts_user ORDER BY 1") == ["ann", "gm"]
    assert list(data_path().glob(".sfrpg*")) == []


def test_guesses_are_throttled_and_never_logged(host, caplog):
    replies = [host.post(PAGE, {"password": guess}) for guess in ["a-near-guess"] * 5 + [PASSWORD]]
    assert [each.status_code for each in replies] == [200] * 4 + [429] * 2
    assert "not your present password" in replies[0].text
    assert "a-near-guess" not in caplog.text + replies[0].text
    assert PASSWORD not in caplog.text


def test_a_download_with_no_room_says_so(host, monkeypatch):
    monkeypatch.setattr(room, "free_bytes", lambda _folder: 2**20)
    assert "No backup was made: the disk that holds" in host.post(PAGE, {"password": PASSWORD}).text


def test_trouble_shows_on_the_hosts_home_page_alone(host, ann_client, monkeypatch):
    assert PAGE not in host.get("/").text
    monkeypatch.setattr(room, "free_bytes", lambda _folder: 40 * 2**20)
    monkeypatch.setattr(schedule.state, "failure", "the disk is unplugged.")
    for text in ("backups are failing: the disk is unplugged.", "nearly full, with 40 MB free"):
        pages = [host.get("/"), host.get(PAGE), ann_client.get("/")]
        assert [text in page.text for page in pages] == [True, True, False]
