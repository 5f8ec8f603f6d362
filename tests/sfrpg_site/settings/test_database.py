"""DATABASE_URL, and the input on which PostgreSQL and SQLite could differ."""

import socket
import sqlite3
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.urls import reverse

from characters.models import Character
from sfrpg_site.settings import database
from tests.builder_tab import Tab, stored
from tests.characters.play.actions import address
from tests.sfrpg_site.cli.processes import refusal

ODD_TEXTS = ["a\0b", "é" * 300, "9" * 30]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://ann:hunter2@127.0.0.1/sfrpg", "start with postgres://"),
        ("postgres://ann:hunter2/#@127.0.0.1/sfrpg", "percent-encoded"),
        ("postgres://ann:7/hunter2@127.0.0.1/sfrpg", "percent-encoded"),
        ("postgres://ann:hunter2@127.0.0.1", "database's name"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(monkeypatch, url, cause):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(ImproperlyConfigured, match=cause) as raised:
        database.postgres()
    assert "hunter2" not in str(raised.value)


def test_the_url_may_set_options(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgresql://127.0.0.1/sfrpg?sslmode=require&connect_timeout=9")
    assert database.postgres()["OPTIONS"].items() >= {"sslmode": "require", "connect_timeout": 9}.items()


@pytest.mark.parametrize(("key", "cause"), [("", "SFRPG_SECRET_KEY must be set"), ("k", "cannot use the")])
def test_a_missing_key_or_server_is_explained(tmp_path, key, cause):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgres://ann:hunter2@127.0.0.1:{deaf.getsockname()[1]}/sfrpg"
        line = refusal(tmp_path / "data", "--port", "0", DATABASE_URL=url, SFRPG_SECRET_KEY=key)
    assert cause in line
    assert "hunter2" not in line
    assert not (tmp_path / "data").exists()


def test_json_keeps_the_order_of_its_keys(blank):
    Character.objects.update(stash={"zebra": 1, "b": 2, "ant": 3})
    assert list(Character.objects.get().stash) == ["zebra", "b", "ant"]


@pytest.mark.parametrize("text", ODD_TEXTS, ids=["nul", "long", "huge"])
def test_odd_text_from_a_visitor_is_no_fault(client, ann, text):
    client.cookies["sessionid"] = text.ljust(32, "x")
    fields = dict.fromkeys(("username", "password", "password1", "display_name", "invite", "kept"), text)
    for path in (reverse("accounts:sign-in"), reverse("accounts:sign-up")):
        headers = {"User-Agent": text, "Accept": text}
        assert client.post(path, fields, headers=headers).status_code == 200
        assert client.post(path, fields | {"username": "ann", "password": "x"}).status_code == 200
        assert client.get(path, {"invite": text, "first": text}).status_code < 500


@pytest.mark.parametrize("text", ODD_TEXTS, ids=["nul", "long", "huge"])
def test_odd_text_in_a_query_or_the_builder_is_no_fault(ann_client, approved_lisa, campaign, text):
    query = dict.fromkeys(("search", "page", "code", "check", "rolled", "npc"), text)
    for path in ("/", campaign.get_absolute_url(), address(approved_lisa, "play")):
        assert ann_client.get(path, query).status_code == 200
    Tab(ann_client, approved_lisa, "description").post({"name": text, "profile.history": text})
    assert stored(approved_lisa).profile.history == text.replace("\0", " ")


def test_sqlite_flushes_the_drive_and_makes_no_checkpoint_of_its_own(tmp_path):
    wanted = {"fullfsync": 1, "checkpoint_fullfsync": 1, "synchronous": 2, "wal_autocheckpoint": 0}
    with closing(sqlite3.connect(file := tmp_path / "any.sqlite3")) as opened:
        opened.executescript(database.sqlite(file)["OPTIONS"]["init_command"])
        assert {name: opened.execute(f"PRAGMA {name}").fetchone()[0] for name in wanted} == wanted
