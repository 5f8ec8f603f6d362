"""A new species is offered to players, or kept for NPCs and unseen."""

import pytest

from campaigns.roster import ready_made
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.rules.installed import GAMES
from tests.builder_tab import Tab, stored
from tests.campaigns.acts import (
    arrived_at,
    bring_in,
    configure,
    duplicate,
    fresh,
    new_human,
    read,
    state,
    url,
)
from tests.campaigns.house_rules.editor import GIFTED, SPEMIN, Editor, Posted, add, edit, upload

SECRET = SPEMIN | {"offered_to": "npcs"}


def species_offered(client, character):
    return "Spemin" in client.get(character.step_url("species")).text


def test_a_new_species_is_offered_although_another_is_unticked(gm_client, ann_client, campaign):
    configure(gm_client, campaign, allowed_species=["human"])
    human = new_human(ann_client, campaign)
    add(gm_client, campaign, "species", SPEMIN)
    assert species_offered(ann_client, human)


def test_players_see_no_trace_of_one_kept_for_npcs(
    gm_client, ann_client, campaign, approved_lisa, hidden_npc
):
    def seen():
        campaign.refresh_from_db()
        pages = [read(ann_client, route, campaign) for route in ("house-rules", "house-export", "activity")]
        return pages, campaign.crew_version, fresh(approved_lisa).write_count

    before = seen()
    add(gm_client, campaign, "species", SECRET)
    edit(gm_client, campaign, "species", "spemin", durability="5")
    assert seen() == before
    assert "older rules" not in read(gm_client, "board", campaign)
    assert "Added NPCs only" in read(gm_client, "house-rules", campaign)
    assert species_offered(gm_client, hidden_npc)


def test_no_pc_carries_it_out_of_the_campaign(gm_client, ann_client, campaign, approved_lisa):
    outsider = duplicate(ann_client, approved_lisa)
    add(gm_client, campaign, "species", SECRET)
    add(gm_client, campaign, "traits", GIFTED)
    bring_in(ann_client, campaign, outsider)
    for pc in (approved_lisa, outsider, new_human(ann_client, campaign)):
        rules = stored(pc).rulebook.model_dump_json()
        assert ("spemin" in rules, "Gifted" in rules, fresh(pc).seat.is_on_old_rules) == (False, True, False)
        assert "pemin" not in ann_client.get(url("characters:export", pc)).getvalue().decode()


def test_the_gm_changes_their_mind_on_its_form(gm_client, ann_client, campaign, approved_lisa):
    add(gm_client, campaign, "species", SECRET)
    stale = Editor(gm_client, "house-edit", campaign, "species", "spemin")
    edit(gm_client, campaign, "species", "spemin", offered_to="players")
    stale.save({"durability": "5"})
    assert species_offered(ann_client, approved_lisa)
    edit(gm_client, campaign, "species", "spemin", offered_to="npcs")
    assert not species_offered(ann_client, approved_lisa)
    assert state(approved_lisa) == "approved"


def test_an_npc_that_is_handed_over_keeps_its_species_and_no_other(gm, gm_client, ann, campaign):
    add(gm_client, campaign, "species", SECRET)
    add(gm_client, campaign, "species", SECRET | {"name": "Uhlek"})
    npc = arrived_at(gm_client.post(url("create-character", campaign), {"npc": ""}))
    Tab(gm_client, npc, "species").post({"species": "spemin"})
    campaign.refresh_from_db()
    pc = ready_made.hand_to(campaign.memberships.get(user=gm), fresh(npc), campaign.memberships.get(user=ann))
    assert (stored(pc).build.species, fresh(pc).seat.is_on_old_rules) == ("spemin", False)
    assert "uhlek" not in stored(pc).rulebook.model_dump_json()


@pytest.mark.parametrize("kept", [False, True])
def test_importing_a_pack_asks(gm, gm_client, ann, ann_client, campaign, kept):
    add(gm_client, source := setup.create(gm, campaign.game, "Source"), "species", SECRET)
    preview = upload(gm_client, campaign, gm_client.get(url("house-export", source)).getvalue())
    assert 'name="npc-only.species.spemin"' in preview.text
    answer = {"npc-only.species.spemin": "on"} if kept else {}
    gm_client.post(url("house-confirm", campaign), Posted(preview.text).values | answer)
    assert ("Spemin" in read(ann_client, "house-rules", campaign)) is not kept


def test_the_sith_war_keeps_one_back_too(gm, gm_client, ann, ann_client):
    campaign = setup.create(gm, GAMES["sith-war"], "Old Republic")
    pc = roster.add(campaign.memberships.create(user=ann), roster.blank_draft(campaign))
    add(gm_client, campaign, "species", {"name": "Spemin", "offered_to": "npcs"})
    assert "Spemin" not in read(ann_client, "house-rules", campaign)
    edit(gm_client, campaign, "species", "spemin", offered_to="players")
    assert species_offered(ann_client, pc)
