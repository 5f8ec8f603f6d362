"""The rulebook's worked example, from signing up to the printed sheet."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.steps import button, die, field, go_next, on_page
from tests.pdf_tools import page_count, pdf_text


def choose_traits(page):
    for title in ("Variable traits", "Talents", "Complications"):
        page.get_by_role("heading", name=title, exact=True).click()
    for name, add, size, note in steps.LISA_TRAITS:
        button(page, add).click()
        field(page, f"{name} points").fill(str(size))
        field(page, f"{name} note").fill(note)
    expect(button(page, "General pool 25")).to_be_visible()


def place_disciplines(page):
    steps.enter_table_dice(page, "disciplines", steps.LISA_DICE["disciplines"])
    expect(die(page, "Medicine", 90)).to_have_accessible_name("90 max 165")
    expect(die(page, "Medicine", 20)).to_have_accessible_name("20 max 235")
    for group, roll in steps.LISA_DISCIPLINES.items():
        die(page, group, roll).check()


def place_attributes(page):
    for purpose in ("physical", "mental"):
        steps.enter_table_dice(page, purpose, steps.LISA_DICE[purpose])
    for group, roll in steps.LISA_ATTRIBUTES.items():
        die(page, group, roll).check()
    for _ in range(6):
        button(page, "+5 Finesse").click()
    button(page, "All remaining: Physique").click()
    button(page, "Split evenly: Mental pool").click()
    expect(field(page, "Physique")).to_have_value("30")


def spend_on_skills(page):
    button(page, "All remaining: Add to Medicine").click()
    for skill, points in steps.LISA_SKILLS.items():
        if skill in ("Security", "Vehicle Piloting", "Long-Term Care"):
            steps.in_turn(page, button(page, f"All remaining: {skill}")).click()
        elif skill == "Perception":
            steps.in_turn(page, button(page, "Split evenly: Acumen")).click()
        elif skill not in ("Survival", "Performance"):
            steps.in_turn(page, field(page, skill)).fill(str(points))
    for skill, points in steps.LISA_SKILLS.items():
        expect(field(page, skill)).to_have_value(str(points))


def go_shopping(page):
    page.get_by_label("Search the shop").fill("sonic")
    expect(page.get_by_role("button", name="Buy")).to_have_count(3)
    page.get_by_label("Search the shop").fill("")
    steps.open_aisles(page, "Armor", "Weapons", "Shields", "Gear")
    for item, quantity in steps.LISA_KIT.items():
        for _ in range(quantity):
            steps.buy_button(page, item).press("Enter")  # clicks this quick would be a double tap
            steps.saved(page)
    expect(page.locator("#balance")).to_contain_text("3.64")


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_newcomer_builds_lisa_and_prints_her(open_browser, viewport):
    page = open_browser(viewport=viewport)
    page.goto("/")
    steps.sign_up(page, "newcomer")
    button(page, "New character").click()

    on_page(page, "Who is this character?")
    field(page, "Name").fill("Lisa Freeman")
    go_next(page, "Choose a species")
    page.get_by_role("radio", name="Human").check()
    go_next(page, "Set the hero level")
    field(page, "Hero points").fill("30")
    go_next(page, "Pick your traits")
    choose_traits(page)
    go_next(page, "Roll your Disciplines")
    place_disciplines(page)
    go_next(page, "Roll your Attributes")
    place_attributes(page)
    go_next(page, "Spend your points on skills")
    spend_on_skills(page)
    go_next(page, "Describe your character")
    page.goto(page.url.replace("description", "derived"))  # which Next has passed over
    expect(page.locator("#workings")).to_contain_text(re.compile(r"Hit difficulty\s*56"))
    go_next(page, "Describe your character")
    field(page, "Height (m)").fill("1,9")
    go_next(page, "Choose a life stage")
    go_next(page, "Buy your equipment")
    go_shopping(page)
    button(page, "Finish").click()

    steps.expect_lisas_sheet(page)
    button(page, "RAB +11").click()
    expect(page.locator(":popover-open")).to_contain_text(
        re.compile(r"Security 50 ÷ 10\s*\+5\s*Finesse 60 ÷ 10\s*\+6")
    )
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Print").click()
    with page.expect_download() as download:
        button(page, "Download PDF").click()
    pdf = download.value.path().read_bytes()
    text = " ".join(pdf_text(pdf).split())
    assert page_count(pdf) == 2
    assert "60 60 250 55 55 49 5 +6 +11 +6 +6 +6" in text
    assert re.search(r"Medicine MAX 235", text)
    assert "3.64 MU" in text
