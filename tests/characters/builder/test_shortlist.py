"""A step shows one page of a campaign's own entries, and any of them can be found and chosen."""

import re

import pytest

from characters.rules.installed import GAMES
from characters.services import revisions
from tests.big_catalogue import with_a_full_section
from tests.builder_tab import Tab, stored


def tab_with(client, owner, section, step):
    game = GAMES["starflight"]
    character = revisions.create(owner, game, with_a_full_section(game, section))
    return character, Tab(client, character, step)


def house_entries_on(html):
    return set(re.findall(r"House (\d+)", html))


@pytest.mark.parametrize(
    ("key", "section"),
    [(key, each) for key, game in GAMES.items() for each in game.catalogue_model.sections()],
)
def test_no_step_lists_more_than_a_page(ann, ann_client, key, section):
    game = GAMES[key]
    character = revisions.create(ann, game, with_a_full_section(game, section))
    for step in game.steps:
        assert len(house_entries_on(ann_client.get(character.step_url(step.key)).text)) <= 24, step.key


def test_a_species_is_found_by_its_page_or_its_name_and_then_stays(ann, ann_client):
    character, tab = tab_with(ann_client, ann, "species", "species")
    assert "1 to 24 of 495" in tab.html
    assert house_entries_on(tab.post({"house-page": "21"}).html) == set(map(str, range(480, 495)))
    assert house_entries_on(tab.post({"search": "house 321"}).html) == {"321"}
    tab.post({"species": "house-321", "search": "something else"})
    assert stored(character).build.species == "house-321"
    assert "321" in house_entries_on(Tab(ann_client, character, "species").html)


def test_points_typed_just_before_a_new_search_are_saved(ann, ann_client):
    character, tab = tab_with(ann_client, ann, "skills", "skills")
    tab.post({"search": "house 400"}).post({"skills.house-400": "7", "search": "house 12"})
    assert stored(character).build.skills["house-400"] == 7
    assert Tab(ann_client, character, "skills").values["skills.house-400"] == "7"


def test_the_shops_own_search_reaches_every_house_item(ann, ann_client):
    character, tab = tab_with(ann_client, ann, "equipment", "equipment")
    assert tab.html.count('name="search"') == 1
    tab.post({"search": "house 440"}).press("buy:house-440")
    assert stored(character).build.equipment[-1].name == "House 440"
