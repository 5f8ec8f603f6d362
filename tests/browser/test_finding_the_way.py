"""Tabs, themes, terms, and what is on a phone's first screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.steps import button, follow, on_page
from tests.campaigns.acts import url
from tests.campaigns.table import gm_acts
from tests.characters.play.actions import address

DARK, LIGHT = "rgb(11, 18, 32)", "rgb(242, 245, 250)"


def test_the_first_screen_has_counters_dice_and_the_latest_roll(
    open_browser, ann, gm_client, campaign, approved_lisa
):
    gm_acts.tap(gm_client, campaign, approved_lisa, "check=security&target=5", roll="security")
    page = open_browser(ann, PHONE)
    page.goto("/")
    follow(page, "Lisa Freeman")
    tabs = page.get_by_role("navigation", name="This character")
    expect(tabs.locator("> *")).to_have_text(["Play", "Sheet", "Gear", "More"])
    for part in ("#counters", "#best", "#log .total"):
        box = page.locator(part).bounding_box()
        assert box["y"] + box["height"] <= tabs.bounding_box()["y"], part

    button(page, "NHP").first.click()
    expect(page.locator(":popover-open")).to_contain_text("Non-lethal hit points")
    page.keyboard.press("Escape")
    follow(page, "Sheet")
    expect(page.locator("#trained li").first).to_contain_text("Vehicle Piloting")
    expect(page.get_by_role("heading", name="Medicine")).to_be_hidden()
    button(page, "THD 55").click()
    expect(page.locator(":popover-open")).to_contain_text("only has to touch you")


def test_a_draft_opens_on_the_builder(page, blank):
    page.goto("/")
    follow(page, "Unnamed character")
    on_page(page, "Choose a species")


def test_a_campaign_has_four_tabs(open_browser, gm, ann, campaign):
    for user, managed in [
        (gm, ["People", "House rules", "Hero levels", "Settings"]),
        (ann, ["People", "House rules"]),
    ]:
        page = open_browser(user, PHONE)
        page.goto(campaign.get_absolute_url())
        tabs = page.get_by_role("navigation", name="Campaign").get_by_role("link")
        expect(tabs).to_have_text(["Crew", "Ship", "Table", "Log", "Manage"])
        follow(page, "Manage")
        expect(page.get_by_role("navigation", name="In this tab").get_by_role("link")).to_have_text(managed)


@pytest.mark.parametrize(
    ("choice", "device", "color"),
    [
        ("Dark", "light", DARK),
        ("Light", "dark", LIGHT),
        ("As this", "light", LIGHT),
        ("As this", "dark", DARK),
    ],
)
def test_dark_is_the_default_and_the_account_chooses(open_browser, ann, choice, device, color):
    page = open_browser(ann, color_scheme=device)
    page.goto(url("accounts:account"))
    expect(page.locator("body")).to_have_css("background-color", DARK)
    page.get_by_label(choice).check()
    button(page, "Save").click()
    expect(page.get_by_text("are saved")).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", color)


def test_large_text_does_not_push_a_page_sideways(open_browser, gm, campaign, approved_lisa):
    page = open_browser(gm, PHONE)
    for path in (
        "/",
        campaign.get_absolute_url(),
        address(approved_lisa, "play"),
        approved_lisa.get_absolute_url(),
    ):
        page.goto(path)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        wide = "[...document.body.querySelectorAll('*')].filter((e) => e.getBoundingClientRect().right > 391)"
        assert page.evaluate(f"{wide}.map((each) => each.outerHTML.slice(0, 60)).slice(0, 5)") == [], path


def test_large_text_leaves_the_builders_buttons_apart(open_browser, ann, lisa):
    page = open_browser(ann, {"width": 360, "height": 800})
    for path in (lisa.get_absolute_url(), lisa.step_url("equipment")):
        page.goto(path)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
    peek, onward = (page.locator(each).bounding_box() for each in (".peek .button", "#next"))
    assert peek["x"] + peek["width"] <= onward["x"] or peek["y"] + peek["height"] <= onward["y"]
