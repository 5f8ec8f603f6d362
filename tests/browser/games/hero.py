"""A HERO character, built by hand."""

from playwright.sync_api import expect

from tests.browser.steps import button, field, go_next, saved

NAME = "Ilse Tarn"
TEMPLATES = {
    "Choose a race and culture": "Lowland Human",
    "Choose an archetype": "Scout",
    "Choose a disposition": "Bold",
    "Choose a background": "Farmhand",
}


def build_by_hand(page):
    field(page, "Name").fill(NAME)
    for heading, template in TEMPLATES.items():
        go_next(page, heading)
        page.get_by_role("radio", name=template).check()
    go_next(page, "Choose five Characteristic Sets")
    for name, times in {"Quick": "Once", "Nimble": "Very", "Hardy": "Very"}.items():
        page.get_by_role("group", name=name, exact=True).get_by_label(times).check()
    expect(page.get_by_role("heading", name="Very Hardy")).to_be_visible()

    go_next(page, "Add skills, talents and perks")
    page.get_by_label("Search the abilities").fill("acrobatics")
    button(page, "Add Acrobatics").click()
    expect(page.locator("#budget")).to_contain_text("27 left")

    go_next(page, "Choose your complications")
    for name, parts in {
        "Psychological": {"Situation": "Very Common", "Intensity": "Total"},
        "Hunted": {"Hunter": "More Powerful", "Appears": "Very Frequently"},
    }.items():
        button(page, f"Add {name}").click()
        for part, option in parts.items():
            page.get_by_label(f"{name}: {part}").select_option(option)
        saved(page)

    go_next(page, "Buy your equipment")
    page.get_by_role("button", name="Buy Dagger for").click()
    expect(page.locator("#balance .figure")).to_have_text("Silver left 240")
    go_next(page, "Describe your hero")
    go_next(page, NAME)
    return NAME
