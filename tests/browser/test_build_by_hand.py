"""A character of one's own choosing, on a phone."""

from random import Random

from playwright.sync_api import expect

from characters.models import Character
from tests.browser import steps
from tests.browser.conftest import PHONE
from tests.browser.steps import button, field, on_page, saved
from tests.browser.test_quick_build import count_taps

MOST_TAPS = 35
STARS = {"Astrogation": "astrogation", "Marksmanship": "marksmanship", "Dodge": "dodge"}
DOUBLE_TAP_MS = 450


def tap(locator):
    """At a person's pace: sooner, and a tap on the same spot counts as half of a double one."""
    locator.page.wait_for_timeout(DOUBLE_TAP_MS)
    locator.tap()


def next_until(page, wanted):
    heading = page.get_by_role("heading", level=1)
    while (shown := heading.inner_text()) != wanted:
        tap(page.locator("#next"))
        expect(heading).not_to_have_text(shown)
        page.wait_for_load_state()


def test_a_player_builds_a_legal_character_by_hand_in_few_taps(open_browser, ann, monkeypatch):
    monkeypatch.setattr("characters.services.dice.SystemRandom", lambda: Random(1))
    monkeypatch.setattr("characters.builder.quick.Random", lambda: Random(1))
    page = open_browser(ann, viewport=PHONE, has_touch=True)
    page.goto("/")
    taps = count_taps(page)
    tap(button(page, "New character"))
    on_page(page, "Who is this character?")
    tap(field(page, "Name"))
    page.keyboard.type("Vrix")

    next_until(page, "Choose a species")
    tap(page.get_by_role("radio", name="Veloxi"))

    next_until(page, "Pick your traits")
    for title, add in (("Variable traits", "Add Nerves as a Talent"), ("Complications", "Add Allergic")):
        tap(page.get_by_role("heading", name=title, exact=True))
        tap(button(page, add))
        saved(page)

    next_until(page, "Roll your Disciplines")
    tap(page.get_by_role("radio", name="Take the averages"))

    next_until(page, "Spend your points on skills")
    expect(page.locator("#stars .star").first).to_be_in_viewport()
    for name in STARS:
        tap(page.get_by_role("checkbox", name=f"Star on {name}"))
    tap(button(page, "Roll dice and place my points"))
    expect(page.get_by_text("Placed the points around your stars.")).to_be_visible()

    next_until(page, "Buy your equipment")
    for aisle, item in (("Weapons", "Class 3 Sonic Gun"), ("Gear", "Vita Kit")):
        tap(page.locator("#shop summary", has_text=aisle))
        tap(steps.buy_button(page, item))
        saved(page)
    tap(button(page, "Finish"))
    on_page(page, "Vrix")

    character = Character.objects.get()
    draft = character.draft()
    build = draft.build
    assert 0 < len(taps) <= MOST_TAPS
    assert character.game.evaluate(draft).legal
    assert (build.species, [row.trait for row in build.traits]) == ("veloxi", ["nerves", "allergic"])
    assert [item.name for item in build.equipment] == ["Class 3 Sonic Gun", "Vita Kit"]
    assert min(build.skills[key] for key in STARS.values()) >= 15
