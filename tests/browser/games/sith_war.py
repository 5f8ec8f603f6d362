"""A Sith War character: a Zabrak Scoundrel 3."""

from playwright.sync_api import expect

from tests.browser.steps import button, field, go_next, on_page, saved

NAME = "Korrin Vash"
ATTRIBUTES = {"Strength": 14, "Dexterity": 18, "Constitution": 14, "Charisma": 10}  # 26 points
SKILLS = ("Pilot", "Bluff", "Hide", "Spot", "Repair", "Gamble", "Tumble")  # 8 a level, less 1 for Int 9


def build_by_hand(page):
    field(page, "Name").fill(NAME)
    go_next(page, "Choose a species")
    page.get_by_role("radio", name="Zabrak").check()
    go_next(page, "Buy your attributes")
    for attribute, score in ATTRIBUTES.items():
        field(page, attribute).fill(str(score))
    go_next(page, "Take a class at each level")
    for level in (1, 2, 3):
        page.get_by_label(f"Level {level} class", exact=True).select_option(label="Scoundrel")
    go_next(page, "Choose your feats")
    page.get_by_label("Level 1 feat", exact=True).select_option(label="Dodge")
    page.get_by_label("Level 3 feat", exact=True).select_option(label="Spacer")
    go_next(page, "Learn your languages")
    go_next(page, "Buy skills, level by level")
    for level, points in ((1, "4"), (2, "1"), (3, "1")):
        page.get_by_role("radio", name=f"Level {level}").check()
        expect(page.get_by_role("heading", name=f"Level {level} Scoundrel")).to_be_visible()
        for skill in SKILLS:
            field(page, skill).fill(points)
    go_next(page, "Light or dark?")
    go_next(page, "Buy your gear")
    page.get_by_text("Weapons (").click()
    button(page, "Buy Blaster pistol for 500").click()
    saved(page)
    go_next(page, "Take the Ship Option?")
    go_next(page, "Describe your character")
    button(page, "Finish").click()
    on_page(page, NAME)
    return NAME
