"""Two requests at once, on one account or on what it owns."""

from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest
from django.db import connection, transaction

from campaigns.roster import services as roster
from characters.services import revisions
from sfrpg_site.accounts.deletion import delete_account
from sfrpg_site.accounts.forms import ChangePasswordForm, PreferencesForm
from sfrpg_site.accounts.models import User
from tests.campaigns.acts import fresh, url
from tests.conftest import PASSWORD

NEW_PASSWORD = "another-comet-77"


def test_a_new_name_does_not_bring_back_an_old_password(ann):
    form = PreferencesForm({"display_name": "Annie"}, instance=ann)
    User.objects.update(password="reset meanwhile")
    form.save()
    assert User.objects.values_list("display_name", "password").get() == ("Annie", "reset meanwhile")


def test_a_new_password_does_not_bring_back_a_removed_host(ann, rf):
    ann.is_host, request = True, rf.post("/")
    request.user = ann
    fields = {"old_password": PASSWORD, "new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    form = ChangePasswordForm(ann, fields, request=request)
    assert form.is_valid()
    form.save()
    stored = User.objects.get()
    assert (stored.is_host, stored.check_password(NEW_PASSWORD)) == (False, True)


def test_a_new_name_does_not_bring_back_a_deleted_account(ann):
    form = PreferencesForm({"display_name": "Annie"}, instance=ann)
    delete_account(ann)
    form.save()
    assert not User.objects.exists()


def rename(character, author):
    with revisions.editing(character, author) as edit:
        edit.draft.name = "Renamed"
        edit.commit(event="Renamed")


def someone_waits():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.fetchone()


def overlap(first, second):
    """Starts `second` before `first` commits, and commits once it waits for a lock."""

    def run_second():
        try:
            return second()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool, transaction.atomic():
        first()
        later = pool.submit(run_second)
        while not someone_waits():
            assert not later.done(), later.exception()
            sleep(0.01)
    return later.result()


@pytest.mark.postgres
@pytest.mark.parametrize("whose", ["lisa", "seated_lisa"])
def test_deleting_an_account_waits_for_its_write(transactional_db, request, ann, whose):
    character = request.getfixturevalue(whose)
    overlap(lambda: rename(character, ann), lambda: delete_account(ann))
    assert not User.objects.filter(pk=ann.pk).exists()


@pytest.mark.postgres
def test_a_write_that_waited_for_a_deletion_is_refused(transactional_db, ann, gm_client, seated_lisa):
    address = url("characters:restore", seated_lisa, 1)
    reply = overlap(lambda: delete_account(ann), lambda: gm_client.post(address))
    assert (reply.status_code, "no longer exists" in reply.text) == (409, True)


@pytest.mark.postgres
def test_a_write_that_waited_for_an_arrival_is_made_in_the_campaign(transactional_db, ann, campaign, lisa):
    member, outside = campaign.memberships.get(user=ann), fresh(lisa)
    overlap(lambda: roster.bring_in(member, lisa), lambda: rename(outside, ann))
    assert fresh(lisa).working.rulebook_id == campaign.rulebook_id
    assert campaign.events.first().text == "changed Renamed"
