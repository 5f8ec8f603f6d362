from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image
from pypdf import PdfReader

from campaigns.log import services
from campaigns.members import services as members_service
from campaigns.models import EntryKind, LogEntry, Readership
from campaigns.setup import services as setup
from sfrpg_site.accounts import export
from sfrpg_site.accounts.deletion import delete_account
from tests.campaigns.log.entries import autosave, jpeg, write, write_handout
from tests.conftest import client_of
from tests.pdf_tools import pdf_text


def url(name, campaign, *arguments):
    return reverse(f"campaigns:{name}", args=[campaign.pk, *arguments])


def titles(client, campaign, **query):
    return [entry.title for entry in client.get(url("log", campaign), query).context["entries"]]


@pytest.mark.parametrize(
    ("readership", "readers"),
    [("author", "ann"), ("gms", "ann gm"), ("chosen", "ann gm crewmate"), ("all", "ann gm crewmate other")],
)
def test_an_entry_and_its_picture_reach_only_its_readers(
    campaign, ann, gm, crewmate, stranger, readership, readers
):
    campaign.memberships.create(user=stranger)
    entry = write(campaign, ann, "Ruins", readership=Readership(readership), chosen=[crewmate])
    services.set_picture(campaign.memberships.get(user=ann), entry, jpeg())
    for name, user in {"ann": ann, "gm": gm, "crewmate": crewmate, "other": stranger}.items():
        client, may = client_of(user), name in readers.split()
        assert titles(client, campaign) == ["Ruins"] * may
        for address in (
            entry.get_absolute_url(),
            url("log-picture", campaign, entry.picture.pk),
            f"{url('log-markdown', campaign)}?entry={entry.pk}",
        ):
            assert client.get(address).status_code == (200 if may else 404)


def test_a_new_entry_is_a_draft_and_an_empty_one_is_used_again(campaign, ann_client, gm_client):
    first, second = (ann_client.post(url("log-add", campaign), {"kind": "place"}) for _ in range(2))
    assert first.url == second.url == LogEntry.objects.get().edit_url
    assert titles(gm_client, campaign) == []
    assert ann_client.post(url("log-add", campaign), {"kind": "transmission"}).status_code == 409


def test_the_list_is_newest_first_by_kind_and_searched_without_accents(campaign, ann, gm, gm_client):
    secret = write(campaign, gm, "Secret", readership=Readership.GMS)
    cafe = write(campaign, ann, "Arth", "A café", kind=EntryKind.PLACE)
    write(campaign, ann, "Egg")
    assert titles(gm_client, campaign) == ["Egg", "Arth", "Secret"]
    assert titles(gm_client, campaign, show="place") == titles(gm_client, campaign, search="CAFE") == ["Arth"]
    gm_client.get(cafe.get_absolute_url())
    assert titles(gm_client, campaign, show="new") == ["Egg"]
    autosave(gm_client, secret, "share:all")
    assert titles(client_of(ann), campaign, show="new") == ["Secret"]
    assert titles(gm_client, campaign)[0] == "Secret"


@pytest.mark.parametrize(
    ("action", "text"), [("keep-mine", "Mine"), ("use-saved", "Theirs"), ("keep-both", "Theirs\n\nMine")]
)
def test_two_edits_at_once_keep_both_texts_until_one_is_chosen(
    campaign, ann, ann_client, gm_client, action, text
):
    entry = write(campaign, ann, "Egg", "Old")
    autosave(gm_client, entry, text=("Old", "Theirs"))
    reply = autosave(ann_client, entry, text=("Old", "Mine"), title=("Egg", "Black egg")).text
    assert all(each in reply for each in ("Theirs", "Mine", 'data-clean="false"'))
    assert 'data-clean="true"' in autosave(ann_client, entry, f"{action}:text", text=("Old", "Mine")).text
    entry.refresh_from_db()
    assert (entry.title, entry.text) == ("Black egg", text)


