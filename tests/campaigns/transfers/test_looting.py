import pytest

from campaigns.fights import services as fights
from campaigns.fights.services import Newcomer
from characters.rules.goods import MONEY
from characters.services import revisions
from tests.campaigns.acts import (
    in_play,
    read,
)
from tests.campaigns.transfers.dealings import (
    PDA,
    act,
    combatant,
    count,
    is_refused,
    kit,
    money,
    raider,
    start_fight,
    strike,
    take,
    undo,
)


@pytest.fixture
def foe(campaign, gm, approved_lisa):
    lurker = Newcomer(raider("Lurker", carries=("pda",)), hidden=True)
    start_fight(campaign, gm, Newcomer(raider()), lurker, Newcomer(raider("Boss")))
    for name in ("Raider", "Lurker"):
        strike(campaign, gm, name, 99)
    return combatant(campaign, "Raider")


def test_only_a_seen_and_fallen_foe_is_looted_and_only_with_leave(
    ann_client, gm_client, campaign, approved_lisa, foe
):
    assert "Stun Baton" not in read(ann_client, "characters:play", approved_lisa)
    assert is_refused(take(ann_client, approved_lisa, foe, "stun-baton"), "not given leave")
    assert "Stun Baton, Vita Kit × 2, 2.50 MU" in read(gm_client, "table", campaign)
    act(gm_client, "allow-loot", campaign, allow="all")
    page = read(ann_client, "characters:play", approved_lisa)
    assert ("Stun Baton" in page, "Lurker" in page, "PDA" in page) == (True, False, False)
    for name in ("Lurker", "Boss"):
        assert is_refused(
            take(ann_client, approved_lisa, combatant(campaign, name), MONEY), "not given leave"
        )
    act(gm_client, "allow-loot", campaign, forbid=foe.key)
    assert is_refused(take(ann_client, approved_lisa, foe, "stun-baton"), "not given leave")


def test_a_thing_is_taken_once_even_after_the_fight_and_an_undo_puts_it_back(
    ann_client, crewmate_client, gm, gm_client, campaign, approved_lisa, tam, foe
):
    fights.end(campaign.memberships.get(user=gm), str(foe.row.fight_id))
    act(gm_client, "allow-loot", campaign, allow=foe.key)
    take(ann_client, approved_lisa, foe, MONEY, 250)
    take(ann_client, approved_lisa, foe, "stun-baton")
    assert (money(approved_lisa), kit(approved_lisa)[-1].name, kit(approved_lisa)[-1].price) == (
        "6.14",
        "Stun Baton",
        0,
    )
    assert is_refused(take(crewmate_client, tam, foe, "stun-baton"), "Someone else took that first")
    undo(ann_client, approved_lisa)
    take(crewmate_client, tam, foe, "stun-baton")
    assert (count(approved_lisa, "Stun Baton"), count(tam, "Stun Baton")) == (0, 1)


def test_a_full_npc_loses_what_is_taken_and_keeps_the_gm_s_note(
    ann_client, gm, gm_client, campaign, approved_lisa, hidden_npc
):
    with revisions.editing(hidden_npc, gm) as edit:
        edit.draft.profile.write_gear_note(PDA, "Bugged")
        edit.commit()
    start_fight(campaign, gm, Newcomer(hidden_npc))
    strike(campaign, gm, "Xenon Informant", 60, "nhp")
    act(gm_client, "allow-loot", campaign, allow="all")
    assert "Bugged" not in read(ann_client, "characters:play", approved_lisa)
    take(ann_client, approved_lisa, combatant(campaign, "Xenon Informant"), PDA)
    assert (count(approved_lisa, "PDA"), count(hidden_npc, "PDA")) == (2, 0)
    assert in_play(approved_lisa).draft.profile.gear_notes == {}
    undo(gm_client, hidden_npc)
    assert (count(approved_lisa, "PDA"), count(hidden_npc, "PDA")) == (1, 1)
