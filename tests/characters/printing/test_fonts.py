"""A PDF's text can extract correctly while it draws the wrong letters, so these look at the ink."""

from urllib.parse import quote

import pytest
from django.contrib.staticfiles import finders
from django.urls import reverse
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps, ImageStat

from characters.printing import engine
from characters.printing.fonts import unprintable_notice
from characters.printing.record_sheet import Paper, as_pdf
from characters.services import revisions
from tests.characters.printing.printouts import EMPTY, printout
from tests.pdf_tools import page_words, raster

NAMES = ["Żółćłęśka", "Людмила", "Ξανθίππη"]
FACES = ["exo-2-700", "inter-600", "inter-400"]
DPI = 300
ALIKE = 12  # the mean difference of grey levels, of 255
UNASSIGNED = "\u0378"  # no font has it


def shape(white_on_black):
    ink = white_on_black.point(lambda level: 255 * (level > 127))
    return ink.crop(ink.getbbox()).resize((240, 48), Image.Resampling.BOX).filter(ImageFilter.BoxBlur(2))


def unlikeness(ink, text):
    """How far the ink is from the text as Pillow draws it, in the nearest of our faces."""
    distances = []
    for face in FACES:
        canvas = Image.new("L", (2000, 400))
        font = ImageFont.truetype(finders.find(f"fonts/{face}.woff2"), 200)
        ImageDraw.Draw(canvas).text((50, 50), text, 255, font)
        distances.append(ImageStat.Stat(ImageChops.difference(shape(canvas), shape(ink))).mean[0])
    return min(distances)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_rendered_with_its_own_letters(name):
    character = printout(EMPTY | {"name": name})
    pdf = as_pdf(character, Paper.A4)
    [word] = [word for word in page_words(pdf)[0] if word.text == name]
    ink = ImageOps.invert(raster(pdf, dpi=DPI).convert("L").crop([edge * DPI / 72 for edge in word[1:]]))

    two_letters_swapped = name[0] + name[2] + name[1] + name[3:]
    assert unlikeness(ink, name) < ALIKE < unlikeness(ink, two_letters_swapped)
    assert unprintable_notice(character.render()) == ""


@pytest.mark.parametrize("name", [*NAMES, "किरण"])
def test_a_name_downloads_under_a_working_file_name(name, ann, ann_client):
    character = printout(EMPTY | {"name": name})
    stored = revisions.create(ann, character.game, character.draft)
    response = ann_client.get(reverse("characters:pdf", args=[stored.pk, "a4"]))
    filename = quote(f"{name.lower()}-record-sheet.pdf")
    assert response["Content-Disposition"] == f"attachment; filename*=utf-8''{filename}"


def test_a_letter_that_no_font_has_is_named_wherever_it_is():
    notice = unprintable_notice(printout(EMPTY | {"profile": {"notes": f"Łódź {UNASSIGNED}"}}).render())
    assert notice.startswith("No installed font can draw U+0378, so")


@pytest.mark.parametrize(
    ("letter", "font"),
    [("李", "Noto Sans CJK"), ("🚀", "Noto Color Emoji"), ("ก", "Noto Sans Thai")],
)
def test_the_notice_names_the_font_to_install(letter, font, monkeypatch):
    monkeypatch.setattr(engine, "missing_glyphs", lambda *_: {letter})  # whatever this computer has
    notice = unprintable_notice(printout(EMPTY | {"name": f"Li {letter}"}).render())
    assert f"{letter} (U+{ord(letter):04X})" in notice
    assert f"install {font} where" in notice


def test_a_letter_that_no_font_has_prints_as_a_box_in_each_weight():
    text = UNASSIGNED * 3
    pdf = as_pdf(printout(EMPTY | {"name": text, "profile": {"player": text}}), Paper.A4)
    page = raster(pdf, dpi=144).convert("L")
    words = [word for word in page_words(pdf)[0] if word.text == text]
    assert [page.crop([edge * 2 for edge in word[1:]]).getextrema()[0] < 128 for word in words] == [
        True,
        True,
    ]
