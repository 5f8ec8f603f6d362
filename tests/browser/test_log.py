from playwright.sync_api import expect

from campaigns.models import Readership
from tests.campaigns.log.entries import jpeg, write


def test_an_entry_saves_as_it_is_typed_and_keeps_both_of_two_edits(
    page, open_browser, live_server, campaign, ann, gm
):
    entry = write(campaign, ann, "Egg", readership=Readership.GMS)
    other = open_browser(gm)
    for each in (page, other):
        each.goto(live_server.url + entry.edit_url)
    page.get_by_label("Text", exact=True).fill("It **hums** ")
    page.get_by_label("Picture", exact=True).set_input_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": jpeg()}
    )
    expect(page.get_by_alt_text("Picture: Egg")).to_be_visible()
    expect(page.locator("#save-state")).to_have_text("Saved")
    expect(page.get_by_label("Text", exact=True)).to_have_value("It **hums** ")

    other.get_by_label("Text", exact=True).fill("It ticks")
    expect(other.locator("#save-state")).to_have_text("Not saved")
    other.get_by_role("button", name="Keep both texts").press("Enter")
    expect(other.locator("#save-state")).to_have_text("Saved")
    other.get_by_role("button", name="Everyone").press("Enter")
    expect(other.get_by_text("Everyone in the campaign can read it")).to_be_visible()
    other.get_by_role("button", name="Done").press("Enter")
    expect(other.locator(".formatted p")).to_have_text(["It hums", "It ticks"])


def test_what_was_typed_offline_is_sent_by_the_next_page(page, live_server, campaign, ann):
    entry = write(campaign, ann, "Egg")
    page.goto(live_server.url + entry.edit_url)
    page.route("**/edit/", lambda route: route.abort())
    page.get_by_label("Text", exact=True).fill("It hums")
    expect(page.locator("#save-failure")).to_be_visible()
    later = page.context.new_page()
    page.close()
    later.goto(live_server.url + entry.get_absolute_url())
    expect(later.locator(".formatted")).to_have_text("It hums")
