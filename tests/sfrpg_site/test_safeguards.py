"""The content security policy, request sizes, the health check and the log."""

import logging
import re
import subprocess
import sys
from unittest.mock import Mock
from urllib.parse import quote
from uuid import uuid4

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.urls import reverse

from campaigns.review import gm_notes
from sfrpg_site import request_sizes
from sfrpg_site.accounts import first_account, password_reset
from sfrpg_site.log_format import TokenHidingFormatter
from tests.campaigns.acts import url
from tests.conftest import PASSWORD
from tests.sfrpg_site.cli.processes import environment, serving
from tests.sfrpg_site.cli.test_serve_public import PROXIED, URL, post
from tests.sfrpg_site.routes import ARGUMENTS

POLICY = {
    "default-src 'self'",
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
    "object-src 'none'",
}
TOKEN = "Zq-9_SecretSecret0123"
DATABASE_DOWN = Mock(side_effect=OperationalError("no route to db.internal"))


def test_every_kind_of_response_carries_the_policy(db, settings):
    client = Client(raise_request_exception=False)
    replies = [
        client.get("/"),
        client.get("/static/icon.svg"),
        client.get("/account/"),
        client.get("/", headers={"Host": "elsewhere.invalid"}),
        Client(enforce_csrf_checks=True).post("/account/sign-in/"),
        client.get("/nowhere/"),
        client.put("/"),
        client.post("/account/sign-up/", {"username": "x" * 30_000}),
    ]
    with connection.execute_wrapper(Mock(side_effect=RuntimeError)):
        replies.append(client.get("/shared/anything/"))
    settings.SECURE_SSL_REDIRECT = True
    replies.append(Client().get("/"))
    assert [each.status_code for each in replies] == [200, 200, 302, 400, 403, 404, 405, 413, 500, 301]
    for reply in replies:
        assert set(reply["Content-Security-Policy"].split("; ")) == POLICY


def test_each_route_has_a_size_to_suit_it(ann_client, lisa):
    def send(address, size):
        return ann_client.post(address, b"", "text/plain", CONTENT_LENGTH=str(size))

    assert set(request_sizes.LIMITS) <= set(ARGUMENTS)
    assert "at most 20 KB" in send(url("accounts:account"), 20_001).text
    assert "at most 1 MB" in send(url("list"), 1_000_001).text
    assert "at most 25 MB" in send(lisa.step_url("description"), 25_000_001).text
    assert send(url("characters:import"), 25_000_000).status_code == 200
    assert send(url("list"), "junk").status_code == 200


def test_a_stat_block_takes_a_phones_photograph(gm_client, campaign):
    addresses = [
        reverse("campaigns:stat-block-add", args=[campaign.pk]),
        reverse("campaigns:stat-block-edit", args=[campaign.pk, uuid4()]),
    ]
    replies = [gm_client.post(each, b"", "text/plain", CONTENT_LENGTH="20000000") for each in addresses]
    assert [each.status_code for each in replies] == [200, 404]


def test_the_longest_gm_note_fits(gm_client, seated_lisa):
    gm_notes.save(seated_lisa.seat, "", "🚀" * 50_000)
    text = quote("🚀" * 50_000)
    body = f"seen={text}&text={text}"
    reply = gm_client.post(url("gm-notes", seated_lisa), body, "application/x-www-form-urlencoded")
    assert reply.status_code == 302


def test_health_follows_the_database_and_says_no_more(db, client):
    reply = client.get("/health/")
    assert (reply.status_code, reply.text, len(reply.cookies)) == (200, "ok\n", 0)
    assert "no-store" in reply["Cache-Control"]
    with connection.execute_wrapper(DATABASE_DOWN):
        reply = client.get("/health/")
    assert (reply.status_code, reply.text) == (503, "unavailable\n")


