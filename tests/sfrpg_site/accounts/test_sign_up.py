"""Who may create an account once sign-up is closed, and where an invitation leads."""

import html
import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.setup import services as setup
from characters.rules.installed import DEFAULT_GAME
from sfrpg_site.accounts import first_account
from sfrpg_site.accounts.forms import SignUpForm
from sfrpg_site.accounts.models import User
from tests.builder_tab import compact
from tests.conftest import PASSWORD

SIGN_UP = reverse("accounts:sign-up")
SIGN_IN = reverse("accounts:sign-in")


@pytest.fixture(autouse=True)
def closed(settings):
    settings.SIGN_UP_OPEN = False


@pytest.fixture
def invite(ann):
    return setup.create(ann, DEFAULT_GAME, "Arth <b>Rising</b>").invites.create()


@pytest.fixture
def invited(invite):
    return f"{SIGN_UP}?invite={invite.token}"


def sign_up(client, url, username="bea", **options):
    return client.post(url, {"username": username, "password1": PASSWORD, "password2": PASSWORD}, **options)


def revoke(invite):
    invite.campaign.invites.update(revoked_at=timezone.now())


def usernames():
    return set(User.objects.values_list("username", flat=True))


def link_in(page, label):
    return html.unescape(re.search(rf'href="([^"]+)">{label}<', compact(page.text).partition("<main")[2])[1])


def while_the_password_is_hashed(monkeypatch, happening):
    save = SignUpForm.save

    def interrupted(form, commit):
        happening()
        return save(form, commit)

    monkeypatch.setattr(SignUpForm, "save", interrupted)


@pytest.mark.parametrize("url", ["/", SIGN_IN, SIGN_UP])
@pytest.mark.parametrize("is_open", [True, False])
def test_the_pages_say_to_ask_the_gm_only_when_closed(client, ann, settings, url, is_open):
    settings.SIGN_UP_OPEN = is_open
    page = compact(client.get(url).text)
    assert ("Ask your GM for an invitation" in page) != is_open
    assert (f'href="{SIGN_UP}' in page or "password1" in page) == is_open


@pytest.mark.parametrize("query", ["", "?first=", "?first=guess", "?first=ż", "?invite=", "?invite=%00"])
def test_closed_sign_up_creates_nothing(client, db, query):
    assert sign_up(client, SIGN_UP + query).status_code == 403
    assert usernames() == set()


def test_the_first_link_survives_a_mistake_and_then_works_once(client, db):
    link = first_account.link()
    assert sign_up(client, link, "not a name").status_code == 200
    assert sign_up(client, link, "gm", follow=True).context["user"].username == "gm"
    assert "first account has been created" in compact(sign_up(Client(), link).text)
    assert (usernames(), first_account.link()) == ({"gm"}, None)


def test_the_first_link_dies_with_an_account_made_any_other_way(client, db, monkeypatch):
    while_the_password_is_hashed(monkeypatch, lambda: User.objects.create_user("early"))
    assert sign_up(client, first_account.link()).status_code == 403
    assert usernames() == {"early"}


def test_another_installations_first_link_is_refused(client, db, settings):
    link = first_account.link()
    settings.SECRET_KEY = "another installation's key"
    assert "Copy the whole of the link" in compact(client.get(link).text)


def test_of_two_racing_uses_of_the_first_link_one_wins(transactional_db, monkeypatch):
    link, both_admitted = first_account.link(), Barrier(2, timeout=30)
    while_the_password_is_hashed(monkeypatch, both_admitted.wait)

    def race(username):
        try:
            return sign_up(Client(), link, username).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(race, ["one", "two"])) == [302, 403]
    assert len(usernames()) == 1


def test_the_database_stops_a_second_first_account_that_saw_an_empty_table(client, db, monkeypatch):
    monkeypatch.setattr(first_account, "is_awaited", lambda: True)
    assert [sign_up(client, first_account.link(), name).status_code for name in ("one", "two")] == [302, 403]
    assert usernames() == {"one"}


@pytest.mark.parametrize("is_open", [True, False])
def test_signing_up_with_an_invitation_lands_in_the_campaign(client, settings, invite, invited, is_open):
    settings.SIGN_UP_OPEN = is_open
    assert "Join Arth &lt;b&gt;Rising&lt;/b&gt;" in compact(client.get(invited).text)
    assert sign_up(client, invited).url == invite.campaign.get_absolute_url()
    assert invite.campaign.memberships.filter(user__username="bea").exists()


def test_signing_in_instead_leads_to_the_join_page_or_back(client, stranger, invite, invited):
    sign_in_page = client.get(link_in(client.get(invited), "Sign in"))
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', sign_in_page.text))
    mistaken = client.post(SIGN_IN, {**fields, "username": "stranger", "password": "wrong"})
    assert link_in(mistaken, "Create an account") == invited
    signed_in = client.post(SIGN_IN, {**fields, "username": "stranger", "password": PASSWORD})
    assert signed_in.url == invite.get_absolute_url()


def test_someone_signed_in_goes_to_the_join_page(client, stranger, invite, invited):
    client.force_login(stranger)
    assert client.get(invited).url == invite.get_absolute_url()


@pytest.mark.parametrize("is_open", [True, False])
def test_a_dead_invitation_is_explained_and_names_no_campaign(client, settings, invite, invited, is_open):
    settings.SIGN_UP_OPEN = is_open
    revoke(invite)
    page = compact(sign_up(client, invited).text)
    assert "This invitation no longer works" in page
    assert "Rising" not in page
    assert ("Create an account anyway" in page) == is_open
    assert usernames() == {"ann"}


def test_an_invitation_revoked_at_the_last_moment_leaves_no_account(client, invite, invited, monkeypatch):
    while_the_password_is_hashed(monkeypatch, lambda: revoke(invite))
    assert "This invitation no longer works" in compact(sign_up(client, invited).text)
    assert usernames() == {"ann"}


def test_a_username_taken_at_the_last_moment_is_explained(client, invited, monkeypatch):
    while_the_password_is_hashed(monkeypatch, lambda: User.objects.create_user("Bea"))
    assert "That username is taken" in compact(sign_up(client, invited).text)
