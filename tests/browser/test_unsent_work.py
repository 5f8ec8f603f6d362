"""Work that the server has not acknowledged outlives the tab, and the browser."""

import os
import signal
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from campaigns.review import gm_notes
from characters.services import revisions
from tests import TESTS
from tests.browser import steps
from tests.browser.conftest import PHONE, session_cookie
from tests.browser.steps import button, field, not_saved, open_step, saved, stored
from tests.browser.test_failed_saves import kit, lose_the_reply
from tests.campaigns.acts import url
from tests.characters.play.actions import address

STORY = "Born on Arth, and never went back."
IS_STORED = """(text) => new Promise((resolve) => {
  indexedDB.open("sfrpg").onsuccess = ({ target }) => {
    const request = target.result.transaction("unsent").objectStore("unsent").getAll();
    request.onsuccess = () => resolve(JSON.stringify(request.result).includes(text));
  };
})"""


def type_offline(page, character):
    open_step(page, character, "description")
    page.context.set_offline(True)
    field(page, "History").fill(STORY[:4])
    not_saved(page)
    field(page, "History").fill(STORY)


def damage_offline(page, character, *amounts):
    page.goto(address(character, "play"))
    page.context.set_offline(True)
    for amount in amounts:
        page.get_by_label("Amount").fill(str(amount))
        button(page, "Lethal damage").click()
    expect(page.get_by_text("Your taps are kept")).to_be_visible()


def reopen(page, path="/"):
    """With no `beforeunload`, as on iOS."""
    context = page.context
    page.evaluate(IS_STORED, "")  # which waits for earlier writes
    page.close()
    context.set_offline(False)
    page = context.new_page()
    page.goto(path)
    return page


def now_saved(page):
    expect(page.get_by_text("is now saved")).to_be_visible()


@pytest.mark.parametrize("step", ["", "description"])
def test_typing_is_sent_on_the_next_visit_to_any_page(page, lisa, step):
    type_offline(page, lisa)
    page = reopen(page, lisa.step_url(step) if step else "/")
    now_saved(page)
    assert stored(lisa).profile.history == STORY
    if step:
        expect(field(page, "History")).to_have_value(STORY)
    assert not page.evaluate(IS_STORED, "Born")


def test_work_outlives_a_killed_browser(
    browser_type, browser_type_launch_args, live_server, tmp_path, ann, lisa
):
    @contextmanager
    def browser():
        context = browser_type.launch_persistent_context(
            tmp_path, base_url=live_server.url, service_workers="block", **browser_type_launch_args
        )
        context.add_cookies([session_cookie(ann, live_server.url)])
        yield context
        context.close()

    with browser() as context:
        builder, play = context.new_page(), context.new_page()
        open_step(builder, lisa, "description")
        damage_offline(play, lisa, 7)
        field(builder, "History").fill(STORY)
        assert builder.evaluate(IS_STORED, STORY)
        processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        for process in processes:
            os.kill(process["id"], signal.SIGKILL)
    assert (stored(lisa).profile.history, lisa.ledger.count()) != (STORY, 1)

    with browser() as context:
        page = context.new_page()
        page.goto("/")
        now_saved(page)
    assert (stored(lisa).profile.history, lisa.ledger.count()) == (STORY, 1)


def test_buttons_count_once_each_although_one_had_arrived(page, lisa):
    open_step(page, lisa, "equipment")
    steps.open_aisles(page, "Gear")
    page.route(page.url, lose_the_reply)
    steps.buy_button(page, "Vita Kit").click()
    not_saved(page)
    field(page, "Spare Battery quantity").fill("5")
    steps.buy_button(page, "Vita Kit").press("Enter")
    now_saved(reopen(page))
    assert (kit(lisa)["Vita Kit"], kit(lisa)["Spare Battery"]) == (3 + 2, 5)


