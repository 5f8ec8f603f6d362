"""Searching and paging inside a form, as a browser without JavaScript would do it."""

from campaigns.setup import services as setup
from characters.rules.ledger import CounterChange
from characters.services import ledger as ledger_service
from tests.campaigns.acts import fresh, url, words
from tests.campaigns.house_rules.editor import Posted, edit


def press(client, address, page, **changes):
    """Submits the form that holds the ticks, as `page` drew it."""
    form = next(each for each in page.text.split("<form") if 'id="selection"' in each)
    send = client.post if 'method="post"' in form else client.get
    return send(address, Posted(f"<form{form}").values | changes)


def listed(page):
    return [row.title for row in page.context["selection"].page]


def test_an_award_keeps_ticks_and_typing_across_pages_and_searches(gm_client, campaign, guards):
    address = url("awards", campaign)
    page = press(gm_client, address, gm_client.get(address), to=guards[0].pk, points="3", turn=2)
    assert listed(page) == ["Guard Cy", "Guard Dée"]
    assert "1 more is ticked, and will get the award too Guard Abel" in words(page)
    assert 'role="alert"' not in page.text
    page = press(gm_client, address, page, search="DEE guard", find="")
    assert listed(page) == ["Guard Dée"]
    page = press(gm_client, address, page, tick="all", reason="Held the gate")
    page = press(gm_client, address, page, find="all")
    assert listed(page) == ["Guard Abel", "Guard Bo"]
    assert not any(each.ledger.exists() for each in guards)
    assert press(gm_client, address, page).status_code == 302
    assert [each.ledger.count() for each in guards] == [1, 0, 0, 1, 0]


def test_a_refused_award_stays_on_its_page_with_every_tick(gm_client, campaign, guards):
    address = url("awards", campaign)
    page = press(gm_client, address, gm_client.get(address), to=guards[0].pk, turn=3)
    page = press(gm_client, address, page, reason="No amount")
    assert "Give at least one amount" in words(page)
    assert (listed(page), page.context["selection"].selected) == (["Major Eve"], {str(guards[0].pk)})


def test_an_archived_campaigns_list_can_still_be_browsed(gm, gm_client, campaign, guards):
    setup.set_archived(campaign, gm, archived=True)
    address = url("awards", campaign)
    page = press(gm_client, address, gm_client.get(address), turn=3)
    assert listed(page) == ["Major Eve"]
    assert "csrfmiddlewaretoken" not in page.request["QUERY_STRING"]


def test_rules_move_the_ticked_on_every_page_and_say_so(gm_client, campaign, guards):
    edit(gm_client, campaign, "species", "human", durability="7")
    address = url("rule-changes", campaign)
    page = gm_client.get(address)
    assert "3 more are ticked, and will move too" in words(page)
    page = press(gm_client, address, page, search="eve", tick="none", reason="Errata")
    page = press(gm_client, address, page, search="nobody", find="")
    assert "Nothing matches “nobody”" in words(page)
    assert "4 more are ticked" in words(page)
    assert 'value="Errata"' in page.text
    assert press(gm_client, address, page).status_code == 302
    assert [fresh(each).seat.is_on_old_rules for each in guards] == [False] * 4 + [True]


def test_a_tick_does_not_carry_over_to_newer_rules_that_would_kill(gm, gm_client, campaign, guards):
    ledger_service.record(guards[4], gm, "", lambda _view: CounterChange(losses={"hp": 15}))
    edit(gm_client, campaign, "species", "human", durability="7")
    address = url("rule-changes", campaign)
    page = gm_client.get(address)
    edit(gm_client, campaign, "species", "human", durability="1")  # 10 HP
    page = press(gm_client, address, page, turn=2)
    assert "This is a newer preview" in words(page)
    assert listed(page)[0] == "Major Eve"
    assert page.context["selection"].selected == {str(each.pk) for each in guards[:4]}
