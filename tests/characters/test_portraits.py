from io import BytesIO

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from characters import portraits
from characters.services import restore as restore_service
from tests.builder_tab import Tab, stored


def picture(size=(40, 20), kind="PNG", mode="RGB", **options):
    content = BytesIO()
    Image.new(mode, size).save(content, kind, **options)
    return SimpleUploadedFile("me.png", content.getvalue())


def test_a_photo_is_turned_upright_shrunk_and_stripped():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Private name"
    jpeg = portraits.encode(picture((2000, 1000), "JPEG", exif=exif))
    assert Image.open(BytesIO(jpeg)).size == (320, 640)
    assert b"Private name" not in jpeg


def test_transparency_becomes_white():
    assert Image.open(BytesIO(portraits.encode(picture(mode="RGBA")))).getpixel((0, 0)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("upload", "cause"),
    [
        (lambda: SimpleUploadedFile("me.png", b"<svg onload='x'/>"), "not a whole JPEG"),
        (lambda: SimpleUploadedFile("me.png", picture((400, 400)).read()[:-200]), "not a whole JPEG"),
        (lambda: SimpleUploadedFile("me.png", bytes(20_000_001)), "at most 20 MB"),
        (lambda: picture((8001, 8000), mode="1"), "64 megapixels"),
    ],
)
def test_a_bad_picture_is_refused_with_its_cause(upload, cause):
    with pytest.raises(ValidationError, match=cause):
        portraits.encode(upload())


def test_a_bad_picture_does_not_lose_the_text_sent_with_it(ann_client, lisa):
    upload = SimpleUploadedFile("me.png", b"words")
    tab = Tab(ann_client, lisa, "description").post({"portrait": upload, "profile.gender": "Woman"})
    assert "not a whole JPEG" in tab.html
    assert stored(lisa).profile.gender == "Woman"


def test_restoring_a_revision_brings_its_portrait_back(ann, ann_client, lisa):
    tab = Tab(ann_client, lisa, "description").post({"portrait": picture()})
    tab.press("remove:portrait")
    restore_service.restore(lisa, ann, lisa.revisions.get(number=2), build=True, description=True)
    served = ann_client.get(lisa.working.portrait_url)
    assert (served["Content-Type"], Image.open(BytesIO(served.content)).size) == ("image/jpeg", (40, 20))
