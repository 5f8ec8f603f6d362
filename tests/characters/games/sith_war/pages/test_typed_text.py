import pytest

from campaigns.setup import services as setup
from characters.games.sith_war.rules.game import SITH_WAR
from characters.games.sith_war.rules.stat_blocks import SithWarFoeAttack
from tests.campaigns.house_rules.editor import add, proposed
from tests.campaigns.house_rules.sheets import built_in, read
from tests.characters.games.sith_war.rules.drafts import draft, kit, sheet

AXE = {"name": "Axe", "kind": "weapon", "group": "simple", "damage": "1d8"}


def test_no_text_in_the_signature_is_bbcode():
    poster = draft(rules={"house": {"species": [{"key": "odd", "name": "[b]Odd"}]}}, species="odd")
    poster.profile.fame_note = poster.profile.charisma_note = poster.profile.notables = "[img]x[/img]"
    signature = SITH_WAR.evaluate(poster).signature
    assert (signature.count("［img］x［/img］"), "［b］Odd" in signature) == (3, True)
    assert not set("[]") & set(signature)


@pytest.mark.parametrize(
    ("threat", "critical"),
    [(19, "19–20"), (2, "19–20"), (20, "20"), (1, "20"), (11, "11–20"), ("18-20", "18–20")],
)
def test_a_threat_is_its_lowest_roll_or_a_count(threat, critical):
    rules = {"house": {"equipment": [{"key": "axe", "threat": threat, **AXE}]}}
    assert sheet(rules=rules, equipment=kit("axe")).attacks[0].critical == critical


@pytest.mark.parametrize("typed", ["19", "19-20", "19 – 20"])
def test_the_house_weapon_form_takes_19_or_the_range(gm, gm_client, typed):
    campaign = setup.create(gm, SITH_WAR, "The Rim")
    add(gm_client, campaign, "equipment", AXE | {"threat": typed})
    assert [each.threat for each in proposed(campaign, "equipment").values() if each.name == "Axe"] == [2]


def test_a_spreadsheet_takes_a_threat_range():
    table = "Name,Kind,Group,Threat\nAxe,weapon,simple,19-20\n"
    assert [each.threat for each in read(built_in("equipment", SITH_WAR.catalogue_model), table)] == [2]


def test_a_foes_attack_takes_a_threat_range():
    attack = {"name": "Axe", "damage": "1d8", "critical_from": "19–20"}
    assert SithWarFoeAttack.model_validate(attack).critical_from == 19
