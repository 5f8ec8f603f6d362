"""Packs and CSV files."""

import json
from decimal import Decimal

import pytest
from django.forms import ValidationError

from campaigns.setup import services as setup
from characters.games.starflight.rules.catalogue import Catalogue
from tests.campaigns.acts import url, words
from tests.campaigns.house_rules.editor import GIFTED, SPEMIN, add, confirm, edit, proposed, upload
from tests.campaigns.house_rules.sheets import gear

PACK = {"format": "sfrpg-house-rules", "version": 1, "system": "starflight"}
COOK = {"key": "cook", "name": "Cook"}


def test_a_pack_moves_to_another_campaign_with_a_choice_for_each_clash(gm_client, gm, campaign):
    other = setup.create(gm, campaign.game, "Other")
    add(gm_client, campaign, "traits", GIFTED)
    add(
        gm_client,
        campaign,
        "species",
        SPEMIN | {"compulsory_traits-1-trait": "gifted", "compulsory_traits-1-points": "5"},
    )
    edit(gm_client, campaign, "species", "human", durability="7")
    add(gm_client, other, "traits", GIFTED | {"maximum": "20"})
    preview = upload(gm_client, other, gm_client.get(url("house-export", campaign)).content)
    assert "1 new, 2 that clash" in words(preview)
    assert "Maximum +20 to +9" in words(preview)
    assert "spemin" not in proposed(other, "species")

    edit(gm_client, other, "traits", "gifted", maximum="21")
    again = confirm(gm_client, other, preview, gifted="replace")
    assert "changed after you opened" in words(again)
    assert "spemin" not in proposed(other, "species")
    confirm(gm_client, other, again, gifted="keep", human="replace")
    assert proposed(other, "species") == proposed(campaign, "species")
    assert proposed(other, "traits")["gifted"].maximum == 21


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": "sfrpg-character"}, "not a house rules pack"),
        ({"version": 2}, "Upgrade SFRPG"),
        ({"system": "chess"}, "this pack is for “chess”"),
        ({"entries": {}}, "this pack has none"),
        ({"entries": {"roles": [COOK, COOK]}}, "has the key “cook” twice"),
        ({"entries": {"roles": [COOK | {"kit": ["ladle"]}]}}, "Cook names “ladle”"),
        ({"entries": {"roles": [COOK | {"key": f"r{n}"} for n in range(500)]}}, "at most 500"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause(gm_client, campaign, changes, message):
    assert message in words(upload(gm_client, campaign, json.dumps(PACK | changes).encode()))


@pytest.mark.parametrize(
    "content",
    [
        b"name,kind,price,damage,lethal,hd\nEp\xc3\xa9e,weapon,1200.50,12,no,-1\n",
        "Gear, by name\r\n\r\nNAME;Kind;Price (MU);DAMAGE;Lethal;HD;\r\n;;\r\n"
        " Epée ;Weapon;1.200,5;12,00;FALSE;−1;\r\n".encode("utf-8-sig"),
        'HD\tItem\tKind\tPrice\tDamage\tLethal\n-1\tEpée\tWEAPON\t"1,200.50"\t12\t0'.encode("utf-16"),
    ],
)
def test_csv_reads_as_spreadsheets_save_it(content):
    [sword] = gear(content)
    assert (sword.key, sword.name, sword.kind) == ("epee", "Epée", "weapon")
    assert (sword.price, sword.damage, sword.lethal, sword.hd) == (Decimal("1200.50"), 12, False, -1)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Rope,gear,1.200", "Row 3 (Rope), column C, Price (MU): “1.200” could mean"),
        ("Rope,gear,1,50", "Row 3 (Rope): It has more cells"),
        ("Rope,string,1", "Row 3 (Rope), column B, Kind: “string” is not one of"),
        ("Explosives,,", "Row 3 (Explosives): It has only a name"),
        (",gear,1", "Row 3, column A, Name: Fill this in"),
        ("TOWEL,gear,1", "Row 2 has the same name"),
        ('"Rope,gear,1\nHook,gear,2', "Row 3 is not valid CSV"),
    ],
)
def test_a_bad_row_is_named(rows, message):
    with pytest.raises(ValidationError) as refusal:
        gear(f"name,kind,price\nTowel,gear,1\n{rows}".encode())
    assert message in " ".join(refusal.value.messages)


def test_csv_imports_whole_or_not_at_all(gm_client, campaign):
    good = b"Name;Price;Colour\nTowel;0,42;blue\nClass 3 Sonic Gun;11\n"
    assert "Row 4 (Rope)" in words(upload(gm_client, campaign, good + b"Rope;lots", "equipment"))
    assert "towel" not in proposed(campaign, "equipment")
    preview = upload(gm_client, campaign, good, "equipment")
    assert "not used: Colour" in words(preview)
    confirm(gm_client, campaign, preview)
    items, key = proposed(campaign, "equipment"), "class-3-sonic-gun"
    assert items["towel"].price == Decimal("0.42")
    assert items[key] == Catalogue.built_in().equipment_by_key[key].changed(price=11, origin="house")


def test_the_template_imports(gm_client, campaign):
    template = gm_client.get(url("house-template", campaign, "equipment")).content
    count = len(Catalogue.built_in().equipment)
    assert f"0 new, 0 that clash, and {count} that" in words(
        upload(gm_client, campaign, template, "equipment")
    )
