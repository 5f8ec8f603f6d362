import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.consequences import consequences
from characters.rules.files import character_file
from characters.rules.limits import Limits
from tests.characters.games.starflight.rules.drafts import blank, house, lisa, trait


def test_lisa_is_worth_her_rolls_her_pools_and_her_hero_points():
    assert STARFLIGHT.worth(lisa()) == 380 + 81 + 118 + 60 + 90 + 30


def test_dice_not_yet_rolled_count_at_their_average():
    assert STARFLIGHT.worth(blank(species="human")) == 6 * 45 + 3 * 33 + 148 + 60 + 90


def test_items_added_by_hand_or_altered_are_pointed_out():
    draft = character_file.read(STARFLIGHT.sample()).draft  # her items name their catalogue entries
    assert STARFLIGHT.off_catalogue(draft) == []
    draft.build.equipment[3].damage = 400
    draft.build.equipment[2].key, draft.build.equipment[2].name = None, "Satchel of holding"
    by_hand, altered = STARFLIGHT.off_catalogue(draft)
    assert by_hand.startswith("Added by hand: Satchel")
    assert "400 non-lethal damage) differs from the catalogue's" in altered


def test_other_rules_keep_all_but_what_their_catalogue_lacks():
    rules = house(traits=[{"key": "psychic", "name": "Psychic", "minimum": 1, "maximum": 25}])
    draft = lisa(rules=rules, traits=[trait("psychic", 10), trait("luck", -10)])
    skills = dict(draft.build.skills)
    STARFLIGHT.adopt(draft, STARFLIGHT.rulebook({"style": "starflight"}))
    assert [choice.trait for choice in draft.build.traits] == ["luck"]
    assert (draft.build.skills, draft.rulebook.options.style) == (skills, "starflight")


@pytest.mark.parametrize(("inspire", "legal"), [(45, True), (46, False)])
def test_an_exception_covers_that_break_and_no_larger_one(inspire, legal):
    limits = Limits(exceptions={"Command is 5 points over its score.": "A gift"})
    assert STARFLIGHT.evaluate(lisa(skills={"inspire": inspire}), limits).legal is legal


def test_each_change_carries_its_own_knock_on_effects():
    before, after = lisa(skills={"security": 49, "inspire": 41}), lisa()
    del after.build.equipment[4]
    found = {each.changes[0].label: each.effects for each in consequences(STARFLIGHT, before, after)}
    assert found == {
        "Inspire": "",
        "Security": "MAB and RAB +1",
        "Class 1 Ballistic Mesh": "SI -50; HD, THD and FHD +1; MU +4.00",
    }
