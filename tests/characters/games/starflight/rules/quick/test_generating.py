from collections import Counter
from itertools import product
from random import Random
from statistics import mean

import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.files import character_file
from characters.rules.quick import NoLegalBuildError, Recipe
from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import errors, house, house_species, stats, trait
from tests.characters.games.starflight.rules.quick.making import QUICK, TRADES, made

RULEBOOK = STARFLIGHT.rulebook({})
HOPELESS = {key: {"average": 0, "maximum": 50} for key in oracle.DISCIPLINES[1:]}


@pytest.mark.parametrize(("species", "style"), list(product(oracle.SPECIES, ["rpg", "starflight"])))
def test_every_recipe_gives_a_complete_legal_character(species, style):
    random = Random(species + style)
    stages = ["adult"] * 6 if species == "android" else oracle.STAGES
    for role, stage in product(TRADES, stages):
        points = random.choice([0, 1000, random.randint(0, 60), random.randint(0, 1000)])
        rules = {"style": style, "d10x10": random.choice(["0-90", "10-100"])}
        rules["required_method"] = random.choice([None, None, "average"])
        draft = made(random.random(), rules, species=species, role=role, life_stage=stage, hero_points=points)
        build = draft.build
        assert (build.species, build.role, build.life_stage, build.hero_points) == (
            species,
            role,
            stage,
            points,
        )
        assert errors(character_file.read(character_file.write(STARFLIGHT, draft)).draft) == set()
        assert draft.name
        assert draft.profile.billet == QUICK.role_name(draft) != ""
        assert [item.kind for item in build.equipment].count("outfit") == 1
        assert len(build.equipment) >= 5


def test_each_role_is_clearly_better_at_its_own_trade():
    sheets = {role: [stats(made(seed, species="human", role=role)) for seed in range(25)] for role in TRADES}
    assert list(sheets) == list(QUICK.menus(RULEBOOK)["role"])

    def average(role, figure):
        return mean(sheet[figure] for sheet in sheets[role])

    for (role, (discipline, skill)), (other, (their_discipline, _)) in product(TRADES.items(), repeat=2):
        if discipline != their_discipline:
            assert average(role, f"score.{discipline}") > average(other, f"score.{discipline}") + 15
        if role != other:
            assert average(role, f"check.{skill}") > average(other, f"check.{skill}"), (role, other)


def test_a_seed_always_makes_the_same_character():
    assert made(7) == made(7) != made(8)


def test_fifty_of_one_recipe_differ_in_name_skills_traits_and_size():
    party = QUICK.generate_many(RULEBOOK, Recipe("human", "pirate", is_npc=True), Random(0), 50)
    drafts = [each.draft for each in party]
    assert len({draft.name for draft in drafts}) == len({str(draft.build.skills) for draft in drafts}) == 50
    assert len({str(draft.build.traits) for draft in drafts}) > 40
    assert len({draft.profile.height_m for draft in drafts}) > 10
    for draft in drafts:
        assert draft.build.kind == "npc"
        assert 1.8 <= draft.profile.height_m <= 2.2
        assert 64 <= draft.profile.weight_kg <= 96
        assert 18 <= draft.profile.age < 40


def test_the_dice_thrown_are_those_in_the_build_and_only_free_rerolls_repeat():
    rerolls, rulebook = 0, STARFLIGHT.rulebook({"d10x10": "10-100"})  # one Veloxi in nine needs a reroll
    for seed in range(60):
        result = QUICK.generate(rulebook, Recipe("veloxi"), Random(seed))
        assert {each.request.purpose: each.results for each in result.throws} == result.draft.build.rolls
        assert [len(faces) for faces in result.throws[-2].faces] == [8, 8, 8]
        first = [each.request.purpose for each in result.throws if not each.request.free_reroll]
        assert first == ["disciplines", "physical", "mental"]
        rerolls += len(result.throws) - 3
    assert rerolls


