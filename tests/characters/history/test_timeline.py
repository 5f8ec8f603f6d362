import re

import pytest
from django.urls import reverse

from characters.history import timeline
from characters.rules.installed import GAMES
from characters.services import revisions
from tests.builder_tab import Tab
from tests.characters.play.actions import words


def history(client, character, **query):
    return client.get(reverse("characters:history", args=[character.pk]), query)


def numbers(page):
    return [int(number) for number in re.findall(r">Revision (\d+)<", page.text)]


def note(character, author, text):
    with revisions.editing(character, author) as edit:
        edit.draft.profile.notes = text
        edit.commit(event="Noted")


@pytest.fixture
def storied(ann, ann_client, lisa):
    """Revision 2 lowers Security, 3 gains a laser and 4 has a long note."""
    Tab(ann_client, lisa, "skills").post({"skills.security": "49"})
    with revisions.editing(lisa, ann) as edit:
        kit = edit.draft.build.equipment
        kit.append(kit[0].model_copy(update={"id": "99", "name": "Laser Spanner"}))
        edit.commit(step="equipment")
    note(lisa, ann, "Met Zoë on Arth. " * 6)
    return lisa


def test_a_search_finds_what_the_history_shows(ann_client, storied):
    shown = {"LASER": [3], "security 49": [2], "mab +5": [2], "zoe": [4], "noted": [4], "biology": []}
    for _first_and_kept in range(2):
        assert {search: numbers(history(ann_client, storied, search=search)) for search in shown} == shown


def test_a_search_sees_a_revision_that_has_since_grown(ann_client, lisa):
    tab = Tab(ann_client, lisa, "skills")
    tab.post({"skills.security": "49"})
    assert numbers(history(ann_client, lisa, search="inspire")) == []
    tab.post({"skills.inspire": "1"})
    assert numbers(history(ann_client, lisa, search="inspire")) == [2]


def test_a_search_that_runs_out_of_time_says_so_and_goes_on(ann_client, storied, monkeypatch):
    monkeypatch.setattr(timeline, "SEARCH_SECONDS", 0)
    first = history(ann_client, storied, search="laser")
    assert "Nothing matches “laser” from revision 4 back to 4." in words(first)
    assert "?search=laser&amp;start=3" in first.text
    assert numbers(history(ann_client, storied, search="laser", start=3)) == [3]


def test_many_matches_come_a_page_at_a_time(ann, ann_client, blank, monkeypatch):
    monkeypatch.setattr(timeline, "BATCH", 4)
    for day in range(16):
        note(blank, ann, f"Day {day}")
    assert numbers(history(ann_client, blank, search="day", start="soon")) == list(range(17, 2, -1))
    last = history(ann_client, blank, search="day", start=2)
    assert numbers(last) == [2]
    assert "Search older" not in last.text
    assert "Day 0 to Day 1" in words(history(ann_client, blank))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_shows_a_change_of_description(ann, ann_client, game):
    character = revisions.create(ann, game, game.new_draft())
    note(character, ann, "Owes a favour")
    said = f"Notes for the {game.words.group}: Owes a favour"
    assert said in words(history(ann_client, character, search="favour"))
