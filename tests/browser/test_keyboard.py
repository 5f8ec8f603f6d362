"""Controls answer the keyboard, and focus is kept through every reply."""

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.by_keyboard import press, press_and_stay
from tests.browser.steps import button, die, field, open_step, stored


def test_arrows_pass_over_dice_without_taking_them(page, lisa):
    assigned = stored(lisa).build.assigned
    open_step(page, lisa, "disciplines")
    press_and_stay(die(page, "Medicine", 90), "Space")

    assert stored(lisa).build.assigned == assigned | {"medicine": 90, "command": 20}


def test_each_stepper_names_its_skill(page, lisa):
    open_step(page, lisa, "skills")
    steps.unfold(page, "Command")
    skills = ["Inspire", "Security", "Strategy", "Coordination", "Guidance"]
    for stepper, skill in zip(page.locator("[id='group.command'] .stepper").all(), skills, strict=True):
        expect(stepper).to_match_aria_snapshot(
            f'- button "−5 {skill}"\n- textbox "{skill}"\n- button "+5 {skill}"'
        )


def test_focus_stays_near_a_button_that_its_own_reply_removes(page, lisa):
    open_step(page, lisa, "traits")
    press(button(page, "Remove Allergic"))
    expect(page.locator("#traits")).to_be_focused()

    button(page, "Undo").press("Enter")
    expect(field(page, "Allergic note")).to_have_value("Plant pollen")
    expect(page.locator("#step")).to_be_focused()
