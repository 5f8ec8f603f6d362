"""A public address. The tests stand in for the proxy, on loopback."""

import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlencode

import pytest
from django.core.exceptions import ImproperlyConfigured

from sfrpg_site.accounts.throttling import address_behind_proxy
from sfrpg_site.settings.environment import proxies, public_addresses
from tests.conftest import PASSWORD
from tests.sfrpg_site.cli.processes import CHECKOUT, environment, refusal, serving

URL = "https://crew.invalid"
PROXIED = {"Host": "crew.invalid", "X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("public"), SFRPG_PUBLIC_URL=URL) as running:
        yield running


def post(server, path, fields, **headers):
    secret = "a" * 32
    headers = {**PROXIED, "Origin": URL, "Cookie": f"csrftoken={secret}", **headers}
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    return server.exchange(path, "POST", headers, urlencode({"csrfmiddlewaretoken": secret, **fields}))[0]


def manage(data, *arguments):
    variables = {"SFRPG_PUBLIC_URL": URL, "DJANGO_SETTINGS_MODULE": "sfrpg_site.settings.server"}
    command = [sys.executable, CHECKOUT / "manage.py", *arguments]
    return subprocess.run(
        command, env=environment(data) | variables, capture_output=True, text=True, timeout=60
    )


@pytest.mark.parametrize(
    ("value", "url", "host"),
    [
        (" HTTPS://Crew.invalid/ ", URL, "crew.invalid"),
        ("https://crew.invalid:443", URL, "crew.invalid"),
        ("https://crew.invalid:8443/", "https://crew.invalid:8443", "crew.invalid"),
        ("https://[2001:db8::7]", "https://[2001:db8::7]", "[2001:db8::7]"),
    ],
)
def test_the_address_is_written_as_a_browser_would(monkeypatch, value, url, host):
    monkeypatch.setenv("SFRPG_PUBLIC_URL", value)
    assert [(each.url, each.host) for each in public_addresses()] == [(url, host)]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("ftp://crew.invalid", "start with https:// or http://"),
        ("https//crew.invalid", "start with https:// or http://"),
        ("crew.invalid, nas/sfrpg", "no path.*address 2 of 2"),
        ("0.0.0.0:8000", "what people type"),
        ("8000", "one host"),
        ("192.0.2.300", "one host"),
        ("nas:0", "port from 1"),
        ("https://crew.invalid/sfrpg", "no path"),
        ("https://ann:hunter2@crew.invalid", "no username or password"),
        ("https://załoga.invalid", "ASCII"),
        ("https://", "one host"),
        ("https://*.invalid", "one host"),
        ("https://.crew.invalid", "one host"),
        ("https://crew.invalid:65536", "port from 1"),
    ],
)
def test_a_bad_address_is_explained(monkeypatch, value, cause):
    monkeypatch.setenv("SFRPG_PUBLIC_URL", value)
    with pytest.raises(ImproperlyConfigured, match=cause) as raised:
        public_addresses()
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("variable", ["SFRPG_PUBLIC_URL", "SFRPG_OPEN_SIGN_UP", "SFRPG_PROXY"])
def test_a_bad_variable_stops_the_server_with_one_line(tmp_path, variable):
    assert f"{variable} must" in refusal(tmp_path / "data", "--port", "0", **{variable: "yes!"})
    assert not (tmp_path / "data").exists()


def test_the_deployment_checks_pass(tmp_path):
    result = manage(tmp_path, "check", "--deploy", "--fail-level", "WARNING")
    assert (result.returncode, result.stderr) == (0, "")


def test_a_proxied_page_asks_for_https_from_then_on(server):
    response, _page = server.exchange("/", headers=PROXIED)
    assert (response.status, response.getheader("Strict-Transport-Security")) == (200, "max-age=31536000")


def test_plain_http_leads_to_the_public_address(server):
    response, _page = server.exchange("/account/sign-in/")
    assert (response.status, response.getheader("Location")) == (301, f"{URL}/account/sign-in/")


