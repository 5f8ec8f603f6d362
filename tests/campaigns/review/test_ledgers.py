"""Undoing and reversing in a campaign."""

import re

import pytest

from tests.builder_tab import compact
from tests.campaigns.acts import confirm, fresh, in_play, url, words
from tests.campaigns.table.gm_acts import award, retire
from tests.characters.play.actions import alerts, tap
from tests.characters.play.acts import counters, do, hit, spend, stats
from tests.conftest import add_lisa


@pytest.mark.parametrize(
    ("page", "form", "fields"),
    [("play", "counters", {"amount": 30, "harm": "hp"}), ("gear", "kit", {"use": "7"})],
)
def test_only_a_gm_undoes_what_a_gm_did(ann_client, gm_client, approved_lisa, page, form, fields):
    number = do(gm_client, approved_lisa, page, form, fields)
    assert 'name="number"' not in compact(tap(ann_client, approved_lisa, page, "undo").text)
    assert "Only a GM can undo that" in alerts(tap(ann_client, approved_lisa, page, "undo", number=number))
    assert tap(ann_client, approved_lisa, "ledger", f"undo.{number}").status_code == 409
    assert do(gm_client, approved_lisa, page, "undo", number=number) == number + 1


def test_a_player_undoes_their_own_damage(ann_client, approved_lisa):
    do(ann_client, approved_lisa, "play", "undo", number=hit(ann_client, approved_lisa, 30))
    assert counters(approved_lisa)["Shield"] == 100


def test_a_reversal_never_closes_creation(gm_client, campaign, approved_lisa):
    for _award in range(3):
        award(gm_client, campaign, approved_lisa, points="1")
    do(gm_client, approved_lisa, "ledger", "undo.3")
    assert fresh(approved_lisa).seat.creation_closed
    gm_client.post(url("set-creation", approved_lisa), {"reopen": ""})
    do(gm_client, approved_lisa, "ledger", "undo.2")
    assert not fresh(approved_lisa).seat.creation_closed


def test_reverse_for_all_reaches_a_retired_pc(gm_client, crewmate, campaign, approved_lisa):
    twin = add_lisa(campaign, crewmate, "Twin")
    award(gm_client, campaign, approved_lisa, twin, points="5")
    retire(twin)
    both = re.search(
        r'value="([^"]+)">Reverse for all 2', compact(gm_client.get(url("awards", campaign)).text)
    )[1]
    gm_client.post(url("reverse-award", campaign), {"shares": both})
    assert [stats(each, "points") for each in (approved_lisa, twin)] == [(0,), (0,)]


def test_a_debt_that_the_gm_was_told_of_breaks_no_rule(ann_client, gm_client, campaign, approved_lisa):
    award(gm_client, campaign, approved_lisa, points="5")
    spend(ann_client, approved_lisa, "dodge", 5)
    asked = tap(gm_client, approved_lisa, "ledger", "undo.1", reason="A slip")
    assert "That would leave a debt of 5 points" in words(asked)
    assert stats(approved_lisa, "points") == (0,)
    for _tap in range(2):
        confirm(gm_client, asked)
    played = in_play(approved_lisa)
    assert [(each.title, each.reason) for each in played.draft.ledger[2:]] == [
        ("Undid: Awarded 5 points", "A slip")
    ]
    assert (stats(approved_lisa, "points"), played.sheet.errors) == ((-5,), [])
