from random import Random

import pytest

from characters.games.starsiege.rules.game import STARSIEGE
from characters.rules.quick import Recipe
from tests.characters.games.starsiege.rules.builds import mara


@pytest.mark.parametrize("method", ["3d6", "d20", "point-buy"])
def test_every_method_generates_within_the_tables_limits_and_spends_it_all(method):
    rulebook = STARSIEGE.rulebook({"required_method": method, "most_bundles": 2, "most_specialty_points": 1})
    for made in STARSIEGE.quick.generate_many(rulebook, Recipe(role="pilot", hero_points=7), Random(1), 20):
        build, sheet = made.draft.build, STARSIEGE.evaluate(made.draft)
        assert (build.method, sheet.legal) == (method, True)
        assert sheet.figures["rating_total"].value == sum(build.rolls) + 7 + 50 * (method == "point-buy")
        assert build.ratings["reflexes"] == max(build.ratings.values())
        assert {each.name for each in build.bundles} == {"Piloting", "Spacefaring"}


@pytest.mark.parametrize("dice", [{}, {"method": "point-buy", "rolls": [5, 5, 5]}])
def test_finishing_keeps_the_players_choices(dice):
    draft = mara(role="trooper", ratings={"physique": 7}, bundles=[{"name": "Knitting"}], **dice)
    STARSIEGE.quick.finish(draft, Random(1), roll=None)
    assert STARSIEGE.evaluate(draft).legal
    assert (draft.name, draft.build.ratings["physique"]) == ("Mara Quill", 7)
    assert [each.name for each in draft.build.bundles] == ["Knitting"]
