"""Lisa is a Human of Durability 6, with 60 HP. Her SI of 250 counts 50 of armor, 100 of shield and a gun."""

import pytest

from campaigns.review import approval
from characters.games.starflight.rules.play.belongings import buy, equip
from characters.rules.ledger import CounterChange
from characters.services import ledger as ledger_service
from tests.campaigns.acts import apply_rules, configure, fresh, in_play, read, url
from tests.campaigns.house_rules.editor import Posted, edit
from tests.conftest import add_lisa


def play(character, make):
    ledger_service.record(character, character.owner, "", lambda view: make(view.sheet))


def wear_a_vest(character):
    """It has 20 AHP, and costs 1.80 of her 3.64 MU."""
    play(character, lambda sheet: buy(sheet, "padded-vest"))
    play(character, lambda sheet: equip(sheet, sheet.played.build.equipment[-1].id, equipped=True))


def selected(client, campaign):
    return Posted(client.get(url("rule-changes", campaign)).text).values.get("move", [])


def test_figures_are_as_played_and_exceptions_are_the_builds(gm_client, campaign, approved_lisa):
    wear_a_vest(approved_lisa)
    configure(gm_client, campaign, allowed_species=["thrynn"])
    edit(gm_client, campaign, "species", "human", durability="7")
    assert "SI 220 to 230" in read(gm_client, "rule-changes", campaign)
    apply_rules(gm_client, campaign, approved_lisa)
    assert in_play(approved_lisa).sheet.stats()["si"] == 230
    assert list(fresh(approved_lisa).seat.approval.exceptions) == [
        "The GM does not allow Human.",
        "The physical pool has 10 points left to place.",
    ]
    assert len(fresh(approved_lisa).draft().build.equipment) == 11


@pytest.mark.parametrize(("counter", "fate"), [("hp", "dead"), ("nhp", "unconscious")])
def test_whoever_would_fall_starts_unticked(gm_client, crewmate, campaign, approved_lisa, counter, fate):
    twin = add_lisa(campaign, crewmate, "Twin")
    play(approved_lisa, lambda _sheet: CounterChange(losses={counter: 15}))
    play(twin, lambda _sheet: CounterChange(losses={counter: 9}))
    edit(gm_client, campaign, "species", "human", durability="1")
    page = read(gm_client, "rule-changes", campaign)
    assert f"Lisa Freeman would be {fate}" in page
    assert f"{counter.upper()} left 45 of 60 to 0 of 10" in page
    assert "51 of 60 to 1 of 10" in page
    assert selected(gm_client, campaign) == [str(twin.pk)]


def test_whoever_was_left_behind_starts_unticked_and_labelled(gm_client, crewmate, campaign, approved_lisa):
    add_lisa(campaign, crewmate, "Twin")
    edit(gm_client, campaign, "species", "human", durability="7")
    apply_rules(gm_client, campaign, approved_lisa)
    configure(gm_client, campaign, allowed_species=["human"])
    page = read(gm_client, "rule-changes", campaign)
    assert "Twin Left on older rules" in page
    assert "No figure moves for these, and no rule breaks. Lisa Freeman ann Reason" in page
    assert selected(gm_client, campaign) == [str(approved_lisa.pk)]


def test_a_submitted_build_is_called_so(gm_client, ann, campaign, seated_lisa):
    approval.submit(seated_lisa, ann)
    edit(gm_client, campaign, "species", "human", durability="7")
    assert "Lisa Freeman ann Submitted build" in read(gm_client, "rule-changes", campaign)


def test_a_copy_bought_in_play_follows_the_catalogue_at_the_price_paid(gm_client, campaign, approved_lisa):
    wear_a_vest(approved_lisa)
    play(
        approved_lisa, lambda sheet: buy(sheet, "vita-kit")
    )  # at 1.20, on top of the three she was built with
    edit(gm_client, campaign, "equipment", "padded-vest", ahp="35", price="9")
    edit(gm_client, campaign, "equipment", "vita-kit", name="Medkit")
    assert "Padded Vest 20 AHP to 35 AHP" in read(gm_client, "rule-changes", campaign)
    apply_rules(gm_client, campaign, approved_lisa)
    sheet = in_play(approved_lisa).sheet
    assert (sheet.stats()["si"], sheet.stats()["money"]) == (235, "0.64")
    assert {item.name: item.quantity for item in sheet.played.build.equipment}["Medkit"] == 4
