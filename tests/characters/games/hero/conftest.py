import pytest

from characters import writing
from characters.rules import character_file
from characters.rules.hero.game import HERO


@pytest.fixture
def new_hero(ann):
    return writing.create(ann, HERO, HERO.new_draft())


@pytest.fixture
def sefa(ann):
    """The sample: DEX 24, INT 19, BODY 7, STUN 26 and END 35."""
    return writing.create(ann, HERO, character_file.read(HERO.sample()).draft)
