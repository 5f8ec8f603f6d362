import pytest

from characters.games.hero.rules.game import HERO
from characters.rules.files import character_file
from characters.services import revisions


@pytest.fixture
def new_hero(ann):
    return revisions.create(ann, HERO, HERO.new_draft())


@pytest.fixture
def sefa(ann):
    """The sample: DEX 24, INT 19, BODY 7, STUN 26 and END 35."""
    return revisions.create(ann, HERO, character_file.read(HERO.sample()).draft)
