import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.differences import changed_choices, changed_figures
from tests.characters.games.starflight.rules.drafts import blank, item, lisa, specialization, trait


@pytest.mark.parametrize(
    ("build", "change"),
    [
        ({"species": "elowan"}, ("Species", "", "Elowan")),
        ({"hero_points": 30}, ("Hero points", "0", "30")),
        ({"rules": {"style": "starflight"}}, ("Stat style", "RPG style", "Starflight style")),
        ({"traits": [trait("phobic", -5, note="Heights")]}, ("Phobic", "", "-5, Heights")),
        ({"rolls": {"physical": [17, 30, 34]}}, ("Physical rolls", "", "17, 30, 34")),
        ({"assigned": {"science": 0}}, ("Roll on Science", "", "0")),
        ({"general_pool": {"power": -3}}, ("General pool on Power", "0", "-3")),
        ({"skills": {"dodge": 30}}, ("Dodge", "0", "30")),
        ({"specializations": [specialization("biology", 5, "Botany")]}, ("Biology (Botany)", "", "5")),
        ({"ageing": {"old-aged": {"dodge": -5}}}, ("Dodge at Old-Aged", "+0", "-5")),
        ({"equipment": [item("armor", "4.00", ahp=50)]}, ("Armor", "", "1 at 4.00 MU, 50 AHP")),
    ],
)
def test_a_choice_made_or_undone_is_one_change_in_words(build, change):
    label, before, after = change
    assert changed_choices(STARFLIGHT, blank(), blank(**build)) == [(label, before, after)]
    assert changed_choices(STARFLIGHT, blank(**build), blank()) == [(label, after, before)]


def test_an_explicit_zero_is_no_change():
    assert changed_choices(STARFLIGHT, lisa(), lisa(skills={"lifting": 0}, general_pool={"power": 0})) == []


def test_removing_a_row_does_not_report_the_rows_after_it():
    after = lisa()
    del after.build.traits[0]
    assert changed_choices(STARFLIGHT, lisa(), after) == [("Allergic", "-5, Plant pollen", "")]


def test_knock_on_effects_are_the_sheets_main_figures_that_moved():
    before, after = STARFLIGHT.evaluate(lisa()), STARFLIGHT.evaluate(lisa(skills={"security": 60}))
    assert changed_figures(before, after) == [("MAB", "+6", "+7"), ("RAB", "+11", "+12")]


def test_figures_that_only_now_exist_are_not_changes():
    before, after = STARFLIGHT.evaluate(blank()), STARFLIGHT.evaluate(blank(species="human"))
    assert changed_figures(before, after) == []