def test_a_pc_keeps_to_the_gms_restrictions_and_an_npc_need_not():
    rules = {
        "allowed_species": ["thrynn", "elowan"],
        "allowed_life_stages": ["old-aged", "child"],
        "allowed_equipment": ["utility-knife", "civilian-clothes"],
        "required_method": "average",
    }
    builds = [made(seed, rules).build for seed in range(30)]
    assert {build.species for build in builds} == {"thrynn", "elowan"}
    assert {build.role for build in builds} == set(list(TRADES)[:6])
    for build in builds:
        assert (build.life_stage, build.discipline_method, build.hero_points) == ("old-aged", "average", 30)
        assert {item.key for item in build.equipment} == {"utility-knife", "civilian-clothes"}
    assert made(0, rules, species="human", is_npc=True).build.life_stage == "adult"


def test_suited_species_come_up_most():
    counts = Counter(made(seed, role="doctor").build.species for seed in range(60))
    assert counts.most_common(1)[0][0] == "elowan"
    assert len(counts) == 5


@pytest.mark.parametrize(
    "changes",
    [
        {"durability": 0, "learning_rate": 0},
        {"durability": 30, "learning_rate": 30},
        {"durability": 30, "synthetic": True},
        {"disciplines": HOPELESS},
        {"disciplines": {"medicine": {"average": 999, "maximum": 999}}, "synthetic": True},
        {"compulsory_traits": [trait("luck", 30), trait("health", 20)]},
        {"compulsory_traits": [trait("wealth", -30), trait("phobic", -3), trait("memory", 2)]},
        {"stage_ages": {"adult": 5, "venerable": 90}, "height_dice": {"count": 1, "sides": 2, "bonus": -9}},
        {"lifespan_dice": {"count": 2, "sides": 10}},
    ],
)
def test_a_gms_own_species_role_skill_trait_and_gear_work(changes):
    role = {"key": "seer", "name": "Seer", "skills": ["augury"], "talents": ["sight"], "kit": ["orb"]}
    rules = house(
        species=[house_species(**changes)],
        skills=[{"key": "augury", "name": "Augury", "group": "medicine"}],
        traits=[{"key": "sight", "name": "Sight", "minimum": 20, "maximum": 20}],
        equipment=[{"key": "orb", "name": "Orb"}],
        roles=[role | {"disciplines": ["medicine"]}],
    )
    for seed, (style, points) in enumerate(product(["rpg", "starflight"], [0, 0, 30, 1000])):
        stage = "adult" if "synthetic" in changes or seed % 2 else "venerable"
        recipe = {"species": "spemin", "role": "seer", "life_stage": stage, "hero_points": points}
        draft = made(seed, rules | {"style": style}, **recipe)
        assert errors(character_file.read(character_file.write(STARFLIGHT, draft)).draft) == set()
        assert draft.build.skills["augury"] > 0
        assert [item.key for item in draft.build.equipment] == ["orb"]


def test_points_beyond_what_the_skills_hold_go_into_specializations():
    draft = made(hero_points=8000, life_stage="venerable")
    assert draft.build.specializations
    assert errors(draft) == set()


OVERGIFTED = house_species(compulsory_traits=[trait("luck", 30), trait("health", 30)])


@pytest.mark.parametrize(
    ("rules", "recipe", "reason"),
    [
        ({}, {"species": "android", "life_stage": "child"}, "always an Adult, never Child"),
        ({}, {"species": "gorn"}, "no species “gorn”. Choose from human, veloxi, thrynn, elowan, android."),
        ({}, {"role": "cook"}, "no role “cook”. Choose from captain, "),
        ({}, {"life_stage": "egg"}, "no life stage “egg”. Choose from child, "),
        ({}, {"hero_points": -1}, "from 0 to 99,999 hero points"),
        ({}, {"hero_points": 20_000}, "20,000 hero points cannot all be spent"),
        ({"allowed_species": ["human"]}, {"species": "thrynn"}, "does not allow Thrynn"),
        ({"allowed_species": []}, {}, "allows no species"),
        ({"allowed_life_stages": ["adult"]}, {"life_stage": "child"}, "does not allow the Child"),
        (house(species=[OVERGIFTED]), {"species": "spemin"}, "Talents total 60 points"),
    ],
)
def test_where_no_legal_build_exists_it_says_why(rules, recipe, reason):
    with pytest.raises(NoLegalBuildError, match=reason):
        made(0, rules, **recipe)


def test_a_species_with_no_legal_build_is_passed_over_when_any_will_do():
    rules = house(species=[OVERGIFTED]) | {"allowed_species": ["spemin", "human"]}
    assert {made(seed, rules).build.species for seed in range(10)} == {"human"}
