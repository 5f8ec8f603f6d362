"""A late reply never disturbs what the player has done since."""

from playwright.sync_api import expect

from tests.browser.steps import button, field, on_page, open_step, saved, stored, unfold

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
