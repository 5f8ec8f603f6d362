"""Rolls from the screen's ranking. Lisa has +59 in Security."""

import re
from uuid import uuid4

from tests.builder_tab import compact
from tests.campaigns.acts import url, words


def press(client, address, **values):
    return client.post(address, {"operation": uuid4(), **values}, follow=True)


def results(page):
    rows = page.context["browsing"].contenders_and_results
    return {row.actor.view.draft.title: result.total for row, result in rows if result}


def test_each_result_stays_in_its_row_until_the_question_changes(gm_client, campaign, guards, dice_show):
    address, asked = url("table", campaign), {"check": "security", "target": "95"}
    for face, button, guard in ((10, "roll", 0), (20, "secret_roll", 1), (50, "roll", 0)):
        dice_show(face)
        page = press(gm_client, address, **asked, **{button: guards[guard].pk})
        address = page.redirect_chain[-1][0]
    assert results(page) == {"Guard Abel": 109, "Guard Bo": 79}
    assert "Security for Guard Abel 109 Success by 14" in words(page)
    assert results(press(gm_client, address, check="security", target="96")) == {}


def test_a_roll_is_of_the_question_on_show_and_leads_to_its_row(gm_client, campaign, guards, dice_show):
    dice_show(50)
    address = f"{url('table', campaign)}?check=dodge"
    page = press(gm_client, address, check="security", target="40", roll=guards[4].pk)
    assert list(guards[4].checks.values_list("key", "target")) == [("security", 40)]
    assert results(page) == {"Major Eve": 109}
    assert "Choose a check first" in words(press(gm_client, address, check="", roll=guards[4].pk))


def test_a_bonus_counts_only_for_the_row_that_it_is_ticked_in(gm_client, campaign, guards, dice_show):
    dice_show(50)
    address = url("table", campaign)
    row = compact(gm_client.get(address, {"check": "security"}).text)
    name, key, bonus = re.search(
        rf'name="(extra.{guards[0].pk})" value="([^"]+)">[^<]* ([+-]\d+) <', row
    ).groups()
    for guard in guards[:2]:
        press(gm_client, address, check="security", roll=guard.pk, **{name: key})
    assert [guard.checks.get().total for guard in guards[:2]] == [109 + int(bonus), 109]


def test_the_menu_groups_the_checks(gm_client, campaign, seated_lisa):
    menu = compact(gm_client.get(url("table", campaign)).text)
    assert 'value="security"' in re.search(r'<optgroup label="Command">.*?</optgroup>', menu, re.DOTALL)[0]
