"""Search and paging, also on the pages that refresh themselves."""

import pytest
from playwright.sync_api import expect

from campaigns.activity import feed as activity
from campaigns.activity import roll_log
from campaigns.house_rules import services as rule_changes
from characters.models import RolledCheck
from characters.rules.house import edits as house_edits
from characters.rules.installed import DEFAULT_GAME
from characters.services import revisions
from tests.browser.steps import button, follow
from tests.campaigns.acts import read, url, words
from tests.conftest import add_lisa

GUARDS = [f"Guard{number:02}" for number in range(31)]


def search(page, text):
    page.get_by_role("searchbox").fill(text)
    with page.expect_navigation():
        button(page, "Search").click()


def log_roll(campaign, name, **details):
    check = RolledCheck.objects.create(operation=name, name=name, dice="d%", faces=[4], total=4, **details)
    roll_log.log(campaign, check)


def test_the_board_keeps_its_search_and_page_as_it_refreshes(open_browser, gm, campaign, seated_lisa):
    for name in GUARDS[:25]:
        add_lisa(campaign, gm, name, kind="npc")
    page = open_browser(gm)
    page.goto(campaign.get_absolute_url())
    search(page, "guard")
    expect(page.locator(".crew > li")).to_have_count(24)
    follow(page, "Next")
    add_lisa(campaign, gm, "Guard Captain", kind="npc")
    expect(page.locator(".crew > li")).to_have_count(2)
    follow(page, "Previous")
    expect(page.locator(".crew > li")).to_have_count(24)


def test_the_screen_is_browsed_without_losing_what_is_typed(open_browser, gm, campaign, monkeypatch):
    monkeypatch.setattr("campaigns.table.browsing.CARDS", 2)
    for name in GUARDS[:3]:
        add_lisa(campaign, gm, name, kind="npc")
    page = open_browser(gm)
    page.goto(url("table", campaign))
    names = page.locator("#actors h2")
    button(page, "Bring in all 3").click()
    expect(names).to_have_text(GUARDS[:2])
    page.get_by_label("Or a DC").fill("50")
    expect(page.locator("#search-search [name=target]")).to_have_value("50")
    page.get_by_role("link", name="Next").first.click()
    expect(names).to_have_text(GUARDS[2:3])
    page.get_by_role("searchbox").fill("guard")
    expect(names).to_have_text(GUARDS[:2])
    expect(page.get_by_role("searchbox")).to_be_focused()
    button(page, "Guard00").click()
    expect(names).to_have_text(GUARDS[1:3])
    expect(page.get_by_label("Or a DC")).to_have_value("50")


@pytest.fixture
def long_lists(django_user_model, ann, gm, campaign):
    for name in GUARDS:
        campaign.memberships.create(user=django_user_model.objects.create(username=name, key=name.lower()))
        activity.announce(campaign, gm, f"added {name}")
        log_roll(campaign, name)
        revisions.create(ann, DEFAULT_GAME, DEFAULT_GAME.new_draft().model_copy(update={"name": name}))


def named_in(reply):
    return [name for name in GUARDS if name in words(reply)]


@pytest.mark.parametrize("route", ["people", "activity", "rolls", "choose"])
def test_pages_hold_every_row_once_and_a_search_finds_one(ann_client, campaign, long_lists, route):
    def get(**query):
        return ann_client.get(url(route, campaign), query)

    first, second = get(seen="stale"), get(page=2)
    assert named_in(second)
    assert sorted(named_in(first) + named_in(second)) == GUARDS
    assert 'href="?page=2' in first.text
    assert named_in(get(search="guard07")) == ["Guard07"]
    assert "Nothing matches “nobody”" in words(get(search="nobody"))


@pytest.mark.parametrize("route", ["board", "activity", "rolls"])
def test_a_search_finds_nothing_that_is_hidden(gm, gm_client, ann_client, campaign, hidden_npc, route):
    log_roll(campaign, "Stealth", character=hidden_npc, rolled_by=gm)
    address = f"{url(route, campaign)}?search=xenon"
    assert "Nothing matches" not in words(gm_client.get(address))
    assert "Nothing matches" in words(ann_client.get(address))


def test_a_revision_that_a_search_finds_is_compared_with_the_one_before_it(ann, ann_client, lisa):
    for points, event in ((41, "Tuned"), (42, "Promoted"), (43, "Tuned")):
        with revisions.editing(lisa, ann) as edit:
            edit.draft.build.skills["inspire"] = points
            edit.commit(event=event)
    text = words(ann_client.get(url("characters:history", lisa), {"search": "promoted"}))
    assert "Inspire 41 to 42" in text
    assert "Tuned" not in text


def test_dice_on_record_are_paged_newest_first(ann_client, blank):
    for name in GUARDS[:16]:
        blank.rolls.create(label=name, expression="d10", results=[1], source="table")
    assert named_in(ann_client.get(url("characters:history", blank))) == GUARDS[1:16]
    assert named_in(ann_client.get(url("characters:history", blank), {"dice": 2})) == GUARDS[:1]


def test_house_rules_are_searched_across_their_sections(ann_client, campaign):
    text = words(ann_client.get(url("house-rules", campaign), {"search": "sonic gun"}))
    assert "Class 3 Sonic Gun" in text
    assert "Veloxi" not in text
    assert "Veloxi" in read(ann_client, "house-rules", campaign)


def test_each_section_of_house_entries_has_pages_of_its_own(gm, gm_client, campaign):
    pda = campaign.rules.catalogue.by_key("equipment")["pda"]
    wares = [("equipment", pda.changed(key=name.lower(), name=name)) for name in GUARDS]
    rule_changes.propose(campaign, gm, house_edits.put(campaign.rules, wares))
    assert named_in(gm_client.get(url("house-rules", campaign))) == GUARDS[:24]
    assert named_in(gm_client.get(url("house-rules", campaign), {"equipment": 2})) == GUARDS[24:]
