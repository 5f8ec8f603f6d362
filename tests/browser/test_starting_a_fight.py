import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.campaigns.acts import url
from tests.campaigns.encounters.preparing import fighting


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_four_spemin_take_five_taps_with_no_scrolling(open_browser, gm, campaign, approved_lisa, viewport):
    page = open_browser(gm, viewport)
    page.goto(url("start-fight", campaign))
    more = page.get_by_role("button", name="One more Spemin", exact=True)
    start = page.get_by_role("button", name="Start fight")
    expect(more).to_be_in_viewport(ratio=1)
    spot = more.bounding_box()
    for _tap in range(4):
        page.mouse.click(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
    expect(page.locator("#picked-summary")).to_have_text("Spemin × 4")
    expect(start).to_be_in_viewport(ratio=1)
    start.click()
    page.wait_for_url(f"**{url('table', campaign)}")
    assert [name for name, *_ in fighting(campaign)] == [
        "Lisa Freeman",
        *(f"Spemin {n}" for n in range(1, 5)),
    ]
