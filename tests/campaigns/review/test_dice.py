"""The default policy allows table dice and one reroll."""

import pytest

from characters.rules.installed import DEFAULT_GAME
from characters.services import revisions
from tests.builder_tab import Tab, stored
from tests.campaigns.acts import (
    approve,
    bring_in,
    configure,
    duplicate,
    errors,
    fresh,
    leave_and_rejoin,
    new_human,
    read,
    restore,
    take_out,
    url,
)
from tests.characters.builder.test_dice import table_dice

PHYSICAL = "roll:physical"


@pytest.fixture
def human(ann_client, campaign):
    return new_human(ann_client, campaign)


@pytest.fixture
def spent(ann_client, human):
    """Rolled, and rerolled."""
    Tab(ann_client, human, "attributes").press(PHYSICAL).press(PHYSICAL)
    return human


def may_roll(client, character):
    return any(button.startswith(PHYSICAL) for button in Tab(client, character, "attributes").buttons)


def physical(character):
    return stored(character).build.rolls["physical"]


def built_alone(client, owner, species, step, purpose, *totals):
    character = revisions.create(owner, DEFAULT_GAME, DEFAULT_GAME.new_draft())
    Tab(client, character, "species").post({"species": species})
    Tab(client, character, step).press(f"table-{purpose}", table_dice(purpose, *totals))
    return character


def test_no_posted_button_rolls_beyond_the_allowance(ann_client, spent):
    tab = Tab(ann_client, spent, "attributes")
    for count in range(4):
        tab.post(action=f"{PHYSICAL}:6d10:{count}")
    tab.post(table_dice("physical", 60, 60, 60), "table-physical")
    tab.forge({"rolls.physical": "60"})
    assert [roll.source for roll in spent.rolls.all()] == ["server", "server"]
    assert physical(spent) == spent.rolls.last().results


def undo(client, campaign, character):
    Tab(client, character, "attributes").post(action=f"undo:{fresh(character).working.number}")
    return character


def restore_the_unrolled(client, campaign, character):
    restore(client, character, 2)
    return character


def change_species_and_back(client, campaign, character):
    Tab(client, character, "species").post({"species": "elowan"}).post({"species": "human"})
    return character


def delete_and_start_again(client, campaign, character):
    client.post(url("characters:delete", character))
    return new_human(client, campaign)


def delete_and_undelete(client, campaign, character):
    client.post(url("characters:delete", character))
    client.post(url("characters:undelete", character))
    return character


def take_out_and_start_again(client, campaign, character):
    take_out(client, character)
    return new_human(client, campaign)


def bring_in_a_copy(client, campaign, character):
    bring_in(client, campaign, copy := duplicate(client, character))
    return copy


def leave_and_come_back(client, campaign, character):
    leave_and_rejoin(client, campaign)
    bring_in(client, campaign, character)
    return character


@pytest.mark.parametrize(
    "trick",
    [
        undo,
        restore_the_unrolled,
        change_species_and_back,
        delete_and_start_again,
        delete_and_undelete,
        take_out_and_start_again,
        bring_in_a_copy,
        leave_and_come_back,
    ],
)
def test_no_trick_gains_a_roll_or_hides_one(ann_client, gm_client, campaign, spent, trick):
    rolled = [roll.results for roll in spent.rolls.all()]
    character = trick(ann_client, campaign, spent)
    assert physical(character) in rolled
    assert not may_roll(ann_client, character)
    assert "too-many-rerolls" not in errors(character)
    lines = gm_client.get(url("review", character)).context["report"].new_rolls
    server = [(line.roll.results, line.reroll_number) for line in lines if line.roll.source == "server"]
    assert server == [(rolled[0], 0), (rolled[1], 1)]


def test_the_review_names_an_abandoned_draft(ann_client, gm_client, campaign, spent):
    Tab(ann_client, spent, "concept").post({"name": "Unlucky"})
    page = read(gm_client, "review", delete_and_start_again(ann_client, campaign, spent))
    assert page.count("For Unlucky, deleted") == 2
    assert "Reroll 1" in page


def test_rerolls_are_each_players_own_and_an_approval_renews_them(
    ann_client, crewmate_client, gm_client, campaign, spent
):
    other = new_human(crewmate_client, campaign)
    Tab(crewmate_client, other, "attributes").press(PHYSICAL)
    assert may_roll(crewmate_client, other)
    approve(gm_client, spent, "Good enough")
    Tab(ann_client, spent, "attributes").press(PHYSICAL)
    assert not may_roll(ann_client, spent)


