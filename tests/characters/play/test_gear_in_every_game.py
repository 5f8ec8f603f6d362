"""The Gear page in The Sith War, HERO and StarSiege."""

from uuid import uuid4

import pytest

from characters.rules.files import character_file
from characters.rules.installed import GAMES
from characters.services import revisions
from tests.builder_tab import Tab
from tests.campaigns.acts import in_play, read, url
from tests.characters.any_draft import sample
from tests.characters.games.sith_war.rules.drafts import GUARDIAN, draft, kit
from tests.characters.play.actions import alerts

SITH_WAR, HERO = GAMES["sith-war"], GAMES["hero"]


def post(client, character, form, page=None, **fields):
    address = page or url("characters:play-page", character, "gear")
    return client.post(address, {"form": form, "operation": uuid4(), **fields}, follow=True)


def tap(client, character, form, **fields):
    reply = post(client, character, form, **fields)
    assert (alerts(reply), bool(reply.redirect_chain)) == ("", True)


def rows(character):
    return {row.name: row for row in character.game.play.kit.belongings(in_play(character).sheet)}


def figure(character, key):
    return in_play(character).sheet.figures[key].value


def entries(game, *listed):
    return game.entry_list.validate_python(listed)


@pytest.mark.parametrize("key", ["sith-war", "hero", "starsiege"])
def test_loot_is_noted_stowed_exported_used_up_and_brought_back(ann, ann_client, key):
    character = revisions.create(ann, GAMES[key], sample(GAMES[key]))
    tap(ann_client, character, "loot", name="Odd Idol", kind="gear", quantity=3)
    idol = rows(character)["Odd Idol"].id
    tap(ann_client, character, f"note.{idol}", note="It hums")
    tap(ann_client, character, "kit", stow=idol)
    tap(ann_client, character, "kit", use=idol)
    assert rows(character)["Odd Idol"][2:4] == (2, False)
    page = read(ann_client, "characters:sheet", character)
    assert "Odd Idol × 2" in page
    assert "It hums" in page
    game = character.game
    copy = character_file.read(character_file.write(game, in_play(character).draft)).draft
    assert game.play.kit.belongings(game.evaluate(copy))[-1] == rows(character)["Odd Idol"]
    assert "Odd Idol" in str(game.outline(copy, game.evaluate(copy)))
    tap(ann_client, character, "undo", number=3)
    assert rows(character)["Odd Idol"].quantity == 3


def armor_with(dr):
    listed = SITH_WAR.new_draft().catalogue.equipment
    return min((each for each in listed if each.dr == dr), key=lambda each: each.price)


def test_a_cheap_vest_comes_stowed_and_only_one_suit_is_worn(ann, ann_client):
    suit, vest = armor_with(4), armor_with(2)
    character = revisions.create(ann, SITH_WAR, draft(equipment=kit(suit.key)))
    tap(ann_client, character, "shop", buy=vest.key)
    assert (figure(character, "dr"), in_play(character).sheet.load.carried) == (4, suit.weight)
    tap(ann_client, character, "kit", equip=rows(character)[vest.name].id)
    assert (figure(character, "dr"), in_play(character).sheet.load.carried) == (2, vest.weight)


def test_armor_in_an_older_ledger_is_still_the_one_worn():
    suit, vest = armor_with(4), armor_with(2)
    bought = entries(SITH_WAR, {"kind": "purchase", "credits": vest.price, "item": {"key": vest.key}})
    sheet = SITH_WAR.evaluate(draft(equipment=kit(suit.key)).with_ledger(bought))
    assert (sheet.figures["dr"].value, [each.item.carried for each in sheet.kit]) == (2, [False, True])


def test_a_medpac_restores_two_wounds_and_is_used_up(ann, ann_client):
    character = revisions.create(ann, SITH_WAR, draft(equipment=kit("medpac")))
    play = url("characters:play", character)
    tap(ann_client, character, "shop", buy="medpac")
    assert "no wound" in alerts(post(ann_client, character, "remedy", play))
    tap(ann_client, character, "counters", page=play, harm="critical", amount=5)
    tap(ann_client, character, "remedy", page=play)
    assert (in_play(character).counters["wounds"].lost, rows(character)["Medpac"].quantity) == (3, 1)


def test_a_free_lightsaber_makes_no_credits():
    jedi, rules = draft(GUARDIAN, equipment=kit("lightsaber")), SITH_WAR.play.kit
    [saber] = rules.belongings(SITH_WAR.evaluate(jedi))
    assert saber.resale == 0
    lost = jedi.with_ledger([rules.part_with(SITH_WAR.evaluate(jedi), saber.id, 1, as_referee=False)])
    assert rules.buy(SITH_WAR.evaluate(lost), "lightsaber").credits == 3000
    sold = jedi.with_ledger(entries(SITH_WAR, {"kind": "parting", "item_id": saber.id, "received": 3000}))
    assert "ledger-sold-lightsaber" in [each.code for each in SITH_WAR.evaluate(sold).errors]


def test_a_hero_buys_sells_and_pays_in_whole_silver(ann, ann_client):
    character = revisions.create(ann, HERO, HERO.new_draft())
    tap(ann_client, character, "shop", buy="longsword")
    sale = f"sell.{rows(character)['Longsword'].id}"
    assert "whole number of SP" in post(ann_client, character, sale, price="1.5").text
    tap(ann_client, character, sale, price="30")
    assert "whole number of SP" in post(ann_client, character, "pay", payee="Inn", amount="0.5").text
    tap(ann_client, character, "pay", payee="Inn", amount="200")
    assert "Not enough SP" in alerts(post(ann_client, character, "shop", buy="longsword"))
    tap(ann_client, character, "silver", amount="5")
    assert (figure(character, "money"), rows(character)) == (250 - 60 + 30 - 200 + 5, {})
    assert "Go to Gear" in Tab(ann_client, character, "equipment").html


def test_a_heros_armor_counts_only_while_it_is_worn(ann, ann_client):
    character = revisions.create(ann, HERO, HERO.new_draft())
    bare = figure(character, "total.pd")
    tap(ann_client, character, "loot", name="Scales", kind="armor", defense=5)
    assert figure(character, "total.pd") == bare + 5
    tap(ann_client, character, "kit", stow=rows(character)["Scales"].id)
    assert figure(character, "total.pd") == bare


def test_a_sale_counts_for_nothing_once_a_rebuild_lowers_what_was_paid():
    hero = HERO.new_draft()
    hero.build.buy(hero.rulebook.catalogue.by_key("equipment")["longsword"], "1")
    hero = hero.with_ledger(entries(HERO, {"kind": "parting", "item_id": "1", "received": 60}))
    assert (HERO.evaluate(hero).figures["money"].value, hero.kit) == (250, [])
    hero.build.equipment[0].price = 10
    sheet = HERO.evaluate(hero)
    assert sheet.figures["money"].value == 240
    assert "ledger-stray" in [each.code for each in sheet.errors]
