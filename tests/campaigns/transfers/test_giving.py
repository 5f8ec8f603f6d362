from decimal import Decimal
from uuid import uuid4

import pytest

from campaigns.models import Campaign, Seat
from campaigns.transfers import giving
from characters.access import Access, Audience
from characters.models import Character
from characters.rules.files import character_file
from characters.rules.ledger import carried_forward
from characters.services import revisions
from tests.campaigns.acts import (
    bring_in,
    errors,
    fresh,
    in_play,
    read,
    restore,
    state,
    take_out,
    url,
)
from tests.campaigns.transfers.dealings import (
    KITS,
    MESH,
    PDA,
    UNIFORM,
    approved,
    count,
    give,
    hurt,
    is_refused,
    kit,
    left,
    money,
    pay,
    treat,
    undo,
)
from tests.conftest import add_lisa


def on_gear(client, character, form, **values):
    address = url("characters:play-page", character, "gear")
    return client.post(address, {"operation": uuid4(), "form": form, **values})


def test_part_of_a_stack_moves_once_and_leaves_approvals_alone(ann_client, approved_lisa, tam):
    assert "Tam Okoro" in read(ann_client, "characters:play-page", approved_lisa, "gear")
    operation = uuid4()
    for _tap in range(2):
        assert give(ann_client, approved_lisa, tam, KITS, 2, operation=operation).status_code == 302
    assert [(count(each, "Vita Kit"), money(each)) for each in (approved_lisa, tam)] == [
        (1, "3.64"),
        (5, "3.64"),
    ]
    assert in_play(tam).draft.ledger[0].text == "Received Vita Kit × 2 from Lisa Freeman"
    assert [(state(each), errors(each)) for each in (approved_lisa, tam)] == [("approved", set())] * 2


@pytest.mark.parametrize("undoer", ["giver", "receiver", "gm"])
def test_either_half_undoes_both(undoer, ann_client, crewmate_client, gm_client, approved_lisa, tam):
    pay(ann_client, approved_lisa, tam, "1,50")
    assert (money(approved_lisa), money(tam)) == ("2.14", "5.14")
    by = {"giver": (ann_client, approved_lisa), "receiver": (crewmate_client, tam), "gm": (gm_client, tam)}
    assert undo(*by[undoer]).status_code == 302
    assert (money(approved_lisa), money(tam)) == ("3.64", "3.64")
    assert fresh(approved_lisa).ledger_length == fresh(tam).ledger_length == 2


@pytest.mark.parametrize(
    ("amount", "reason"), [("3.65", "There is only 3.64 MU"), ("0", "0.01 or more"), ("", "Enter an amount")]
)
def test_a_bad_amount_is_named(amount, reason, ann_client, approved_lisa, tam):
    assert is_refused(pay(ann_client, approved_lisa, tam, amount), reason)
    assert not tam.ledger.exists()


def test_what_is_spent_or_given_on_stays(ann_client, crewmate_client, gm_client, approved_lisa, tam):
    pay(ann_client, approved_lisa, tam, "3")
    on_gear(crewmate_client, tam, "shop", buy="class-1-laser-pistol")
    for client in (ann_client, gm_client):
        assert is_refused(undo(client, approved_lisa, 1), "Tam Okoro cannot give it back. Not enough MU")
    give(ann_client, approved_lisa, tam, MESH)
    give(crewmate_client, tam, approved_lisa, kit(tam)[-1].id)
    assert is_refused(undo(ann_client, approved_lisa, 2), "rests on that")
    assert (money(approved_lisa), money(tam)) == ("0.64", "1.64")


def test_damage_and_a_note_go_along_and_survive_a_file(ann_client, approved_lisa, tam):
    hurt(approved_lisa, armor_5=30)
    on_gear(ann_client, approved_lisa, f"note.{MESH}", note="Scorched")
    give(ann_client, approved_lisa, tam, MESH)
    draft, mesh = in_play(tam).draft, kit(tam)[-1]
    assert (mesh.equipped, draft.profile.gear_notes, state(tam)) == (False, {mesh.id: "Scorched"}, "approved")
    exported = character_file.read(ann_client.get(url("characters:export", tam)).content).draft
    shortened = draft.with_ledger(carried_forward(list(draft.ledger), draft.progress.losses))
    assert [each.progress.losses for each in (draft, exported, shortened)] == [{f"armor.{mesh.id}": 30}] * 3
    undo(ann_client, approved_lisa)
    assert (left(approved_lisa)["Armor"], in_play(tam).draft.progress.losses) == (20, {})


def test_the_free_outfit_is_worth_nothing_in_any_hands(ann_client, crewmate_client, approved_lisa, tam):
    on_gear(ann_client, approved_lisa, "shop", buy="military-service-uniform")
    give(ann_client, approved_lisa, tam, UNIFORM, 2)
    uniforms = [item for item in kit(tam) if item.kind == "outfit"]
    assert [(item.quantity, item.price) for item in uniforms] == [(2, Decimal("2.50")), (1, 0)]
    sale = on_gear(crewmate_client, tam, f"sell.{uniforms[1].id}", quantity=1, price="2.50")
    assert is_refused(sale, "Only a GM can sell")
    on_gear(crewmate_client, tam, f"sell.{uniforms[1].id}", quantity=1, price="0")
    assert in_play(tam).draft.ledger[-1].text == "Sold Military Service Uniform"