def test_a_conflict_waits_to_be_settled(page, ann, lisa):
    type_offline(page, lisa)
    with revisions.editing(lisa, ann) as edit:
        edit.draft.profile.history = "Typed on the laptop."
        edit.commit()
    page = reopen(page)
    expect(page.locator("#unsent li")).to_have_text(f"History: {STORY}")
    button(page, "Open it").click()
    expect(page.locator(".conflict")).to_contain_text("Typed on the laptop.")

    page = reopen(page, lisa.step_url("description"))
    button(page, "Open it").click()
    expect(page.locator(".conflict")).to_be_in_viewport()
    page.reload()
    button(page, "Open it").click()
    expect(page.locator(".conflict")).to_be_in_viewport()
    expect(page.locator("#unsent")).to_be_hidden()
    expect(field(page, "History")).to_have_value(STORY)
    page.get_by_role("button", name="Keep mine").click()
    saved(page)
    assert stored(lisa).profile.history == STORY
    assert not page.evaluate(IS_STORED, STORY)


def test_work_on_a_deleted_character_is_shown_to_copy(page, ann, lisa):
    type_offline(page, lisa)
    revisions.set_deleted(lisa, ann, deleted=True)
    page = reopen(page)
    expect(page.locator("#unsent")).to_contain_text(STORY)
    button(page, "Discard it").click()
    expect(page.locator("#unsent")).to_be_hidden()
    assert not page.evaluate(IS_STORED, "Born")


def test_taps_are_sent_in_order_after_a_reload(page, lisa):
    damage_offline(page, lisa, 7, 9)
    page = reopen(page, address(lisa, "play"))
    now_saved(page)
    expect(page.locator(".counters li", has_text="Shield")).to_contain_text("84 / 100")
    assert [entry.title[:6] for entry in stored(lisa).ledger] == ["Took 7", "Took 9"]


@pytest.mark.parametrize(("answer", "entries"), [("Send it", 1), ("Discard it", 0)])
@pytest.mark.parametrize("tab", ["closed", "left open"])
def test_a_tap_that_has_waited_long_asks_first(page, lisa, tab, answer, entries):
    damage_offline(page, lisa, 7)
    page.context.clock.set_fixed_time(datetime.now(UTC) + timedelta(hours=1))
    if tab == "closed":
        page = reopen(page)
    else:
        page.context.set_offline(False)
    expect(page.locator("#unsent")).to_contain_text("Lethal damage · Amount: 7")
    assert lisa.ledger.count() == 0
    button(page, answer).click()
    expect(page.get_by_text("Should this still count?")).to_be_hidden()
    assert lisa.ledger.count() == entries


def test_it_is_sent_only_as_the_person_who_made_it(page, live_server, ann, gm, seated_lisa):
    type_offline(page, seated_lisa)
    page.context.add_cookies([session_cookie(gm, live_server.url)])  # who may edit her too
    page.context.set_offline(False)
    expect(page.locator("#save-failure p:visible")).to_contain_text("sign-in has lapsed")
    page = reopen(page)
    page.wait_for_load_state("networkidle")
    expect(page.locator("#unsent")).to_be_hidden()
    assert stored(seated_lisa).profile.history != STORY

    page.context.add_cookies([session_cookie(ann, live_server.url)])
    page.reload()
    now_saved(page)
    assert (stored(seated_lisa).profile.history, seated_lisa.working.author) == (STORY, ann)


def test_signing_out_warns_and_then_clears(page, lisa):
    open_step(page, lisa, "description")
    page.route(page.url, lambda route: route.abort())
    field(page, "History").fill(STORY)
    not_saved(page)
    account = page.context.new_page()
    account.goto(url("accounts:account"))
    button(account, "Sign out").click()
    expect(account.get_by_role("alert")).to_contain_text("Description · Lisa Freeman")
    assert account.evaluate(IS_STORED, STORY)

    button(account, "Delete it and sign out").click()
    for tab in (account, page):
        expect(tab.get_by_role("link", name="Create an account")).to_be_visible()
    assert not account.evaluate(IS_STORED, STORY)


