"""When a save fails the page says so, keeps the input, and tries again."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from campaigns.setup import services as setup
from characters.services import revisions
from tests.browser import steps
from tests.browser.steps import button, field, not_saved, open_step, saved, stored


def lose_the_reply(route):
    route.fetch()
    route.abort()


def kit(character):
    return {item.name: item.quantity for item in stored(character).build.equipment}


@pytest.mark.parametrize("retry", ["by button", "by itself"])
def test_a_lost_reply_is_retried_and_applies_once(page, lisa, retry):
    page.clock.install()
    open_step(page, lisa, "equipment")
    steps.open_aisles(page, "Gear")
    page.clock.pause_at("2100-01-01")
    page.route(page.url, lose_the_reply, times=1)
    steps.buy_button(page, "Vita Kit").click()
    not_saved(page)
    expect(page.get_by_role("alert")).to_contain_text("The server did not answer")
    assert kit(lisa)["Vita Kit"] == 4

    field(page, "Spare Battery quantity").fill("5")
    if retry == "by button":
        button(page, "Retry").click()
    else:
        page.clock.resume()
    saved(page)

    expect(button(page, "Retry")).to_be_hidden()
    expect(field(page, "Vita Kit quantity")).to_have_value("4")
    assert (kit(lisa)["Vita Kit"], kit(lisa)["Spare Battery"]) == (4, 5)


def test_retry_presses_a_button_again_after_a_server_fault(page, lisa):
    open_step(page, lisa, "equipment")
    steps.open_aisles(page, "Gear")
    page.route(page.url, lambda route: route.fulfill(status=500, body="<h1>Fault</h1>"), times=1)
    steps.buy_button(page, "Vita Kit").click()
    expect(page.get_by_role("alert")).to_contain_text("The server could not save that")
    not_saved(page)

    button(page, "Retry").press("Enter")
    saved(page)
    assert kit(lisa)["Vita Kit"] == 4
    expect(page.locator("#step")).to_be_focused()


def test_a_lapsed_sign_in_keeps_the_input_until_the_player_is_back(page, ann, lisa):
    open_step(page, lisa, "description")
    Session.objects.all().delete()
    field(page, "History").fill("Born on Arth.")
    not_saved(page)
    expect(page.get_by_role("alert")).to_contain_text("Your sign-in has lapsed")
    expect(page.get_by_label("Password")).to_have_count(0)
    field(page, "Billet").fill("Surgeon")

    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Sign in again").click()
    steps.sign_in(opened.value, ann)
    expect(opened.value.get_by_role("link", name="Lisa Freeman")).to_be_visible()
    opened.value.close()
    page.evaluate("window.dispatchEvent(new Event('focus'))")  # a headless tab never loses the focus
    saved(page)

    profile = stored(lisa).profile
    assert (profile.history, profile.billet) == ("Born on Arth.", "Surgeon")


def test_typing_on_a_deleted_character_stays_there_to_copy(page, ann, lisa):
    open_step(page, lisa, "description")
    revisions.set_deleted(lisa, ann, deleted=True)
    field(page, "History").fill("Born on Arth.")

    expect(page.get_by_role("alert")).to_contain_text("This character has been deleted")
    not_saved(page)
    expect(field(page, "History")).to_have_value("Born on Arth.")


def test_typing_in_an_archived_campaign_is_saved_once_it_is_reopened(page, gm, campaign, seated_lisa):
    open_step(page, seated_lisa, "description")
    setup.set_archived(campaign, gm, archived=True)
    field(page, "History").fill("Born on Arth.")
    expect(page.locator("#save-failure p:visible")).to_contain_text("may have been archived")
    not_saved(page)

    setup.set_archived(campaign, gm, archived=False)
    button(page, "Retry").click()
    saved(page)
    assert stored(seated_lisa).profile.history == "Born on Arth."
