"""Lisa starts with HD 55, SI 250 and 3.64 MU. Her mesh is 50 AHP and HD -1."""

from uuid import uuid4

from tests.campaigns.house_rules.editor import add
from tests.characters.play.actions import alerts, read, tap, words
from tests.conftest import add_lisa


def item_id(character, key):
    return next(item.id for item in character.draft().build.equipment if item.key == key)


def test_equipping_buying_and_selling_move_the_figures(ann_client, lisa):
    mesh = item_id(lisa, "class-1-ballistic-mesh")
    page = words(tap(ann_client, lisa, "gear", "kit", stow=mesh))
    assert all(figure in page for figure in (" HD 56", "SI 200"))
    page = words(tap(ann_client, lisa, "gear", "shop", buy="padded-vest"))
    assert all(figure in page for figure in ("SI 220", "MU 1.84"))
    assert "SI 250" in words(tap(ann_client, lisa, "gear", "kit", equip=mesh))
    assert "MU 4.34" in words(tap(ann_client, lisa, "gear", f"sell.{mesh}", price="2,50"))


def test_selling_the_last_of_an_item_can_be_retried(ann_client, lisa):
    operation = uuid4()
    for _ in range(2):
        response = tap(ann_client, lisa, "gear", f"sell.{item_id(lisa, 'pda')}", price=3, operation=operation)
        assert "MU 6.64" in words(response)


def test_using_one_up_leaves_the_rest(ann_client, lisa):
    assert "Vita Kit × 2" in words(tap(ann_client, lisa, "gear", "kit", use=item_id(lisa, "vita-kit")))


def test_a_player_cannot_overspend_overcharge_or_add_loot(approved_lisa, ann_client, gm_client):
    assert "Not enough MU" in alerts(
        tap(ann_client, approved_lisa, "gear", "shop", buy="class-3-laser-rifle")
    )
    response = tap(ann_client, approved_lisa, "gear", f"sell.{item_id(approved_lisa, 'pda')}", price="99")
    assert "Only a GM" in alerts(response)
    assert 'value="99"' in response.text
    loot = {"name": "<b>Blaster", "kind": "weapon", "damage": 70}
    assert tap(ann_client, approved_lisa, "gear", "loot", loot).status_code == 409
    response = tap(gm_client, approved_lisa, "gear", "loot", loot)
    assert all(figure in words(response) for figure in ("SI 280", "MU 3.64"))
    assert "<b>Blaster" not in response.text


def test_the_shop_is_searched(ann_client, lisa):
    page = read(ann_client, lisa, "gear", search="laser rifle")
    assert "Class 3 Laser Rifle" in page
    assert "Stun Baton" not in page


def test_a_search_needs_no_accents(gm_client, campaign, crewmate):
    add(gm_client, campaign, "equipment", {"name": "Épée"})
    campaign.refresh_from_db()
    assert "Épée" in read(gm_client, add_lisa(campaign, crewmate, "Twin"), "gear", search="epee")
