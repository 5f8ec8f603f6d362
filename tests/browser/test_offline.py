"""With the server out of reach, a player's own sheets open, and live pages say so."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from characters.rules.installed import GAMES
from characters.services import revisions
from tests.browser.conftest import PHONE, session_cookie
from tests.browser.steps import button, field, on_page, open_step
from tests.campaigns.acts import url
from tests.characters.any_draft import sample
from tests.characters.play.actions import address
from tests.conftest import add_lisa

COPIES = """async () => {
  const cache = await caches.open("sheets");
  const pages = (await cache.keys()).filter(({ url }) => /offline.+\\/$/.test(url));
  return (await Promise.all(pages.map(async (each) => (await cache.match(each)).text()))).join();
}"""


@pytest.fixture
def phone(open_browser, ann):
    return open_browser(ann, PHONE, service_workers="allow")


def wait_for_copies(page, text, *, present=True):
    for _ in range(150):
        if (text in page.evaluate(COPIES)) == present:
            return page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        page.wait_for_timeout(100)
    raise AssertionError(text)


def test_a_sheet_opens_offline_as_last_played_and_tells_its_age(
    phone, approved_lisa, campaign, crewmate, hidden_npc
):
    add_lisa(campaign, crewmate, "Someone Else")
    phone.goto(address(approved_lisa, "play"))
    phone.get_by_label("Amount").fill("7")
    button(phone, "Lethal damage").click()
    wait_for_copies(phone, "93 of 100")
    assert not any(text in phone.evaluate(COPIES) for text in ("Someone Else", "Xenon", "csrf"))

    phone.context.set_offline(True)
    phone.context.clock.set_fixed_time(datetime.now(UTC) + timedelta(hours=3, minutes=5))
    phone.goto("/")
    phone.get_by_role("link", name="Lisa Freeman").click()
    on_page(phone, "Lisa Freeman")
    expect(phone.get_by_text("This copy is from 3 hours ago")).to_be_visible()
    expect(phone.get_by_text("93 of 100")).to_be_visible()
    phone.get_by_text("Every check").click()
    phone.locator(".bonuses").get_by_role("button", name=re.compile(r"^Biology.*\+48")).click()
    expect(phone.locator(":popover-open")).to_contain_text("Science")
    assert phone.evaluate("getComputedStyle(document.body).margin") == "0px"  # the styles came too

    phone.context.set_offline(False)
    button(phone, "Try again").click()
    expect(phone.get_by_role("link", name="Edit")).to_be_visible()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_bonus_is_on_the_copy(ann, ann_client, game):
    character = revisions.create(ann, game, sample(game))
    page = ann_client.get(url("offline:sheet", character)).text
    checks = game.play.checks(game.evaluate(character.draft()))
    assert checks
    assert page.partition('class="bonuses"')[2].partition("</details>")[0].count('class="figure"') == len(
        checks
    )


@pytest.mark.parametrize("ending", ["signing out", "another person", "deleting it"])
def test_the_copies_go(phone, live_server, ann, gm, lisa, ending):
    phone.goto(url("accounts:account"))
    wait_for_copies(phone, "Lisa Freeman")
    if ending == "signing out":
        button(phone, "Sign out").click()
        expect(phone.get_by_role("link", name="Create an account")).to_be_visible()
    elif ending == "another person":
        phone.context.add_cookies([session_cookie(gm, live_server.url)])
        phone.reload()
    else:
        revisions.set_deleted(lisa, ann, deleted=True)
        phone.reload()
    wait_for_copies(phone, "Lisa Freeman", present=False)


def test_the_app_can_be_added_to_the_home_screen(phone):
    phone.goto("/")
    manifest = phone.request.get(phone.locator("[rel=manifest]").get_attribute("href")).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    assert [phone.request.get(icon["src"]).headers["content-type"] for icon in manifest["icons"]] == [
        "image/png"
    ] * 2


@pytest.mark.parametrize("name", ["board", "table", "rolls"])
def test_a_live_page_says_when_it_is_offline(open_browser, gm, campaign, approved_lisa, name):
    page = open_browser(gm)
    page.clock.install()
    page.goto(url(name, campaign))
    for is_offline in (True, False):
        page.context.set_offline(is_offline)
        page.clock.fast_forward(3000)
        expect(page.get_by_text("Offline: this page may be behind")).to_be_visible(visible=is_offline)


@pytest.mark.parametrize("where", ["play", "builder"])
def test_a_scripts_error_is_not_called_a_lost_connection(
    browser, live_server, transactional_db, ann, lisa, where
):
    context = browser.new_context(base_url=live_server.url, service_workers="block")
    context.add_cookies([session_cookie(ann, live_server.url)])
    context.add_init_script("Node.prototype.isEqualNode = undefined")
    page = context.new_page()
    if where == "play":
        page.goto(address(lisa, "play"))
        page.get_by_label("Amount").fill("7")
        button(page, "Lethal damage").click()
    else:
        open_step(page, lisa, "description")
        field(page, "History").fill("Born on Arth.")
    expect(page.get_by_text("This page has a fault of its own")).to_be_visible()
    expect(page.get_by_text("Offline").filter(visible=True)).to_have_count(0)
    context.close()
