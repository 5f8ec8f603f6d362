from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db.models import F
from django.test import Client
from django.urls import reverse

from tests.builder_tab import FormReader, Tab, stored
from tests.conftest import PASSWORD, client_of


def sign_in(client, username, password=PASSWORD, **fields):
    return client.post(reverse("accounts:sign-in"), {"username": username, "password": password, **fields})


def sign_up(client, username, password=PASSWORD):
    data = {"username": username, "password1": password, "password2": password}
    return client.post(reverse("accounts:sign-up"), data)


def is_signed_in(client):
    return client.get(reverse("accounts:account")).status_code == 200


def test_signing_up_signs_in(client, db):
    sign_up(client, "Łucja")
    assert is_signed_in(client)


@pytest.mark.parametrize(
    ("username", "password", "cause"), [("ANN", PASSWORD, "is taken"), ("bea", "password", "too common")]
)
def test_a_bad_sign_up_says_why(client, ann, username, password, cause):
    assert cause in sign_up(client, username, password).text
    assert not is_signed_in(client)


def test_a_phones_capital_and_trailing_space_do_not_matter(client, ann):
    sign_in(client, "Ann ")
    assert is_signed_in(client)


@pytest.mark.parametrize(("guesses", "gets_in"), [(4, True), (5, False)])
def test_guessing_is_throttled_whatever_the_letter_case(client, ann, guesses, gets_in):
    for username in ["ann", "Ann", "ANN", "aNN", "anN"][:guesses]:
        sign_in(client, username, "wrong")
    sign_in(client, "ann")
    assert is_signed_in(client) is gets_in


def test_a_lock_spares_the_rest_of_the_table_and_then_lifts(client, ann, stranger):
    for _ in range(5):
        sign_in(client, "ann", "wrong")
    assert sign_in(Client(), "stranger").status_code == 302
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=11))
    assert sign_in(client, "ann").status_code == 302


@pytest.mark.parametrize(("old", "changes"), [(PASSWORD, True), ("wrong", False)])
def test_changing_the_password_needs_the_old_one_and_signs_out_other_devices(ann, ann_client, old, changes):
    phone, new = Client(), "another-long-one-7"
    phone.force_login(ann)
    data = {"old_password": old, "new_password1": new, "new_password2": new}
    ann_client.post(reverse("accounts:change-password"), data)
    ann.refresh_from_db()
    assert ann.check_password(new) is changes
    assert is_signed_in(ann_client)
    assert is_signed_in(phone) is not changes


def test_a_form_posted_after_the_sign_in_lapsed_is_saved_on_return(ann_client, lisa):
    tab = Tab(ann_client, lisa, "description")
    ann_client.logout()
    asked = tab.send({"profile.history": "Typed while signed out."})
    resume = sign_in(ann_client, "ann", kept=FormReader(asked.text).values["kept"])
    ann_client.post(tab.url, FormReader(resume.text).values)
    assert stored(lisa).profile.history == "Typed while signed out."


def test_signing_in_never_leads_to_another_site(client, ann):
    assert sign_in(client, "ann", next="//elsewhere.example/").url == "/"


def test_signing_in_clears_away_lapsed_sessions_only(client, ann):
    client_of(ann)
    Session.objects.update(expire_date=F("expire_date") - timedelta(days=91))
    other_device = client_of(ann)
    sign_in(client, "ann")
    assert {each.pk for each in Session.objects.all()} == {
        each.session.session_key for each in (client, other_device)
    }
