import json
import zlib
from base64 import b64encode
from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import NameObject

from characters.files import importing
from characters.models import Character, Roll, Upload
from tests.characters.files.transfers import confirm, imported, preview, upload_ids
from tests.characters.printing.printouts import EMPTY, case, case_pdf


def gritty():
    content = case()
    grit = {"key": "grit", "name": "True Grit", "minimum": 0, "maximum": 9, "adds_to": ["reflex"]}
    content["rules"]["house"] = {"traits": [grit]}
    content["build"]["traits"].append({"trait": "grit", "points": 4})
    return content


def inflating_pdf(size):
    writer, pdf = PdfWriter(), BytesIO()
    writer.add_blank_page(100, 100)
    attached = writer.add_attachment(
        "sfrpg-character.json", zlib.compress(json.dumps(EMPTY).encode().ljust(size))
    )
    attached.pdf_object["/EF"]["/F"][NameObject("/Filter")] = NameObject("/FlateDecode")
    writer.write(pdf)
    return pdf.getvalue()


def test_a_character_with_a_house_trait_imports_on_a_clean_installation(ann_client):
    assert "House entries:</b> True Grit<" in preview(ann_client, gritty()).text
    character = imported(ann_client, gritty())
    assert character.game.evaluate(character.draft()).stats()["reflex"] == 6 + 4
    assert "True Grit" in ann_client.get(character.get_absolute_url()).text


def test_a_truncated_file_gets_a_plain_message_and_creates_nothing(ann_client):
    page = preview(ann_client, json.dumps(gritty()).encode()[:-200])
    assert "<b>1.json</b> cannot be imported. The file is not complete" in page.text
    assert (Character.objects.count(), Upload.objects.count()) == (0, 0)


def test_each_of_several_files_is_previewed_or_refused_and_only_the_ticked_are_imported(ann_client):
    page = preview(ann_client, case_pdf(), b"", EMPTY | {"name": "<i>Oren"}, EMPTY | {"version": 2}, EMPTY)
    assert "<b>2.json</b> cannot be imported. The file is empty" in page.text
    assert "<b>4.json</b> cannot be imported. version:" in page.text
    assert (page.text.count(">Ready to play<"), page.text.count(">Draft<")) == (1, 2)
    assert "<i>" not in page.text
    assert not Character.objects.exists()

    confirm(ann_client, upload_ids(page)[:2])
    assert {str(character) for character in Character.objects.all()} == {"Lisa Freeman", "<i>Oren"}


def test_a_namesake_is_pointed_out_and_left_alone(ann_client, lisa):
    content = EMPTY | {"name": "lisa freeman"}
    assert f'You already have <a href="{lisa.get_absolute_url()}"' in preview(ann_client, content).text
    assert imported(ann_client, content) != lisa
    assert Character.objects.get(pk=lisa.pk).draft().build.species == "human"


def test_another_users_character_is_no_namesake(client, stranger, lisa):
    client.force_login(stranger)
    assert preview(client, case()).context["previews"][0].namesake is None


def test_rolls_are_marked_as_imported_and_nothing_is_in_play(ann_client):
    character = imported(ann_client, case())
    assert {roll.purpose: roll.results for roll in character.rolls.all()} == case()["build"]["rolls"]
    assert {roll.source for roll in character.rolls.all()} == {Roll.Source.IMPORTED}
    assert character.in_play is None


def test_a_double_submit_creates_each_once_and_reports_success_twice(ann_client):
    ids = upload_ids(preview(ann_client, case(), EMPTY))
    for _ in range(2):
        assert "Imported Lisa Freeman, Unnamed character." in confirm(ann_client, ids).text
    assert (Character.objects.count(), Upload.objects.count()) == (2, 0)


def test_nobody_else_can_confirm_an_upload_or_learn_a_name_by_its_id(ann_client, stranger, lisa):
    ids = upload_ids(preview(ann_client, case()))
    ann_client.force_login(stranger)
    assert "Lisa" not in confirm(ann_client, [*ids, lisa.pk]).text
    assert (Character.objects.count(), Upload.objects.count()) == (1, 1)


@pytest.mark.parametrize(("ids", "cause"), [([], "No character was ticked"), (["x"], "valid UUID")])
def test_a_confirmation_of_nothing_says_so(ann_client, ids, cause):
    assert cause in confirm(ann_client, ids).text


def test_an_upload_expires_after_a_day(ann_client):
    ids = upload_ids(preview(ann_client, case()))
    Upload.objects.update(uploaded_at=timezone.now() - timedelta(hours=25))
    assert "has expired" in confirm(ann_client, ids).text
    assert (Character.objects.count(), Upload.objects.count()) == (0, 0)


def test_a_users_oldest_uploads_make_room_for_the_newest(ann_client, monkeypatch):
    monkeypatch.setattr(importing, "MAX_WAITING_BYTES", 2 * len(json.dumps(EMPTY)))
    ids = [upload_ids(preview(ann_client, EMPTY))[0] for _ in range(3)]
    assert set(Upload.objects.values_list("pk", flat=True)) == set(ids[1:])


def test_a_guessed_encoding_is_named_in_the_preview(ann_client):
    page = preview(ann_client, json.dumps(case() | {"name": "Søren"}, ensure_ascii=False).encode("cp1252"))
    assert "Søren" in page.text
    assert "guessed: Windows-1252" in page.text


def test_a_portrait_is_encoded_again(ann_client):
    png = BytesIO()
    Image.new("RGB", (1280, 640)).save(png, "PNG")
    character = imported(ann_client, EMPTY | {"portrait": b64encode(png.getvalue()).decode()})
    stored = Image.open(BytesIO(character.working.portrait.jpeg))
    assert (stored.format, stored.size) == ("JPEG", (640, 320))


def test_a_portrait_that_is_no_picture_is_left_out_with_a_warning(ann_client):
    content = EMPTY | {"portrait": b64encode(b"<svg/>").decode()}
    assert "The portrait will be left out" in preview(ann_client, content).text
    assert imported(ann_client, content).working.portrait is None


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (list, "Choose at least one file"),
        (lambda: [EMPTY] * 21, "Choose at most 20 files"),
        (lambda: [b" " * 12_000_001] * 2, "more than 24 MB"),
        (lambda: [b" " * 8_000_001], "cannot be imported. A character file may be at most 8 MB"),
        (lambda: [b"%PDF-1.7\n".ljust(20_000_001)], "cannot be imported. A PDF may be at most 20 MB"),
        (lambda: [inflating_pdf(99).replace(b"startxref\n", b"startxref\n1")], "The PDF is damaged"),
        (lambda: [inflating_pdf(30_000_000)], "cannot be imported. The PDF unpacks to too much"),
    ],
)
def test_what_passes_a_limit_is_refused_with_it(ann_client, files, cause):
    page = preview(ann_client, *files())
    assert cause in " ".join(part.partition("</p>")[0] for part in page.text.split('role="alert"')[1:])
    assert not Upload.objects.exists()


def test_a_pdfs_attachment_may_inflate_to_eight_megabytes(ann_client):
    assert len(upload_ids(preview(ann_client, inflating_pdf(8_000_000)))) == 1
