from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from characters.cache import Cache
from characters.models import Character
from characters.printing import responses
from sfrpg_site.accounts.models import Tally, User
from tests.campaigns.acts import level, url
from tests.conftest import PASSWORD

BLANK = url("characters:blank-printable", "starflight", "rpg", "a4")
pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def two_of_each(settings):
    settings.RATE_LIMITS = dict.fromkeys(settings.RATE_LIMITS, (2, timedelta(minutes=10)))


def guess(username, address="192.0.2.1"):
    posted = {"username": username, "password": "wrong"}
    return Client().post(reverse("accounts:sign-in"), posted, REMOTE_ADDR=address)


def test_one_address_cannot_guess_at_many_usernames():
    *allowed, refused = map(guess, "abc")
    assert [each.status_code for each in (*allowed, refused)] == [200, 200, 429]
    assert 0 < int(refused["Retry-After"]) <= 600
    assert "Reload this page in 10 minutes" in refused.text
    assert 'class="masthead"' in refused.text
    assert guess("d", "192.0.2.2").status_code == 200
    Tally.objects.update(ends_at=timezone.now())
    assert guess("e").status_code == 200
    assert Tally.objects.count() == 1


@pytest.mark.parametrize(
    ("pattern", "third"), [("2001:db8::{}", 429), ("2001:db8:{}::1", 200), ("::ffff:192.0.2.{}", 200)]
)
def test_an_ipv6_household_is_one_address(pattern, third):
    assert [guess("a", pattern.format(number)).status_code for number in (1, 2, 3)] == [200, 200, third]


def test_a_new_account_buys_no_more_sign_ups(client):
    for name in "abc":
        client.post(url("accounts:sign-up"), {"username": name, "password1": PASSWORD, "password2": PASSWORD})
    assert User.objects.count() == 2


def test_blank_sheets_count_by_address_and_players_by_account(ann_client, gm_client):
    for client in (Client(), ann_client, gm_client):
        assert [client.get(BLANK).status_code for _ in range(3)] == [200, 200, 429]


def test_a_cached_pdf_is_free(client, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(responses, "_pdfs", Cache(10_000_000, lambda pdf: len(pdf.content)))
    a4, letter = (url("characters:blank-pdf", "starflight", "rpg", paper) for paper in ("a4", "letter"))
    assert [client.get(each).status_code for each in (a4, BLANK, letter)] == [200, 200, 429]
    with django_assert_num_queries(0):
        assert client.get(a4)["Content-Type"] == "application/pdf"


def test_every_way_of_generating_shares_one_limit(campaign, gm_client):
    batch, solo = {"batch": uuid4(), "count": 1}, url("characters:generate", "starflight")
    ways = {
        url("characters:add-sample"): {"game": "starflight"},
        solo: batch | {"hero_points": 30},
        url("generate", campaign): batch | {"hero_points": level(campaign, "Promising").pk, "kind": "npc"},
        url("add-sample"): {"game": "starflight"},
    }
    assert gm_client.post(solo, {"count": "many"}).status_code == 200
    assert [gm_client.post(*way).status_code for way in ways.items()] == [302, 302, 429, 429]
    assert Character.objects.count() == 2


def test_exports_are_limited(ann_client):
    replies = [ann_client.post(url("accounts:export")) for _ in range(3)]
    assert [reply.getvalue()[:2] == b"PK" for reply in replies] == [True, True, False]


@pytest.mark.django_db(transaction=True)
def test_requests_at_once_share_the_count():
    def status(username):
        try:
            return guess(username).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(status, "abcdef")) == [200] * 2 + [429] * 4