def test_a_plain_form_saves_and_keeps_what_it_turns_down(campaign, ann, ann_client):
    entry = write(campaign, ann, "Egg", readership=Readership.AUTHOR)
    data = {
        "seen": '{"title": "Egg", "text": ""}',
        "title": "x" * 121,
        "text": "A\r\nB",
        "action": "share:all",
    }
    reply = ann_client.post(entry.edit_url, data).text
    assert all(each in reply for each in ("Keep to 120 characters", "x" * 121, "Not saved"))
    entry.refresh_from_db()
    assert (entry.text, entry.is_draft) == ("A\nB", True)
    assert ann_client.post(entry.edit_url, data | {"title": "Egg"}).status_code == 302
    assert LogEntry.objects.get().readership == "all"


def test_a_late_retry_does_not_share_again(campaign, ann, ann_client):
    entry, press = write(campaign, ann, "Egg"), {"action": "share:all", "press": "a1"}
    for data in (press, {"action": "share:gms", "press": "a2"}, press):
        ann_client.post(entry.edit_url, data)
    assert LogEntry.objects.get().readership == "gms"


def test_a_picture_is_shrunk_exported_and_printed(campaign, ann, ann_client):
    entry = write(campaign, ann, "Chart", "**Here**")
    refused = ann_client.post(entry.edit_url, {"picture": SimpleUploadedFile("a.jpg", b"words")})
    assert "not a whole JPEG" in refused.text
    ann_client.post(entry.edit_url, {"picture": SimpleUploadedFile("a.jpg", jpeg((3000, 300)))})
    archive, name = ZipFile(BytesIO(ann_client.get(url("log-markdown", campaign)).content)), entry.picture.pk
    assert Image.open(archive.open(f"pictures/{name}.jpg")).size == (2000, 200)
    assert archive.read("log.md").decode().endswith(f"![Picture](pictures/{name}.jpg)\n\n**Here**\n")
    pdf = ann_client.get(url("log-pdf", campaign, "a4")).content
    assert len(PdfReader(BytesIO(pdf)).pages[0].images) == 1
    assert "Here" in pdf_text(pdf).split()
    for action, status in (("picture:remove", 404), ("picture:restore", 200)):
        autosave(ann_client, entry, action)
        assert ann_client.get(url("log-picture", campaign, name)).status_code == status


def test_deleting_is_undone(campaign, ann, ann_client, crewmate_client):
    entry = write(campaign, ann, "Egg")
    for _ in range(2):
        assert ann_client.post(url("log-delete", campaign, entry.pk)).status_code == 302
    assert titles(ann_client, campaign) == titles(crewmate_client, campaign, show="deleted") == []
    assert titles(ann_client, campaign, show="deleted") == ["Egg"]
    ann_client.post(url("log-undelete", campaign, entry.pk))
    assert titles(crewmate_client, campaign) == ["Egg"]


def test_an_archived_log_is_only_read(campaign, gm, gm_client):
    entry = write(campaign, gm, "Egg")
    setup.set_archived(campaign, gm, archived=True)
    assert gm_client.get(entry.get_absolute_url()).status_code == 200
    assert autosave(gm_client, entry, title=("Egg", "Hen")).status_code == 403


def test_what_was_shared_outlasts_its_author(campaign, ann, gm, gm_client):
    write_handout(campaign, ann)
    write(campaign, ann, "Musings", readership=Readership.AUTHOR)
    write(campaign, gm, "Another's")
    export.write(ann, content := BytesIO())
    archive = ZipFile(content)
    text, _picture = (archive.read(name) for name in archive.namelist() if name.startswith("logs/"))
    assert [line for line in text.splitlines() if line.startswith(b"#")] == [b"# Star chart", b"# Musings"]
    members_service.remove(campaign.memberships.get(user=ann), ann)
    assert titles(gm_client, campaign) == ["Another's", "Star chart"]
    delete_account(ann)
    assert campaign.entries.count() == 2
    assert "A former member" in gm_client.get(url("log", campaign)).text
