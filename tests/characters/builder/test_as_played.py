"""The builder works on a character with its ledger, and says what a change costs before it is saved."""

import pytest

from tests.builder_tab import ScriptedTab, Tab, element, stored
from tests.campaigns.acts import errors, fresh, in_play, press_on_preview, read, url, words
from tests.characters.games.starflight.rules import drafts
from tests.characters.games.starflight.rules.play.tables import MESH, VITA_KITS
from tests.characters.play.actions import award
from tests.characters.play.acts import (
    RIFLE,
    buy,
    counters,
    created,
    discipline_total,
    do,
    empty_the_kit,
    hit,
    specialize,
    spend,
    stats,
    turn,
)


def test_the_live_sheet_is_the_sheet_as_played(ann_client, lisa):
    award(ann_client, lisa, points="10")
    spend(ann_client, lisa, "security", 10)
    tab = Tab(ann_client, lisa, "skills")
    assert stats(lisa, "mab") == (7,)  # the book's +6, and Security 60 lends one more than 50
    assert "+7" in element(tab.html, "live-tiles")
    assert tab.values["skills.security"] == "50"


@pytest.mark.parametrize(
    ("page", "form", "fields"),
    [
        ("gear", "sell.7", {"price": "3"}),
        ("gear", "kit", {"use": VITA_KITS}),
        ("gear", "kit", {"stow": MESH}),
        ("gear", "shop", {"buy": "hand-lamp"}),
        ("play", "counters", {"amount": 150, "harm": "hp"}),  # the shield's 100 and the vest's 50
        ("ledger", "award", {"money": "1", "reason": "Pay"}),
    ],
)
def test_once_gear_or_money_has_moved_the_kit_changes_only_in_play(ann_client, lisa, page, form, fields):
    opened_before, built = Tab(ann_client, lisa, "equipment"), stored(lisa).build
    number = do(ann_client, lisa, page, form, **fields)
    played = stats(lisa, "money", "si"), counters(lisa)

    tab = Tab(ann_client, lisa, "equipment")
    assert url("characters:play-page", lisa, "gear") in element(tab.html, "taken-over")
    assert "Class 1 Ballistic Mesh" in element(tab.html, "kit")
    assert [each for each in tab.buttons if not each.startswith("go:")] == []
    for action in ("remove:equipment.7", f"remove:equipment.{MESH}", "buy:padded-vest", "fill"):
        assert "no longer applies" in words(opened_before.send(action=action))
    opened_before.send({f"equipment.{VITA_KITS}.quantity": "1"})
    assert stored(lisa).build == built
    assert (stats(lisa, "money", "si"), counters(lisa)) == played

    do(ann_client, lisa, "ledger", f"undo.{number}")
    assert "remove:equipment.7" in Tab(ann_client, lisa, "equipment").buttons


def test_points_alone_leave_the_kit_to_the_builder(ann_client, lisa):
    award(ann_client, lisa, points="5")
    assert "buy:padded-vest" in Tab(ann_client, lisa, "equipment").buttons


def test_neither_finishing_nor_restoring_refills_a_kit_that_play_has_taken_over(ann_client, lisa):
    empty_the_kit(ann_client, lisa)
    buy(ann_client, lisa, RIFLE)
    Tab(ann_client, lisa, "skills").post({"skills.security": "49"}).post(action="finish")
    preview = ann_client.get(url("characters:revision", lisa, 1))
    assert "they stay as they are: Equipment" in words(preview)
    press_on_preview(ann_client, preview, url("characters:restore", lisa, 1))
    assert [item.key for item in in_play(lisa).sheet.played.build.equipment] == [RIFLE]
    assert stats(lisa, "money") == ("11.00",)  # 30, and 5 for Wealth, less 24


@pytest.fixture
def wounded(ann_client, lisa):
    hit(ann_client, lisa, 175)
    assert counters(lisa)["HP"] == 35
    return lisa


@pytest.mark.parametrize("kind", [Tab, ScriptedTab])
def test_a_change_that_would_kill_is_said_first(ann_client, wounded, kind):
    tab = kind(ann_client, wounded, "species")
    send = tab.autosave if kind is ScriptedTab else tab.post
    send({"species": "elowan"})
    assert "Lisa Freeman would be dead, with HP 0 of 20" in tab.question
    assert "heal first" in tab.question
    assert (stored(wounded).build.species, tab.values["species"]) == ("human", "elowan")

    send({}, "cancel")
    assert (stored(wounded).build.species, tab.values["species"], tab.question) == ("human", "human", "")

    send({"species": "elowan"})
    send({}, tab.button("confirm:"))
    assert (stored(wounded).build.species, in_play(wounded).condition) == ("elowan", "Dead")
    assert tab.question == ""


