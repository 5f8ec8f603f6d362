"""Revisions and ledger entries share one timeline."""

import re

from tests.builder_tab import Tab, element
from tests.campaigns.acts import url
from tests.characters.play.actions import award, tap


def rows(client, character, query=""):
    page = client.get(f"{url('characters:history', character)}{query}").text
    return re.findall(r'<li id="((?:entry|revision)\.\d+)"', element(page, "lines"))


def test_they_are_interleaved_by_time_across_pages(ann_client, lisa):
    expected = ["revision.1"]
    for turn in range(1, 11):
        tap(ann_client, lisa, "play", "counters", amount=1, harm="hp")
        Tab(ann_client, lisa, "concept" if turn % 2 else "description").post({"name": f"Lisa {turn}"})
        expected += [f"entry.{turn}", f"revision.{turn + 1}"]
    assert rows(ann_client, lisa) + rows(ann_client, lisa, "?page=2") == expected[::-1]


def test_one_search_finds_both(ann_client, lisa):
    award(ann_client, lisa, points=5, reason="Saved the Élodie")
    tap(ann_client, lisa, "play", "counters", amount=1, harm="hp")
    Tab(ann_client, lisa, "description").post({"profile.history": "Served on the Elodie."})
    assert rows(ann_client, lisa, "?search=elodie") == ["entry.1", "revision.2"]


def test_the_ledgers_address_opens_it_with_the_balances_unfolded(ann_client, lisa):
    tags = [
        element(ann_client.get(url(f"characters:{name}", lisa)).text, "sums")
        for name in ("history", "ledger")
    ]
    assert [" open" in tag.partition(">")[0] for tag in tags] == [False, True]
