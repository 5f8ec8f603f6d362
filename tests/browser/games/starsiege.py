"""A StarSiege character, by point-buy."""

from playwright.sync_api import expect

from tests.browser.steps import button, field, go_next, on_page, saved

NAME = "Mara Quill"
RATINGS = {
    "Physique": 14,
    "Reflexes": 7,
    "Knowledge": 9,
    "Savvy": 9,
    "Confidence": 6,
    "Empathy": 8,
}  # 53, the least budget


def build_by_hand(page):
    field(page, "Name").fill(NAME)
    go_next(page, "Generate your Ratings")
    page.get_by_role("radio", name="Point-buy").check()
    expect(page.get_by_text("3 × 1d10")).to_be_visible()
    button(page, "Roll the dice: Rating dice").click()
    for attribute, rating in RATINGS.items():
        field(page, attribute).fill(str(rating))
    dice = [int(die) for die in page.locator("[id$='.results'] .die").all_inner_texts()]
    if min(dice) >= 9 or 50 + sum(dice) < 55:  # lucky dice or a low total give the step a choice
        go_next(page, "Spend any extra points")
    go_next(page, "Add enhancements and drawbacks")
    go_next(page, "Name your skills")
    page.get_by_label("A bundle of your own").fill("Salvage")
    button(page, "Add the bundle").click()
    expect(button(page, "Remove Salvage")).to_be_visible()
    saved(page)
    go_next(page, "Set Size, and convert")
    go_next(page, "Describe your character")
    page.locator("#next").click()
    on_page(page, NAME)
    expect(button(page, "Strength 14")).to_be_visible()
    return NAME
