"""Play reaches every way of reading a character, and its reasons reach only insiders."""

import re

import pytest
from django.urls import reverse

from characters.access import LINK_ACCESS
from characters.character_view import CharacterView
from characters.games.starflight.rules.play import advancement, belongings
from characters.printing.attachment import read_character
from characters.rules.ledger import Retirement
from characters.services import ledger as ledger_service
from characters.services import revisions
from tests.builder_tab import compact
from tests.campaigns.acts import words
from tests.characters.printing.printouts import attached, case, printout
from tests.characters.printing.test_codes import check, code_on
from tests.pdf_tools import page_texts


def hurt(character, amount):
    def damage(now):
        return character.game.play.damage(now.draft, now.sheet, "nhp", amount)

    return ledger_service.record(character, character.owner, "", damage)


def get(client, route, character, *more, **query):
    return client.get(reverse(f"characters:{route}", args=[character.pk, *more]), query)


@pytest.fixture
def veteran(approved_lisa, gm):
    award = approved_lisa.game.play.award({"points": 12, "money": 1000, "courses": 2})
    ledger_service.record(approved_lisa, gm, "", lambda _now: award, "Bribed <i>Zed</i>")
    ledger_service.record(
        approved_lisa, approved_lisa.owner, "", lambda now: advancement.spend(now.sheet, "security", 10)
    )
    for make in (
        lambda now: belongings.impose(now.sheet, "phobic", 7, "Eels"),
        lambda now: belongings.part_with(now.sheet, "7", 1, as_referee=True),
        lambda _now: Retirement(text="Retired"),
    ):
        ledger_service.record(approved_lisa, gm, "", make)
    hurt(approved_lisa, 210)
    return approved_lisa


def test_the_sheet_text_and_history_show_play(ann_client, veteran):
    sheet = compact(get(ann_client, "sheet", veteran).text)
    assert all(words in sheet for words in ("0 of 100", "Unconscious", "Retired", "Eels", "13.64"))
    for route in ("play", "history", "advance"):
        assert reverse(f"characters:{route}", args=[veteran.pk]) in sheet
    assert (
        "In play: Retired, Unconscious, NHP 0 of 60, Armor 0 of 50, Shield 0 of 100, "
        "Points to spend 2, Training courses 2"
    ) in compact(get(ann_client, "text", veteran).text)
    ledger_service.undo(veteran, veteran.owner, "", 2)
    history = compact(get(ann_client, "history", veteran).text)
    assert "Bribed &lt;i&gt;Zed" in history
    assert re.search('class="undone">.{,60}Spent 10 points: Security 50 to 60', history)


def test_the_pdf_shows_play_on_two_pages_and_is_never_stale(ann_client, veteran):
    pdf = get(ann_client, "pdf", veteran, "letter").content
    front, back = page_texts(pdf)
    assert all(words in front for words in ("Security 60 +70", "Eels", "(Unconscious, Retired)"))
    # The reason may wrap, and its figures stand beside its first line.
    assert re.search(r"Bribed <i>Zed</(i>)? \+12 \+10\.00 \+2", back)
    assert all(words in back for words in ("13.64 MU", "Used up PDA"))
    assert "Took 210" not in back
    assert read_character(pdf).draft.ledger == veteran.draft().ledger

    ledger_service.undo(veteran, veteran.owner, "", 2)
    assert "Security 50 +59" in page_texts(get(ann_client, "pdf", veteran, "letter").content)[0]


def test_the_ledger_can_be_left_off_with_its_reasons(ann_client, veteran):
    pdf = get(ann_client, "pdf", veteran, "a4", section=["play", "equipment"]).content
    assert "Awarded 12" not in " ".join(page_texts(pdf))
    assert "Awarded 12" in attached(pdf)[0]
    assert "Bribed" not in attached(pdf)[0]


def test_a_long_ledger_prints_its_last_200_entries():
    ledger = [{"kind": "award", "points": 1, "text": f"Night {n}."} for n in range(1, 202)]
    page = printout(case() | {"ledger": ledger}).render()
    assert "After 1 earlier entry" in page
    assert ("Night 1." in page, "Night 2." in page) == (False, True)


def test_the_crew_sees_no_reasons_and_a_link_no_authors(crewmate_client, ann_client, veteran, client):
    code = code_on(ann_client, veteran)
    ledger_service.undo(veteran, veteran.owner, "", 2, "Bribed again")
    assert "Bribed" in compact(check(ann_client, code).text)
    assert "Bribed" not in compact(check(crewmate_client, code).text)
    for route in (("export",), ("printable", "a4")):
        assert "Bribed" in compact(get(ann_client, route[0], veteran, *route[1:]).text)
        seen = compact(get(crewmate_client, route[0], veteran, *route[1:]).text)
        assert ("Awarded 12" in seen, "Bribed" in seen) == (True, False)
    assert {(each.by, each.reason) for each in CharacterView.in_play(veteran, LINK_ACCESS).draft.ledger} == {
        ("", "")
    }
    revisions.set_shared(veteran, veteran.owner, shared=True)
    client.logout()
    assert "Unconscious" in compact(client.get(veteran.shared_url).text)


def test_a_sheet_code_tells_what_play_has_changed_since(ann_client, veteran):
    code = code_on(ann_client, veteran)
    heal = ledger_service.record(
        veteran, veteran.owner, "", lambda now: veteran.game.play.heal(now.draft, now.sheet, "nhp", 5)
    )
    page = compact(check(ann_client, code).text)
    assert "Play has moved on" in page
    assert ("Restored 5 NHP" in page, "Awarded 12" in page) == (True, False)
    assert code_on(ann_client, veteran) != code

    ledger_service.undo(veteran, veteran.owner, "", heal)
    assert "This is the approved, current sheet" in compact(check(ann_client, code).text)
    ledger_service.undo(veteran, veteran.owner, "", 2)
    assert "MAB +7 to +6" in words(check(ann_client, code))


def test_an_exported_ledger_is_imported_whole(ann_client, veteran, stranger):
    file = read_character(get(ann_client, "export", veteran).content)
    copy = revisions.create(stranger, file.game, file.draft)
    assert copy.draft().ledger == veteran.draft().ledger
    stats = CharacterView.in_play(copy, LINK_ACCESS).sheet.stats()
    assert (stats["points"], stats["courses"], stats["money"]) == (2, 2, "13.64")
