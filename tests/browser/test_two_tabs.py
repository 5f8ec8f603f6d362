"""Two tabs never silently overwrite each other."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import button, field, not_saved, open_step, saved, stored, unfold


def test_a_moved_skill_point_survives_a_stale_tab_saving_the_history(page, lisa):
    stale = page.context.new_page()
    open_step(stale, lisa, "description")
    open_step(page, lisa, "skills")
    unfold(page, "Command")
    field(page, "Inspire").press("ArrowDown")
    field(page, "Security").press("ArrowUp")
    saved(page)

    field(stale, "History").fill("Born on Arth.")
    saved(stale)

    draft = stored(lisa)
    assert (draft.build.skills["inspire"], draft.build.skills["security"]) == (39, 51)
    assert draft.profile.history == "Born on Arth."


@pytest.mark.parametrize(
    ("choice", "kept"), [("Keep mine", "Raised at sea."), ("Use the saved one", "Born on Arth.")]
)
def test_the_same_field_in_both_shows_both_values_and_asks(page, lisa, choice, kept):
    stale = page.context.new_page()
    for tab in (stale, page):
        open_step(tab, lisa, "description")
    field(page, "Gender").fill("Woman")
    field(page, "History").fill("Born on Arth.")
    saved(page)

    field(stale, "Billet").fill("Surgeon")
    field(stale, "History").fill("Raised at sea.")
    not_saved(stale)
    expect(stale.locator(".conflict dd")).to_have_text(["Born on Arth.", "Raised at sea."])
    expect(field(stale, "Gender")).to_have_value("Woman")
    assert stored(lisa).profile.history == "Born on Arth."

    button(stale, choice).press("Enter")
    saved(stale)
    expect(field(stale, "History")).to_have_value(kept)
    expect(field(stale, "History")).to_be_focused()
    profile = stored(lisa).profile
    assert (profile.history, profile.gender, profile.billet) == (kept, "Woman", "Surgeon")


def test_typing_over_a_change_that_is_still_on_its_way_is_a_conflict(page, lisa, late_replies):
    other = page.context.new_page()
    for tab in (other, page):
        open_step(tab, lisa, "description")
    field(other, "Gender").fill("Woman")
    late_replies.wait_for_one()
    late_replies.deliver_one()
    saved(other)

    field(page, "Billet").fill("Surgeon")
    late_replies.wait_for_one()
    field(page, "Gender").fill("F")
    late_replies.deliver_all()

    expect(page.locator(".conflict dd")).to_have_text(["Woman", "F"])
    assert stored(lisa).profile.gender == "Woman"
