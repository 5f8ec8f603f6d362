import pytest

from tests.builder_tab import FormReader, Tab, stored
from tests.campaigns.acts import (
    bring_in,
    claim,
    duplicate,
    errors,
    fresh,
    grant,
    in_play,
    leave_and_rejoin,
    level,
    new_human,
    read,
    restore,
    state,
    take_out,
    url,
    words,
)
from tests.conftest import add_lisa

OVER = "hero-points-over-grant"


def levels_form(gm_client, campaign):
    """Rows 0 to 4 are Recruit, Standard, Promising, Seasoned and Veteran."""
    return FormReader(gm_client.get(url("hero-levels", campaign)).text).values


def edit_levels(gm_client, campaign, changes):
    return gm_client.post(url("hero-levels", campaign), levels_form(gm_client, campaign) | changes)


def test_a_new_character_starts_at_the_default_that_the_gm_chose(ann_client, gm_client, campaign):
    assert stored(new_human(ann_client, campaign)).build.hero_points == 30
    new_row = {"hero_levels-5-name": "Legend", "hero_levels-5-points": "700", "default": "hero_levels-5"}
    edit_levels(gm_client, campaign, new_row)
    assert stored(new_human(ann_client, campaign)).build.hero_points == 700


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hero_levels-1-DELETE": "on", "default": "hero_levels-0"}, "Standard is held by Lisa Freeman"),
        ({"hero_levels-0-DELETE": "on", "default": "hero_levels-0"}, "Choose one of the levels that stay"),
        ({"default": "hero_levels-5"}, "Choose one of the levels that stay"),
    ],
)
def test_the_levels_keep_a_default_and_those_in_use(gm_client, campaign, seated_lisa, changes, cause):
    assert cause in words(edit_levels(gm_client, campaign, changes))
    assert campaign.hero_levels.count() == 5


def test_a_form_from_before_a_level_was_deleted_says_so(gm_client, campaign):
    stale = levels_form(gm_client, campaign) | {"default": "hero_levels-4"}
    edit_levels(gm_client, campaign, {"hero_levels-4-DELETE": "on"})
    assert "deleted while you edited" in words(gm_client.post(url("hero-levels", campaign), stale))
    assert level(campaign, "Standard").is_default


def test_editing_a_level_never_alters_an_approved_build(gm_client, crewmate, campaign, approved_lisa):
    draft = add_lisa(campaign, crewmate, "Twin")
    edit_levels(gm_client, campaign, {"hero_levels-1-points": "10"})
    view = in_play(approved_lisa)
    assert (state(approved_lisa), view.sheet.legal, view.draft.build.hero_points) == (
        "approved",
        True,
        30,
    )
    assert errors(draft) == {OVER}


@pytest.mark.parametrize(("answer", "points"), [({}, 250), ({"keep": ""}, 30)])
def test_a_player_asks_with_a_reason_and_only_the_gm_grants(
    ann_client, gm_client, campaign, seated_lisa, answer, points
):
    page, seasoned = url("hero-level", seated_lisa), {"level": level(campaign, "Seasoned").pk}
    assert ann_client.post(page, seasoned).status_code == 200
    ann_client.post(page, seasoned | {"reason": "Ten years out", "keep": "", "catch-up": ""})
    assert fresh(seated_lisa).seat.hero_level.points == 30
    assert "Ten years out" in read(gm_client, "hero-level", seated_lisa)
    gm_client.post(page, seasoned | answer)
    assert stored(seated_lisa).build.hero_points == points
    assert fresh(seated_lisa).seat.asked_level is None


def test_no_path_makes_a_higher_claim_legal(ann_client, campaign, lisa):
    claim(ann_client, lisa, 31)
    greedy = fresh(lisa).working.number
    assert "claims 31 hero points" in read(ann_client, "bring-in", campaign, lisa)
    bring_in(ann_client, campaign, lisa)
    assert OVER in errors(lisa)
    Tab(ann_client, lisa, "hero-level").press("preset:").post(action="preset:1000")
    assert errors(lisa) == set()
    restore(ann_client, lisa, greedy)
    assert OVER in errors(lisa)


def test_a_grant_passes_to_no_copy(ann_client, gm_client, campaign, seated_lisa):
    grant(gm_client, campaign, seated_lisa, "Veteran")
    bring_in(ann_client, campaign, copy := duplicate(ann_client, seated_lisa))
    assert (OVER in errors(seated_lisa), OVER in errors(copy)) == (False, True)


def test_neither_undoing_nor_leaving_lifts_a_lowered_level(ann_client, gm_client, campaign, seated_lisa):
    grant(gm_client, campaign, seated_lisa, "Recruit")
    Tab(ann_client, seated_lisa, "hero-level").post(action=f"undo:{fresh(seated_lisa).working.number}")
    assert errors(seated_lisa) == {OVER}
    leave_and_rejoin(ann_client, campaign)
    bring_in(ann_client, campaign, seated_lisa)
    assert errors(seated_lisa) == {OVER}

    grant(gm_client, campaign, seated_lisa, "Standard")
    take_out(ann_client, seated_lisa)
    bring_in(ann_client, campaign, seated_lisa)
    assert errors(seated_lisa) == set()


def test_a_late_joiner_is_offered_what_matches_the_weakest_pc(
    crewmate_client, gm_client, campaign, approved_lisa, hidden_npc
):
    # Lisa rolled 380, 81 and 118, and has 30 hero points. A Human averages 270, 99 (6d10) and 148 (9d10).
    expected = 380 + 81 + 118 + 30 - (270 + 99 + 148)
    joiner = new_human(crewmate_client, campaign)
    assert f"{expected} hero points would bring this character level with Lisa" in read(
        crewmate_client, "hero-level", joiner
    )
    crewmate_client.post(url("hero-level", joiner), {"catch-up": ""})
    assert stored(joiner).build.hero_points == 30
    gm_client.post(url("hero-level", joiner), {"catch-up": ""})
    assert stored(joiner).build.hero_points == expected


def test_two_gms_each_change_only_what_they_touched(gm_client, campaign):
    stale = levels_form(gm_client, campaign)
    edit_levels(gm_client, campaign, {"hero_levels-4-points": "900", "default": "hero_levels-2"})
    gm_client.post(url("hero-levels", campaign), stale | {"hero_levels-4-name": "Legend"})
    assert level(campaign, "Legend").points == 900
    assert campaign.hero_levels.get(is_default=True).name == "Promising"


def test_a_level_held_only_by_a_deleted_npc_can_be_deleted(gm_client, campaign, hidden_npc):
    gm_client.post(url("characters:delete", hidden_npc))
    edit_levels(gm_client, campaign, {"hero_levels-1-DELETE": "on", "default": "hero_levels-2"})
    assert not campaign.hero_levels.filter(name="Standard").exists()
    assert campaign.seats.get().hero_level.name == "Promising"
