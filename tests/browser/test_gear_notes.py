from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.characters.play.actions import address


def test_a_note_is_written_and_then_changed_in_play(open_browser, ann, lisa):
    page = open_browser(ann, PHONE)
    page.goto(address(lisa, "gear"))
    row = page.locator("#owned > li", has_text="Sonic Gun")
    row.locator("summary", has_text="Note").click()
    note = row.get_by_role("textbox", name="Note")
    for text in ("Grandfather's pistol", "Pulls to the left"):
        note.fill(text)
        note.press("Enter")
        expect(row.locator("i")).to_have_text(text)
        expect(note).to_have_value(text)
