"""A build follows a GM's edits to the options that it names."""

import pytest

from characters.games.hero.rules.game import HERO
from characters.rules.house import edits as house_edits
from tests.characters.games.hero.rules.heroes import ability, hero

RENAMED = {"name": "Native"}


def with_language(edit):
    """The rules with an edit to Language's options: Basic to Dialects at 1 to 5 points, then Literacy."""
    language = HERO.rulebook({}).catalogue.by_key("abilities")["language"].model_dump(mode="json")
    language["options"] = edit(language["options"])
    return HERO.rulebook({"house": {"abilities": [language]}})


@pytest.mark.parametrize(
    ("edit", "options", "cost"),
    [
        (lambda o: [*o[:3], o[3] | RENAMED, *o[4:]], {"Native": 1, "Literacy": 1}, 5),
        (lambda o: [o[3] | RENAMED, *o[:3], *o[4:]], {"Native": 1, "Literacy": 1}, 5),
        (lambda o: [*o[:3], o[3] | RENAMED | {"points": 6}, *o[4:]], {"Native": 1, "Literacy": 1}, 7),
        (lambda o: [x | {"name": f"{x['name']}!"} for x in o], {"Idiomatic!": 1, "Literacy!": 1}, 5),
        (lambda o: [*o[:3], *o[4:]], {"Literacy": 1}, 2),
        (lambda o: [*o[:3], *o[4:], {"name": "Signing", "points": 4}], {"Literacy": 1}, 2),
    ],
    ids=["renamed", "and moved", "and repriced", "all renamed", "removed", "removed, and another added"],
)
def test_a_chosen_option_follows_its_new_name(edit, options, cost):
    draft = hero(abilities=[ability("language", {"Idiomatic": 1, "Literacy": 1})])
    HERO.adopt(draft, with_language(edit))
    assert draft.build.abilities[0].options == options
    assert HERO.evaluate(draft).abilities[0].cost == cost


def test_a_grant_follows_a_renamed_option_there_and_back():
    built_in = HERO.rulebook({})
    edited = with_language(lambda o: [*o[:3], o[3] | RENAMED, *o[4:]])
    rules = house_edits.put(built_in, [("abilities", edited.catalogue.by_key("abilities")["language"])])
    grants = rules.catalogue.by_key("templates")["lowland-human"].abilities
    assert [grant.option for grant in grants if grant.subject == "River cant"] == ["Native"]
    assert house_edits.reset(rules, "abilities", "language").digest == built_in.digest


def test_a_template_that_names_a_lost_option_says_so():
    def lost():
        return [each.message for each in HERO.evaluate(draft).advice if each.code == "unknown-grant-option"]

    draft = hero(race="lowland-human")
    assert lost() == []
    HERO.adopt(draft, with_language(lambda o: [*o[:3], o[3] | RENAMED, *o[4:]]))
    [message] = lost()
    assert "Language: River cant as “Idiomatic”" in message