@pytest.mark.postgres
@pytest.mark.parametrize(
    ("setting", "status"),
    [
        ("transaction_read_only = on", 503),
        ("temp_file_limit = '900kB'", 503),
        ("temp_file_limit = '1MB'", 200),
    ],
)
def test_health_needs_a_postgres_that_can_write_a_megabyte(db, client, setting, status):
    with connection.cursor() as cursor:
        cursor.execute(f"SET LOCAL {setting}")  # the limit stands in for the room left on its disk
    assert client.get("/health/").status_code == status


def test_no_real_link_survives_in_a_message_or_a_traceback(campaign, ann, monkeypatch):
    monkeypatch.setattr(first_account, "is_awaited", lambda: True)
    links = [
        campaign.invites.get().get_absolute_url(),
        url("characters:shared", TOKEN),
        password_reset.path_for(ann),
        first_account.link(),
        f"/account/sign-up/?invite={TOKEN}",
    ]
    for link in links:
        token = re.findall(r"[\w-]+", link)[-1]
        for written in (link, quote(link, safe=""), quote(quote(link, safe=""))):
            details = {"msg": "Failed: %s", "args": (written,), "exc_info": (OSError, OSError(written), None)}
            line = TokenHidingFormatter().format(logging.makeLogRecord(details))
            assert (token in line, line.count("[hidden]")) == (False, 2)


def test_every_logger_writes_through_the_formatter(tmp_path):
    names = ["django.request", "django.security.csrf", "django.server", "axes.handlers.database", "waitress"]
    calls = "".join(f"; logging.getLogger({name!r}).error('/join/{TOKEN}/')" for name in names)
    script = f"import django, logging; django.setup(){calls}"
    variables = environment(tmp_path) | {"DJANGO_SETTINGS_MODULE": "sfrpg_site.settings.server"}
    log = subprocess.run([sys.executable, "-c", script], env=variables, capture_output=True, text=True).stderr
    assert [line.split(" ERROR ")[-1] for line in log.splitlines()] == [
        f"{n}: /join/[hidden]/" for n in names
    ]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("safeguards"), SFRPG_PUBLIC_URL=URL) as running:
        yield running


@pytest.mark.parametrize("headers", [{}, PROXIED])
def test_health_answers_directly_and_through_the_proxy(server, headers):
    assert server.request("/health/", headers=headers) == (200, b"ok\n")


def sfrpg(data, *arguments):
    command = [sys.executable, "-c", "import sys, sfrpg_site.cli as cli; sys.exit(cli.main())"]
    variables = environment(data) | {"SFRPG_PUBLIC_URL": URL}
    return subprocess.run([*command, *arguments], env=variables, capture_output=True, text=True, timeout=60)


def test_the_command_line_names_hosts_and_issues_links(server):
    first = re.search(rf"{URL}(/account/\S+)", server.greeting)[1]
    post(server, first, {"username": "Gwen", "password1": PASSWORD, "password2": PASSWORD})
    assert "no host" in sfrpg(server.data, "hosts", "--remove", "gwen").stdout
    assert sfrpg(server.data, "hosts", "--add", "gwen").stdout == "Gwen\n"
    link = sfrpg(server.data, "reset-link", "gwen").stdout.strip()
    assert server.request(link.removeprefix(URL), headers=PROXIED)[0] == 302
    unknown = sfrpg(server.data, "reset-link", "bob")
    assert (unknown.returncode, unknown.stderr) == (
        1,
        "sfrpg reset-link: no account has the username 'bob'.\n",
    )


def test_a_command_in_the_wrong_folder_makes_no_database(tmp_path):
    assert "holds nothing yet" in sfrpg(tmp_path, "hosts").stderr
    assert list(tmp_path.glob("*.sqlite3")) == []


def test_an_unknown_address_is_named_with_what_to_do(client):
    reply = client.get("/", headers={"Host": "table.example.ts.net:8000"})
    assert reply.status_code == 400
    assert all(text in reply.text for text in ("table.example.ts.net:8000", "SFRPG_PUBLIC_URL"))
