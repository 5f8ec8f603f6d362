"""Using the builder with JavaScript off."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button, die, field, go_next, open_step, stored


def submit(page, name):
    with page.expect_navigation():
        button(page, name).click()


def build_jane(page, blank):
    """Returns the Discipline rolls that the server made."""
    open_step(page, blank, "concept")
    field(page, "Name").fill("Plain Jane")
    go_next(page, "Choose a species")
    page.get_by_role("radio", name="Human").check()
    go_next(page, "Set the hero level")
    field(page, "Hero points").fill("lots")
    go_next(page, "Set the hero level")
    steps.expect_refusal(field(page, "Hero points"), "lots", "Use a whole number")
    field(page, "Hero points").fill("20")
    submit(page, "+5 Hero points")
    expect(field(page, "Hero points")).to_have_value("25")

    go_next(page, "Pick your traits")
    steps.unfold(page, "Variable traits")
    submit(page, "Add Luck as a Complication")
    field(page, "Luck points").fill("10")
    go_next(page, "Roll your Disciplines")
    submit(page, "Roll the dice: Discipline rolls")
    rolls = stored(blank).build.rolls["disciplines"]
    page.reload()
    die(page, "Command", rolls[0]).check()
    go_next(page, "Roll your Attributes")
    go_next(page, "Spend your points on skills")
    submit(page, "All remaining: Add to Science")
    if rolls[0]:  # Command has points, and comes first
        steps.unfold(page, "Science")
    submit(page, "All remaining: Biology")

    open_step(page, blank, "equipment")
    page.get_by_label("Search the shop").fill("sonic")
    submit(page, "Search")
    expect(page.get_by_role("button", name="Buy")).to_have_count(3)
    steps.buy_button(page, "Class 3 Sonic Gun").click()
    expect(field(page, "Class 3 Sonic Gun quantity")).to_have_value("1")
    button(page, "Finish").click()
    return rolls
