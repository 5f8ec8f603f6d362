"""The description and the shop, which every game renders alike."""

import pytest
from django.utils.html import escape

from characters.rules.files import character_file
from characters.rules.installed import GAMES
from characters.services import revisions
from tests.builder_tab import Tab
from tests.campaigns import acts


def sample(owner, key, **profile):
    draft = character_file.read(GAMES[key].sample()).draft
    draft.profile = draft.profile.model_validate(draft.profile.model_dump() | profile)
    return revisions.create(owner, GAMES[key], draft)


@pytest.mark.parametrize(
    ("key", "profile", "shown"),
    [
        (
            "starflight",
            {"age": 0, "size_class": None, "weight_kg": "80"},
            ["Age 0", "(kg) 80 ", "Size class 5", "Life stage Adult"],
        ),
        ("sith-war", {"homeworld": "Onderon"}, ["Homeworld Onderon", "Languages Basic"]),
        ("starsiege", {"gear": "A torch"}, ["Gear A torch"]),
        ("hero", {"appearance": "Tall"}, ["Appearance Tall"]),
    ],
)
def test_the_sheet_describes_what_is_filled_in(ann, ann_client, key, profile, shown):
    character = sample(ann, key, history="<b>Born</b>", notes="", **profile)
    text = acts.read(ann_client, "characters:sheet", character)
    assert [each for each in shown if each not in text] == []
    assert "Notes for the " not in text
    assert escape("<b>Born</b>") in ann_client.get(character.get_absolute_url()).text


@pytest.mark.parametrize(
    ("key", "ware", "other"),
    [("starflight", "satchel", "pda"), ("sith-war", "knife", "datapad"), ("hero", "dagger", "healer-s-bag")],
)
def test_a_shop_is_searched_and_counts_what_is_owned(ann, ann_client, key, ware, other):
    tab = Tab(ann_client, revisions.create(ann, GAMES[key], GAMES[key].new_draft()), "equipment")
    assert f"buy:{other}" in tab.buttons
    tab.press(f"buy:{ware}").press(f"buy:{ware}", {"search": ware})
    assert "Have 2" in tab.html
    assert {f"buy:{ware}", f"buy:{other}"} & set(tab.buttons) == {f"buy:{ware}"}
