"""A scene too crowded for one page."""

import html
import re

from tests.builder_tab import compact
from tests.campaigns.acts import read, url, words
from tests.campaigns.table.gm_acts import tap, wrap_up_form


def cards(page):
    return [actor.view.draft.title for actor in page.context["browsing"].cards]


def test_cards_are_paged_and_the_whole_order_leads_to_each(gm_client, campaign, guards):
    address = url("table", campaign)
    first = gm_client.get(address, {"check": "dodge", "seen": "stale"})
    assert cards(first) == ["Guard Abel", "Guard Bo"]
    assert "5 Guard Abel 5 Guard Bo 5 Guard Cy 5 Guard Dée 5 Major Eve" in words(first)
    link = html.unescape(re.search(f'href="([^"]+)#actor.{guards[4].pk}"', first.text)[1])
    assert link == "?check=dodge&page=3"
    last = gm_client.get(address + link)
    assert cards(last) == ["Major Eve"]
    assert "5 to 5 of 5 From the top" in words(last)
    assert tap(gm_client, campaign, guards[4], "page=3", harm="hp", amount="1").url == f"{address}?page=3"


def test_a_search_narrows_cards_and_ranking_and_each_form_carries_the_other(gm_client, campaign, guards):
    page = gm_client.get(url("table", campaign), {"check": "dodge", "search": "eve"})
    assert cards(page) == ["Major Eve"]
    assert [each.actor.view.character for each in page.context["browsing"].contenders] == [guards[4]]
    assert "Only those that match “eve” are ranked" in words(page)
    for carried in ('name="check" value="dodge"', 'name="search" value="eve"'):
        assert compact(page.text).count(f'type="hidden" {carried}') == 1


def test_sending_out_all_that_a_search_finds_leaves_the_rest(gm_client, campaign, guards):
    address = url("table", campaign)
    found = re.search(
        r'value="([^"]+)">Send out all 4 found', compact(gm_client.get(address, {"cast": "guard"}).text)
    )
    tap(gm_client, campaign, scene="", leave=found[1])
    tap(gm_client, campaign, scene="", enter=guards[1].pk)
    assert cards(gm_client.get(address)) == ["Guard Bo", "Major Eve"]


def test_a_long_wrap_up_goes_a_page_at_a_time_past_those_left_for_later(
    gm_client, campaign, approved_lisa, dice_show, monkeypatch
):
    monkeypatch.setattr("campaigns.table.award_views.PAGE_SIZE", 2)
    dice_show(90)
    for skill in ("security", "inspire", "dodge"):
        tap(gm_client, campaign, approved_lisa, "target=20", roll=skill)
    assert "1 still to come" in read(gm_client, "wrap-up", campaign)
    first, second = wrap_up_form(gm_client, campaign)
    page = gm_client.post(url("wrap-up", campaign), {first: "later", second: "confirm"}, follow=True)
    assert [check.key for check, *_rest in page.context["lines"]] == ["dodge"]
    assert "You left 1 for later" in words(page)
    assert approved_lisa.ledger.count() == 1
