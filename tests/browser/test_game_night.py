"""A player on a phone and a GM at a laptop, from the first check to the reprinted sheet."""

import re

from playwright.sync_api import expect

from characters.rules.dice import Dice
from tests.browser.conftest import PHONE
from tests.campaigns.acts import state, url
from tests.pdf_tools import pdf_text

LISA = "Lisa Freeman"


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    page.wait_for_load_state()


def roll_and_take_damage(player):
    """Security is +59, and the die shows 50."""
    follow(player, f"Play {LISA}")
    player.locator("#groups").get_by_text("Command", exact=True).click()
    player.locator("#groups").get_by_role("link", name="Security +59").click()
    player.get_by_label("Against").select_option(label="Easy (95)")
    expect(player.locator("#odds")).to_contain_text("63%")
    press(player, "Roll d%, +59")
    expect(player.locator("#result")).to_contain_text("Success by 14")
    press(player, "Lethal damage")
    expect(player.locator("#counters")).to_contain_text("Enter an amount first")
    player.get_by_label("Amount").fill("30")
    expect(player.get_by_text("Enter an amount first")).to_have_count(0)
    press(player, "Lethal damage")
    expect(player.locator("#counters")).to_contain_text("Shield 70 / 100")


def roll_in_secret_and_then_openly(gm):
    gm.get_by_label("Check", exact=True).select_option(label="Perception")
    gm.get_by_text("Who is best at this?").click()
    secret = gm.get_by_role("button", name=f"Secret roll of Perception for {LISA}")
    gm.set_viewport_size({"width": 1280, "height": round(secret.bounding_box()["y"]) + 50})
    secret.click()  # at the window's bottom edge
    expect(gm.get_by_role("log")).to_contain_text(f"{LISA}: Perception Secret")
    expect(gm.locator("#ranking .result")).to_be_in_viewport(ratio=1)
    gm.get_by_text("Roll for the table").first.click()
    press(gm, "Roll for the table")


def award_and_wrap_up(gm):
    follow(gm, "Awards")
    press(gm, "Tick everyone in play (1)")
    expect(gm.get_by_role("checkbox", name=LISA)).to_be_checked()
    gm.get_by_label("Points", exact=True).fill("5")
    gm.get_by_label("MU", exact=True).fill("3,64")
    gm.get_by_label("Reason").fill("Saved <Arth>")
    press(gm, "Award")
    follow(gm, "Decide")
    press(gm, "Confirm")
    expect(gm.get_by_role("status")).to_have_text("Confirmed 1 check.")


def spend_the_award(player, character):
    player.goto(url("characters:advance", character))
    spending = player.locator("#spending")
    spending.locator("summary", has_text="Command").click()
    spending.get_by_role("textbox", name="Security", exact=True).fill("5")
    expect(spending).to_contain_text("Security 51 to 56")
    press(spending, "Spend")
    expect(player.locator("#undo")).to_contain_text("Spent 5 points")


def test_game_night(open_browser, gm, ann, campaign, approved_lisa, monkeypatch):
    monkeypatch.setattr(Dice, "throw", lambda _dice, _generator: [50])
    player, referee = open_browser(ann, PHONE), open_browser(gm)
    for page in (player, referee):
        page.goto(campaign.get_absolute_url())
    follow(referee, "Table")
    amount, scene = referee.get_by_label(f"Amount for {LISA}"), referee.locator("#actors")
    amount.fill("12")

    roll_and_take_damage(player)
    expect(scene).to_contain_text("Shield 70 / 100")
    expect(referee.get_by_role("log")).to_contain_text("Success by 14")
    expect(amount).to_have_value("12")
    expect(amount).to_be_focused()
    press(referee, "Lethal damage")
    expect(scene).to_contain_text("Shield 58 / 100")

    roll_in_secret_and_then_openly(referee)
    expect(player.locator("#log")).to_contain_text("An hour of calm weather")
    expect(player.locator("#log")).not_to_contain_text("Perception")
    expect(player.locator("#counters")).to_contain_text("Shield 58 / 100")

    award_and_wrap_up(referee)
    spend_the_award(player, approved_lisa)
    player.goto(url("characters:print", approved_lisa))
    with player.expect_download() as download:
        press(player, "Download PDF")
    text = " ".join(pdf_text(download.value.path().read_bytes()).split())
    assert re.search(r"Security 56 \+65", text)
    assert "7.28" in text
    assert state(approved_lisa) == "approved"
