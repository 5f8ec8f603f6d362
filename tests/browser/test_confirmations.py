"""A change that would undermine the ledger asks first, with the page's scripts running."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.builder_tab import stored
from tests.characters.play.actions import address, award
from tests.characters.play.acts import hit, spend, stats


def test_the_builder_asks_before_a_change_that_kills(open_browser, ann, ann_client, lisa):
    hit(ann_client, lisa, 175)
    page = open_browser(ann, PHONE)
    page.goto(lisa.step_url("species"))
    question = page.locator("#confirmation")

    page.get_by_role("radio", name="Elowan").check()
    expect(question).to_contain_text("Lisa Freeman would be dead")
    expect(question).to_be_in_viewport()
    question.get_by_role("button", name="Leave it as it was").click()
    expect(page.get_by_role("radio", name="Human")).to_be_checked()
    assert stored(lisa).build.species == "human"

    page.get_by_role("radio", name="Elowan").check()
    question.get_by_role("button", name="Change it anyway").click()
    expect(question).to_have_count(0)
    assert stored(lisa).build.species == "elowan"


def test_the_ledger_asks_before_a_reversal_that_makes_a_debt(open_browser, ann, ann_client, lisa):
    award(ann_client, lisa, points="10")
    spend(ann_client, lisa, "dodge", 10)
    page = open_browser(ann, PHONE)
    page.goto(address(lisa, "ledger"))
    question = page.locator("#confirmation")

    page.get_by_text("Reverse no. 1").click()
    page.get_by_role("button", name="Reverse it").click()
    expect(question).to_contain_text("debt of 10 points")
    expect(question).to_be_in_viewport()
    expect(page.get_by_text("Saved", exact=True)).to_be_hidden()
    assert stats(lisa, "points") == (0,)
    question.get_by_role("button", name="Do it anyway").click()
    expect(question).to_have_count(0)
    assert stats(lisa, "points") == (-10,)
