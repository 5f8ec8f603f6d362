"""The switch that lets phones join. A second loopback address stands in for the Wi-Fi's."""

import re
import socket
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import Mock
from urllib.parse import urlencode

import pytest

from sfrpg_site.accounts import phones
from sfrpg_site.cli import network
from sfrpg_site.cli.phones import CHOICE, home_addresses, offer
from tests.conftest import PASSWORD
from tests.sfrpg_site.cli.processes import serving

WIFI, FRIENDS_WIFI = "127.0.0.2", "127.0.0.3"
ON_A_NETWORK = """
import pathlib, sys
from sfrpg_site.cli import main, network, phones
network.own_addresses = lambda: pathlib.Path("addresses").read_text().split()
phones.SECONDS_BETWEEN_LOOKS = 0.05
sys.exit(main())
"""
COMMAND = [sys.executable, "-c", ON_A_NETWORK, "serve"]
PAGE, SECRET = "/account/phones/", "a" * 32
needs_more_loopback = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")


def post(server, path, session="", **fields):
    cookies = f"csrftoken={SECRET}; sessionid={session}"
    headers = {"Cookie": cookies, "Content-Type": "application/x-www-form-urlencoded"}
    return server.exchange(path, "POST", headers, urlencode({"csrfmiddlewaretoken": SECRET, **fields}))[0]


def status(connection, path="/"):
    connection.request("GET", path)
    response = connection.getresponse()
    response.read()
    return response.status


def answers(address, port):
    try:
        with closing(HTTPConnection(address, port, timeout=30)) as connection:
            return status(connection) == 200
    except ConnectionError:
        return False


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@needs_more_loopback
def test_phones_join_only_while_the_host_lets_them(tmp_path):
    data, addresses = tmp_path / "data", tmp_path / "addresses"
    addresses.write_text(WIFI)
    with serving(data, COMMAND) as server:
        port = server.port
        assert not answers(WIFI, port)
        reply = post(server, "/account/sign-up/", username="gm", password1=PASSWORD, password2=PASSWORD)
        session = re.search(r"sessionid=(\w+)", str(reply.headers))[1]

        def page():
            return server.request(PAGE, headers={"Cookie": f"sessionid={session}"})[1].decode()

        with socket.create_server((WIFI, port)):
            post(server, PAGE, session, phones="on")
            assert f"cannot listen on {WIFI}:{port}" in page()
        soon(lambda: answers(WIFI, port))
        assert f'value="http://{WIFI}:{port}/"' in page()
        with closing(HTTPConnection(WIFI, port, timeout=30)) as phone:
            assert status(phone, "/account/sign-up/") == 403
            post(server, PAGE, session, phones="off")
            with pytest.raises(ConnectionError):
                status(phone)
        assert not answers(WIFI, port)
        assert server.request("/account/sign-up/")[0] == 200
        assert not (data / CHOICE).exists()

        post(server, PAGE, session, phones="on")
        addresses.write_text(FRIENDS_WIFI)
        soon(lambda: answers(FRIENDS_WIFI, port))
        assert not answers(WIFI, port)

    with serving(data, COMMAND) as server:
        assert f"on this network open http://{FRIENDS_WIFI}:{server.port}/" in server.greeting
        assert answers(FRIENDS_WIFI, server.port)
        server.process.terminate()
        assert (server.process.wait(20), server.process.stderr.read()) == (0, "")
    with serving(data, [*COMMAND, "--host", "127.0.0.1"]) as server:
        assert not answers(FRIENDS_WIFI, server.port)


def test_an_address_on_the_internet_is_never_offered(monkeypatch):
    monkeypatch.setattr(network, "own_addresses", lambda: ["192.168.1.20", "1.2.3.4", "100.64.0.9"])
    assert home_addresses() == ["192.168.1.20", "100.64.0.9"]


def test_a_site_with_an_address_of_its_own_has_no_switch(settings):
    settings.SITE_URL = "https://crew.invalid"
    reach = network.reach("127.0.0.1", "127.0.0.1", 8000)
    assert offer(None, reach, None) is reach
    assert phones.switch is None


@pytest.fixture
def switch(monkeypatch):
    monkeypatch.setattr(phones, "switch", Mock(is_on=False, urls=[], fault=""))
    return phones.switch


@pytest.fixture
def host_client(gm, gm_client):
    gm.is_host = True
    gm.save()
    return gm_client


def test_only_a_host_at_the_computer_can_turn_it(switch, host_client, ann_client):
    assert ann_client.post(PAGE, {"phones": "on"}).status_code == 403
    assert (
        "on the computer that runs" in host_client.post(PAGE, {"phones": "on"}, REMOTE_ADDR="192.0.2.9").text
    )
    switch.turn.assert_not_called()
    assert host_client.post(PAGE, {"phones": "on"}).status_code == 302
    switch.turn.assert_called_once_with(on=True)


def test_a_choice_that_cannot_be_saved_is_explained(switch, host_client):
    switch.turn.side_effect = OSError(28, "No space left on device")
    assert "No space left on device" in host_client.post(PAGE, {"phones": "on"}).text


def test_without_a_switch_the_page_says_why(host_client):
    assert "settled when the server started" in host_client.get(PAGE).text
    assert host_client.post(PAGE, {"phones": "on"}).status_code == 409
