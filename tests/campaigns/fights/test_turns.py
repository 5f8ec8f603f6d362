"""The order and the turns. Lisa's Initiative is 5, and both d10 show 5 between them."""

import pytest

from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.rules.files import character_file
from characters.rules.installed import GAMES
from characters.services.errors import RefusedError
from tests.campaigns.acts import read, words
from tests.campaigns.fights import fighting
from tests.campaigns.fights.fighting import (
    acting,
    change,
    foe,
    named,
    next_turn,
    order,
    press,
    start,
    turn_on_show,
)
from tests.campaigns.table.gm_acts import retire

LISA = "Lisa Freeman"


@pytest.fixture
def fight(campaign, approved_lisa, dice_show):
    dice_show(5)
    return start(
        campaign,
        foe("Slow", initiative=1),
        foe("Tied", initiative=5),
        approved_lisa,
        foe("Fast", initiative=9),
    )


def badges(campaign, name):
    return named(campaign, name).badges(fighting.lineup(campaign).turn)


def test_start_rolls_initiative_and_the_crew_wins_a_tie(fight, campaign):
    assert order(campaign) == ["Fast", LISA, "Tied", "Slow"]
    assert [each.row.initiative for each in fighting.lineup(campaign).present] == [14, 10, 10, 6]


def test_next_and_back_skip_the_fallen_and_count_rounds(fight, gm_client, campaign):
    assert next_turn(gm_client, campaign, back="") == (1, "Fast")
    change(gm_client, campaign, "Tied", harm="nhp", amount=50)
    assert [next_turn(gm_client, campaign) for _ in range(3)] == [(1, LISA), (1, "Slow"), (2, "Fast")]
    assert next_turn(gm_client, campaign, 2, back="") == (1, LISA)


def test_two_people_who_end_one_turn_skip_nobody(fight, gm_client, ann_client, crewmate_client, campaign):
    next_turn(gm_client, campaign)
    turn = turn_on_show(ann_client, campaign)
    press(crewmate_client, "end-turn", campaign, turn=turn)
    assert acting(campaign) == (1, LISA)
    for client, route in ((ann_client, "end-turn"), (gm_client, "turn"), (ann_client, "end-turn")):
        assert press(client, route, campaign, turn=turn).status_code == 302
        assert acting(campaign) == (1, "Tied")


def test_moving_later_gives_up_the_turn_and_a_typed_initiative_finds_its_place(fight, gm_client, campaign):
    change(gm_client, campaign, "Slow", change="initiative", initiative=30)
    assert acting(campaign) == (1, "Slow")
    next_turn(gm_client, campaign)
    change(gm_client, campaign, "Fast", change="later")
    assert (order(campaign), acting(campaign)) == (["Slow", LISA, "Fast", "Tied"], (1, LISA))
    change(gm_client, campaign, "Tied", change="earlier")
    change(gm_client, campaign, "Slow", change="earlier")
    assert (order(campaign), acting(campaign)) == (["Slow", LISA, "Tied", "Fast"], (1, LISA))


def test_a_late_arrival_slots_in_and_takes_nobodys_turn(fight, gm_client, campaign):
    next_turn(gm_client, campaign)
    fighting.arrive(campaign, foe("Fast", initiative=20), foe("Late", initiative=3))
    assert order(campaign) == ["Fast 2", "Fast 1", LISA, "Tied", "Late", "Slow"]
    assert acting(campaign) == (1, LISA)


def test_surprise_ends_as_the_first_turn_begins_and_back_restores_it(gm_client, campaign, approved_lisa):
    start(campaign, approved_lisa, foe(), surprised="foes")
    assert (badges(campaign, "Spemin"), badges(campaign, LISA)) == ([("Surprised", None)], [])
    next_turn(gm_client, campaign)
    assert badges(campaign, "Spemin") == []
    next_turn(gm_client, campaign, back="")
    assert badges(campaign, "Spemin") == [("Surprised", None)]


def test_conditions_wear_off_and_no_new_place_brings_one_back(fight, gm_client, ann_client, campaign):
    change(gm_client, campaign, LISA, change="condition", condition="<b>Shaken", rounds=1)
    change(gm_client, campaign, LISA, change="condition", condition="Prone")
    assert "<b>Shaken · 1 round Prone" in read(ann_client, "table", campaign)
    next_turn(gm_client, campaign, 2)
    change(gm_client, campaign, LISA, change="initiative", initiative=0)
    assert badges(campaign, LISA) == [("Prone", None)]
    change(gm_client, campaign, LISA, lift="Prone")
    assert badges(campaign, LISA) == []


@pytest.mark.parametrize("way", ["leaves the fight", "leaves the campaign", "retires", "loses its account"])
def test_the_turn_passes_on_when_whoever_is_acting_goes(way, fight, gm_client, ann, campaign, approved_lisa):
    next_turn(gm_client, campaign)
    {
        "leaves the fight": lambda: change(gm_client, campaign, LISA, change="leave"),
        "leaves the campaign": lambda: roster.take_out(approved_lisa, ann),
        "retires": lambda: retire(approved_lisa),
        "loses its account": lambda: fight.combatants.filter(character=approved_lisa).delete(),
    }[way]()
    assert (order(campaign), acting(campaign)) == (["Fast", "Tied", "Slow"], (1, "Tied"))
    fighting.arrive(campaign, foe("Late", initiative=20))
    assert acting(campaign) == (1, "Tied")
    assert next_turn(gm_client, campaign) == (1, "Slow")


def test_ending_and_leaving_are_undone_with_nothing_lost(fight, gm_client, campaign):
    change(gm_client, campaign, "Slow", harm="hp", amount=7)
    change(gm_client, campaign, "Slow", change="leave")
    next_turn(gm_client, campaign)
    press(gm_client, "end-fight", campaign, fight=fight.pk)
    assert "That fight is over" in words(press(gm_client, "turn", campaign))
    press(gm_client, "resume-fight", campaign)
    change(gm_client, campaign, "Slow", change="return")
    assert (acting(campaign), fighting.counters(campaign, "Slow")["HP"]) == ((1, LISA), 43)


def test_a_stale_end_leaves_the_next_fight_alone(fight, gm_client, campaign):
    with pytest.raises(RefusedError, match="is under way"):
        start(campaign, foe())
    press(gm_client, "end-fight", campaign, fight=fight.pk)
    start(campaign, foe())
    press(gm_client, "end-fight", campaign, fight=fight.pk)
    assert order(campaign) == ["Spemin"]


@pytest.mark.parametrize("key", GAMES)
def test_every_game_has_an_order_and_turns(key, gm, ann, gm_client, ann_client):
    game = GAMES[key]
    campaign, draft = setup.create(gm, game, "Another"), character_file.read(game.sample()).draft
    game.adopt(draft, campaign.rules)
    member = campaign.memberships.create(user=ann)
    pc, unbuilt = roster.add(member, draft), roster.add(member, roster.blank_draft(campaign))
    start(campaign, pc, unbuilt)
    number, moment = (5, "Turn 2 · segment 4") if key == "hero" else (2, "Round 2")
    assert next_turn(gm_client, campaign, 2)[0] == number
    assert str(pc) in read(ann_client, "table", campaign)
    assert moment in read(ann_client, "characters:play", pc)


def test_a_turn_waits_on_the_home_page_and_the_character(
    fight, gm_client, ann_client, campaign, approved_lisa
):
    def is_told():
        return {
            "turn of Lisa" in ann_client.get(page).text for page in ("/", approved_lisa.get_absolute_url())
        }

    assert is_told() == {False}
    next_turn(gm_client, campaign)
    assert is_told() == {True}
