"""Every character has a face."""

import re
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image
from pydantic import ValidationError

from characters import drawings
from characters.rules.faces import CREATURES, EMBLEMS, FOES
from characters.rules.files import character_file
from characters.rules.installed import DEFAULT_GAME, GAMES
from characters.services import revisions
from tests.builder_tab import Tab, stored
from tests.campaigns.acts import arrived_at, state, url
from tests.campaigns.house_rules.editor import Editor
from tests.characters.any_draft import sample


def face_on(client, address):
    return re.search(r'<img class="portrait[^"]*"\s+src="([^"]+)"\s+alt="Portrait', client.get(address).text)[
        1
    ]


def standing_figure():
    """600 by 1,800, with a red head."""
    content, image = BytesIO(), Image.new("RGB", (600, 1800), "blue")
    image.paste("red", (0, 0, 600, 600))
    image.save(content, "PNG")
    return SimpleUploadedFile("me.png", content.getvalue())


@pytest.mark.parametrize("drawing", [*CREATURES, *FOES, *EMBLEMS])
def test_each_drawing_is_well_formed_and_varies(drawing):
    drawn = {drawings.svg(drawing, number) for number in range(40)}
    assert len(drawn) == 40
    for each in drawn:
        assert not any(
            value == "" for node in ElementTree.fromstring(each).iter() for value in node.attrib.values()
        )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_character_has_one_with_no_upload_on_screen_and_on_paper(game, ann, ann_client, client):
    character = revisions.create(ann, game, sample(game))
    picture = ann_client.get(face_on(ann_client, character.get_absolute_url()))
    assert picture["Content-Type"] == "image/svg+xml"
    assert "data:image/svg+xml;base64," in ann_client.get(url("characters:printable", character, "a4")).text


def test_it_follows_the_species_in_play_and_not_an_unapproved_one(ann_client, crewmate_client, approved_lisa):
    Tab(ann_client, approved_lisa, "species").post({"species": "thrynn"})
    assert "/faces/thrynn/" in face_on(ann_client, approved_lisa.step_url("description"))
    for page in (approved_lisa.get_absolute_url(), url("activity", approved_lisa.seat.campaign)):
        assert set(re.findall(r"/faces/(\w+)/", crewmate_client.get(page).text)) == {"human"}


def test_a_chosen_face_needs_no_approval_and_goes_with_a_file_and_a_copy(ann_client, approved_lisa):
    before = face_on(ann_client, approved_lisa.get_absolute_url())
    tab = Tab(ann_client, approved_lisa, "description").press("shuffle")
    number = re.findall(r'name="profile.face" value="(\d+)"', tab.html)[3]
    tab.post({"profile.face": number})

    chosen = f"/faces/human/{number}.svg"
    assert before != face_on(ann_client, approved_lisa.get_absolute_url()) == chosen
    assert state(approved_lisa) == "approved"
    file = character_file.read(ann_client.get(url("characters:export", approved_lisa)).content)
    assert file.draft.face == int(number)
    copy = arrived_at(ann_client.post(url("characters:duplicate", approved_lisa)))
    assert face_on(ann_client, copy.get_absolute_url()) == chosen


def test_renaming_keeps_the_face(ann_client, lisa):
    before = face_on(ann_client, lisa.get_absolute_url())
    Tab(ann_client, lisa, "description").post({"name": "Lisa Okoro"})
    assert face_on(ann_client, lisa.get_absolute_url()) == before


def test_the_owner_moves_the_crop_and_a_new_picture_starts_at_the_top(ann_client, lisa):
    tab = Tab(ann_client, lisa, "description").post({"portrait": standing_figure()})
    assert tab.values["profile.crop"] == "0"
    tab.post({"profile.crop": "4"})
    assert 'class="portrait crop-4"' in ann_client.get(lisa.get_absolute_url()).text
    tab.post({"portrait": standing_figure()})
    assert stored(lisa).profile.crop is None


def test_the_log_shows_a_player_no_hidden_npcs_face(crewmate_client, campaign, hidden_npc):
    assert "/faces/" not in crewmate_client.get(url("activity", campaign)).text


@pytest.mark.parametrize("text", ["not base64", "AAAA", "PHN2Zy8+"])
def test_a_pack_can_hold_only_a_small_jpeg(text):
    with pytest.raises(ValidationError, match="should be a JPEG"):
        DEFAULT_GAME.rulebook({}).catalogue.species[0].changed(picture=text)


def test_a_house_species_picks_a_drawing_or_uploads_a_picture(gm_client, campaign):
    def species():
        campaign.refresh_from_db()
        return campaign.proposed_rules.catalogue.by_key("species")["thrynn"]

    def save(**changes):
        Editor(gm_client, "house-edit", campaign, "species", "thrynn").save(changes)

    save(drawing="spemin")
    assert species().look == ("spemin", None)
    save(**{"picture-file": standing_figure()})
    save(name="Thrynn of the Rim")
    picture = Image.open(BytesIO(b64decode(species().look.picture)))
    assert picture.size == (160, 160)
    assert picture.getpixel((80, 80))[0] > 200  # the head
    save(**{"picture-remove": "on"})
    assert species().look == ("spemin", None)
