from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.characters.play.actions import address, award
from tests.characters.play.acts import stats


def test_points_go_on_several_skills_with_one_confirmation_and_one_undo(open_browser, ann, ann_client, lisa):
    award(ann_client, lisa, points=20)
    page = open_browser(ann, PHONE)
    page.goto(address(lisa, "advance"))
    spending = page.locator("#spending")
    for group, skill, taps in (("Command", "Security", 2), ("Science", "Biology", 1)):
        spending.locator("summary", has_text=group).click()
        spending.get_by_role("button", name=f"+5 {skill}", exact=True).click(click_count=taps)
    expect(spending).to_contain_text("5 of 20 left")
    expect(spending).to_contain_text("Spent 15 points: Security 50 to 60, Biology 40 to 45")
    spending.get_by_role("button", name="Spend", exact=True).click()
    expect(spending).to_contain_text("5 of 5 left")
    expect(spending.get_by_role("textbox", name="Security", exact=True)).to_have_value("")
    page.locator("#undo").get_by_role("button", name="Undo").click()
    expect(spending).to_contain_text("20 of 20 left")
    assert stats(lisa, "points", "check.security") == (20, 50 + 9)
