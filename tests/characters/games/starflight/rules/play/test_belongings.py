"""Lisa has 3.64 MU. Her gun cost 9.00, and her uniform, worth 2.50, was free."""

from decimal import Decimal

import pytest

from characters.games.starflight.rules.build import Item
from characters.games.starflight.rules.play.belongings import buy, equip, gain, impose, lift, part_with
from tests.characters.games.starflight.rules.drafts import item, lisa, trait
from tests.characters.games.starflight.rules.play.tables import GUN, MESH, UNIFORM, VITA_KITS, Table, refused


def sell(table, item_id, price, quantity=1, gm=False):
    return table.do(part_with, item_id, quantity, Decimal(price), as_referee=gm, gm=gm)


def test_a_purchase_may_take_the_last_coin_and_no_more():
    table = Table(lisa())
    with refused("Not enough MU"):
        table.do(gain, Item(name="Lamp", price="3.65"))
    table.do(gain, Item(name="Lamp", price="3.64"))
    assert table.stats("money") == ("0.00",)


def test_only_what_the_gm_allows_is_on_sale():
    table = Table(lisa(rules={"allowed_equipment": ["vita-kit"]}))
    table.do(buy, "vita-kit")
    with refused("not on sale"):
        table.do(buy, "pda")


def test_only_a_gm_sells_at_a_profit():
    table = Table(lisa())
    with refused("more than 9.00 MU"):
        sell(table, GUN, "9.01")
    with refused("from 0 to"):
        sell(table, GUN, "-1")
    sale = sell(table, GUN, "9.00")
    assert table.stats("money", "si") == ("12.64", 250 - 40)
    table.undo(sale)
    sell(table, GUN, "20", gm=True)
    assert table.stats("money") == ("23.64",)


def test_the_free_outfit_cannot_be_turned_into_money():
    table = Table(lisa())
    with refused("free outfit"):
        sell(table, UNIFORM, "0.01")
    second = table.do(gain, table.draft.build.equipment[0])
    sell(table, UNIFORM, "2.50")
    with refused("Undo it first"):
        table.undo(second)
    assert table.stats("money") == ("3.64",)


def test_a_sale_lapses_when_a_rebuild_lowers_what_was_paid():
    sale = [{"kind": "parting", "item_id": "1", "received": "9.00"}]
    for price in ("9.00", "0.00"):
        assert Table(lisa(equipment=[item(price=price)], ledger=sale)).stats("money") == ("35.00",)


def test_a_sale_cannot_be_undone_once_its_money_is_spent():
    table = Table(lisa())
    sale = sell(table, GUN, "9")
    table.do(gain, Item(name="Lamp", price="3.65"))
    with refused("Not enough MU"):
        table.undo(sale)


def test_no_more_is_used_up_than_is_there():
    table = Table(lisa())
    with refused("holds 3 of Vita Kit"):
        sell(table, VITA_KITS, 0, 4)
    sell(table, VITA_KITS, 0, 3)
    with refused("no longer in the kit"):
        sell(table, VITA_KITS, 0)


def test_a_kit_keeps_within_its_limits():
    table = Table(lisa(equipment=[item(quantity=998), *(item(name=str(n)) for n in range(198))]))
    for allowed in ("Gear", "The 200th"):
        table.do(gain, Item(name=allowed))
    for name, why in (("Gear", "1 to 999"), ("The 201st", "at most 200")):
        with refused(why):
            table.do(gain, Item(name=name))


def test_new_armor_is_a_spare_until_it_replaces_the_old():
    table = Table(lisa())
    table.do(gain, Item(name="Plate", kind="armor", ahp=80, hd=-3))
    assert table.stats("si", "hd") == (250, 55)
    table.do(equip, table.sheet.played.build.equipment[-1].id, equipped=True)
    assert table.stats("si", "hd") == (280, 53)
    table.do(equip, MESH, equipped=True)
    assert table.stats("si", "hd") == (250, 55)


def test_an_imposed_complication_pays_nothing_and_only_it_can_be_lifted():
    table = Table(lisa())
    with refused("Only a GM"):
        table.do(impose, "health", 30)
    table.do(impose, "wealth", 30, gm=True)
    table.do(impose, "health", 30, gm=True)
    assert table.stats("fortitude", "general_pool", "money") == (6 - 30, 25, "3.64")
    assert table.sheet.legal
    with refused("acquired in play"):
        table.do(lift, "1", gm=True)
    table.do(lift, table.sheet.traits[-1].choice.id, gm=True)
    assert table.stats("fortitude") == (6,)


@pytest.mark.parametrize(("key", "size"), [("phobic", 0), ("phobic", 26), ("contacts", 5), ("none", 5)])
def test_an_imposition_is_a_complication_within_its_range(key, size):
    with refused("from 1 to 25|not a Complication"):
        Table(lisa()).do(impose, key, size, gm=True)


def test_a_file_cannot_impose_a_talent():
    table = Table(lisa(ledger=[{"kind": "imposition", "trait": trait("health", 1)}]))
    assert table.stats("fortitude") == (6,)
