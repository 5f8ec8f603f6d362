import re
from datetime import datetime, timedelta

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.test import Client
from django.urls import reverse

from sfrpg_site.accounts import first_account, password_reset
from sfrpg_site.accounts.forms import NewPasswordForm
from sfrpg_site.accounts.models import User
from tests.conftest import PASSWORD, client_of

ISSUE, SIGN_IN = reverse("accounts:reset-links"), reverse("accounts:sign-in")
NEW = "nebula-teapot-77"


@pytest.fixture
def host_client(stranger):
    User.objects.filter(pk=stranger.pk).update(is_host=True)
    return client_of(stranger)


def issued(client, username, password=PASSWORD):
    page = client.post(ISSUE, {"account": username, "password": password}).text
    return next(iter(re.findall(r'value="http://testserver(/account/reset/[^"]+)"', page)), None)


def use(link, password=NEW):
    client = Client()
    opened = client.get(link)
    if opened.status_code != 302:
        return opened
    return client.post(opened.url, {"new_password1": password, "new_password2": password}, follow=True)


def has_password(user, password):
    return User.objects.get(pk=user.pk).check_password(password)


def sign_up(address, username):
    Client().post(address, {"username": username, "password1": PASSWORD, "password2": PASSWORD})
    return User.objects.get(username=username)


def test_only_the_first_account_is_a_host(db):
    assert [sign_up(reverse("accounts:sign-up"), name).is_host for name in ("a", "b")] == [True, False]


@pytest.mark.parametrize("by_link", [True, False])
def test_on_a_shared_site_it_takes_the_servers_link(db, settings, by_link):
    address = first_account.link() if by_link else reverse("accounts:sign-up")
    settings.SITE_URL = "https://crew.invalid"
    assert sign_up(address, "first").is_host == by_link


def test_a_link_works_once_and_signs_other_devices_out(host_client, ann, ann_client):
    link, spare = issued(host_client, "ANN"), issued(host_client, "ann")
    assert has_password(ann, PASSWORD)
    assert use(link).wsgi_request.user == ann
    assert ann_client.get(reverse("accounts:account")).status_code == 302
    assert [use(each, "another-one-88").status_code for each in (link, spare)] == [403, 403]
    assert has_password(ann, NEW)


def test_of_two_uses_at_once_only_the_first_counts(ann, monkeypatch):
    def overtaken(form):
        User.objects.filter(pk=ann.pk).update(password="theirs")
        return form.cleaned_data

    monkeypatch.setattr(NewPasswordForm, "clean", overtaken)
    assert use(password_reset.path_for(ann)).status_code == 403
    assert User.objects.get(pk=ann.pk).password == "theirs"


@pytest.mark.parametrize(("hours", "status"), [(23, 200), (25, 403)])
def test_a_link_lasts_a_day(ann, monkeypatch, hours, status):
    link, later = password_reset.path_for(ann), datetime.now() + timedelta(hours=hours)  # noqa: DTZ005
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)
    assert use(link).status_code == status


def test_a_weak_password_does_not_use_the_link_up(ann):
    link = password_reset.path_for(ann)
    assert "too short" in use(link, "abc").text
    use(link)
    assert has_password(ann, NEW)


def test_a_link_fits_one_account(ann, gm):
    account = password_reset.path_for(ann).rsplit("/", 2)[0]
    token = password_reset.path_for(gm).split("/")[-2]
    for link in (f"{account}/{token}/", f"{account}/set-password/", f"/account/reset/_/{token}/"):
        assert use(link).status_code == 403


def test_using_a_link_clears_a_lockout(client, ann):
    for _ in range(5):
        locked = client.post(SIGN_IN, {"username": "Ann", "password": "wrong"}, REMOTE_ADDR="192.0.2.1")
    assert (locked.status_code, locked["Retry-After"]) == (429, "600")
    use(password_reset.path_for(ann))
    right = {"username": "ann", "password": NEW}
    assert client.post(SIGN_IN, right, REMOTE_ADDR="192.0.2.1").status_code == 302


def test_a_gm_cannot_reset_a_players_password(campaign, gm_client):
    assert gm_client.post(ISSUE, {"account": "ann", "password": PASSWORD}).status_code == 403
    assert ISSUE not in gm_client.get(reverse("accounts:account")).text


def test_a_host_needs_their_own_password_and_a_real_username(host_client, ann):
    assert ISSUE in host_client.get(reverse("accounts:account")).text
    assert issued(host_client, "ann", "wrong") is None
    assert "No account has" in host_client.post(ISSUE, {"account": "nobody", "password": PASSWORD}).text
