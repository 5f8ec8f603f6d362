from hypothesis import given
from hypothesis import strategies as st

from characters.games.starflight.rules.game import STARFLIGHT
from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import errors, load, merged, seeded
from tests.characters.games.starflight.rules.legal_builds import legal_files


@seeded(250)
@given(legal_files)
def test_a_legal_build_has_no_errors_and_every_figure_is_its_terms_and_the_oracles(content):
    sheet = STARFLIGHT.evaluate(load(content))
    assert sheet.errors == []
    assert sheet.stats() == oracle.figures(content["rules"]["style"], content["build"]) | {
        "points": 0,
        "courses": 0,
    }
    for figure in sheet.figures.values():
        assert figure.value == sum(term.value for term in figure.terms)


@seeded(150)
@given(legal_files)
def test_points_are_conserved(content):
    build, has_attributes = content["build"], content["rules"]["style"] == "rpg"
    durability, learning, _ = oracle.SPECIES[build["species"]]
    rolled = {purpose: sum(rolls) for purpose, rolls in build["rolls"].items()}
    total = build["hero_points"] - sum(each["points"] for each in build["traits"])
    total += rolled.get("disciplines", sum(oracle.averages(build["species"]).values()))
    if has_attributes:
        total += rolled["physical"] * (2 if build["species"] == "android" else 1) + rolled["mental"]
        total += 10 * (durability + learning)

    groups = STARFLIGHT.evaluate(load(content)).groups.values()
    assert sum(group.adult.score.value for group in groups) == total
    for group in groups:
        assert sum(line.points for line in group.lines) == group.score.value
    if build["life_stage"] not in oracle.YOUNG:
        for stage in oracle.late_stages(build["life_stage"]):
            total += 50 + (3 * (5 - oracle.LATE[stage]) if has_attributes else 0)
        assert sum(group.score.value for group in groups) == total


@seeded(100)
@given(legal_files, st.sampled_from([-1, 1]), st.data())
def test_one_point_more_or_less_anywhere_makes_a_legal_build_illegal(content, step, data):
    build = content["build"]
    maps = [build[name] for name in ("assigned", "attribute_pool", "general_pool", "skills")]
    places = [(points, key) for points in [*maps, *build["ageing"].values()] for key in points]
    points, key = data.draw(st.sampled_from([(build, "hero_points"), *places]))
    points[key] += step
    assert errors(load(content))


@seeded(25)
@given(legal_files, st.sampled_from(list(oracle.YOUNG)))
def test_evaluating_never_changes_the_draft(content, stage):
    content = merged(content, {"build": {"life_stage": stage}})
    draft = load(content)
    STARFLIGHT.evaluate(draft)
    assert draft.build == load(content).build
