from playwright.sync_api import expect

from campaigns.setup import services as setup
from tests.browser.conftest import PHONE
from tests.campaigns.acts import url
from tests.characters.play.actions import address, award, tap


def test_taps_survive_bad_wifi_and_polls_leave_typing_alone(open_browser, approved_lisa, ann, gm_client):
    page = open_browser(ann, PHONE)
    page.clock.install()
    page.goto(address(approved_lisa, "play"))
    shield, amount = page.locator(".counters li", has_text="Shield"), page.get_by_label("Amount")

    page.get_by_role("button", name="Heal Shield").click()
    expect(page.get_by_text("Enter an amount first").filter(visible=True)).to_have_count(1)
    expect(page.get_by_text("Not saved", exact=True)).to_be_in_viewport()
    amount.press_sequentially("1")
    tap(gm_client, approved_lisa, "play", "counters", amount=30, harm="hp")
    page.clock.fast_forward(3000)
    expect(shield).to_contain_text("70 / 100")
    page.keyboard.type("2")
    expect(amount).to_have_value("12")

    def lose_the_reply(route):
        if route.request.method == "POST":
            route.fetch()
        route.abort()

    page.route("**/play/*", lose_the_reply)
    page.get_by_role("button", name="Lethal damage", exact=True).dblclick()  # which counts once
    expect(page.get_by_text("The server is out of reach")).to_be_visible()
    page.get_by_role("button", name="Lethal damage", exact=True).press("Enter")
    assert approved_lisa.ledger.count() == 2
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))  # so that only the button retries
    page.unroute_all(behavior="wait")
    page.get_by_role("button", name="Retry").click()
    page.clock.resume()
    expect(shield).to_contain_text("46 / 100")

    amount.fill("4")
    page.get_by_role("button", name="Heal Shield").click()
    expect(shield).to_contain_text("50 / 100")
    assert approved_lisa.ledger.count() == 4

    page.get_by_text("Science", exact=True).click()
    page.get_by_role("link", name="Biology +48").click()
    page.get_by_label("DC", exact=True).fill("100")
    expect(page.get_by_text("47% chance of success")).to_be_visible()
    expect(page.get_by_label("DC", exact=True)).to_be_focused()


def test_a_result_or_an_error_that_is_out_of_view_is_repeated(open_browser, lisa, ann, ann_client):
    award(ann_client, lisa, points=5)
    page = open_browser(ann, PHONE)
    page.goto(f"{address(lisa, 'advance')}?spend=1&spend-security=5")
    banner, spend = (
        page.locator("#action-state .banner:visible"),
        page.get_by_role("button", name="Spend", exact=True),
    )
    spend.evaluate("button => button.scrollIntoView()")
    spend.click()
    expect(banner).to_contain_text("Spent 5 points")
    banner.get_by_role("button", name="Undo").click()
    expect(page.locator("#undo")).not_to_contain_text("Spent 5 points")
    expect(banner).to_have_count(0)
    assert lisa.ledger.count() == 3

    page.goto(address(lisa, "play"))
    page.get_by_role("button", name="Heal Shield").click()
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.locator("#log").evaluate("log => log.scrollIntoView()")
    expect(banner).to_contain_text("Enter an amount first")
    page.get_by_role("searchbox").fill("heal")
    expect(banner).to_have_count(0)


def test_the_screen_counts_a_double_click_once_and_tells_of_an_archiving(
    open_browser, campaign, gm, approved_lisa
):
    def click_twice(button, first_reply):
        """The second click comes after the reply, as on a fast network."""
        button.click()
        expect(first_reply).to_be_visible()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    page = open_browser(gm)
    page.goto(f"{url('table', campaign)}?check=dodge")
    page.get_by_label("Or a DC").press("Enter")
    page.get_by_text("Who is best at this?").click()
    click_twice(page.get_by_role("button", name="Roll Dodge"), page.locator("#ranking .result"))
    page.get_by_label("Amount").fill("5")
    page.get_by_role("button", name="Lethal damage", exact=True).click()
    expect(page.get_by_label("Amount")).to_have_value("")
    page.get_by_label("Amount").fill("7")
    page.get_by_role("button", name="Lethal damage", exact=True).click()
    click_twice(page.get_by_role("button", name="Undo “Took 7"), page.get_by_text("Undo “Took 5"))
    expect(page.get_by_text("Saving…")).to_be_hidden()
    assert (approved_lisa.checks.count(), approved_lisa.ledger.count()) == (1, 3)

    setup.set_archived(campaign, gm, archived=True)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("This campaign is archived")).to_be_in_viewport()


def test_a_page_that_its_reader_may_no_longer_see_goes_away(open_browser, campaign, gm, hidden_npc):
    page = open_browser(gm)
    page.goto(address(hidden_npc, "play"))
    campaign.memberships.filter(user=gm).delete()
    page.evaluate("dispatchEvent(new Event('online'))")  # polls at once
    expect(page.locator("body")).not_to_contain_text("Xenon Informant")
