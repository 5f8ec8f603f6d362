"""What is kept in memory is used again, is never stale, and goes to no other audience."""

import pytest
from django.db.models import F

from characters.access import OWNER_ACCESS
from characters.cache import Cache
from characters.character_view import CharacterView
from characters.models import Character, LedgerEntry, Revision
from characters.services import revisions
from tests.builder_tab import Tab
from tests.campaigns.acts import fresh
from tests.characters.printing.printouts import describe
from tests.conftest import client_of


def rendered(response):
    return [template.name for template in response.templates]


def test_equal_choices_share_a_draft_and_a_sheet_that_no_edit_reaches(lisa, ann):
    first, second = (CharacterView.of(fresh(lisa), OWNER_ACCESS) for _ in range(2))
    assert first.draft is second.draft
    assert first.sheet is second.sheet

    with revisions.editing(lisa, ann) as edit:
        edit.draft.build.equipment.clear()
        edit.commit()
    assert first.draft.build.equipment
    assert first.sheet.played.build.equipment
    assert not CharacterView.of(lisa, OWNER_ACCESS).sheet.played.build.equipment


def test_other_limits_give_another_sheet_of_the_same_draft(seated_lisa, campaign):
    before = CharacterView.of(fresh(seated_lisa), OWNER_ACCESS)
    assert before.sheet.legal
    campaign.hero_levels.update(points=0)
    after = CharacterView.of(fresh(seated_lisa), OWNER_ACCESS)
    assert after.draft is before.draft
    assert not after.sheet.legal


def test_the_least_recently_used_go_once_the_bytes_run_out():
    cache, made = Cache(10, len), []

    def ask(name, size=4):
        return cache.get_or_set(name, lambda: made.append(name) or name * size)

    for name in "abacab":
        assert ask(name) == name * 4
    assert made == list("abcb")

    made.clear()
    assert [len(ask("z", 11)) for _ in range(2)] == [11, 11]
    ask("a")
    assert made == ["z", "z"]


def test_two_peoples_characters_of_one_name_share_no_sheet(ann_client, lisa, stranger):
    twin = revisions.duplicate(lisa, stranger)
    describe(twin, private_notes="marzipan")
    with revisions.editing(twin, stranger) as edit:
        edit.draft.name = str(lisa)
        edit.commit()
    assert "marzipan" in client_of(stranger).get(twin.get_absolute_url()).text
    assert "marzipan" not in ann_client.get(lisa.get_absolute_url()).text


def test_a_repeat_view_renders_only_the_frame(ann_client, approved_lisa):
    first, second = (ann_client.get(approved_lisa.get_absolute_url()) for _ in range(2))
    assert "games/starflight/sheet.html" in rendered(first)
    assert "games/starflight/sheet.html" not in rendered(second)
    assert "Derived statistics</h2>" in second.text


def test_a_cached_sheet_goes_to_no_other_audience(
    ann_client, crewmate_client, approved_lisa, campaign, crewmate
):
    describe(approved_lisa, private_notes="marzipan")
    url = approved_lisa.get_absolute_url()
    assert "marzipan" in ann_client.get(url).text
    assert "marzipan" not in crewmate_client.get(url).text
    campaign.memberships.filter(user=crewmate).delete()
    assert crewmate_client.get(url).status_code == 404


def test_another_process_cannot_leave_a_sheet_stale(ann_client, seated_lisa, campaign):
    """The rows change with no word to this process, and without even the count of writes."""

    def page():
        return ann_client.get(seated_lisa.get_absolute_url()).text

    assert 'id="in-play"' not in page()
    head = seated_lisa.working
    Revision.objects.filter(pk=head.pk).update(profile=head.profile | {"history": "Born on Arth"})
    assert "Born on Arth" in page()

    LedgerEntry.objects.create(
        character=seated_lisa, number=1, content={"kind": "counters", "losses": {"hp": 3}}
    )
    Character.objects.update(ledger_length=F("ledger_length") + 1)
    assert 'id="in-play"' in page()
    advance = ">Advance</a>"
    assert advance in page()
    campaign.archived_at = head.saved_at
    campaign.save()
    assert advance not in page()

    assert "Still to do" not in page()
    campaign.hero_levels.update(points=0)
    assert "Still to do" in page()


def test_an_autosave_renders_only_the_row_that_changed(ann_client, lisa):
    tab = Tab(ann_client, lisa, "skills")
    name = next(name for name in tab.values if name.startswith("skills."))
    response = tab.send({name: "a dozen"}, headers={"HX-Request": "true"})
    assert rendered(response).count("characters/builder/_share.html") == 1
    assert 'value="a dozen"' in response.text
    assert "a dozen" not in Tab(ann_client, lisa, "skills").html


@pytest.mark.parametrize("action", ["", "specialization"])
def test_a_cached_form_shows_what_was_typed_to_its_typist_alone(ann_client, gm_client, seated_lisa, action):
    tab = Tab(ann_client, seated_lisa, "skills")
    response = tab.send({"specialization-name": "Shuttles?"}, action, headers={"HX-Request": "true"})
    assert 'value="Shuttles?"' in response.text
    assert ("This field is required" in response.text) == bool(action)
    assert "Shuttles?" not in Tab(gm_client, seated_lisa, "skills").html
