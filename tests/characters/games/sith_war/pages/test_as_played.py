"""The Sith War's builder, once there has been play."""

import pytest

from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.games.sith_war.rules.game import SITH_WAR
from characters.services import revisions
from tests.builder_tab import Tab
from tests.campaigns.acts import errors, fresh, in_play, url, words
from tests.characters.any_draft import sample
from tests.characters.games.sith_war.rules.drafts import GUARDIAN, draft, kit
from tests.characters.play.actions import alerts, award
from tests.characters.play.acts import stats

OPERATIONS = iter(range(10**6))


def on_gear(client, character, form, **fields):
    posted = {"form": form, "operation": f"{next(OPERATIONS):032}", **fields}
    reply = client.post(url("characters:play-page", character, "gear"), posted, follow=True)
    assert alerts(reply) == ""


def become_a_jedi(client, character):
    tab = Tab(client, character, "classes").press("level:4")
    tab.post({"levels.4.class": "jedi-guardian"})
    assert in_play(character).sheet.career.jedi_level() == 1


@pytest.fixture
def soldier(ann):
    """With all of the 5,000 credits."""
    return revisions.create(ann, SITH_WAR, draft())


def test_credits_paid_in_play_cannot_be_spent_again_in_the_builder(ann_client, ann):
    character = revisions.create(ann, SITH_WAR, draft(equipment=[{"name": "Speeder", "price": 4400}]))
    opened_before = Tab(ann_client, character, "equipment")
    on_gear(ann_client, character, "pay", amount=500)
    assert "no longer applies" in words(opened_before.send(action="buy:code-cylinder"))  # 500 credits
    assert stats(character, "credits") == (100,)
    assert "Go to Gear" in Tab(ann_client, character, "equipment").html


def test_levelling_up_is_not_called_creation(ann_client, soldier):
    on_gear(ann_client, soldier, "pay", amount=1)
    assert "made at creation" not in Tab(ann_client, soldier, "classes").html


def test_what_is_carried_can_still_be_chosen(ann_client, ann):
    character = revisions.create(ann, SITH_WAR, draft(equipment=kit("comlink")))
    on_gear(ann_client, character, "pay", amount=1)
    on_gear(ann_client, character, "kit", stow="1")
    assert not in_play(character).sheet.kit[0].item.carried


def test_a_ship_paid_on_in_play_is_not_given_up_unsaid(ann_client, ann):
    character = revisions.create(ann, SITH_WAR, sample(SITH_WAR))
    on_gear(ann_client, character, "pay", amount=100, for_ship="on")
    tab = Tab(ann_client, character, "ship").post({"ship.payment": "9000"})
    assert "Play has spent more credits" in tab.question
    tab.post(action="cancel").post({"ship.price": "8050"})
    assert "more on a ship than is owed. That is entry 1" in tab.question


def test_levels_added_back_earn_no_force_points(ann_client, soldier):
    tab = Tab(ann_client, soldier, "classes").post({"starting_level": "1"})
    assert stats(soldier, "force_points") == (3,)
    tab.press("level:2").press("level:3")
    assert stats(soldier, "force_points") == (3,)
    tab.press("level:4")
    assert stats(soldier, "force_points") == (4,)


def test_a_character_that_its_gm_starts_at_level_1_earns_one_with_each_level(gm, ann):
    campaign = setup.create(gm, SITH_WAR, "The Rim")
    campaign.hero_levels.update(is_default=False)
    campaign.hero_levels.filter(points=1).update(is_default=True)
    built = roster.add(campaign.memberships.create(user=ann), roster.blank_draft(campaign)).draft()
    built.build.levels[0].class_key = "soldier"
    SITH_WAR.set_hero_points(built, 3)
    assert SITH_WAR.evaluate(built).figures["force_points"].value == 5


def test_a_later_jedi_level_refunds_no_lightsaber(ann_client, soldier):
    Tab(ann_client, soldier, "equipment").press("buy:lightsaber")
    become_a_jedi(ann_client, soldier)
    assert stats(soldier, "credits") == (2000,)


def test_a_later_jedi_who_has_no_lightsaber_gets_one_free_and_only_one(ann_client, soldier):
    on_gear(ann_client, soldier, "pay", amount=1000)
    become_a_jedi(ann_client, soldier)
    on_gear(ann_client, soldier, "shop", buy="lightsaber")
    assert stats(soldier, "credits") == (4000,)
    assert (
        "Only a Jedi has a lightsaber free" in Tab(ann_client, soldier, "classes").press("level:3").question
    )
    on_gear(ann_client, soldier, "shop", buy="lightsaber")
    assert stats(soldier, "credits") == (1000,)


def test_dark_side_points_earned_in_play_open_rage(ann_client, ann):
    character = revisions.create(ann, SITH_WAR, draft(GUARDIAN, ["control@level-1", "rage@level-3"]))

    def complaints():
        return [each.message for each in in_play(character).sheet.errors if "Rage" in each.message]

    assert complaints()
    assert complaints()[0] in Tab(ann_client, character, "feats").html
    [complaint], before = complaints(), errors(character)
    award(ann_client, character, dark_side_points="3")
    assert complaints() == []
    assert complaint not in Tab(ann_client, fresh(character), "feats").html
    assert errors(character) < before