def test_text_in_a_plain_form_waits_until_it_is_saved(open_browser, gm, seated_lisa):
    page, notes = open_browser(gm, PHONE), url("gm-notes", seated_lisa)
    page.goto(notes)
    page.get_by_role("textbox").fill("She is a spy.")
    page = reopen(page, notes)
    expect(page.get_by_role("textbox")).to_have_value("She is a spy.")
    expect(page.get_by_text("It is not saved yet")).to_be_visible()
    button(page, "Save notes").click()
    steps.on_page(page, "Lisa Freeman")
    assert gm_notes.text_of(seated_lisa.seat) == "She is a spy."
    page.goto(notes)
    page.wait_for_load_state("networkidle")
    expect(page.get_by_text("It is not saved yet")).to_have_count(0)


def test_an_item_typed_by_hand_is_there_after_a_step_link(page, lisa):
    open_step(page, lisa, "equipment")
    page.locator("#by-hand summary").click()
    page.locator("#by-hand").get_by_label("Name").fill("Grandfather's pistol")
    page.get_by_role("navigation", name="Steps").get_by_role("link", name="Species").click()
    steps.on_page(page, "Choose a species")
    open_step(page, lisa, "equipment")
    expect(page.locator("#by-hand").get_by_label("Name")).to_have_value("Grandfather's pistol")
    expect(page.locator("#by-hand").get_by_label("Name")).to_be_visible()


@pytest.mark.parametrize("status", [413, 500])
def test_a_picture_that_the_server_fails_on_holds_up_nothing(page, lisa, status):
    open_step(page, lisa, "description")
    page.route(page.url, lambda route: route.fulfill(status=status), times=1)
    page.get_by_label("Portrait").set_input_files(TESTS / "cases/pictures/mistyped-exif.jpg")
    expect(page.get_by_text("could not take that picture")).to_be_visible()
    field(page, "History").fill(STORY)
    saved(page)
    assert (stored(lisa).profile.history, lisa.working.portrait_id) == (STORY, None)


def test_a_browser_that_stores_nothing_is_not_said_to(page, lisa):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('No', 'SecurityError') }")
    type_offline(page, lisa)
    expect(page.get_by_text("keep the page open")).to_be_visible()
    expect(page.get_by_text("kept on this device")).to_be_hidden()


def test_an_award_whose_answer_was_lost_is_not_paid_again(open_browser, gm, campaign, approved_lisa):
    def arrive_unanswered(route):
        cookies = page.context.cookies()
        route.fetch(max_redirects=0)
        page.context.clear_cookies()
        page.context.add_cookies(cookies)
        route.abort()

    page = open_browser(gm)
    page.goto(url("awards", campaign))
    page.get_by_role("button", name="Tick everyone").click()
    expect(page.get_by_role("checkbox")).to_be_checked()
    page.locator("[name=points]").fill("5")
    page.locator("[name=reason]").fill("First contact")
    page.route("**/awards/", arrive_unanswered, times=1)
    with page.expect_event("requestfailed"):
        button(page, "Award").click()
    assert approved_lisa.ledger.count() == 1

    page = page.context.new_page()
    page.goto(url("awards", campaign))
    expect(page.get_by_text("It may have arrived")).to_be_visible()
    expect(page.get_by_role("checkbox")).to_be_checked()
    button(page, "Award").click()
    expect(page.get_by_text("to Lisa Freeman.")).to_be_visible()
    assert approved_lisa.ledger.count() == 1


def test_a_builder_in_use_shows_older_work_once_it_is_sent(page, lisa):
    type_offline(page, lisa)
    page.context.route(
        "**/description/", lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )
    page = reopen(page, lisa.step_url("description"))
    page.on("dialog", lambda dialog: dialog.accept())
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    page.context.unroute_all()
    field(page, "Billet").fill("Surgeon")
    expect(field(page, "History")).to_have_value(STORY)
    expect(field(page, "Billet")).to_have_value("Surgeon")
