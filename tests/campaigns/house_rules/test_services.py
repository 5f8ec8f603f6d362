"""A campaign's rules: the builder obeys them, arrivals meet them, and the GM changes them."""

from tests.builder_tab import FormReader, Tab, stored
from tests.campaigns.acts import (
    apply_rules,
    bring_in,
    configure,
    errors,
    fresh,
    in_play,
    new_human,
    read,
    restore,
    shift_a_point,
    state,
    url,
    words,
)
from tests.conftest import add_lisa


def test_the_builder_obeys_the_campaign(ann_client, gm_client, campaign):
    configure(gm_client, campaign, allowed_species=["human"], required_method="average")
    human = new_human(ann_client, campaign)
    Tab(ann_client, human, "species").post({"species": "thrynn"})
    assert not any(each.startswith("roll:") for each in Tab(ann_client, human, "disciplines").buttons)
    draft = stored(human)
    assert (draft.build.species, draft.build.discipline_method) == ("human", "average")
    assert draft.rulebook.options.allowed_life_stages == ("adult",)


def test_bringing_in_first_shows_what_differs_and_changes_nothing(ann_client, gm_client, campaign, lisa):
    configure(gm_client, campaign, allowed_species=["thrynn"], table_dice=None)
    events = campaign.events.count()
    page = read(ann_client, "bring-in", campaign, lisa)
    assert "does not allow Human" in page
    assert "server dice only" in page
    assert (campaign.seats.count(), campaign.events.count(), lisa.revisions.count()) == (0, events, 1)
    bring_in(ann_client, campaign, lisa)
    restore(ann_client, lisa, 1)
    assert stored(lisa).rulebook == campaign.rules


def test_new_rules_move_only_the_chosen(gm_client, crewmate, campaign, approved_lisa):
    left = add_lisa(campaign, crewmate, "Twin")
    configure(gm_client, campaign, allowed_species=["thrynn"])
    assert read(gm_client, "rule-changes", campaign).count("does not allow Human") == 2
    assert campaign.rules.options.allowed_species is None
    apply_rules(gm_client, campaign, approved_lisa, reason="She was here first")
    assert (state(approved_lisa), errors(approved_lisa)) == ("approved", set())
    assert in_play(approved_lisa).draft.rulebook.options.allowed_species == ("thrynn",)
    assert "She was here first" in read(gm_client, "characters:sheet", approved_lisa)
    assert errors(left) == set()
    assert read(gm_client, "board", campaign).count("on older rules") == 1
    apply_rules(gm_client, campaign, left)
    assert len(errors(left)) == 1


def test_new_rules_do_not_approve_a_waiting_change(ann_client, gm_client, campaign, approved_lisa):
    shift_a_point(ann_client, approved_lisa)
    ann_client.post(url("submit", approved_lisa))
    configure(gm_client, campaign, allowed_life_stages=["adult", "child"])
    apply_rules(gm_client, campaign, approved_lisa)
    assert state(approved_lisa) == "submitted"
    assert in_play(approved_lisa).draft.build.skills["security"] == 50
    assert stored(approved_lisa).build.skills["security"] == 49
    assert fresh(approved_lisa).in_play.rulebook_id == campaign.rulebook_id


def test_a_stale_preview_is_refused_and_a_proposal_can_be_discarded(gm_client, campaign, seated_lisa):
    page, before = url("rule-changes", campaign), campaign.rulebook_id
    configure(gm_client, campaign, allowed_species=["thrynn"])
    stale = FormReader(gm_client.get(page).text).values
    configure(gm_client, campaign, allowed_species=["elowan"])
    assert "changed again" in words(gm_client.post(page, stale))
    assert "changed again" in words(gm_client.post(page, stale | {"discard": ""}))
    gm_client.post(page, FormReader(gm_client.get(page).text).values | {"discard": ""})
    campaign.refresh_from_db()
    assert (campaign.rulebook_id, campaign.proposed_rulebook_id) == (before, None)


def test_a_preview_that_another_gm_has_applied_neither_moves_nor_discards(gm_client, campaign, seated_lisa):
    page = url("rule-changes", campaign)
    configure(gm_client, campaign, allowed_species=["thrynn"])
    stale = FormReader(gm_client.get(page).text).values | {"move": seated_lisa.pk}
    apply_rules(gm_client, campaign)  # holding Lisa back
    for pressed in ({}, {"discard": ""}):
        assert "settled after you opened this preview" in words(gm_client.post(page, stale | pressed))
    assert fresh(seated_lisa).seat.is_on_old_rules
