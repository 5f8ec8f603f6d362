"""The rules at their edges, as a player meets them."""

import json
import re

from playwright.sync_api import expect

from characters.rules.files import character_file
from characters.rules.installed import DEFAULT_GAME
from characters.services import revisions
from sfrpg_site.cli import main
from tests.browser import steps
from tests.browser.conftest import PHONE
from tests.browser.steps import button, field, on_page, open_step, saved, stored, unfold
from tests.characters.games.starflight.rules.drafts import house, house_species
from tests.pdf_tools import pdf_text


def choose(page, name):
    page.get_by_role("radio", name=name).check()
    saved(page)


def test_changing_species_and_back_loses_nothing_and_rolls_nothing(page, lisa):
    build, rolls = stored(lisa).build, list(lisa.rolls.values())
    open_step(page, lisa, "species")
    expect(page.get_by_role("radio", name="Elowan")).to_have_accessible_description(
        re.compile("sets aside your work on .*physical Attributes")
    )
    choose(page, "Elowan")
    open_step(page, lisa, "attributes")
    panel = page.locator("[id='rolls.physical']")
    expect(panel).to_contain_text("3 × 2d10")
    expect(panel.locator(".die")).to_have_text(["?", "?", "?"])

    page.go_back()
    choose(page, "Android")
    assert "physical" not in stored(lisa).build.rolls
    choose(page, "Human")

    assert stored(lisa).build == build
    assert list(lisa.rolls.values()) == rolls
    expect(page.locator("#live-findings")).to_contain_text("Every rule is met")


def test_fifty_points_of_complications_are_legal_and_fifty_one_are_not(page, ann):
    content = json.loads(DEFAULT_GAME.sample())
    content["rules"] |= house(species=[house_species(compulsory_traits=[{"trait": "crude", "points": -10}])])
    character = revisions.create(ann, DEFAULT_GAME, character_file.read(json.dumps(content).encode()).draft)
    open_step(page, character, "species")
    choose(page, "Spemin")
    open_step(page, character, "traits")
    meter = page.locator("#complications")
    expect(meter).to_contain_text("45 of 50")  # Lisa's 35, and the compulsory 10

    field(page, "Luck points").fill("15")
    expect(meter).to_contain_text("50 of 50")
    expect(meter.locator(".error")).to_have_count(0)

    field(page, "Luck points").press("ArrowUp")
    expect(meter.locator(".error")).to_have_text(
        "Complications total 51 points, and the limit is 50. Lower or remove one."
    )


def test_builder_sheet_pdf_and_command_give_the_same_totals(page, lisa, tmp_path, capsys):
    totals = {"SI": 250, "HD": 55, "THD": 55, "FHD": 49}
    open_step(page, lisa, "derived")
    for name, total in totals.items():
        card = page.locator("#workings section").filter(
            has=page.get_by_role("heading", name=name, exact=True)
        )
        expect(card.locator(".terms > b > :last-child")).to_have_text(str(total))
    live_sheet = page.get_by_role("region", name="Live sheet")
    for figure in ("SI 250", "HD 55"):
        expect(button(live_sheet, figure)).to_be_visible()

    live_sheet.get_by_role("link", name="Lisa Freeman").click()
    steps.expect_lisas_sheet(page)

    pdf = page.request.get(f"{lisa.get_absolute_url()}print/a4.pdf").body()
    assert "250 55 55 49" in " ".join(pdf_text(pdf).split())

    (path := tmp_path / "lisa.pdf").write_bytes(pdf)
    assert main(["check", "--json", str(path)]) == 0
    stats = json.loads(capsys.readouterr().out)["stats"]
    assert {name: stats[name.lower()] for name in totals} == totals


def test_luck_becomes_a_complication_with_digits_alone(open_browser, ann, blank):
    page = open_browser(ann, PHONE)
    open_step(page, blank, "traits")
    unfold(page, "Variable traits")
    button(page, "Add Luck as a Complication").click()
    field(page, "Luck points").click()
    page.keyboard.type("10")
    saved(page)

    assert [(each.trait, each.points) for each in stored(blank).build.traits] == [("luck", -10)]


def test_a_skill_ages_below_zero_with_digits_alone(open_browser, ann, lisa):
    page = open_browser(ann, PHONE)
    open_step(page, lisa, "age")
    choose(page, "Venerable")
    for stage, loss in (("middle-aged", "5"), ("old-aged", "10"), ("venerable", "15")):
        card = page.locator(f"[id='ageing.{stage}.power']")
        field(card, "Three-Dimensional Maneuvers").fill(loss)
    saved(page)

    row = card.locator(".share", has_text="Three-Dimensional Maneuvers")
    expect(row).to_contain_text(re.compile(r"2 → [-−]13"))  # 17 - 30
    expect(card.locator(".badge")).to_contain_text("All spent")
    expect(card.locator(".error")).to_have_count(0)


def test_a_finding_links_to_its_field(open_browser, ann, lisa):
    page = open_browser(ann, PHONE)
    open_step(page, lisa, "traits")
    field(page, "Creed points").fill("26")
    saved(page)

    def follow_finding():
        page.get_by_role("button", name="view sheet").click()
        page.get_by_role("link", name="Creed is -26").click()
        on_page(page, "Pick your traits")
        expect(field(page, "Creed points")).to_be_focused()
        expect(field(page, "Creed points")).to_be_in_viewport()
        expect(page.get_by_role("region", name="Live sheet")).to_be_hidden()

    follow_finding()
    follow_finding()  # the address already names the field
    open_step(page, lisa, "concept")
    follow_finding()
