"""A GM and a phone play an evening with a ship. Every figure is worked out from the rules."""

from datetime import UTC, datetime
from functools import partial

from django.utils import timezone
from playwright.sync_api import expect

from campaigns.models import Ship
from tests.browser.conftest import PHONE
from tests.campaigns.acts import url
from tests.campaigns.transfers.dealings import approved, money

NEW_YEARS_EVE_IN_LOS_ANGELES = datetime(2027, 1, 1, 5, tzinfo=UTC)


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.press("Enter")


def confirm(page, what):
    expect(page.locator("#offer")).to_contain_text(what)
    press(page, "Confirm")
    expect(page.locator("#confirm")).to_have_count(0)


def fly(table, start, end, *, docks=False):
    press(table, "Travel", "link")
    for label, value in {"From x, y": start, "To x, y": end, "Days it takes": "3"}.items():
        table.get_by_label(label).fill(value)
    table.get_by_label("It ends docked").set_checked(docks)
    press(table, "Work it out")
    confirm(table, f"5 coordinates to {'Starport' if docks else end} in 3 days")


def test_an_evening_balances_to_the_cent(
    open_browser, live_server, campaign, gm, ann, crewmate, approved_lisa, monkeypatch
):
    crew = [approved_lisa, *(approved(campaign, crewmate, name, gm) for name in ("Tam Okoro", "Vey"))]
    table, phone = open_browser(gm, timezone_id="America/Los_Angeles"), open_browser(ann, PHONE)
    ship_page = live_server.url + url("ship", campaign)

    table.goto(ship_page)
    table.get_by_label("Name, after").fill("Tern")
    press(table, "Commission")
    expect(table.locator("#purse")).to_have_text("12,000 MU")
    science = table.locator("#posts details[id*=science]")
    science.locator("summary").first.press("Enter")
    press(science, "Assign Science Officer: Lisa Freeman")
    expect(science.locator("summary").first).not_to_contain_text("Vacant")
    press(table, "Fill as suggested")
    expect(table.locator("#posts")).not_to_contain_text("Vacant")
    fly(table, "125, 100", "128, 104")  # 5 coordinates at 0.48 m³

    phone.goto(live_server.url + url("character-ship", approved_lisa))
    press(phone, "Scan a planet")
    expect(phone.locator(".order-result .outcome")).to_be_visible()

    table.goto(ship_page)
    table.locator("#cargo-acts summary").press("Enter")
    table.get_by_label("Mineral found").select_option("platinum")
    table.locator("#find").get_by_label("Volume").fill("30")
    press(table, "Load the mineral")
    expect(table.locator("#hold")).to_contain_text("47.6/50")
    fly(table, "128, 104", "125, 100", docks=True)

    phone.goto(live_server.url + url("ship-starport", campaign))
    press(phone, "Sell Platinum")
    confirm(phone, "Platinum")
    expect(phone.locator("#purse")).to_have_text("24,000 MU")  # 30 m³ at 400
    press(phone, "Engine: Class 2", "link")
    confirm(phone, "Class 2")
    expect(phone.locator("#purse")).to_have_text("16,900 MU")  # 8,000, less 900 for the old one

    monkeypatch.setattr(timezone, "localdate", partial(timezone.localdate, NEW_YEARS_EVE_IN_LOS_ANGELES))
    table.goto(live_server.url + url("table", campaign))
    press(table, "End the evening")
    expect(table.locator("#recap")).to_contain_text("31 December 2026, stardate 07-01-4620")
    press(table, "Edit the recap", "link")
    text = table.get_by_label("Text", exact=True)
    text.fill(f"A **rich** moon.\n\n{text.input_value()}")
    press(table, "Done")
    expect(table.get_by_text("The evening made 4,900 MU")).to_be_visible()
    table.get_by_label("Share out from the purse").fill("4,900")
    press(table, "Publish the recap")
    expect(table.get_by_label("The recap's link")).to_be_visible()

    phone.goto(live_server.url)
    press(phone, "Read", "link")
    for told in ("A rich moon.", "128, 104", "30 m³ of Platinum", "1,633.33 MU each"):
        expect(phone.locator("article")).to_contain_text(told)
    sheet = Ship.of(campaign).sheet
    assert (sheet.purse, sheet.fuel, sheet.load) == (12_000_01, 15_20, 15_20)
    assert [money(each) for each in crew] == ["1636.97"] * 3  # each had 3.64
