from random import Random

import pytest

from characters.games.sith_war.rules.game import SITH_WAR
from characters.games.sith_war.rules.terms import ATTRIBUTES
from characters.rules.consequences import consequences
from characters.rules.files import character_file
from tests.characters.games.sith_war.rules.drafts import draft

HOUSE = {
    section: [{"key": f"own-{section}", "name": "Ours"}] for section in SITH_WAR.catalogue_model.sections()
}
CATALOGUE = SITH_WAR.rulebook({"house": HOUSE}).catalogue


def jumble(seed):
    """Known keys, put together with no regard for the rules."""
    chance = Random(seed)

    def some(section, most):
        return chance.choices(list(CATALOGUE.by_key(section)), k=chance.randint(0, most))

    classes = some("classes", 20)
    return draft(
        classes,
        [f"{feat}@{chance.choice(['', 'level-1', 'gm-2', 'gone'])}" for feat in some("feats", 12)],
        {"house": HOUSE},
        at={
            number: {
                "skills": dict.fromkeys(some("skills", 3), 5),
                "pick": next(iter(some("skills", 1)), None),
            }
            for number in range(1, len(classes) + 1)
        },
        species=next(iter(some("species", 3)), None),
        role=next(iter(some("roles", 1)), None),
        attributes={key: chance.choice([0, 9, 14, 99]) for key in ATTRIBUTES},
        languages=dict.fromkeys(some("languages", 4), "written"),
        equipment=[{"key": key, "mastercraft": True} for key in some("equipment", 8)],
    )


@pytest.mark.parametrize("seed", range(8))
def test_any_draft_travels_finishes_and_moves_to_other_rules(seed):
    before, after = jumble(seed), jumble(seed)
    loaded = character_file.read(character_file.write(SITH_WAR, before)).draft
    assert SITH_WAR.evaluate(loaded).figures == SITH_WAR.evaluate(before).figures

    SITH_WAR.quick.finish(after, Random(seed), None)
    assert all(row.class_key for row in after.build.levels)
    SITH_WAR.adopt(after, SITH_WAR.rulebook({}))
    assert list(SITH_WAR.unknown_keys(after)) == []
    assert consequences(SITH_WAR, before, after)
