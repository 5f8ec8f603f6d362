import pytest

from characters.rules.dice import Dice
from tests.conftest import add_lisa


@pytest.fixture
def tam(campaign, crewmate):
    return add_lisa(campaign, crewmate, "Tam Okoro")


@pytest.fixture
def dice_show(monkeypatch):
    return lambda face: monkeypatch.setattr(Dice, "throw", lambda _dice, _generator: [face])
