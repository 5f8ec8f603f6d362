"""Opening the browser, and what Windows and macOS need."""

import struct
from ipaddress import IPv4Address
from unittest.mock import Mock

import pytest

from characters.printing import pango
from sfrpg_site.accounts import first_account
from sfrpg_site.cli import desktop, network, windows

OWN = "http://127.0.0.1:8000"


@pytest.fixture
def opened(monkeypatch, db):
    """A desktop, and the addresses that its browser is asked for."""
    addresses, terminal = [], Mock(isatty=lambda: True)
    monkeypatch.setattr(desktop, "sys", Mock(platform="linux", stdin=terminal, stdout=terminal))
    monkeypatch.setattr(desktop, "CONTAINER_FILES", ())
    monkeypatch.setattr(desktop, "Thread", lambda args, **_: Mock(start=lambda: addresses.extend(args)))
    monkeypatch.setattr("django.db.connection", Mock())  # which would close the test's own
    for name in (*desktop.SIGNS_OF_ELSEWHERE, "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DISPLAY", ":0")
    return addresses


def test_the_browser_opens_until_there_is_an_account_unless_told(opened, django_user_model):
    desktop.open_browser(OWN, wanted=False)
    desktop.open_browser(OWN, wanted=None)
    django_user_model.objects.create_user("gm")
    desktop.open_browser(OWN, wanted=None)
    assert opened == [f"{OWN}/"]
    desktop.open_browser(OWN, wanted=True)
    assert opened == [f"{OWN}/"] * 2


def test_on_a_network_it_opens_the_link_for_the_first_account(opened, settings):
    path = first_account.link()
    settings.SITE_URL = "http://192.0.2.7:8000"
    desktop.open_browser(OWN, wanted=None)
    assert opened == [OWN + path]


@pytest.mark.parametrize("place", ["ssh", "container", "service", "no screen"])
def test_it_never_opens_away_from_a_desktop(opened, monkeypatch, place):
    match place:
        case "ssh":
            monkeypatch.setenv("SSH_CONNECTION", "from afar")
        case "container":
            monkeypatch.setattr(desktop, "CONTAINER_FILES", [__file__])
        case "service":
            desktop.sys.stdout = Mock(isatty=lambda: False)
        case "no screen":
            monkeypatch.delenv("DISPLAY")
    desktop.open_browser(OWN, wanted=True)
    assert opened == []


def test_on_windows_the_adapter_with_the_default_route_comes_first(monkeypatch):
    rows = [("172.20.0.1", 3, 1), ("192.168.1.20", 7, 1), ("10.0.0.5", 8, 9), ("0.0.0.0", 9, 1)]
    table = struct.pack("<I", len(rows)) + b"".join(
        struct.pack("<4s4I2H", IPv4Address(address).packed, adapter, 0, 0, 0, 0, state)
        for address, adapter, state in rows
    )
    monkeypatch.setattr(network, "interfaces", lambda: windows.named_addresses(table + bytes(100), 7))
    assert network.own_addresses() == ["192.168.1.20", "172.20.0.1"]


@pytest.mark.parametrize(
    ("platform", "name", "separator", "usual"),
    [
        ("darwin", "DYLD_FALLBACK_LIBRARY_PATH", ":", "/opt/homebrew/lib"),
        ("win32", "WEASYPRINT_DLL_DIRECTORIES", ";", r"C:\msys64\ucrt64\bin"),
    ],
)
def test_pango_is_sought_where_the_host_says_and_then_where_it_usually_is(
    monkeypatch, platform, name, separator, usual
):
    monkeypatch.setenv(name, "mine")
    first, *rest = pango.search_path(platform)[name].split(separator)
    assert first == "mine"
    assert usual in rest
