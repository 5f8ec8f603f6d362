import pytest
from pydantic import ValidationError

from characters.games.starflight.rules.catalogue import Gear
from characters.games.starflight.rules.spending import copy_of
from characters.games.starflight.rules.weapon_kinds import BUILT_IN_KINDS
from characters.games.starflight.rules.weapons import WeaponUse, uses_of
from characters.rules.files import character_file
from characters.rules.installed import DEFAULT_GAME
from tests.builder_tab import Tab
from tests.campaigns.acts import fresh, in_play, read, state, url
from tests.campaigns.house_rules import editor
from tests.characters.play.actions import tap
from tests.characters.play.acts import buy, do

MELEE, RANGED = WeaponUse("melee"), WeaponUse("ranged")


def uses(character, name):
    return [line.use for line in in_play(character).sheet.attacks if line.name == name]


def test_every_built_in_weapon_has_a_kind_that_is_not_stored():
    draft = DEFAULT_GAME.new_draft()
    weapons = [each for each in draft.rulebook.catalogue.equipment_by_key.values() if each.kind == "weapon"]
    assert {each.key for each in weapons} == BUILT_IN_KINDS.keys()
    close = {"Utility Knife": MELEE, "Boarding Cutlass": MELEE, "Stun Baton": WeaponUse("melee", touch=True)}
    for gear in weapons:
        assert uses_of(copy_of(gear, "a"), draft) == [close.get(gear.name, RANGED)]
        assert "attack" not in gear.model_dump()
        assert Gear.model_validate(gear.model_dump() | {"attack": BUILT_IN_KINDS[gear.key]}) == gear


def test_only_a_weapon_has_an_attack():
    with pytest.raises(ValidationError, match="only when the kind is Weapon"):
        Gear(key="rope", name="Rope", attack="melee")


def test_sheet_paper_and_text_show_the_same_attack(lisa, ann_client):
    assert "Class 3 Sonic Gun ranged · 40 non-lethal +11" in read(ann_client, "characters:sheet", lisa)
    assert "+11 (ranged, 40 non-lethal)" in ann_client.get(url("characters:text", lisa)).text
    assert "+11 ranged, 40 non-lethal" in read(ann_client, "characters:printable", lisa, "a4")


def test_the_owner_says_which_with_no_new_approval(approved_lisa, ann_client, gm_client):
    lisa = approved_lisa
    do(gm_client, lisa, "gear", "loot", name="Whip", kind="weapon", damage=12)
    item, before = in_play(lisa).sheet.played.build.equipment[-1].id, state(lisa)
    assert uses(lisa, "Whip") == [RANGED, MELEE]
    assert read(ann_client, "characters:play-page", lisa, "gear").count("Melee or ranged?") == 1
    do(ann_client, lisa, "gear", f"weapon.{item}", attack="melee-touch")
    assert uses(lisa, "Whip") == [WeaponUse("melee", touch=True)]
    assert "valid choice" in tap(ann_client, lisa, "gear", f"weapon.{item}", attack="magic").text
    Tab(ann_client, lisa, "equipment").post({f"equipment.{item}.attack": "ranged"})
    assert (uses(lisa, "Whip"), state(lisa)) == ([RANGED], before)
    exported = character_file.read(ann_client.get(url("characters:export", lisa)).content).draft
    assert uses_of(DEFAULT_GAME.evaluate(exported).played.build.equipment[-1], exported) == [RANGED]
    do(ann_client, lisa, "gear", f"weapon.{item}", attack="")
    assert "weapon_kinds" not in fresh(lisa).working.profile


def test_the_builder_asks_about_a_written_in_weapon(lisa, ann_client):
    entered = {"item-name": "Sling", "item-kind": "weapon", "item-price": "0", "item-damage": "4"}
    Tab(ann_client, lisa, "equipment").post(entered, "item")
    item = in_play(lisa).draft.build.equipment[-1].id
    Tab(ann_client, lisa, "equipment").post({f"equipment.{item}.attack": "ranged"})
    assert uses(lisa, "Sling") == [RANGED]


def test_a_gm_says_which_in_a_form_a_spreadsheet_or_a_pack(approved_lisa, campaign, gm_client, ann_client):
    editor.add(gm_client, campaign, "equipment", {"name": "Pike", "kind": "weapon", "attack": "melee"})
    rows = b"Name,Kind,Damage,Attack\nZapper,weapon,9,ranged TOUCH\nNet,weapon,1,\n"
    editor.confirm(gm_client, campaign, editor.upload(gm_client, campaign, rows, "equipment"))
    for key in ("pike", "zapper", "net"):
        buy(ann_client, approved_lisa, key)
    found = [uses(approved_lisa, name) for name in ("Pike", "Zapper", "Net")]
    assert found == [[MELEE], [WeaponUse("ranged", touch=True)], [RANGED, MELEE]]
    assert '"attack": "ranged-touch"' in gm_client.get(url("house-export", campaign)).text
    assert ',"Attack",' in gm_client.get(url("house-template", campaign, "equipment")).text
