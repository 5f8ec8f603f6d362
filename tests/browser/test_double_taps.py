"""With replies late, a double tap does a thing once."""

from time import sleep

import pytest
from django.core.signals import request_started
from playwright.sync_api import expect

from campaigns.models import Campaign
from campaigns.review import approval
from characters.models import Character
from tests.browser import steps
from tests.browser.conftest import PHONE
from tests.browser.steps import button, on_page, open_step, saved, stored
from tests.browser.test_failed_saves import kit
from tests.builder_tab import Tab
from tests.campaigns.acts import url
from tests.characters.play.actions import address


@pytest.fixture(autouse=True)
def late():
    def delay(environ, **_):
        if environ["REQUEST_METHOD"] == "POST" and "HTTP_USER_AGENT" in environ:
            sleep(0.4)

    request_started.connect(delay)
    yield
    request_started.disconnect(delay)


def centre_of(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(control):
    """As two clicks, which is how iOS reports them."""
    place = centre_of(control)
    for _ in range(2):
        control.page.mouse.click(*place)


def test_a_new_character_is_made_once_and_again_after_back(page):
    page.goto("/")
    tap_twice(button(page, "New character"))
    page.wait_for_url("**/build/concept/")
    assert Character.objects.count() == 1
    page.go_back()
    button(page, "New character").click()
    page.wait_for_url("**/build/concept/")
    assert Character.objects.count() == 2


@pytest.mark.parametrize("scripts", [True, False])
def test_delete_and_start_campaign_succeed_once(open_browser, ann, lisa, scripts):
    page = open_browser(ann, java_script_enabled=scripts)
    page.goto(lisa.get_absolute_url())
    button(page, "More").click()
    tap_twice(button(page, "Delete"))
    expect(page.get_by_text("Deleted Lisa Freeman.")).to_be_visible()

    page.goto(url("list"))
    page.locator("#start").get_by_role("textbox").fill("Far Arm")
    tap_twice(page.locator("#start .primary"))
    on_page(page, "Far Arm")
    assert Campaign.objects.count() == 1


def test_approve_succeeds_once(open_browser, ann, gm, seated_lisa):
    approval.submit(seated_lisa, ann)
    page = open_browser(gm)
    page.goto(url("review", seated_lisa))
    tap_twice(button(page, "Approve"))
    expect(page.get_by_text("Lisa Freeman is approved.")).to_be_visible()


def test_the_builder_buys_and_rolls_once(page, ann_client, lisa, blank):
    open_step(page, lisa, "equipment")
    steps.open_aisles(page, "Gear")
    tap_twice(steps.buy_button(page, "Vita Kit"))
    expect(steps.field(page, "Vita Kit quantity")).to_have_value("4")
    saved(page)
    assert kit(lisa)["Vita Kit"] == 4
    page.wait_for_timeout(400)
    steps.buy_button(page, "Vita Kit").click()
    expect(steps.field(page, "Vita Kit quantity")).to_have_value("5")

    Tab(ann_client, blank, "species").post({"species": "human"})
    open_step(page, blank, "disciplines")
    tap_twice(page.get_by_role("button", name="Roll the dice"))
    expect(page.get_by_text("Rolled by the server").first).to_be_visible()
    saved(page)
    assert blank.rolls.count() == 1


def test_a_row_that_is_used_up_keeps_its_place(open_browser, ann, lisa):
    page = open_browser(ann, PHONE)
    page.goto(address(lisa, "gear"))
    place = centre_of(button(page, "Use up one Satchel"))
    page.mouse.click(*place)
    expect(page.locator("#undo")).to_contain_text("Satchel")
    for pause in (0, 1100):
        page.wait_for_timeout(pause)
        page.mouse.click(*place)
    expect(page.get_by_text("Saving…")).to_be_hidden()
    assert lisa.ledger.count() == 1

    button(page, "Undo").click()
    expect(button(page, "Use up one Satchel")).to_be_visible()


def test_a_button_that_slides_under_the_finger_is_not_pressed(page, lisa):
    open_step(page, lisa, "equipment")
    before = len(stored(lisa).build.equipment)
    place = centre_of(page.get_by_role("button", name="Remove Trowser Holster"))
    page.mouse.click(*place)
    expect(page.locator("#undo")).to_be_visible()
    assert page.evaluate(
        "([x, y]) => document.elementFromPoint(x, y).closest('button').value", place
    ).startswith("remove:")
    page.mouse.click(*place)
    saved(page)
    assert len(stored(lisa).build.equipment) == before - 1


def test_back_after_an_award_shows_the_award(open_browser, gm, campaign, approved_lisa):
    page = open_browser(gm)
    page.goto(url("awards", campaign))
    page.get_by_role("button", name="Tick everyone").click()
    expect(page.get_by_role("checkbox")).to_be_checked()
    page.locator("[name=points]").fill("5")
    page.locator("[name=reason]").fill("First contact")
    button(page, "Award").click()
    expect(page.get_by_text("to Lisa Freeman.")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("button", name="Reverse")).to_be_visible()
    expect(page.locator("[name=points]")).to_have_value("")
    assert approved_lisa.ledger.count() == 1