def test_an_outfit_that_was_given_as_paid_for_cannot_be_unbought(ann_client, approved_lisa, tam):
    on_gear(ann_client, approved_lisa, "shop", buy="military-service-uniform")
    give(ann_client, approved_lisa, tam, UNIFORM)
    assert is_refused(undo(ann_client, approved_lisa, 1), "rests on that")


def test_a_restore_brings_back_nothing_that_was_given(ann_client, approved_lisa, tam):
    give(ann_client, approved_lisa, tam, PDA)
    restore(ann_client, approved_lisa, 1)
    assert (count(approved_lisa, "PDA"), count(tam, "PDA"), errors(approved_lisa)) == (0, 2, set())


def test_only_characters_in_play_give_and_receive(ann, ann_client, campaign, approved_lisa):
    draft = add_lisa(campaign, ann, "Newcomer")
    for pair in ((draft, approved_lisa), (approved_lisa, draft)):
        assert is_refused(give(ann_client, *pair, PDA), "once the GM has approved them")
    Campaign.objects.update(needs_approval=False)
    assert give(ann_client, draft, approved_lisa, PDA).status_code == 302
    with revisions.editing(draft, ann) as edit:
        edit.draft.build.skills = {}
        edit.commit(previewed=True)
    assert is_refused(give(ann_client, draft, approved_lisa, KITS), "once they are finished")


def test_nobody_gives_away_what_is_another_s(crewmate_client, approved_lisa, tam):
    assert is_refused(give(crewmate_client, approved_lisa, tam, PDA), "not yours to play")


def test_nor_does_a_borrower(crewmate_client, approved_lisa, tam, monkeypatch):
    monkeypatch.setattr(giving, "access_to", lambda *_, **__: Access(Audience.CREW, is_borrowed=True))
    assert is_refused(give(crewmate_client, approved_lisa, tam, PDA), "can give their things away")
    hurt(tam, hp=5)
    assert treat(crewmate_client, approved_lisa, tam.pk).status_code == 302


def test_nothing_is_undone_while_one_side_is_away(
    ann_client, crewmate_client, gm_client, campaign, approved_lisa, tam
):
    give(ann_client, approved_lisa, tam, PDA)
    take_out(ann_client, approved_lisa)
    assert is_refused(undo(ann_client, approved_lisa), "only in the same campaign")
    assert is_refused(undo(crewmate_client, tam), "has left the campaign or been deleted")
    bring_in(ann_client, campaign, approved_lisa)
    assert errors(approved_lisa) == set()
    assert is_refused(undo(ann_client, approved_lisa), "waiting for approval")
    assert undo(gm_client, approved_lisa).status_code == 302
    assert (count(approved_lisa, "PDA"), count(tam, "PDA")) == (1, 1)


def test_nor_once_one_side_is_deleted_or_erased(ann_client, crewmate, approved_lisa, tam):
    give(ann_client, approved_lisa, tam, PDA)
    revisions.set_deleted(tam, crewmate, deleted=True)
    assert is_refused(undo(ann_client, approved_lisa), "been deleted")
    Character.objects.filter(pk=tam.pk).delete()
    assert is_refused(undo(ann_client, approved_lisa), "been deleted")


def test_a_copy_cannot_reach_its_original_s_crewmates(ann, ann_client, approved_lisa, tam):
    give(ann_client, approved_lisa, tam, PDA)
    copy = revisions.duplicate(fresh(approved_lisa), ann)
    assert undo(ann_client, copy).status_code == 302
    assert [count(each, "PDA") for each in (copy, approved_lisa, tam)] == [1, 0, 2]


def test_only_a_known_npc_is_paid_or_named(ann_client, gm_client, approved_lisa, tam, hidden_npc):
    assert "Xenon" not in read(ann_client, "characters:play-page", approved_lisa, "gear")
    assert is_refused(pay(ann_client, approved_lisa, hidden_npc, "1"), "no longer in the campaign")
    pay(gm_client, hidden_npc, approved_lisa, "2")
    Seat.objects.filter(pk=hidden_npc.pk).update(is_introduced=True)
    pay(ann_client, approved_lisa, hidden_npc, "1")
    texts = [entry.text for entry in in_play(approved_lisa).draft.ledger]
    assert texts == ["Received 2.00 MU from someone", "Paid 1.00 MU to Xenon Informant"]
    assert (money(approved_lisa), money(hidden_npc)) == ("4.64", "2.64")


def test_anyone_can_be_paid_by_name_and_what_was_typed_is_kept(ann_client, lisa):
    refused = on_gear(ann_client, lisa, "pay", payee="<b>Zed", amount="9")
    assert is_refused(refused, "There is only 3.64 MU")
    assert 'value="&lt;b&gt;Zed"' in refused.text
    on_gear(ann_client, lisa, "pay", payee="Zed", amount="3.64")
    assert (money(lisa), in_play(lisa).draft.ledger[0].text) == ("0.00", "Paid 3.64 MU to Zed")
    undo(ann_client, lisa)
    assert money(lisa) == "3.64"


def test_give_says_why_a_crewmate_is_not_listed(gm, ann, ann_client, crewmate, campaign, approved_lisa):
    def gear():
        return ann_client.get(url("characters:play-page", approved_lisa, "gear")).text

    why = "Newcomer can give and receive once the GM has approved them."
    newcomer = add_lisa(campaign, crewmate, "Newcomer")
    assert (why in gear(), "Item goes to" in gear()) == (True, False)
    tam = approved(campaign, crewmate, "Tam Okoro", gm)
    page = gear()
    assert (why in page, str(tam.pk) in page, str(newcomer.pk) in page) == (True, True, False)
