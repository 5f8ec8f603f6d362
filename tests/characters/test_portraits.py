from io import BytesIO

import pytest
from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image, ImageOps

from characters import portraits
from characters.services import restore as restore_service
from tests import TESTS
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


def test_a_photo_with_a_mistyped_tag_is_turned_upright():
    """It is 2,000 by 1,000, lies on its side, and gives its resolution as text."""
    jpeg = portraits.from_bytes((TESTS / "cases/pictures/mistyped-exif.jpg").read_bytes())
    assert Image.open(BytesIO(jpeg)).size == (320, 640)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_turns_as_pillow_turns_it(orientation):
    exif, content, image = Image.Exif(), BytesIO(), Image.new("L", (32, 16), 255)
    exif[ExifTags.Base.Orientation] = orientation
    image.paste(0, (0, 0, 8, 8))
    image.save(content, "PNG", exif=exif)
    turned = Image.open(BytesIO(portraits.from_bytes(content.getvalue()))).convert("1", dither=None)
    expected = ImageOps.exif_transpose(Image.open(content)).convert("1")
    assert (turned.size, turned.tobytes()) == (expected.size, expected.tobytes())


def as_portrait(image):
    content = BytesIO()
    image.save(content, "PNG")
    return Image.open(BytesIO(portraits.from_bytes(content.getvalue()))).convert("L")


@pytest.mark.parametrize("mode", ["1", "P"])
def test_a_large_line_drawing_keeps_its_lines(mode):
    drawing = Image.new("1", (2560, 2560), 1)
    for x in range(0, 2560, 64):
        drawing.paste(0, (x, 0, x + 2, 2560))
    darkest, lightest = as_portrait(drawing.convert("L").convert(mode)).getextrema()
    assert darkest < 160  # a line is half of a new pixel wide
    assert lightest == 255


@pytest.mark.parametrize("side", [100, 3000])
def test_sixteen_bit_grey_keeps_its_shade(side):
    assert as_portrait(Image.new("I;16", (side, side), 100 * 257)).getpixel((0, 0)) == 100
