"""What a player does in the builder, by the names that the page shows."""

import re

from playwright.sync_api import expect

from tests.conftest import PASSWORD

expect.set_options(timeout=15_000)

LISA_TRAITS = [
    ("Allergic", "Add Allergic", 5, "Plant pollen"),
    ("Creed", "Add Creed", 15, "Do no harm"),
    ("Nerves", "Add Nerves as a Talent", 5, ""),
    ("Wealth", "Add Wealth as a Talent", 5, ""),
    ("Education", "Add Education as a Talent", 5, ""),
    ("Luck", "Add Luck as a Complication", 10, ""),
    ("Temper", "Add Temper as a Complication", 5, ""),
    ("Empathic Sense", "Add Empathic Sense", 25, ""),
]
LISA_DICE = {"disciplines": [90, 80, 70, 60, 60, 20], "physical": [17, 30, 34], "mental": [41, 41, 36]}
LISA_DISCIPLINES = {
    "Command": 90,
    "Science": 80,
    "Navigation": 60,
    "Engineering": 60,
    "Communications": 70,
    "Medicine": 20,
}
LISA_ATTRIBUTES = {"Power": 17, "Finesse": 30, "Physique": 34, "Intellect": 41, "Acumen": 36, "Charm": 41}
LISA_SKILLS = {
    "Inspire": 40,
    "Security": 50,
    "Biology": 40,
    "Anthropology": 40,
    "Vehicle Piloting": 60,
    "Synthesize": 60,
    "Alpha Sector Languages": 50,
    "Intimidation": 20,
    "Intensive Care": 20,
    "Long-Term Care": 25,
    "Three-Dimensional Maneuvers": 17,
    "Dodge": 30,
    "Dexterous Maneuvers": 30,
    "Concentration": 22,
    "Stamina": 22,
    "Recuperation": 20,
    "Knowledge": 30,
    "Cunning": 20,
    "Resourcefulness": 21,
    "Perception": 22,
    "Survival": 22,
    "Performance": 22,
    "Personality": 50,
    "Leadership": 21,
}
LISA_KIT = {
    "Military Service Uniform": 1,
    "Trowser Holster": 1,
    "Satchel": 1,
    "Class 3 Sonic Gun": 1,
    "Class 1 Ballistic Mesh": 1,
    "Class 2 Energy Shield": 1,
    "PDA": 1,
    "Short-Range Communicator": 1,
    "Spare Battery": 2,
    "Chronometer": 1,
    "Vita Kit": 3,
}
LISA_FIGURES = {
    "HP": "60",
    "NHP": "60",
    "SI": "250",
    "HD": "55",
    "THD": "55",
    "FHD": "49",
    "Initiative": "5",
    "MAB": "+6",
    "RAB": "+11",
    "Fortitude": "+6",
    "Reflex": "+6",
    "Willpower": "+6",
    "MU": "3.64",
}


def button(page, name):
    """Hidden words in a name may or may not be set off by spaces, so those are left open."""
    pattern = r"\s*".join(re.escape(part) for part in re.findall(r"[^\s:]+|:", name))
    return page.get_by_role("button", name=re.compile(f"^{pattern}$"))


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def die(page, group, value):
    return page.get_by_role("group", name=f"Roll on {group}").get_by_role(
        "radio", name=re.compile(rf"^{value}\b")
    )


def buy_button(page, item):
    return page.get_by_role("button", name=re.compile(rf"^(Buy|Take) {re.escape(item)} for"))


def open_aisles(page, *titles):
    for title in titles:
        page.locator("#shop summary", has_text=title).click()


def in_turn(page, locator):
    """A pool opens once the one before it is saved, which Enter does without the pause for typing."""
    if not locator.is_visible() and page.locator("input:focus").count():
        page.keyboard.press("Enter")
    return locator


def saved(page):
    expect(page.locator("#save-state")).to_have_text("Saved")


def on_page(page, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    page.wait_for_load_state()


def go_next(page, heading):
    page.locator("#next").click()
    on_page(page, heading)


def sign_up(page, username):
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()


def enter_table_dice(page, purpose, totals):
    panel = page.locator(f"[id='rolls.{purpose}']")
    panel.get_by_text("Enter dice rolled at the table").click()
    for number, total in enumerate(totals, 1):
        panel.get_by_label(f"Roll {number}").fill(str(total))
    panel.get_by_role("button", name="Use these dice").click()
    expect(panel.locator(".badge")).to_have_text("Rolled at the table")


def expect_lisas_sheet(page):
    on_page(page, "Lisa Freeman")
    expect(page.get_by_text("Ready to play")).to_be_visible()
    for label, value in LISA_FIGURES.items():
        expect(button(page, f"{label} {value}")).to_be_visible()
    page.locator("#disciplines").evaluate("part => part.open = true")  # a phone starts with it folded
    expect(button(page, "Medicine training maximum 235")).to_be_visible()


def open_step(page, character, step):
    page.goto(character.step_url(step))


def stored(character):
    character.refresh_from_db()
    return character.draft()


def not_saved(page):
    expect(page.locator("#save-state")).to_have_text("Not saved")


def unfold(page, title):
    page.get_by_role("heading", name=title, exact=True).click()


def expect_refusal(box, typed, message):
    """The box still holds what was typed, and a screen reader hears why it was not saved."""
    expect(box).to_have_accessible_description(re.compile(re.escape(message)))
    expect(box).to_have_attribute("aria-invalid", "true")
    expect(box).to_have_value(typed)


def follow(page, name):
    page.get_by_role("link", name=name).first.click()
    page.wait_for_load_state()


def crew_row(page, name):
    return page.get_by_role("listitem").filter(has=page.get_by_role("heading", name=name))


def submit(player):
    button(player, "Submit for approval").click()
    expect(player.get_by_text("The build is waiting for the GM.")).to_be_visible()


def printed(player):
    button(player, "More").click()
    player.locator("#more-menu").get_by_role("link", name="Print").click()
    with player.expect_download() as download:
        button(player, "Download PDF").click()
    return download.value.path().read_bytes()


def sign_in(page, user):
    page.get_by_label("Username").fill(user.username)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign in").click()
