import pytest

from tests.campaigns.transfers.dealings import approved


@pytest.fixture
def tam(campaign, crewmate, gm):
    return approved(campaign, crewmate, "Tam Okoro", gm)
