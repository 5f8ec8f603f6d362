"""Who sees each kind of note, and a hidden NPC, wherever text can turn up."""

from io import BytesIO

import pytest
from django.test import Client
from pypdf import PdfReader

from campaigns.roster import services as roster
from characters.services import revisions as revision_service
from tests.builder_tab import Tab
from tests.campaigns.acts import duplicate, fresh, new_human, read, take_out, url
from tests.pdf_tools import pdf_text

CREW, PRIVATE, GM_ONLY = NOTES = ("Quokka", "Pangolin", "Gharial")


@pytest.fixture
def noted(ann, ann_client, gm_client, approved_lisa):
    """Each note is written twice, so that the history and the feed have a change to tell."""
    for ending in ("one", "two"):
        notes = {"profile.notes": f"{CREW} {ending}", "profile.private_notes": f"{PRIVATE} {ending}"}
        Tab(ann_client, approved_lisa, "description").post(notes)
        revision_service.freeze(fresh(approved_lisa))
    gm_client.post(url("gm-notes", approved_lisa), {"text": GM_ONLY})
    revision_service.set_shared(approved_lisa, ann, shared=True)
    return approved_lisa


def all_pages(client, campaign, character):
    """Every page and fragment about the two, refusals included."""
    addresses = ["/", url("list"), url("characters:deleted"), url("characters:printable", character, "a4")]
    addresses += [url(name, campaign) for name in ("board", "board-update", "activity", "people", "choose")]
    addresses += [url(name, campaign) for name in ("settings", "rule-changes", "hero-levels")]
    addresses += [url(f"characters:{name}", character) for name in ("sheet", "history", "print", "share")]
    addresses += [url(name, character) for name in ("submit", "review", "hero-level", "gm-notes", "take-out")]
    addresses += [url(f"characters:{name}", character) for name in ("export", "text")]
    addresses += [url(f"characters:{name}", character) for name in ("play", "ledger", "advance")]
    addresses += [url(name, campaign) for name in ("table", "rolls", "awards", "wrap-up")]
    addresses += [url("print", campaign), url("crew-csv", campaign), url("crew-printable", campaign, "a4")]
    addresses.append(f"{url('cards-printable', campaign, 'a4')}?npc={character.pk}")
    addresses += [revision.get_absolute_url() for revision in character.revisions.all()]
    addresses += [character.step_url(step.key) for step in character.game.steps]
    pages = [client.get(address) for address in addresses]
    pages.append(
        client.post(character.step_url("description"), {"seen": "{}"}, headers={"HX-Request": "true"})
    )
    return "".join(page.text for page in pages)


def notes_in(text):
    return {note for note in NOTES if note in text}


@pytest.mark.parametrize(
    ("reader", "allowed"),
    [("crewmate", {CREW}), ("ann", {CREW, PRIVATE}), ("gm", {CREW, PRIVATE, GM_ONLY})],
)
def test_each_note_reaches_its_audience_alone(request, campaign, noted, reader, allowed):
    client = request.getfixturevalue(f"{reader}_client")
    assert notes_in(all_pages(client, campaign, noted)) == allowed
    assert notes_in(read(client, "activity", campaign)) == set()
    pdf = client.get(url("characters:pdf", noted, "a4")).content
    assert {CREW} <= notes_in(pdf_text(pdf)) <= allowed - {GM_ONLY}
    [[attached]] = PdfReader(BytesIO(pdf)).attachments.values()
    assert {CREW} <= notes_in(attached.decode()) <= allowed - {GM_ONLY}


def test_gm_notes_follow_neither_a_copy_nor_a_character_that_leaves(ann_client, campaign, noted):
    copy = duplicate(ann_client, noted)
    take_out(ann_client, noted)
    for character in (copy, noted):
        assert notes_in(all_pages(ann_client, campaign, character)) == {CREW, PRIVATE}


def test_two_gms_do_not_overwrite_each_others_notes(gm_client, noted):
    reply = gm_client.post(url("gm-notes", noted), {"seen": "", "text": "Typed meanwhile"})
    assert "Typed meanwhile" in reply.text
    assert GM_ONLY in read(gm_client, "characters:sheet", noted)


def test_a_read_only_link_shows_no_notes_is_not_indexed_and_can_be_revoked(ann_client, noted):
    link = noted.shared_url
    for client in (Client(), ann_client):
        reply = client.get(link)
        assert "Lisa Freeman" in reply.text
        assert notes_in(reply.text) == set()
        assert "noindex" in reply.headers["X-Robots-Tag"]
    ann_client.post(url("characters:share", noted), {"revoke": ""})
    ann_client.post(url("characters:share", noted))
    assert Client().get(link).status_code == 404
    assert Client().get(fresh(noted).shared_url).status_code == 200


def test_a_hidden_npc_shows_nowhere_until_revealed(
    ann_client, gm_client, campaign, approved_lisa, hidden_npc
):
    def seen():
        text = all_pages(ann_client, campaign, late_joiner)
        return "Xenon" in text or str(hidden_npc.pk) in text

    late_joiner = new_human(ann_client, campaign)
    board = read(ann_client, "board", campaign)
    Tab(gm_client, hidden_npc, "description").post({"profile.private_notes": PRIVATE})
    Tab(gm_client, hidden_npc, "attributes").press("roll:physical")
    duplicate(gm_client, hidden_npc)
    assert read(ann_client, "board", campaign) == board  # no count, heat map or line of the feed has moved
    assert not seen()
    assert "Xenon" not in pdf_text(ann_client.get(url("crew-pdf", campaign, "a4")).content)
    assert "Xenon" not in all_pages(ann_client, campaign, hidden_npc)

    gm_client.post(url("set-hidden", hidden_npc), {"reveal": ""})
    assert "Xenon Informant" in read(ann_client, "board", campaign)
    text = all_pages(ann_client, campaign, hidden_npc)
    assert (notes_in(text), "(copy)" in text) == (set(), False)
    gm_client.post(url("set-hidden", hidden_npc))
    assert not seen()


def test_hiding_an_npc_ends_its_link(client, gm, hidden_npc):
    roster.set_hidden(hidden_npc, gm, hidden=False)
    revision_service.set_shared(hidden_npc, gm, shared=True)
    link = hidden_npc.shared_url
    assert client.get(link).status_code == 200
    roster.set_hidden(hidden_npc, gm, hidden=True)
    assert client.get(link).status_code == 404
