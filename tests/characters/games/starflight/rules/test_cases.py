import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.files import character_file
from tests.characters.games.starflight.rules.drafts import CASES, case, errors, lisa, load

NAMES = sorted(path.name.removesuffix(".expected.json") for path in CASES.glob("*.expected.json"))


def test_every_case_has_its_expected_figures():
    assert len(NAMES) >= 8
    assert len(list(CASES.glob("*.json"))) == 2 * len(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_case_gives_its_expected_figures_and_legality(name):
    expected = case(f"{name}.expected")
    file = character_file.read((CASES / f"{name}.json").read_bytes())
    sheet = file.game.evaluate(file.draft)
    found = sheet.stats()
    assert {key: found.get(key) for key in expected["stats"]} == expected["stats"]
    assert sheet.legal is expected["legal"]


def test_the_illegal_case_breaks_only_the_rule_that_it_is_named_for():
    assert errors(load(case("illegal-skill-over-100"))) == {"skill-over-cap"}


def test_the_sample_is_the_worked_example():
    sheet = STARFLIGHT.evaluate(character_file.read(STARFLIGHT.sample()).draft)
    assert sheet.legal
    assert sheet.stats().items() >= case("lisa-freeman.expected")["stats"].items()


def test_a_figure_names_its_reasons():
    figures = STARFLIGHT.evaluate(lisa()).figures
    assert figures["hd"].shown_terms() == [
        ("Human base", "+50"),
        ("Class 1 Ballistic Mesh", "-1"),
        ("Finesse 60 ÷ 10", "+6"),
    ]
    assert [value for _, value in figures["money"].shown_terms()] == ["+30.00", "+5.00", "-33.86", "+2.50"]
