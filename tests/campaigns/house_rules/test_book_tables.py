"""Tables laid out as a rulebook has them, and saved by LibreOffice."""

from pathlib import Path

import pytest
from django.forms import ValidationError

from campaigns.house_rules.spreadsheets.upload import SheetUpload
from characters.rules.installed import GAMES
from tests.campaigns.house_rules.sheets import built_in, gear, read


def table(game, name, section="equipment"):
    to = built_in(section, GAMES[game].catalogue_model)
    data = (Path(__file__).with_name("saved") / f"book-{game}.ods").read_bytes()
    place = [each.name for each in SheetUpload(to, data, {}).sheets].index(name)
    return SheetUpload(to, data, {"sheet": str(place)})


def values(upload, *fields):
    return [tuple(getattr(entry, field) for field in fields) for entry in upload.entries().values()]


def problems(reading):
    with pytest.raises(ValidationError) as refusal:
        reading()
    return refusal.value.messages


def test_a_table_with_no_kind_column_gets_its_kinds_from_its_figures():
    assert values(table("starflight", "Weapons"), "kind", "damage", "lethal") == [
        ("weapon", 18, True),
        ("weapon", 5, False),
        ("weapon", 7, True),
    ]
    assert values(table("starflight", "Armor"), "kind", "hd") == [("armor", 2), ("shield", 0)]
    assert values(table("hero", "Weapons"), "kind", "damage") == [("weapon", "1d6+1 killing")]
    assert values(table("hero", "Armor"), "kind", "defense") == [("armor", 2)]
    assert [each.kind for each in gear("Name,Damage,AHP\nTowel,0,0")] == ["gear"]


def test_a_subheading_fills_its_column_in_the_rows_below():
    shop = table("starflight", "Shop")
    assert values(shop, "name", "kind", "attack") == [
        ("Gaff", "weapon", "melee"),
        ("Shell", "armor", None),
        ("Gala Suit", "outfit", None),
        ("Towel", "gear", None),
    ]
    assert "row 2 (Attack: Melee), row 4 (Kind: Armor)" in shop.notice
    assert values(table("sith-war", "Weapons"), "kind", "group", "ranged", "threat", "size") == [
        ("weapon", "blaster-pistols", True, 1, "small"),
        ("weapon", "vibro", False, 2, "medium"),
    ]
    assert values(table("sith-war", "Armor"), "kind", "armor_class", "dr", "check_penalty") == [
        ("armor", "light", 2, 1),
        ("armor", "heavy", 7, 6),
    ]
    skills = read(built_in("skills"), "Name\nScience\nOptics\nEngineering\nRigging")
    assert [(each.name, each.group) for each in skills] == [("Optics", "science"), ("Rigging", "engineering")]


def test_a_subheading_moves_a_skill_but_leaves_a_touch_weapon_as_it_is():
    [baton] = gear("Name,Price\nMelee weapons\nStun Baton,3")
    assert baton == built_in("equipment").entries["stun-baton"].changed(price=3)
    [biology] = read(built_in("skills"), "Name\nMedicine\nBiology")
    assert (biology.key, biology.group) == ("biology", "medicine")


def test_an_item_is_no_subheading_and_a_note_is_no_item():
    assert [each.name for each in gear("Name\nShield\nTowel")] == ["Shield", "Towel"]
    [message] = problems(lambda: gear("Name,Price\nArmor\nVest,3\nExplosives\nCharge,2"))
    assert message.startswith("Row 4 (Explosives): It has only a name")
    shop = built_in("equipment", GAMES["sith-war"].catalogue_model)
    [message] = problems(lambda: read(shop, "Name,Price\nHeavy\nTent,3"))  # weapons, or armor?
    assert message.startswith("Row 2 (Heavy): It has only a name")


def test_neither_a_page_number_nor_a_total_makes_an_item():
    [vest] = gear("Name,Price,Page\nArmor,,12\nVest,3,12")
    assert vest.kind == "armor"
    [message] = problems(lambda: gear("Name,Price,Damage\nGaff,1,6\nCosh,2,5\nTotal:,3,11"))
    assert message.startswith("Row 4 (Total:): It looks like a total")


def test_abbreviations_are_read():
    groups = [group for [group] in values(table("starflight", "Skills", "skills"), "group")]
    assert groups == ["engineering", "communications", "command", "medicine", "finesse", "intellect"]
    assert values(table("starflight", "Traits", "traits"), "adds_to")[2] == (("fortitude", "willpower"),)
    [spemin] = table("starflight", "Species", "species").entries().values()
    assert [str(each) for _, each in spemin.aptitudes] == ["10/100", "20/120", "10/90", "30/150", "0/60"]
    assert values(table("sith-war", "Species", "species"), "attributes") == [
        ({"strength": -2, "dexterity": 2},)
    ]
    assert values(table("hero", "Skills", "abilities"), "characteristic") == [("dex",), ("int",)]


def test_an_abbreviation_of_two_things_is_refused():
    [message] = problems(lambda: read(built_in("skills"), "Name,Group\nDrill,Co"))
    assert "“Co” is not one of Command" in message


def test_every_fault_is_told_at_once():
    assert [each.partition(":")[0] for each in problems(table("starflight", "Faults").entries)] == [
        "Row 2 (Axe), column E, Description",
        "Row 2 (Axe), column C, Price (MU)",
        "Row 2 (Axe), column D, Damage",
        "Rows 3 and 5, column B, Kind",
        "Row 3 (Axe)",
        "Row 4 (Vest), column C, Price (MU)",
        "Row 4 (Vest), column D, Damage",
    ]
    rows = "".join(f"Item {number},bad {number}\n" for number in range(60))
    assert len(problems(lambda: gear(f"Name,Price\n{rows}"))) == 60


def test_a_missing_column_is_told_once_and_by_name():
    rows = "".join(f"Race {number},4,3\n" for number in range(30))
    messages = problems(lambda: read(built_in("species"), f"Name,Durability,LR\n{rows}"))
    assert len(messages) == 10
    assert messages[0] == "Rows 2 to 31, with no column for Disciplines: Science average: Fill this in."
