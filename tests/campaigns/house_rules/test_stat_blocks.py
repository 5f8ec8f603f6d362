import json

from campaigns.house_rules import services as rule_changes
from campaigns.house_rules import stat_blocks
from campaigns.setup import services as setup
from characters.games.starflight.rules.stat_blocks import FoeAttack, StarflightStatBlock
from characters.rules.installed import DEFAULT_GAME, GAMES
from tests.campaigns.acts import fresh, read, url, words
from tests.campaigns.encounters.preparing import add_block
from tests.campaigns.house_rules.editor import Editor, act, add, confirm, upload

LEECH = {"name": "Void Leech", "hp": "30", "attacks-1-name": "Bite", "attacks-1-damage": "15"}


def pack(*blocks, system="starflight", **entries):
    content = {"format": "sfrpg-house-rules", "version": 1, "system": system}
    return json.dumps(content | {"entries": {"stat_blocks": blocks, **entries}}).encode()


def test_the_bestiary_is_house_data_that_names_real_gear_and_is_in_no_rules(client):
    bestiary, catalogue = StarflightStatBlock.bestiary(), DEFAULT_GAME.catalogue_model.built_in()
    assert len(bestiary) == 12
    assert {"spemin", "mechan", "gazurtoid", "uhlek"} < bestiary.keys()
    for block in bestiary.values():
        assert (block.origin, catalogue.unknown_in(block)) == ("house", None)
        assert block.after().attacks
    assert "Ridge stalker" not in catalogue.model_dump_json()


def test_the_first_screen_is_enough_and_an_attack_is_lethal_unless_unticked(gm_client, campaign):
    for _namesake in range(2):
        Editor(gm_client, "stat-block-add", campaign).save(LEECH)
    blocks = stat_blocks.by_key(campaign)
    assert blocks.keys() == {"void-leech", "void-leech-2"}
    assert blocks["void-leech"] == StarflightStatBlock(
        key="void-leech", name="Void Leech", hp=30, attacks=[FoeAttack(name="Bite", damage=15)]
    )


def test_each_fault_is_at_its_field(gm_client, campaign):
    errors = Editor(gm_client, "stat-block-add", campaign).errors({"hd": "x", "attacks-2-name": "Claw"})
    assert errors.keys() == {"name", "hp", "hd", "attacks-2-damage"}


def test_a_copy_from_the_bestiary_keeps_every_figure(gm_client, campaign):
    Editor(gm_client, "stat-block-add", campaign, query="?copy=bestiary.guard").save({"name": "Warden"})
    assert stat_blocks.by_key(campaign)["warden"] == StarflightStatBlock.bestiary()["guard"].changed(
        key="warden", name="Warden"
    )


def test_a_second_gm_is_told_before_overwriting(gm_client, campaign):
    block = add_block(campaign)
    first, second = (Editor(gm_client, "stat-block-edit", campaign, block) for _ in range(2))
    first.save({"hp": "40"})
    assert "Someone else changed" in second.post({"hp": "50"}).text
    second.save()
    assert stat_blocks.by_key(campaign)["void-leech"].hp == 50


def test_saving_or_importing_one_changes_no_rule_and_nothing_that_players_get(
    gm_client, ann_client, gm, campaign, approved_lisa
):
    rule_changes.propose(campaign, gm, DEFAULT_GAME.rulebook({"free_outfit": False}))

    def state():
        campaign.refresh_from_db()
        pages = [read(ann_client, name, campaign) for name in ("house-rules", "house-export", "activity")]
        return campaign.proposal, campaign.crew_version, fresh(approved_lisa).head_id, pages

    before = state()
    Editor(gm_client, "stat-block-add", campaign).save(LEECH)
    confirm(gm_client, campaign, upload(gm_client, campaign, pack({"key": "mite", "name": "Mite", "hp": 3})))
    assert len(stat_blocks.own(campaign)) == 2
    assert state() == before


def test_they_travel_in_a_gms_pack_with_the_house_gear_that_they_carry(gm_client, gm, campaign):
    add(gm_client, campaign, "equipment", {"name": "Slime Gun"})
    add_block(campaign, carries=["slime-gun", "pda"], money="2.50")
    other = setup.create(gm, DEFAULT_GAME, "Elsewhere")
    add_block(other, hp=99)
    preview = upload(gm_client, other, gm_client.get(url("house-export", campaign)).content)
    confirm(gm_client, other, preview)
    other.refresh_from_db()
    assert stat_blocks.by_key(other)["void-leech"].hp == 99
    preview = upload(gm_client, other, gm_client.get(url("house-export", campaign)).content)
    confirm(gm_client, other, preview, **{"void-leech": "replace"})
    assert stat_blocks.by_key(other) == stat_blocks.by_key(campaign)

    act(gm_client, other, "equipment", "slime-gun", "delete")
    other.refresh_from_db()
    assert stat_blocks.by_key(other)["void-leech"].carries == ("pda",)


def test_a_bad_pack_names_its_fault(gm_client, gm, campaign):
    mite = {"key": "mite", "name": "Mite", "hp": 3}
    assert "Mite names “ray”" in words(upload(gm_client, campaign, pack(mite | {"carries": ["ray"]})))
    assert "the key “mite” twice" in words(upload(gm_client, campaign, pack(mite, mite)))
    capes = setup.create(gm, GAMES["hero"], "Capes")
    assert "stat_blocks" in words(upload(gm_client, capes, pack(mite, system="hero")))


def test_a_deleted_one_comes_back_though_its_key_was_taken(gm_client, campaign):
    block = add_block(campaign)
    gm_client.post(url("stat-block-delete", campaign, block))
    add_block(campaign, hp=5)
    gm_client.post(url("stat-block-undelete", campaign, block))
    assert {key: each.hp for key, each in stat_blocks.by_key(campaign).items()} == {
        "void-leech": 5,
        "void-leech-2": 30,
    }