def test_a_confirmation_holds_only_for_what_was_said(ann_client, wounded):
    tab = Tab(ann_client, wounded, "species").post({"species": "elowan"})
    hit(ann_client, wounded, 5, "nhp")
    tab.press("confirm:")
    assert "NHP 15 of 20" in tab.question
    assert stored(wounded).build.species == "human"


def test_next_does_not_leave_a_change_that_waits(ann_client, wounded):
    tab = Tab(ann_client, wounded, "species").post({"species": "elowan"}, "go:hero-level")
    assert tab.send(action=tab.button("confirm:")).url == wounded.step_url("hero-level")
    assert stored(wounded).build.species == "elowan"


@pytest.mark.parametrize("aged_in_play", [False, True])
def test_the_points_of_age_that_a_synthetic_loses_are_said_first(ann_client, ann, aged_in_play):
    character = created(ann, drafts.lisa("lisa-freeman" if aged_in_play else "lisa-venerable"))
    for stage in ("middle-aged", "old-aged", "venerable") if aged_in_play else ():
        turn(ann_client, character, stage)
    question = Tab(ann_client, character, "species").post({"species": "android"}).question
    assert "would no longer be Venerable. The 150 Discipline points of age would be lost" in question
    assert ("Entry 1, “Turned Middle-Aged”" in question) == aged_in_play
    assert stored(character).build.species == "human"


def test_a_birthday_takes_the_life_stage_over(ann_client, lisa):
    opened_before, as_an_adult = Tab(ann_client, lisa, "age"), discipline_total(lisa)
    turn(ann_client, lisa, "middle-aged")
    tab = Tab(ann_client, lisa, "age")
    assert "life_stage" not in tab.values
    assert url("characters:advance", lisa) in element(tab.html, "stage")
    assert "was not saved" in words(opened_before.send({"life_stage": "middle-aged"}))
    opened_before.send(action="fill")
    assert discipline_total(lisa) == as_an_adult + 50


def test_a_stranded_spending_is_named_and_restoring_it_into_debt_is_previewed(ann_client, lisa):
    darts = specialize(ann_client, lisa)
    award(ann_client, lisa, points="20")
    spend(ann_client, lisa, darts, 20)
    with_darts = fresh(lisa).working.number

    tab = Tab(ann_client, lisa, "skills").press("remove:specializations")
    assert "Entry 2, “Spent 20 points: Dodge (Darts) 0 to 20”" in tab.question
    assert "20 points refunded. Undo it in the ledger" in tab.question
    assert stats(lisa, "points") == (0,)
    tab.press("confirm:")
    assert (stats(lisa, "points"), errors(lisa)) == ((20,), {"ledger-stray"})
    spend(ann_client, lisa, "cunning", 20)

    address = url("characters:restore", lisa, with_darts)
    assert "Nothing was restored yet" in words(ann_client.post(address, follow=True))
    preview = ann_client.get(url("characters:revision", lisa, with_darts))
    for said in ("That leaves -20, after entry 3", "Entry 2, “Spent 20", "It would not be ready to play"):
        assert said in words(preview)
    press_on_preview(ann_client, preview, address)
    assert (stats(lisa, "points"), errors(lisa)) == ((-20,), {"overspent-in-play"})
    assert "Ready to play" not in read(ann_client, "characters:sheet", lisa)

    do(ann_client, lisa, "ledger", "undo.3")
    assert "Ready to play" in read(ann_client, "characters:sheet", lisa)


def test_a_restore_is_refused_if_play_has_made_its_preview_untrue(ann_client, lisa):
    Tab(ann_client, lisa, "species").post({"species": "elowan"}).post({"species": "human"})
    preview = ann_client.get(url("characters:revision", lisa, 2))
    hit(ann_client, lisa, 175)
    again = press_on_preview(ann_client, preview, url("characters:restore", lisa, 2))
    assert "Nothing was restored yet" in words(again)
    assert "would be dead" in words(again)
    assert stored(lisa).build.species == "human"


def test_a_second_tap_on_restore_changes_nothing(ann_client, lisa):
    Tab(ann_client, lisa, "skills").post({"skills.security": "49"})
    preview = ann_client.get(url("characters:revision", lisa, 1))
    for _tap in range(2):
        assert "is restored" in words(
            press_on_preview(ann_client, preview, url("characters:restore", lisa, 1))
        )
    assert fresh(lisa).working.number == 3


def test_a_debt_from_giving_up_wealth_is_said_first(ann_client, lisa):
    buy(ann_client, lisa, "pda")  # leaves 0.64 MU
    tab = Tab(ann_client, lisa, "traits").press("remove:traits.4")
    assert "That leaves -4.36, after entry 1 (“Bought PDA”)" in tab.question
    assert stats(lisa, "money") == ("0.64",)
