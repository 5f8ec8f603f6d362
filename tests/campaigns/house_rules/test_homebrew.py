"""A house entry never strands the character that uses it."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.review import approval
from campaigns.roster import services as roster
from characters.models import Character
from characters.rules.files import character_file
from tests.campaigns.acts import apply_rules, errors, fresh, in_play, read, url, words
from tests.campaigns.house_rules.editor import GIFTED, Posted, act, add, edit
from tests.conftest import client_of
from tests.pdf_tools import page_texts


@pytest.fixture
def gifted(gm_client, gm, ann, campaign):
    """Lisa, approved with 5 points of a house trait in place of Nerves. Her Reflex of +6 becomes +11."""
    add(gm_client, campaign, "traits", GIFTED)
    campaign.refresh_from_db()
    draft = character_file.read(campaign.game.sample()).draft
    campaign.game.adopt(draft, campaign.rules)
    next(choice for choice in draft.build.traits if choice.trait == "nerves").trait = "gifted"
    character = roster.add(campaign.memberships.get(user=ann), draft)
    approval.submit(character, ann)
    approval.approve(character, gm, approval.version_of(character.seat), {})
    return fresh(character)


def test_its_file_imports_where_the_trait_is_unknown_unless_cut_short(gifted, stranger):
    client, data = client_of(stranger), character_file.write(gifted.game, gifted.draft())

    def send(content):
        return client.post(
            url("characters:import"), {"selection": SimpleUploadedFile("a", content)}, follow=True
        )

    assert "not complete, valid JSON" in words(send(data[:-200]))
    assert not Character.objects.filter(owner=stranger)
    client.post(url("characters:confirm-import"), Posted(send(data).text).values)
    assert in_play(Character.objects.get(owner=stranger)).sheet.stats()["reflex"] == 11


def test_renamed_repriced_and_retired_it_still_opens_with_its_numbers(
    gm_client, ann_client, campaign, gifted
):
    first = gifted.working.number
    edit(gm_client, campaign, "traits", "gifted", name="Blessed")
    edit(gm_client, campaign, "traits", "gifted", maximum="3")
    assert "outside its range of +1 to +3" in read(gm_client, "rule-changes", campaign)
    apply_rules(gm_client, campaign, gifted)
    act(gm_client, campaign, "traits", "gifted", "retire")

    assert (errors(gifted), in_play(gifted).sheet.stats()["reflex"]) == (set(), 11)
    sheet = read(ann_client, "characters:sheet", gifted)
    assert "Blessed" in sheet
    assert "Reflex +11" in sheet
    printed = " ".join(page_texts(ann_client.get(url("characters:pdf", gifted, "a4")).getvalue()))
    assert "Blessed" in printed
    assert "60 60 250 55 55 49 5 +6 +11 +6 +11 +6" in printed  # the saves come last
    old = read(ann_client, "characters:revision-as-saved", gifted, first)
    assert "Gifted trait" in old
    assert "+11 Reflex" in old or "Reflex +11" in old