def test_a_gm_renews_rerolls_or_lifts_the_limit(ann, ann_client, gm_client, campaign, spent):
    member = campaign.memberships.get(user=ann)
    gm_client.post(url("change-member", campaign, member), {"change": "renew-rerolls"})
    Tab(ann_client, spent, "attributes").press(PHYSICAL)
    assert not may_roll(ann_client, spent)
    configure(gm_client, campaign, rerolls="")
    assert may_roll(ann_client, spent)


def test_a_roll_made_outside_is_a_reroll_that_copying_does_not_launder(ann_client, campaign, spent):
    take_out(ann_client, spent)
    Tab(ann_client, spent, "attributes").press("table-physical", table_dice("physical", 60, 60, 60))
    bring_in(ann_client, campaign, spent)
    assert "too-many-rerolls" in errors(spent)
    assert "too-many-rerolls" in errors(bring_in_a_copy(ann_client, campaign, spent))


@pytest.mark.parametrize(("earlier_rolls", "is_legal"), [(0, True), (2, False)])
def test_a_hopeless_set_earns_a_free_reroll_only_within_the_allowance(
    ann, ann_client, campaign, human, earlier_rolls, is_legal
):
    for _ in range(earlier_rolls):
        Tab(ann_client, human, "disciplines").press("roll:")
    hopeless = built_alone(ann_client, ann, "veloxi", "disciplines", "disciplines", *[90] * 6)
    bring_in(ann_client, campaign, hopeless)
    Tab(ann_client, hopeless, "disciplines").press("table-disciplines", table_dice("disciplines", *[50] * 6))
    assert ("too-many-rerolls" not in errors(hopeless)) is is_legal
    assert max(throw.reroll_number for throw in campaign.throws.all()) == earlier_rolls


def test_server_dice_only(ann_client, gm_client, campaign):
    configure(gm_client, campaign, table_dice=None)
    human = new_human(ann_client, campaign)
    tab = Tab(ann_client, human, "attributes").post(table_dice("physical", 60, 60, 60), "table-physical")
    assert not human.rolls.exists()
    tab.press(PHYSICAL)
    assert "table-dice-not-allowed" not in errors(human)
    assert "table-dice-not-allowed" in errors(bring_in_a_copy(ann_client, campaign, human))


def test_server_rolls_from_outside_count_as_table_dice(ann_client, gm_client, campaign, blank):
    configure(gm_client, campaign, table_dice=None)
    Tab(ann_client, blank, "species").post({"species": "human"})
    Tab(ann_client, blank, "attributes").press(PHYSICAL)
    outside = fresh(blank).working.number
    bring_in(ann_client, campaign, blank)
    assert "Made elsewhere: table dice" in read(gm_client, "review", blank)
    Tab(ann_client, blank, "attributes").press(PHYSICAL)
    assert "table-dice-not-allowed" not in errors(blank)
    restore(ann_client, blank, outside)
    assert "table-dice-not-allowed" in errors(blank)


def test_a_server_roll_of_other_dice_does_not_vouch_for_typed_totals(
    ann_client, gm_client, campaign, monkeypatch
):
    monkeypatch.setattr("characters.services.dice.SystemRandom.choice", lambda _self, _faces: 6)
    configure(gm_client, campaign, table_dice=None)
    character = new_human(ann_client, campaign)
    Tab(ann_client, character, "species").post({"species": "android"})
    Tab(ann_client, character, "attributes").press("roll:mental")  # 10d10: 60, 60, 60
    take_out(ann_client, character)
    Tab(ann_client, character, "species").post({"species": "human"})
    Tab(ann_client, character, "attributes").press("table-mental", table_dice("mental", 60, 60, 60))
    bring_in(ann_client, campaign, character)
    assert "table-dice-not-allowed" in errors(character)


def test_rolls_borrowed_in_another_campaign_go_on_this_ones_record(
    ann, ann_client, gm, gm_client, campaign, spent
):
    borrower = take_out_and_start_again(ann_client, campaign, spent)
    take_out(ann_client, borrower)
    gm_client.post(url("list"), {"name": "Second", "game": "starflight"})
    second = gm.memberships.get(campaign__name="Second").campaign
    second.memberships.create(user=ann)
    bring_in(ann_client, second, borrower)
    assert [(each.roll.results, each.is_table_dice) for each in second.throws.all()] == [
        (physical(borrower), True)
    ]
