from characters.games.starflight.rules.game import STARFLIGHT
from characters.games.starflight.rules.quick.hints import points_to_next_modifier
from tests.characters.games.starflight.rules.drafts import lisa


def hints(**changes):
    return points_to_next_modifier(STARFLIGHT.evaluate(lisa(**changes)))


def test_lisa_is_three_points_short_in_power_and_its_boosting_skill():
    assert hints() == {
        "group.power": (3, "3 more for a +2 modifier"),
        "skills.three-dimensional-maneuvers": (3, "3 more for another +1 to Dexterous Maneuvers"),
    }


def test_only_skills_that_add_to_a_figure_get_a_hint():
    found = hints(skills={"security": 49, "brawling": 8, "inspire": 39, "three-dimensional-maneuvers": 16})
    assert {field: hint.text for field, hint in found.items() if field.startswith("skills")} == {
        "skills.security": "1 more for another +1 to both attack bonuses",
        "skills.brawling": "2 more for another +1 to melee damage",
    }
