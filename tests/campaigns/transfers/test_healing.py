from uuid import uuid4

from campaigns.fights import damage
from campaigns.fights.lineup import Lineup
from campaigns.fights.services import Newcomer
from characters.rules.files import character_file
from characters.services import revisions
from tests import TESTS
from tests.campaigns.acts import (
    in_play,
    read,
    url,
)
from tests.campaigns.transfers.dealings import (
    act,
    combatant,
    count,
    hurt,
    is_refused,
    left,
    raider,
    start_fight,
    strike,
    treat,
    undo,
)
from tests.conftest import add_lisa


def on_play(client, character, form, **values):
    return client.post(url("characters:play", character), {"operation": uuid4(), "form": form, **values})


def test_a_character_from_release_0_1_uses_a_kit_alone(ann, ann_client):
    stored = character_file.read(
        (TESTS / "sfrpg_site/backups/specimens/0.1.0/starflight.character.json").read_bytes()
    )
    character = revisions.create(ann, stored.game, stored.draft.with_ledger([]))
    full, kits = left(character)["HP"], count(character, "Vita Kit")
    assert is_refused(on_play(ann_client, character, "remedy"), "no wound that a Vita Kit heals")
    hurt(character, hp=25)
    assert f"Vita Kit ×{kits}" in read(ann_client, "characters:play", character)
    on_play(ann_client, character, "remedy")
    assert (left(character)["HP"], count(character, "Vita Kit")) == (full - 5, kits - 1)
    assert "Restored 20 HP with a Vita Kit" in read(ann_client, "characters:play", character)
    on_play(ann_client, character, "undo", number=2)
    assert (left(character)["HP"], count(character, "Vita Kit")) == (full - 25, kits)


def test_a_kit_heals_a_crewmate_who_can_undo_it(ann_client, crewmate_client, approved_lisa, tam):
    hurt(tam, hp=12)
    assert "Tam Okoro HP 48 / 60" in read(ann_client, "characters:play", approved_lisa)
    treat(ann_client, approved_lisa, tam.pk)
    assert (left(tam)["HP"], count(approved_lisa, "Vita Kit"), count(tam, "Vita Kit")) == (60, 2, 3)
    on_play(crewmate_client, tam, "undo", number=2)
    assert (left(tam)["HP"], count(approved_lisa, "Vita Kit")) == (48, 3)


def test_a_kit_needs_a_living_patient_a_waking_healer_and_to_be_there(
    ann_client, crewmate_client, approved_lisa, tam
):
    hurt(tam, hp=60)
    hurt(approved_lisa, hp=59)
    assert is_refused(treat(ann_client, approved_lisa, tam.pk), "does not raise the dead")
    assert is_refused(treat(crewmate_client, tam, approved_lisa.pk), "is dead, and cannot treat")
    for _kit in range(3):
        treat(ann_client, approved_lisa, approved_lisa.pk)
    assert left(approved_lisa)["HP"] == 60
    assert is_refused(treat(ann_client, approved_lisa, approved_lisa.pk), "no Vita Kit left")


def test_treating_a_foe_tells_nothing_and_is_undone_from_either_side(ann_client, gm, campaign, approved_lisa):
    start_fight(campaign, gm, Newcomer(raider()), Newcomer(raider("Lurker"), hidden=True))
    foe = combatant(campaign, "Raider")

    def standing():
        return combatant(campaign, "Raider").fighter.counters["hp"].current, count(approved_lisa, "Vita Kit")

    assert is_refused(treat(ann_client, approved_lisa, combatant(campaign, "Lurker").key), "no longer here")
    treat(ann_client, approved_lisa, foe.key)
    strike(campaign, gm, "Raider", 30)
    treat(ann_client, approved_lisa, foe.key)
    assert standing() == (27, 1)
    assert {entry.text for entry in in_play(approved_lisa).draft.ledger} == {"Used a Vita Kit on Raider"}
    page = read(ann_client, "characters:play", approved_lisa)
    assert ("Raider Moderately wounded" in page, "/ 37" in page, "Lurker" in page) == (True, False, False)
    undo(ann_client, approved_lisa)
    assert standing() == (7, 2)
    damage.undo(campaign.memberships.get(user=gm), Lineup.current(campaign), combatant(campaign, "Raider"), 1)
    assert standing() == (7, 3)


def test_direct_damage_skips_shield_and_armor_and_a_rest_restores_nhp_and_shields(ann_client, lisa):
    assert is_refused(on_play(ann_client, lisa, "rest"), "nothing that a rest would restore")
    on_play(ann_client, lisa, "counters", amount=10, harm="hp", direct="on")
    assert left(lisa) == {"HP": 50, "NHP": 60, "Armor": 50, "Shield": 100}
    on_play(ann_client, lisa, "counters", amount=170, harm="nhp")
    on_play(ann_client, lisa, "rest")
    assert left(lisa) == {"HP": 50, "NHP": 60, "Armor": 0, "Shield": 100}


def test_the_crew_recovers_as_one_but_the_dead_do_not(gm, gm_client, ann, campaign, approved_lisa, tam):
    hurt(dead := add_lisa(campaign, ann, "Fallen"), hp=60)
    for each in (approved_lisa, tam):
        hurt(each, hp=10, nhp=20, armor_5=30, shield_6=40)
    wounded = left(tam)
    act(gm_client, "rest-crew", campaign)
    assert left(tam) == left(approved_lisa) == wounded | {"NHP": 60, "Shield": 100}
    act(gm_client, "rest-crew", campaign, fully="on")
    assert (left(tam), left(dead)["HP"]) == ({"HP": 60, "NHP": 60, "Armor": 50, "Shield": 100}, 0)
    assert "The crew recovered fully" in read(gm_client, "table", campaign)
    undo(gm_client, tam)
    assert (left(tam)["HP"], left(approved_lisa)["HP"]) == (50, 60)
    for rest in campaign.joint_acts.all():
        act(gm_client, "rest-crew", campaign, undo=rest.pk)
    assert left(tam) == left(approved_lisa) == wounded
