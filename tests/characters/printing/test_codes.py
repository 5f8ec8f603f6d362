"""A campaign character's paper can be checked against the character."""

import re

import pytest
import segno
from django.urls import reverse
from django.utils.html import escape

from campaigns.review import approval
from characters.services import revisions as revision_service
from tests.characters.printing.printouts import describe
from tests.conftest import client_of


def printed_page(client, character):
    return client.get(reverse("characters:printable", args=[character.pk, "a4"])).text


def code_on(client, character):
    return re.search(r"Enter (\w{4}-\w{4}) at", printed_page(client, character))[1]


def check(client, code):
    return client.get(reverse("characters:enter-code"), {"code": code}, follow=True)


def test_a_character_built_alone_has_no_code(ann_client, lisa):
    assert "QR code" not in printed_page(ann_client, lisa)


def test_the_qr_code_holds_the_address_that_others_use(ann_client, gm_client, approved_lisa, settings):
    settings.SITE_URL = "http://192.168.1.5:8000"
    code = code_on(gm_client, approved_lisa)
    expected = segno.make_qr(f"{settings.SITE_URL}/sheet/{code}/", error="m")
    assert escape(expected.svg_data_uri(border=0, omitsize=True)) in printed_page(ann_client, approved_lisa)


def test_a_paper_is_current_then_approved_then_replaced(ann_client, seated_lisa, ann, gm):
    code = code_on(ann_client, seated_lisa)
    page = check(ann_client, f" {code.lower().replace('-', ' ')}").text
    assert "This is the current sheet" in page
    assert "Not approved: draft" in page

    approval.approve(seated_lisa, gm, approval.version_of(seated_lisa.seat), {})
    with revision_service.editing(seated_lisa, ann) as edit:
        edit.draft.build.equipment.pop()
        edit.commit(step="equipment")
    assert "This is the approved, current sheet" in check(ann_client, code).text  # a draft is not in play

    approval.approve(seated_lisa, gm, approval.version_of(seated_lisa.seat), {})
    page = check(ann_client, code).text
    assert "This sheet is out of date" in page
    assert seated_lisa.draft(seated_lisa.revisions.last()).build.equipment[-1].name in page
    assert code_on(ann_client, seated_lisa) != code


def test_changes_are_redacted_for_the_crew(ann_client, crewmate_client, approved_lisa):
    describe(approved_lisa, private_notes="marzipan", history="smuggler")
    code = code_on(ann_client, approved_lisa)
    describe(approved_lisa, private_notes="nougat")
    assert re.search("marzipan.*nougat", check(ann_client, code).text, re.DOTALL)
    assert "This is the approved, current sheet" in check(crewmate_client, code).text

    describe(approved_lisa, history="doctor")
    page = check(crewmate_client, code).text
    assert "Reworded: history." in page
    assert not re.search("marzipan|nougat|Private|smuggler", page)


def test_anyone_else_is_told_what_an_unknown_code_tells(gm_client, ann_client, stranger, hidden_npc):
    code = code_on(gm_client, hidden_npc)
    assert check(gm_client, code).status_code == 200
    for client in (ann_client, client_of(stranger)):
        refused, unknown = check(client, code), check(client, "AAAA-AAAA")
        assert refused.status_code == unknown.status_code == 404
        assert refused.text.replace(code, "AAAA-AAAA") == unknown.text


@pytest.mark.parametrize("typed", ["", "ABC", "\0/é", "A" * 500])
def test_a_code_of_the_wrong_length_is_explained(ann_client, typed):
    response = check(ann_client, typed)
    assert response.status_code == 400
    assert "8 letters and digits" in response.text
