from playwright.sync_api import expect

from tests.campaigns.acts import url
from tests.campaigns.posts.crewing import commission, crammed
from tests.pdf_tools import page_count


def test_a_player_takes_a_post_and_rolls_an_order_on_a_phone(
    open_browser, live_server, campaign, gm, ann, approved_lisa
):
    commission(campaign, gm)
    page = open_browser(ann, viewport={"width": 360, "height": 720})
    page.goto(live_server.url + url("character-ship", approved_lisa))
    page.locator("[id='post.navigator'] > summary").click()
    page.get_by_role("button", name="Take Navigator").press("Enter")
    page.get_by_role("button", name="Fix position").press("Enter")
    expect(page.locator(".order-result .result")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".order-result")).to_contain_text("against 125")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_role("link", name="Play", exact=True).press("Enter")
    expect(page.locator("#post-held")).to_have_text("Navigator · ISS Abylwyvern")
    assert page.locator("#orders").bounding_box()["y"] > page.locator("#log").bounding_box()["y"]


def test_a_browser_prints_a_full_ship_on_one_page(open_browser, live_server, campaign, gm):
    crammed(commission(campaign, gm))
    page = open_browser(gm)
    page.goto(live_server.url + url("ship-printable", campaign, "letter"))
    assert page_count(page.pdf(prefer_css_page_size=True)) == 1
