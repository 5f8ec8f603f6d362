from random import Random

import pytest

from characters.games.sith_war.rules.game import SITH_WAR
from characters.rules.consequences import consequences
from characters.rules.files import character_file
from characters.rules.quick import Recipe
from tests.characters.games.sith_war.rules.drafts import draft

RULEBOOK = SITH_WAR.rulebook({})
ROLES = [role.key for role in RULEBOOK.catalogue.roles]


def made(seed=1, **recipe):
    return SITH_WAR.quick.generate(RULEBOOK, Recipe(**recipe), Random(seed)).draft


@pytest.mark.parametrize(("at", "species"), list(enumerate(each.key for each in RULEBOOK.catalogue.species)))
def test_every_species_and_role_gives_a_legal_character_that_round_trips(at, species):
    character = made(at, species=species, role=ROLES[at % len(ROLES)], hero_points=at + 1)
    loaded = character_file.read(character_file.write(SITH_WAR, character)).draft
    assert loaded.build == character.build
    assert (SITH_WAR.evaluate(loaded).errors, loaded.build.level) == ([], at + 1)


def test_finishing_keeps_what_was_chosen():
    begun = draft(["noble", None, "scout"], ["run@level-3"], str=16, at={3: {"skills": {"spot": 6}}})
    SITH_WAR.quick.finish(begun, Random(2), None)
    sheet, levels = SITH_WAR.evaluate(begun), begun.build.levels
    assert sheet.errors == []
    assert (levels[0].class_key, levels[2].class_key, levels[2].skills["spot"]) == ("noble", "scout", 6)
    assert (sheet.feats.placed["level-3"].feat, begun.build.attributes["strength"]) == ("run", 16)


def test_levels_taken_away_come_back_with_their_feats():
    character = made(role="trooper", hero_points=6)
    before = SITH_WAR.evaluate(character).stats()
    SITH_WAR.set_hero_points(character, 2)
    assert (SITH_WAR.evaluate(character).errors, character.build.level) == ([], 2)
    SITH_WAR.set_hero_points(character, 6)
    assert SITH_WAR.evaluate(character).stats() == before | {"force_points": 7}


def test_any_two_builds_can_be_compared_a_change_at_a_time():
    changes = consequences(SITH_WAR, made(role="envoy", hero_points=5), made(role="mechanic"))
    assert ("Level 1 class", "Noble", "Tech Specialist") in [c for each in changes for c in each.changes]


def test_an_unknown_key_is_refused_with_a_suggestion():
    file = SITH_WAR.sample().replace(b'"soldier"', b'"solder"')
    with pytest.raises(
        character_file.UnreadableFileError, match=r"no class “solder”\. Did you mean “soldier”"
    ):
        character_file.read(file)


@pytest.mark.parametrize("seed", range(15))
def test_finishing_is_legal_after_any_run_of_species(seed):
    character, random = made(seed), Random(seed)
    for species in random.sample(RULEBOOK.catalogue.species, 3):
        character.build.species = species.key
        SITH_WAR.quick.finish(character, random, None)
        assert SITH_WAR.evaluate(character).errors == []


def test_finishing_again_moves_only_what_was_filled_in():
    begun = draft(["noble", None, "scout"], ["run@level-3"], at={3: {"skills": {"spot": 6}}})
    begun.build.species = "human"
    SITH_WAR.quick.finish(begun, Random(2), None)
    begun.build.species = "wookiee"  # a feat and a point a level fewer
    SITH_WAR.quick.finish(begun, Random(2), None)
    sheet = SITH_WAR.evaluate(begun)
    assert sheet.errors == []
    assert (sheet.feats.placed["level-3"].feat, begun.build.levels[2].skills["spot"]) == ("run", 6)
