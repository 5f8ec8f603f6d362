"""A late reply never disturbs what the player has done since."""

from playwright.sync_api import expect

from characters.games.sith_war.rules.game import SITH_WAR
from characters.services import revisions
from tests.browser.steps import button, field, on_page, open_step, saved, stored, unfold
from tests.characters.any_draft import sample

STORY = ("She packed a bag and left Arth for good. " * 8)[:300]


def test_text_and_caret_hold_while_replies_arrive(page, blank, late_replies):
    open_step(page, blank, "description")
    history = field(page, "History")
    history.fill("THE END")
    history.press("Home")
    for start in (0, 100, 200):
        late_replies.wait_for_one()
        page.keyboard.type(STORY[start : start + 100])
        late_replies.deliver_one()
    late_replies.deliver_all()
    saved(page)

    expect(history).to_have_value(f"{STORY}THE END")
    expect(history).to_be_focused()
    assert history.evaluate("box => [box.selectionStart, box.selectionEnd]") == [300, 300]
    assert stored(blank).profile.history == f"{STORY}THE END"


def test_ten_taps_on_plus_five_add_exactly_fifty(page, lisa, late_replies):
    open_step(page, lisa, "skills")
    unfold(page, "Command")
    plus = button(page, "+5 Inspire")
    plus.click()
    for _ in range(3):
        late_replies.wait_for_one()
        plus.click(click_count=3)
        expect(page.locator("#save-state")).to_have_text("Saving…")
        late_replies.deliver_one()
    late_replies.deliver_all()
    saved(page)

    expect(field(page, "Inspire")).to_have_value("90")
    assert stored(lisa).build.skills["inspire"] == 40 + 50


def test_a_waiting_button_does_not_wipe_what_is_typed_after_it(page, lisa, late_replies):
    open_step(page, lisa, "skills")
    unfold(page, "Command")
    field(page, "Inspire").fill("35")
    late_replies.wait_for_one()
    button(page, "Clear Command").click()
    field(page, "Strategy").fill("12")
    late_replies.deliver_all()
    saved(page)

    skills = stored(lisa).build.skills
    assert [skills.get(key, 0) for key in ("inspire", "security", "strategy")] == [0, 0, 12]
    expect(field(page, "Strategy")).to_have_value("12")


def test_a_link_waits_for_what_is_unsaved(page, blank, late_replies):
    open_step(page, blank, "description")
    field(page, "Name").fill("Lisa")
    late_replies.wait_for_one()
    field(page, "Billet").fill("Doctor")
    page.get_by_role("navigation", name="Steps").get_by_role("link", name="Species").click()
    late_replies.deliver_all()

    on_page(page, "Choose a species")
    assert (stored(blank).name, stored(blank).profile.billet) == ("Lisa", "Doctor")


def test_a_button_that_puts_a_card_back_as_it_was_also_clears_what_was_typed(page, lisa):
    """The reply then leaves the card out, as one that the page has already."""
    open_step(page, lisa, "skills")
    unfold(page, "Command")
    button(page, "Clear Command").click()
    expect(field(page, "Inspire")).to_have_value("0")
    saved(page)
    with page.expect_response(lambda reply: reply.request.method == "POST") as reply:
        field(page, "Inspire").evaluate("box => { box.value = '7' }")  # with no event, so no save of its own
        button(page, "Clear Command").click()

    assert reply.value.ok
    assert "skills.inspire=7" in reply.value.request.post_data
    assert "skills.biology=" not in reply.value.request.post_data
    expect(field(page, "Inspire")).to_have_value("0")
    saved(page)
    assert "inspire" not in stored(lisa).build.skills


def test_typing_on_a_level_that_is_about_to_leave_the_page_is_saved(page, ann, late_replies):
    character = revisions.create(ann, SITH_WAR, sample(SITH_WAR))
    open_step(page, character, "skills")
    page.locator("#level-tabs").get_by_text("Level 1").click()
    late_replies.wait_for_one()
    page.locator("[name='levels.3.skills.pilot']").fill("7")
    late_replies.deliver_all()
    saved(page)

    expect(page.locator("[name='levels.1.skills.pilot']")).to_have_value("4")
    assert stored(character).build.levels[2].skills["pilot"] == 7


def test_a_button_keeps_the_focus_when_another_appears_beside_it(page, lisa):
    open_step(page, lisa, "skills")
    unfold(page, "Command")
    button(page, "Clear Command").press("Enter")
    expect(field(page, "Inspire")).to_have_value("0")
    expect(button(page, "Clear Command")).to_be_focused()
