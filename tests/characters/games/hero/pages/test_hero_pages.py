import csv

import pytest

from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.games.hero.rules.game import HERO
from characters.services import revisions
from tests.builder_tab import Tab, stored
from tests.campaigns.acts import url
from tests.characters.games.hero.rules.heroes import ability, hero
from tests.pdf_tools import page_texts


def figures(character):
    return HERO.evaluate(stored(character)).stats()


def test_a_player_fills_in_a_template_with_no_minus_key(ann_client, new_hero):
    tab = Tab(ann_client, new_hero, "race").post({"own.name": "Marsh Folk", "own.end": "3"}, "less:own.body")
    tab.press("take:stealth")
    assert [figures(new_hero)[key] for key in ("body", "end", "spent.race")] == [9, 23, "2.6"]
    assert "17.4 left" in tab.html
    assert HERO.off_catalogue(stored(new_hero)) == [
        "Race and culture, filled in by the player: +3 END, -1 BODY, Stealth."
    ]
    assert "2.6 points over" in tab.post({"race": "lowland-human"}).html
    tab.press("clear:own")
    assert figures(new_hero)["spent.race"] == "20"


def test_a_set_is_taken_twice_and_no_more(ann_client, new_hero):
    tab = Tab(ann_client, new_hero, "sets")
    assert "10 → <b>13</b>, roll 12-" in tab.html
    assert "Very Nimble" in tab.post({"sets.nimble": "2"}).html
    assert "no longer on offer" in tab.post({"sets.nimble": "3"}).html
    assert stored(new_hero).build.sets == ["nimble", "nimble"]


def test_abilities_take_options_and_improve_a_templates(ann_client, new_hero):
    Tab(ann_client, new_hero, "archetype").post({"archetype": "scout"})
    tab = Tab(ann_client, new_hero, "abilities").press("take:language").press("improve:stealth")
    row = f"abilities.{stored(new_hero).build.abilities[0].id}"
    tab.post({f"{row}.part1": "Idiomatic", f"{row}.extra1": "on"}).press("preset:15")
    assert f"{30 + 15 - 5 - 2} left" in tab.html
    tab.press(f"remove:{row}")
    assert figures(new_hero)["spent.abilities"] == "2"


def test_equipment_is_bought_and_written_in(ann_client, new_hero):
    tab = Tab(ann_client, new_hero, "equipment").press("buy:dagger").press("buy:dagger")
    assert "Enter a price" in tab.post({"item-name": "Mule", "item-kind": "gear"}, "item").html
    tab.post({"item-price": "31", "item-kind": "gear"}, "item")
    assert [(item.name, item.quantity) for item in stored(new_hero).build.equipment] == [
        ("Dagger", 2),
        ("Mule", 1),
    ]
    assert figures(new_hero)["money"] == 199


def test_every_finding_links_to_something_on_its_page(ann, ann_client):
    draft = hero(
        {"own_templates": False},
        name="",
        race="scout",
        racial_characteristics={"str": -20},
        sets=["quick"] * 3,
        abilities=[
            ability("riding", {"Familiarity only": 1, "+1 to the roll": 1}),
            ability("language", budget="race"),
        ],
        complications=[{"complication": "hunted", "options": {"Frequently": 2}}],
        equipment=[{"name": "Ship", "price": 999}],
    )
    character, findings = revisions.create(ann, HERO, draft), HERO.evaluate(draft).findings
    pages = {step.key: Tab(ann_client, character, step.key).html for step in HERO.steps}
    assert len({finding.code for finding in findings}) > 12
    assert [each for each in findings if f'id="{each.field}"' not in pages[each.step]] == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_record_sheet_has_all_of_play_on_the_first_of_two_pages(ann_client, sefa, paper):
    front, back = page_texts(ann_client.get(f"{sefa.get_absolute_url()}print/{paper}.pdf").getvalue())
    for text in ("Very Nimble", "Stealth 7 16-", "4, 8, 12", "Short Bow", "Ink-blue fingers"):
        assert text in front
    assert "118 SP" in back


def test_the_crews_spreadsheet_holds_a_roll_as_a_number(gm, ann, gm_client, sefa):
    campaign = setup.create(gm, HERO, "The Marches")
    roster.bring_in(campaign.memberships.create(user=ann), sefa)
    [row] = csv.DictReader(gm_client.get(url("crew-csv", campaign)).getvalue().decode().splitlines())
    assert (row["DEX roll"], row["Points spent"]) == ("14", "150")


def test_a_name_of_ones_own_goes_when_a_template_is_chosen(ann_client, new_hero):
    tab = Tab(ann_client, new_hero, "race").post({"own.name": "Halfling"}).post({"race": "lowland-human"})
    assert stored(new_hero).template_name("race") == "Lowland Human"
    assert "Halfling" not in tab.html
    tab.post({"own.name": "Fen Human"}).post({"own.end": "1"})
    assert stored(new_hero).template_name("race") == "Fen Human"


def test_the_sheet_and_its_pdf_say_what_abilities_do(ann, ann_client):
    lucky = revisions.create(ann, HERO, hero(abilities=[ability("combat-luck", {"Further level": 1})]))
    said = "+6 resistant PD and ED"
    assert said in ann_client.get(lucky.get_absolute_url()).text
    pdf = ann_client.get(url("characters:pdf", lucky, "a4"), follow=True).getvalue()
    assert said in " ".join(" ".join(page_texts(pdf)).split())
