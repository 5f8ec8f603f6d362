import pytest

from tests.campaigns.ship.voyages import commission
from tests.campaigns.transfers.conftest import tam as tam


@pytest.fixture
def ship(campaign, gm):
    return commission(campaign, gm)
