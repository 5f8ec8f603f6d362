"""When Finish for me is offered, what it leaves alone, and what it says."""

import re
from random import Random

import pytest

from characters.rules.installed import GAMES
from characters.services import revisions
from tests.builder_tab import Tab, stored


@pytest.fixture(autouse=True)
def seeded_choices(monkeypatch):
    """Or the species would now and then be an android, which has no Disciplines to fill."""
    monkeypatch.setattr("characters.builder.quick.Random", lambda: Random(2))


def steps_named(tab):
    return re.split(", | and ", re.search(r"Filled in (.*?)\. Change whatever", tab.html)[1])


def kit(character):
    return [item.key for item in stored(character).build.equipment]


def test_a_begun_kit_is_left_alone_until_its_own_step_is_filled(ann_client, blank):
    Tab(ann_client, blank, "concept").post({"role": "doctor"})
    sheet = Tab(ann_client, blank, "equipment").press("buy:satchel").press("finish")
    assert kit(blank) == ["satchel"]
    assert "Skills" in steps_named(sheet)
    assert "Equipment" not in steps_named(sheet)
    Tab(ann_client, blank, "equipment").press("fill")
    assert "medical-scanner" in kit(blank)


@pytest.mark.parametrize(
    ("key", "some_steps"),
    [
        ("starflight", {"Species", "Traits", "Disciplines", "Attributes", "Skills", "Equipment"}),
        ("sith-war", {"Species", "Attributes", "Feats", "Skills", "Gear"}),
        ("starsiege", {"Ratings", "Skills", "Description"}),
        ("hero", {"Characteristic Sets", "Abilities", "Complications", "Equipment"}),
    ],
)
def test_finishing_names_its_steps_and_is_then_no_longer_offered(ann, ann_client, key, some_steps):
    character = revisions.create(ann, GAMES[key], GAMES[key].new_draft())
    named = set(steps_named(Tab(ann_client, character, "concept").press("finish")))
    assert some_steps <= named
    assert not named & {"Hero level", "Derived stats", "Life stage", "Ship", "Enhancements"}
    assert "finish" not in Tab(ann_client, character, "concept").buttons


def test_only_the_step_that_was_open_is_named(ann_client, lisa):
    Tab(ann_client, lisa, "concept").post({"role": "doctor"})
    tab = Tab(ann_client, lisa, "skills")
    assert "finish" not in tab.buttons
    assert steps_named(tab.post({"skills.inspire": "0"}).press("finish")) == ["Skills"]
