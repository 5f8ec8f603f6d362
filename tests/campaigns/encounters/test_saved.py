import re

import pytest
from django.template import Context, Template

from campaigns.encounters.candidates import Candidates, Pick
from campaigns.encounters.saved import ReadyEncounter
from campaigns.fights import services as fights
from campaigns.house_rules import stat_blocks
from campaigns.setup import services as setup
from characters.models import Character
from characters.services import revisions
from tests.campaigns.acts import in_play, read, url, words
from tests.campaigns.encounters.preparing import add_block, fighting, prepare_ambush, press
from tests.campaigns.house_rules.editor import Editor
from tests.campaigns.table.gm_acts import kill
from tests.conftest import add_lisa


@pytest.fixture
def member(campaign, gm):
    return campaign.memberships.get(user=gm)


def test_one_is_saved_edited_and_started_again_and_again(gm_client, campaign, member, ann, approved_lisa):
    campaign.refresh_from_db()
    seen_by_players = campaign.crew_version
    values = {"name": "Ambush", "count.bestiary.spemin": "2", "hidden.bestiary.spemin": "1", "pc": []}
    Editor(gm_client, "encounter-add", campaign).save(values)
    encounter = campaign.encounters.get()
    Editor(gm_client, "encounter-edit", campaign, encounter).save({"count.bestiary.uhlek": "1"})
    campaign.refresh_from_db()
    assert campaign.crew_version == seen_by_players
    add_lisa(campaign, ann, "Recruit")
    for _evening in range(2):
        assert press(gm_client, url("encounter-start", campaign, encounter)).url == url("table", campaign)
        assert fighting(campaign) == [
            ("Recruit", False, False),
            ("Spemin", True, False),
            ("Spemin 2", True, True),
            ("Uhlek", True, False),
        ]
        fights.end(member, str(campaign.fights.first().pk))


def test_it_weighs_the_sides_and_counts_hits_by_the_crews_weapons(
    gm_client, campaign, member, approved_lisa, hidden_npc
):
    block = add_block(campaign, hp=200, nhp=60, ahp=20, shp=10, attacks=[{"name": "Bite", "damage": 15}])
    picks = [Pick(f"own.{block.pk}", "", 3), Pick(str(hidden_npc.pk), "")]
    encounter = ReadyEncounter(campaign.encounters.create(picks=picks), Candidates(member))
    # Lisa's gun deals 40 non-lethal: to 10 + 20 + 60, and to her double's 100 + 50 + 60.
    assert [line.hits for line in encounter.lines] == ["3 hits", "6 hits"]
    assert "Sonic Gun" in encounter.lines[0].needed[0].weapon
    assert in_play(approved_lisa).sheet.figures["si"].value == encounter.crew_strength == 250
    assert encounter.foes_strength == 3 * (200 + 20 + 10 + 15) + 250
    assert "3 hits to drop each" in read(gm_client, "encounters", campaign)


def test_it_follows_a_changed_stat_block_and_goes_without_a_deleted_one(gm_client, campaign):
    block, encounter = prepare_ambush(campaign)
    Editor(gm_client, "stat-block-edit", campaign, block).save({"name": "Hull Leech", "hp": "77"})
    assert "Hull Leech HP 77" in read(gm_client, "encounters", campaign)
    stat_blocks.delete(campaign, block)
    assert "Left out: Void Leech is no longer in the campaign." in read(gm_client, "encounters", campaign)
    press(gm_client, url("encounter-start", campaign, encounter))
    assert len(fighting(campaign)) == 4
    gm_client.post(url("stat-block-undelete", campaign, block))
    press(gm_client, url("encounter-start", campaign, encounter), join="")
    assert len(fighting(campaign)) == 9


@pytest.mark.parametrize(
    ("befall", "reason"),
    [
        (kill, "dead"),
        (lambda npc: Character.objects.filter(pk=npc.pk).update(is_retired=True), "retired"),
        (lambda npc: revisions.set_deleted(npc, npc.owner, deleted=True), "no longer in the campaign"),
    ],
)
def test_with_its_only_foe_gone_it_says_why_it_cannot_start(gm_client, campaign, hidden_npc, befall, reason):
    encounter = campaign.encounters.create(picks=[Pick(str(hidden_npc.pk), str(hidden_npc))])
    befall(hidden_npc)
    reply = press(gm_client, url("encounter-start", campaign, encounter))
    assert reply.status_code == 409
    assert f"no foes left: Xenon Informant is {reason}" in words(reply)
    Editor(gm_client, "encounter-edit", campaign, encounter).save({"count.bestiary.thug": "1"})
    assert [key for key, *_ in campaign.encounters.get().picks] == ["bestiary.thug"]


def test_deleting_is_undone(gm_client, campaign):
    _, encounter = prepare_ambush(campaign)
    page = gm_client.post(url("encounter-delete", campaign, encounter), follow=True)
    assert "No encounters yet" in page.text
    undo = re.search(r'action="([^"]+/undelete/)"', page.text)[1]
    assert "Spemin × 4" in words(gm_client.post(undo, follow=True))


def test_the_tables_card_is_for_gms_who_can_start_one(campaign, member, gm, ann):
    _, encounter = prepare_ambush(campaign)

    def card(user):
        context = Context({"member": campaign.memberships.get(user=user), "csrf_token": "token"})
        return Template("{% load encounters %}{% saved_encounters member %}").render(context).strip()

    assert url("encounter-start", campaign, encounter) in card(gm)
    assert card(ann) == ""
    setup.set_archived(campaign, gm, archived=True)
    assert card(gm) == ""