def test_other_hosts_and_origins_are_refused(server):
    assert server.request("/", headers=PROXIED | {"Host": "elsewhere.invalid"})[0] == 400
    assert post(server, "/account/sign-in/", {}, Origin="https://elsewhere.invalid").status == 403


def test_a_proxy_that_rewrites_the_host_can_still_post(server):
    assert post(server, "/account/sign-in/", {}, Host=f"127.0.0.1:{server.port}").status == 200


def test_the_first_link_is_the_same_in_every_process_and_works_once(server):
    link = re.search(rf"{URL}/account/\S+", server.greeting)[0]
    assert manage(server.data, "first_account_link").stdout == f"{link}\n"
    path, passwords = link.removeprefix(URL), {"password1": PASSWORD, "password2": PASSWORD}
    response = post(server, path, {"username": "gm", **passwords})
    cookies = response.headers.get_all("Set-Cookie")
    assert {cookie.partition("=")[0] for cookie in cookies if "; Secure" in cookie} == {
        "csrftoken",
        "sessionid",
    }
    assert post(server, path, {"username": "late", **passwords}).status == 403
    with serving(server.data, SFRPG_PUBLIC_URL=URL) as restarted:
        assert "first" not in restarted.greeting.partition("Others open")[2]
        assert "Sign-up is by invitation." in restarted.greeting


def test_the_host_can_open_sign_up(server):
    with serving(server.data, SFRPG_PUBLIC_URL=URL, SFRPG_OPEN_SIGN_UP="1") as opened:
        assert opened.request("/account/sign-up/", headers=PROXIED)[0] == 200


def test_a_guess_counts_against_the_visitor_and_not_the_proxy(server):
    forwarded = {"X-Forwarded-For": "198.51.100.9, 203.0.113.5"}
    post(server, "/account/sign-in/", {"username": "guessed", "password": "wrong"}, **forwarded)
    with closing(sqlite3.connect(server.data / "sfrpg.sqlite3")) as database:
        attempts = database.execute("SELECT ip_address FROM axes_accessattempt WHERE username = 'guessed'")
        assert attempts.fetchall() == [("203.0.113.5",)]


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("::ffff:172.17.0.1", "2001:db8::5", "2001:db8::5"),
        ("", "203.0.113.5", "203.0.113.5"),  # a Unix socket
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.1", "unknown", "127.0.0.1"),
        ("11.22.33.44", "203.0.113.5", "11.22.33.44"),
    ],
)
def test_only_a_nearby_proxy_is_believed(rf, peer, forwarded, expected):
    assert address_behind_proxy(rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)) == expected


@pytest.mark.parametrize(
    ("named", "peer", "is_believed"),
    [
        ("", "127.0.0.1", True),
        ("", "192.168.1.7", False),
        ("", "::ffff:100.64.0.9", False),
        ("fd00::1, 172.18.0.0/16", "172.18.0.1", True),
        ("172.18.0.1", "192.168.1.7", False),
        ("172.18.0.1", "127.0.0.1", False),
    ],
)
def test_beside_plain_http_a_proxy_elsewhere_must_be_named(
    rf, settings, monkeypatch, named, peer, is_believed
):
    monkeypatch.setenv("SFRPG_PUBLIC_URL", f"{URL},http://nas.invalid")
    monkeypatch.setenv("SFRPG_PROXY", named)
    settings.PUBLIC_ADDRESSES, settings.PROXIES = public_addresses(), proxies()
    request = rf.get(
        "/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR="203.0.113.5", HTTP_X_FORWARDED_PROTO="https"
    )
    assert address_behind_proxy(request) == ("203.0.113.5" if is_believed else peer.removeprefix("::ffff:"))


def test_a_device_that_poses_as_the_proxy_is_still_locked_out(tmp_path):
    with serving(tmp_path / "data", SFRPG_PUBLIC_URL=f"{URL},nas", SFRPG_PROXY="127.0.0.2") as server:
        guess = {"username": "gm", "password": "wrong"}
        claims = [{"X-Forwarded-For": f"203.0.113.{number}"} for number in range(5)]
        assert [post(server, "/account/sign-in/", guess, **each).status for each in claims] == [200] * 4 + [
            429
        ]
