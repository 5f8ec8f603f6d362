import errno
import os
import stat
from concurrent.futures import ThreadPoolExecutor

from sfrpg_site.installation import data_dir, data_path, private_file, secret_key


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_the_data_folder_is_in_the_users_home_by_default(monkeypatch, tmp_path):
    monkeypatch.setenv("SFRPG_DATA_DIR", "")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert data_path().is_relative_to(tmp_path)
    assert data_path().name == "sfrpg"
    assert not data_path().exists()


def test_a_chosen_data_folder_is_made_for_its_owner_only(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SFRPG_DATA_DIR", "our games/starflight")
    assert data_dir() == tmp_path / "our games" / "starflight"
    assert mode(data_dir()) == 0o700


def test_the_key_is_generated_once_for_its_owner_only(tmp_path):
    key = secret_key(tmp_path)
    assert len(key) >= 50
    assert secret_key(tmp_path) == key
    assert [(path.name, mode(path)) for path in tmp_path.iterdir()] == [("secret-key", 0o600)]


def test_each_installation_has_its_own_key(tmp_path_factory):
    assert secret_key(tmp_path_factory.mktemp("one")) != secret_key(tmp_path_factory.mktemp("two"))


def test_simultaneous_first_starts_agree_on_the_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(secret_key, [tmp_path] * 8))
    assert keys == {secret_key(tmp_path)}


def test_the_key_is_made_on_a_disk_without_hard_links(monkeypatch, tmp_path):
    def refuse(source, target):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", refuse)
    key = secret_key(tmp_path)
    assert len(key) >= 50
    assert secret_key(tmp_path) == key
    assert mode(tmp_path / "secret-key") == 0o600


def test_a_file_copied_in_is_closed_to_others_and_keeps_its_content(tmp_path):
    path = tmp_path / "sfrpg.sqlite3"
    path.write_text("characters")
    path.chmod(0o644)
    assert private_file(path).read_text() == "characters"
    assert mode(path) == 0o600
