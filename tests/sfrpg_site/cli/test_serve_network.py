"""Serving a home network. The network is imagined: every socket here listens on loopback."""

import io
import re
import socket
import sys
from ipaddress import IPv4Address

import pytest
import segno

from sfrpg_site.cli import greeting, network, serve
from tests.sfrpg_site.cli.processes import serving

AS_IF_ON_EVERY_ADDRESS = """
import sys
from sfrpg_site.cli import main, network
reach = network.reach
network.reach = lambda host, bound_host, port: reach("0.0.0.0", "0.0.0.0", port)
network.own_addresses = lambda: ["192.0.2.7", "198.51.100.1"]
sys.exit(main())
"""
COMMAND = [sys.executable, "-c", AS_IF_ON_EVERY_ADDRESS, "serve"]
NAMES = {"table.local", "table", "table.home.invalid"}


@pytest.fixture
def interfaces(monkeypatch):
    found = {"lo": IPv4Address("127.0.0.1")}
    monkeypatch.setattr(network, "interfaces", lambda: found)
    monkeypatch.setattr(socket, "gethostname", lambda: "Table.home.invalid")
    return found


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("network"), COMMAND, PYTHONIOENCODING="utf-8") as running:
        yield running


def test_the_kernel_lists_the_loopback_address():
    assert IPv4Address("127.0.0.1") in network.interfaces().values()


@pytest.mark.parametrize(("every", "own"), [("0.0.0.0", "http://127.0.0.1:80"), ("::", "http://[::1]:80")])
def test_on_every_address_wifi_is_offered_first(interfaces, every, own):
    interfaces["docker0"] = IPv4Address("172.17.0.1")
    interfaces["eth0"] = IPv4Address("169.254.3.3")
    interfaces["wlan0"] = IPv4Address("192.168.1.20")
    reach = network.reach(every, every, 80)
    assert (reach.own_url, reach.shared_urls[0]) == (own, "http://192.168.1.20:80")
    assert set(reach.allowed_hosts) == {"172.17.0.1", "169.254.3.3", "192.168.1.20", *NAMES}


def test_with_no_address_to_list_the_name_is_offered_and_any_host_allowed(interfaces, capsys):
    reach = network.reach("0.0.0.0", "0.0.0.0", 8000)
    assert (reach.shared_urls, reach.allowed_hosts) == (["http://table.local:8000"], ["*"])
    greeting.greet(reach, reach.shared_urls[0], sign_up_open=False, first_account_link=None)
    assert "No network address was found" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("host", "bound", "shared", "allowed"),
    [
        ("gm.invalid", "192.0.2.7", ["http://192.0.2.7:8000"], {"gm.invalid", "192.0.2.7", *NAMES}),
        ("2001:db8::7", "2001:db8::7", ["http://[2001:db8::7]:8000"], {"[2001:db8::7]", *NAMES}),
        ("localhost", "127.0.0.1", [], {"localhost", "127.0.0.1"}),
        ("::1", "::1", [], {"[::1]"}),
    ],
)
def test_a_chosen_host_is_allowed_and_shared_unless_it_is_loopback(interfaces, host, bound, shared, allowed):
    reach = network.reach(host, bound, 8000)
    assert (reach.shared_urls, set(reach.allowed_hosts)) == (shared, allowed)


@pytest.mark.parametrize(("variable", "is_open"), [("", False), ("0", False), ("1", True)])
def test_a_network_sets_the_site_url_and_closes_sign_up(interfaces, settings, monkeypatch, variable, is_open):
    monkeypatch.setenv("SFRPG_OPEN_SIGN_UP", variable)
    settings.SITE_URL, settings.SIGN_UP_OPEN, settings.ALLOWED_HOSTS = "", True, []
    serve.configure(network.reach("192.0.2.7", "192.0.2.7", 8000))
    assert settings.SITE_URL == "http://192.0.2.7:8000"
    assert settings.SIGN_UP_OPEN is is_open


def test_a_public_address_wins_over_the_network(interfaces, settings):
    settings.SITE_URL, settings.ALLOWED_HOSTS = "https://crew.invalid", ["crew.invalid"]
    serve.configure(network.reach("0.0.0.0", "0.0.0.0", 8000))
    assert (settings.SITE_URL, settings.ALLOWED_HOSTS) == ("https://crew.invalid", ["crew.invalid"])


def test_the_printed_code_holds_the_printed_address(server):
    url = f"http://192.0.2.7:{server.port}/"
    assert f"on this network open {url}\n" in server.greeting
    assert f"also at http://198.51.100.1:{server.port}." in server.greeting
    lines = [line for line in server.greeting.splitlines() if line.startswith(("█", "▀"))]
    dark = [[int(block not in light) for block in line] for line in lines for light in ("█▀", "█▄")]
    assert dark[:-1] == [list(row) for row in segno.make_qr(url).matrix_iter()]


def test_a_terminal_without_block_characters_still_gets_a_code(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    drawing = greeting.qr_code("http://192.0.2.7:8000/")
    assert drawing.isascii()
    assert len(drawing.splitlines()) == 25 + 2 * 4  # version 2, and its margin


@pytest.mark.parametrize(("host", "status"), [("192.0.2.7", 200), ("198.51.100.1", 200), ("x.invalid", 400)])
def test_only_the_machines_own_addresses_are_answered(server, host, status):
    assert server.request("/", headers={"Host": f"{host}:{server.port}"})[0] == status


def test_only_the_printed_link_opens_sign_up(server):
    path = re.search(rf"http://192\.0\.2\.7:{server.port}(/account/\S+)", server.greeting)[1]
    assert server.request(path)[0] == 200
    assert server.request("/account/sign-up/")[0] == 403
