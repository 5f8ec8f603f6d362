"""Medpacs and loot, in the games whose characters can be hurt and still act."""

import pytest

from campaigns.review import approval
from characters.games.sith_war.rules.prices import paid_for
from characters.rules.goods import MONEY
from characters.rules.installed import GAMES
from characters.services import ledger
from tests.campaigns.acts import in_play, read
from tests.campaigns.fights.fighting import change, named, start
from tests.campaigns.fights.test_sith_war_and_starsiege import foe, table_of
from tests.campaigns.transfers.dealings import act, hurt, is_refused, left, take, treat


def approved_at_table(key, gm, player):
    campaign, character = table_of(key, gm, player)
    approval.submit(character, player)
    approval.approve(character, gm, approval.version_of(character.seat), {})
    return campaign, character


def held(character):
    view = in_play(character)
    return {each.name: each for each in character.game.play.possessions(view.sheet)}


@pytest.mark.parametrize("is_fighting", [True, False])
def test_the_wounded_use_a_medpac_and_the_dead_do_not(gm, ann, ann_client, is_fighting):
    campaign, tessaly = approved_at_table("sith-war", gm, ann)
    ledger.record(tessaly, ann, "", lambda view: tessaly.game.play.kit.buy(view.sheet, "medpac"))
    if is_fighting:
        start(campaign, tessaly, foe(campaign, "trooper"))
    hurt(tessaly, wounds=5)
    assert "Use a Medpac on" in read(ann_client, "characters:play", tessaly)
    treat(ann_client, tessaly, tessaly.pk)
    assert left(tessaly)["Wounds"] == 12 - 5 + 2
    hurt(tessaly, wounds=9)
    assert is_refused(treat(ann_client, tessaly, tessaly.pk), "is dead")


@pytest.mark.parametrize(
    ("game", "block", "losses", "harm", "item", "coins"),
    [
        ("sith-war", "street-thug", {"wounds": 1}, "damage", ("knife", "Knife"), ("credits", 25)),
        ("hero", "bandit", {"end": 99}, "stun", ("short-sword", "Short Sword"), ("SP", 12)),
    ],
)
def test_someone_hurt_but_standing_loots_a_stat_block_once(
    gm, gm_client, ann, ann_client, game, block, losses, harm, item, coins
):
    campaign, character = approved_at_table(game, gm, ann)
    newcomer, (key, name), (currency, amount) = foe(campaign, block), item, coins
    start(campaign, character, newcomer)
    hurt(character, **losses)
    assert in_play(character).condition in ("Wounded", "Exhausted")
    title = campaign.fight_rules.stat_block_model.bestiary()[block].name
    change(gm_client, campaign, title, harm=harm, amount=30)
    act(gm_client, "allow-loot", campaign, allow="all")
    fallen, before = named(campaign, title), held(character)[currency].quantity
    take(ann_client, character, fallen, key)
    take(ann_client, character, fallen, MONEY, amount * 100)
    assert (held(character)[name].item.price, held(character)[currency].quantity) == (
        0,
        before + amount * 100,
    )
    assert is_refused(take(ann_client, character, fallen, key), "took that first")


@pytest.mark.parametrize("key", ["sith-war", "hero"])
def test_the_bestiarys_loot_is_listed_and_no_loot_is_not_stored(key):
    model, catalogue = GAMES[key].fight_class.stat_block_model, GAMES[key].catalogue_model.built_in()
    for block in model.bestiary().values():
        assert block.within(catalogue) == block
        assert not {"carries", "money"} & set(block.changed(carries=(), money=0).model_dump())


def test_the_record_sheet_prices_what_was_paid(gm, ann):
    _, tessaly = approved_at_table("sith-war", gm, ann)
    play = tessaly.game.play
    [saber, _credits] = play.carried_by(
        foe(tessaly.seat.campaign, "dark-adept").who, in_play(tessaly).draft.rulebook
    )
    ledger.record(tessaly, ann, "", lambda view: play.take_in(view.sheet, saber.as_loot(), "Took it").entry)
    ledger.record(tessaly, ann, "", lambda view: play.kit.buy(view.sheet, "knife"))
    sheet = in_play(tessaly).sheet
    assert [(each.name, paid_for(sheet, each)) for each in sheet.kit[-2:]] == [
        ("Lightsaber", 0),
        ("Knife", 25),
    ]
