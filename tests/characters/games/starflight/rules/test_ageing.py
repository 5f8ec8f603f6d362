import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from tests.characters.games.starflight.rules.drafts import (
    blank,
    errors,
    findings,
    house,
    house_species,
    lisa,
    skill_points,
    specialization,
    stats,
)


@pytest.mark.parametrize(
    ("stage", "expected"),
    [
        ("child", (4, 11, -3, 61, 0)),
        ("adolescent", (5, 10, 12, 66, 10)),
        ("adult", (6, 9, 17, 71, 45)),
        ("middle-aged", (6, 9, 12, 76, 95)),
        ("old-aged", (6, 9, 2, 81, 145)),
        ("venerable", (6, 9, -13, 86, 195)),
    ],
)
def test_each_stage_has_its_effects_and_ignores_stages_not_reached(stage, expected):
    draft = lisa("lisa-venerable", life_stage=stage)
    assert (
        stats(draft, "durability", "learning_rate", "score.power", "score.charm", "score.medicine")
        == expected
    )
    assert errors(draft) == set()


def test_a_negative_score_rounds_down():
    assert stats(lisa("lisa-venerable"), "score.power", "modifier.power") == (-13, -2)


def test_youth_drains_the_highest_skill_and_the_first_listed_on_a_tie():
    draft = lisa(life_stage="adolescent")
    assert skill_points(draft, "physique") == {"concentration": 19, "stamina": 20, "recuperation": 20}
    assert skill_points(draft, "finesse") == {"dodge": 27, "dexterous-maneuvers": 28, "hiding-and-seeking": 0}
    assert list(skill_points(draft, "command").values()) == [5, 5, 0, 0, 0]


def test_youth_drains_a_specialization_but_never_below_nothing():
    rows = [specialization("lifting", 17)]
    draft = lisa(life_stage="child", skills={"three-dimensional-maneuvers": 0}, specializations=rows)
    assert list(skill_points(draft, "power").values()) == [-1, -1, -1, 0]


def test_an_adolescent_keeps_a_discipline_below_ten():
    draft = blank(
        species="human", life_stage="adolescent", general_pool={"science": 7}, skills={"geology": 7}
    )
    assert stats(draft, "score.science", "check.geology") == (7, 7)


def test_a_specialization_can_take_a_late_gain():
    rows = [specialization("biology", 0, ageing={"venerable": 50})]
    draft = lisa("lisa-venerable", ageing={"venerable": {"treatment": 0}}, specializations=rows)
    assert errors(draft) == set()
    assert stats(draft, "score.science", "check.biology", "check.biology.1") == (130, 53, 103)


def test_a_skill_may_not_go_negative_a_stage_before_its_attribute_does():
    draft = lisa("lisa-venerable", ageing={"old-aged": {"three-dimensional-maneuvers": 0, "lifting": -10}})
    assert [(finding.code, finding.field) for finding in findings(draft) if finding.is_error] == [
        ("ageing-negative-skill", "ageing.old-aged.power.lifting")
    ]


def test_one_stage_cannot_place_anothers_points():
    draft = lisa(
        "lisa-venerable", ageing={"old-aged": {"long-term-care": 49}, "venerable": {"treatment": 51}}
    )
    assert errors(draft) == {"ageing-unplaced", "ageing-overplaced"}


def test_starflight_style_asks_only_for_the_discipline_gain():
    ageing = {"middle-aged": {"leadership": 50}}
    draft = lisa("veloxi-starflight-style", life_stage="middle-aged", ageing=ageing)
    assert errors(draft) == set()
    assert stats(draft, "score.command") == (126,)


def test_a_synthetic_that_claims_youth_keeps_its_adult_figures():
    assert stats(lisa("android", life_stage="child")) == stats(lisa("android"))


@pytest.mark.parametrize(
    ("species", "stage", "expected"),
    [("spemin", "venerable", [("2d10+3", True)]), ("spemin", "old-aged", []), ("human", "venerable", [])],
)
def test_a_venerable_character_rolls_its_species_lifespan_dice_in_secret(species, stage, expected):
    rules = house(species=[house_species(lifespan_dice={"count": 2, "sides": 10, "bonus": 3})])
    requests = STARFLIGHT.dice(blank(rules, species=species, life_stage=stage))
    assert [(str(each.dice), each.secret) for each in requests if each.purpose == "lifespan"] == expected


def test_an_age_only_suggests_a_stage():
    rules = house(species=[house_species(stage_ages={"adolescent": 10, "adult": 20})])
    species = blank(rules, species="spemin").species
    assert species.stage_at(9) is None
    assert [species.stage_at(age).key for age in (10, 19, 20)] == ["adolescent", "adolescent", "adult"]
