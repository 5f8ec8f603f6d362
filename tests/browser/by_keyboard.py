"""Using the builder by keyboard alone."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button, die, field, on_page, saved

# Which key leads from the focused element toward the target. Tab stops once in a group of radios.
NEXT_KEY = """target => {
  const focused = document.activeElement;
  if (focused === target) return null;
  const isBehind = focused.compareDocumentPosition(target) === Node.DOCUMENT_POSITION_PRECEDING;
  if (target.type === "radio" && focused.name === target.name) return isBehind ? "ArrowLeft" : "ArrowRight";
  return isBehind ? "Shift+Tab" : "Tab";
}"""
MOST_PRESSES = 150


def reach(locator):
    target = locator.element_handle()
    for _ in range(MOST_PRESSES):
        if not (key := target.evaluate(NEXT_KEY)):
            return locator.page.keyboard
        locator.page.keyboard.press(key)
    raise AssertionError(f"The keyboard cannot reach {locator}.")


def press(locator, key="Enter"):
    reach(locator).press(key)


def enter(page, name, text):
    reach(field(page, name)).type(str(text))


def press_and_stay(locator, key="Enter"):
    press(locator, key)
    saved(locator.page)
    expect(locator).to_be_focused()


def summary(page, title):
    return page.locator("summary").filter(has=page.get_by_text(title, exact=True))


def go_next(page, heading):
    press(page.locator("#next"))
    on_page(page, heading)


def place_dice(page, purpose, placings):
    panel = page.locator(f"[id='rolls.{purpose}']")
    press(panel.get_by_text("Enter dice rolled at the table"))
    for number, total in enumerate(steps.LISA_DICE[purpose], 1):
        enter(panel, f"Roll {number}", total)
    page.keyboard.press("Enter")
    saved(page)
    expect(panel).to_be_focused()
    for group, roll in placings:
        press_and_stay(die(page, group, roll), "Space")


def choose_traits(page):
    for title in ("Variable traits", "Talents", "Complications"):
        press(summary(page, title))
    adds = {add for _name, add, _size, _note in steps.LISA_TRAITS}
    order = ["Creed", "Allergic", "Empathic", "Temper", "Luck", "Education", "Wealth", "Nerves"]
    for name in order:  # upward, which is the fewest presses
        press_and_stay(button(page, next(add for add in adds if name in add)))
    for name, _add, size, _note in steps.LISA_TRAITS:
        if size != 5:
            enter(page, f"{name} points", size)


def spend_on_skills(page):
    enter(page, "Add to Medicine", 25)
    saved(page)
    labels = page.locator(".stepper input").evaluate_all("boxes => boxes.map(box => box.ariaLabel)")
    for skill in sorted(steps.LISA_SKILLS, key=labels.index):
        reach(steps.in_turn(page, field(page, skill))).type(str(steps.LISA_SKILLS[skill]))
    saved(page)
    expect(field(page, skill)).to_be_focused()


def go_shopping(page):
    for aisle in reversed(page.locator("#shop details:not([open]) > summary").all()):
        press(aisle)
    names = page.locator("#shop li b").all_text_contents()
    for item in sorted(steps.LISA_KIT, key=names.index):
        for _ in range(steps.LISA_KIT[item]):
            press_and_stay(steps.buy_button(page, item))


def build_lisa(page):
    enter(page, "Name", "Lisa Freeman")
    go_next(page, "Choose a species")
    press_and_stay(page.get_by_role("radio", name="Human"), "Space")
    go_next(page, "Set the hero level")
    enter(page, "Hero points", 30)
    go_next(page, "Pick your traits")
    choose_traits(page)
    go_next(page, "Roll your Disciplines")
    place_dice(page, "disciplines", steps.LISA_DISCIPLINES.items())
    go_next(page, "Roll your Attributes")
    attributes = list(steps.LISA_ATTRIBUTES.items())
    place_dice(page, "physical", attributes[:3])
    for attribute in ("Finesse", "Physique"):
        enter(page, attribute, 30)
    place_dice(page, "mental", attributes[3:])
    press_and_stay(button(page, "Split evenly: Mental pool"))
    go_next(page, "Spend your points on skills")
    spend_on_skills(page)
    for heading in (
        "Describe your character",
        "Choose a life stage",
        "Buy your equipment",
    ):
        go_next(page, heading)
    go_shopping(page)
    press(button(page, "Finish"))
