from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils.html import escape

from characters.rules.files import character_file
from characters.rules.installed import GAMES
from characters.rules.ledger import carried_forward
from characters.services import revisions
from tests.builder_tab import Tab, stored
from tests.campaigns.acts import fresh, state, url
from tests.characters.play.actions import address, alerts, award, tap
from tests.characters.play.acts import buy, do

NOTE = "Grandfather's <b>pistol</b>"


def sample(owner, key):
    return revisions.create(owner, GAMES[key], character_file.read(GAMES[key].sample()).draft)


def is_on_sheet_and_paper(client, character):
    pages = character.get_absolute_url(), reverse("characters:printable", args=[character.pk, "letter"])
    [answer] = {escape(NOTE) in client.get(page).text for page in pages}
    return answer


@pytest.mark.parametrize("key", ["starflight", "hero", "sith-war"])
def test_a_note_is_shown_and_printed_and_goes_with_its_item(ann, ann_client, key):
    character = sample(ann, key)
    item, digest = character.draft().build.equipment[0], character.working.build_digest
    tab = Tab(ann_client, character, "equipment").post({f"equipment.{item.id}.note": NOTE})
    assert fresh(character).working.build_digest == digest
    assert is_on_sheet_and_paper(ann_client, character)
    exported = character_file.write(character.game, stored(character))
    assert character_file.read(exported).draft.profile.gear_notes == {item.id: NOTE}

    tab.post(action=f"remove:equipment.{item.id}")
    assert stored(character).profile.gear_notes == {}
    tab.press("undo:")
    assert is_on_sheet_and_paper(ann_client, character)
    tab.post({f"equipment.{item.id}.note": ""})
    assert "gear_notes" not in fresh(character).working.profile


def test_a_note_in_play_needs_no_approval_and_disturbs_no_entry(
    approved_lisa, ann_client, gm_client, crewmate_client
):
    lisa = approved_lisa
    award(gm_client, lisa, money="50")
    buy(ann_client, lisa, "padded-vest")
    item, before = lisa.ledger.get(number=2).content["item"]["id"], state(lisa)
    assert do(ann_client, lisa, "gear", f"note.{item}", note=NOTE) == 2
    assert escape(NOTE) in ann_client.get(address(lisa, "gear")).text
    assert is_on_sheet_and_paper(ann_client, lisa)
    assert state(lisa) == before
    assert "Keep to 120" in alerts(tap(ann_client, lisa, "gear", f"note.{item}", note="x" * 121))
    assert tap(crewmate_client, lisa, "gear", f"note.{item}", note="Mine").status_code == 403

    sale = do(ann_client, lisa, "gear", f"sell.{item}", price="0")
    assert not is_on_sheet_and_paper(ann_client, lisa)
    do(ann_client, lisa, "gear", "undo", number=sale)
    assert is_on_sheet_and_paper(ann_client, lisa)
    Tab(ann_client, lisa, "equipment").post({f"equipment.{item}.note": "Patched"})
    assert (stored(lisa).profile.gear_notes, state(lisa)) == ({item: "Patched"}, before)


def test_removing_an_item_from_a_draft_leaves_its_note_on_the_approved_sheet(approved_lisa, ann_client):
    item = approved_lisa.draft().build.equipment[0]
    tab = Tab(ann_client, approved_lisa, "equipment").post({f"equipment.{item.id}.note": NOTE})
    tab.post(action=f"remove:equipment.{item.id}")
    assert is_on_sheet_and_paper(ann_client, approved_lisa)


def test_each_sith_war_purchase_has_a_note_of_its_own(ann, ann_client):
    character = sample(ann, "sith-war")
    page = url("characters:play-page", character, "gear")
    award(ann_client, character, credits="40,000")
    for _ in range(2):
        ann_client.post(page, {"form": "shop", "buy": "blaster-pistol", "operation": uuid4()})
    first, second = stored(character).progress.bought
    ann_client.post(page, {"form": f"note.{second.id}", "note": NOTE, "operation": uuid4()})
    assert first.id != second.id
    assert stored(character).profile.gear_notes == {second.id: NOTE}
    assert is_on_sheet_and_paper(ann_client, character)


def test_a_stored_purchase_with_no_id_keeps_its_note_when_the_ledger_is_renumbered():
    game = GAMES["sith-war"]
    purchase = {"kind": "purchase", "credits": 0, "item": {"name": "Locket"}}
    entries = game.entry_list.validate_python([{"kind": "counters", "losses": {}}, purchase])
    ledgers = entries, carried_forward(entries, {})
    assert [game.new_draft().with_ledger(each).progress.bought[0].id for each in ledgers] == ["e2p", "e2p"]


def test_a_read_only_link_shows_no_note(ann, client, crewmate_client, approved_lisa):
    with revisions.editing(approved_lisa, ann) as edit:
        edit.draft.profile.write_gear_note(edit.draft.build.equipment[0].id, "Stolen from the captain")
        edit.commit()
    revisions.set_shared(approved_lisa, ann, shared=True)
    assert "Stolen from" in crewmate_client.get(approved_lisa.get_absolute_url()).text
    assert "Stolen from" not in client.get(approved_lisa.shared_url).text
