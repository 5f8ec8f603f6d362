"""Bad input gets a message beside its field, and nothing typed is lost."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button, expect_refusal, field, not_saved, open_step, saved, stored


def upload(page, content):
    page.get_by_label("Portrait", exact=True).set_input_files(
        {"name": "me.png", "mimeType": "image/png", "buffer": content}
    )


def test_bad_fields_hold_up_the_next_step_and_good_ones_are_saved(page, lisa):
    bad = {
        "Age": ("thirty", "Use a whole number"),
        "Weight (kg)": ("1,200", "could mean 1200"),
        "Billet": ("<b>" * 41, "Keep to 120 characters. This has 123."),
    }
    open_step(page, lisa, "description")
    for label, (typed, _message) in bad.items():
        field(page, label).fill(typed)
    field(page, "Height (m)").fill("1,75")
    page.locator("#next").click()

    not_saved(page)
    for label, (typed, message) in bad.items():
        expect_refusal(field(page, label), typed, message)
    expect(page.get_by_role("alert").first).to_be_in_viewport()
    profile = stored(lisa).profile
    assert (str(profile.height_m), profile.age, profile.weight_kg) == ("1.75", 29, 80)

    for label in bad:
        field(page, label).fill("30")
    steps.go_next(page, "Choose a life stage")
    assert stored(lisa).profile.age == 30


def test_impossible_table_dice_are_named_and_the_others_kept(page, lisa):
    open_step(page, lisa, "disciplines")
    page.get_by_text("Enter dice rolled at the table").click()
    for number, total in enumerate(["10", "20", "35", "40", "50", "60"], 1):
        field(page, f"Roll {number}").fill(total)
    page.keyboard.press("Enter")

    expect_refusal(field(page, "Roll 3"), "35", "shows 0 to 90, in steps of 10")
    expect(field(page, "Roll 6")).to_have_value("60")
    assert stored(lisa).build.rolls["disciplines"] == steps.LISA_DICE["disciplines"]

    field(page, "Roll 3").fill("30")
    page.keyboard.press("Enter")
    saved(page)
    assert stored(lisa).build.rolls["disciplines"] == [10, 20, 30, 40, 50, 60]


def test_a_portrait_is_uploaded_kept_through_bad_files_and_removed(page, lisa, tmp_path):
    picture = BytesIO()
    Image.new("RGB", (1280, 960), "teal").save(picture, "PNG")
    open_step(page, lisa, "description")
    portrait, card = page.get_by_alt_text("Portrait of Lisa Freeman"), page.locator("#portrait-card")

    upload(page, picture.getvalue())
    expect(portrait).to_have_js_property("naturalWidth", 640)
    address = portrait.get_attribute("src")

    field(page, "History").fill("Born on Arth.")
    upload(page, b"not a picture")
    expect(card.get_by_role("alert")).to_contain_text("not a whole JPEG")
    assert stored(lisa).profile.history == "Born on Arth."

    with (huge := tmp_path / "huge.png").open("wb") as file:
        file.truncate(20_000_001)
    page.get_by_label("Portrait", exact=True).set_input_files(huge)
    expect(card.get_by_role("alert")).to_contain_text("at most 20 MB")
    expect(portrait).to_have_attribute("src", address)

    button(page, "Remove the portrait").click()
    expect(portrait).to_have_attribute("src", re.compile("/faces/human/"))
    button(page, "Undo").click()
    expect(portrait).to_have_attribute("src", address)
