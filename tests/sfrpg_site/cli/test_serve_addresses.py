"""Several addresses, plain HTTP among them. Only the Host header names them: every socket is on loopback."""

import re
import sqlite3
from contextlib import closing
from http.cookies import SimpleCookie
from urllib.parse import urlencode

import pytest
from django.test import Client

from sfrpg_site.settings.environment import parse_address, public_addresses
from tests.conftest import PASSWORD
from tests.sfrpg_site.cli.processes import serving

SIGN_IN = "/account/sign-in/"
NAS, CREW = "http://nas.invalid:8080", "https://crew.invalid"
BOTH_PLAIN, BOTH_SECURE = "http://both.invalid:8080", "https://both.invalid"


@pytest.mark.parametrize(
    ("typed", "urls"),
    [
        ("Table.Example.ts.net:8000/", ["http://table.example.ts.net:8000"]),
        ("crew.invalid", [CREW]),
        ("crew.invalid.:443 crew.invalid:8443", [CREW, f"{CREW}:8443"]),
        ("nas, NAS.local,192.0.2.7", ["http://nas", "http://nas.local", "http://192.0.2.7"]),
        ('"HTTP://crew.invalid:80/; crew.invalid,"', ["http://crew.invalid", CREW]),
        ("[2001:DB8:0::7]:8000\n[2001:db8::7]:8000", ["http://[2001:db8::7]:8000"]),
        (" ", []),
    ],
)
def test_addresses_are_read_as_people_type_them(monkeypatch, typed, urls):
    monkeypatch.setenv("SFRPG_PUBLIC_URL", typed)
    assert [each.url for each in public_addresses()] == urls


def at(url):
    scheme, _, host = url.partition("://")
    return {"Host": host} | ({"X-Forwarded-Proto": "https"} if scheme == "https" else {})


def cookies_of(response):
    return SimpleCookie("\n".join(response.headers.get_all("Set-Cookie", [])))


def sent(cookies):
    return {"Cookie": "; ".join(f"{name}={cookie.value}" for name, cookie in cookies.items())}


def submit(server, url, path, fields, **headers):
    form, page = server.exchange(path, headers=at(url))
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.decode())[1]
    headers = at(url) | sent(cookies_of(form)) | {"Origin": url} | headers
    headers["Content-Type"] = "application/x-www-form-urlencoded"
    return server.exchange(path, "POST", headers, urlencode({"csrfmiddlewaretoken": token, **fields}))[0]


def create_first_account(server):
    path = re.search(rf"{NAS}(/account/\S+)", server.greeting)[1]
    return submit(server, NAS, path, {"username": "gm", "password1": PASSWORD, "password2": PASSWORD})


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    named = f"NAS.invalid:8080/, crew.invalid {BOTH_PLAIN} {BOTH_SECURE}"
    with serving(tmp_path_factory.mktemp("mixed"), SFRPG_PUBLIC_URL=named) as server:
        assert create_first_account(server).status == 302
        yield server


def test_plain_http_alone_closes_sign_up_and_asks_for_no_https(tmp_path):
    with serving(tmp_path / "data", SFRPG_PUBLIC_URL="nas.invalid:8080") as server:
        assert f"Others open {NAS}/\nOnly this machine can connect." in server.greeting
        assert server.request("/account/sign-up/", headers=at(NAS))[0] == 403
        assert not cookies_of(create_first_account(server))["sessionid"]["secure"]
        assert server.request("/")[0] == 200
        status, page = server.request("/", headers=at(CREW))
        assert (status, f"SFRPG_PUBLIC_URL={NAS},{CREW}<" in page.decode()) == (400, True)
        server.process.terminate()
        [line] = server.process.stderr.read().splitlines()
        assert line.endswith(f"set SFRPG_PUBLIC_URL={NAS},{CREW}")


@pytest.mark.parametrize(
    ("url", "prefix", "has_hsts"),
    [(NAS, "", False), (CREW, "", True), (BOTH_PLAIN, "plain-", False), (BOTH_SECURE, "", False)],
)
def test_each_address_signs_in_with_cookies_to_suit_it(mixed, url, prefix, has_hsts):
    reply = submit(mixed, url, SIGN_IN, {"username": "gm", "password": PASSWORD})
    cookies = cookies_of(reply)
    assert (reply.status, reply.getheader("Location")) == (302, "/")
    assert set(cookies) == {f"{prefix}sessionid", f"{prefix}csrftoken"}
    assert {bool(cookie["secure"]) for cookie in cookies.values()} == {url.startswith("https")}
    assert cookies[f"{prefix}sessionid"]["httponly"]
    assert bool(reply.getheader("Strict-Transport-Security")) == has_hsts
    assert mixed.request("/account/", headers=at(url) | sent(cookies))[0] == 200


@pytest.mark.parametrize("url", ["http://crew.invalid", "http://both.invalid", "http://127.0.0.1"])
def test_http_that_is_not_named_leads_to_https(mixed, url):
    reply, _page = mixed.exchange(SIGN_IN, headers=at(url))
    assert (reply.status, reply.getheader("Location")) == (302, CREW + SIGN_IN)
    assert mixed.request("/health/", headers=at(url))[0] == 200


def test_a_plain_page_cannot_post_to_the_secure_address(mixed):
    assert submit(mixed, CREW, SIGN_IN, {}, Origin=NAS).status == 403


def test_over_http_a_guess_counts_against_whoever_connected(mixed):
    submit(mixed, NAS, SIGN_IN, {"username": "guessed", "password": "x"}, **{"X-Forwarded-For": "192.0.2.9"})
    with closing(sqlite3.connect(mixed.data / "sfrpg.sqlite3")) as database:
        assert database.execute("SELECT ip_address FROM axes_accessattempt").fetchall() == [("127.0.0.1",)]


def test_the_greeting_lists_every_address(mixed):
    assert f"It also answers at {CREW}/, {BOTH_PLAIN}/, {BOTH_SECURE}/\n" in mixed.greeting


def test_the_refusal_gives_the_value_to_use_and_shows_odd_names_as_text(client):
    page = client.get("/", headers={"Host": "table.example.ts.net:8000"}).text
    assert "SFRPG_PUBLIC_URL=http://table.example.ts.net:8000<" in page
    page = client.get("/", headers={"Host": "<b>odd"}).text
    assert "&lt;b&gt;odd" in page
    assert "SFRPG_PUBLIC_URL=" not in page


def test_the_value_to_use_keeps_localhost_out_of_invitations(client, settings):
    settings.PUBLIC_ADDRESSES = [parse_address("localhost:8000")]
    assert f"SFRPG_PUBLIC_URL={NAS},http://localhost:8000<" in client.get("/", headers=at(NAS)).text


@pytest.mark.parametrize(("site", "is_advised"), [("same-origin", True), ("cross-site", False)])
def test_a_tunnel_that_hides_its_name_is_explained_at_the_first_form(db, site, is_advised):
    reply = Client(enforce_csrf_checks=True).post(SIGN_IN, headers={"Origin": CREW, "Sec-Fetch-Site": site})
    assert (reply.status_code, f"SFRPG_PUBLIC_URL={CREW}" in reply.text) == (403, is_advised)
