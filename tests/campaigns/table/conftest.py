import pytest

from tests.conftest import add_lisa


@pytest.fixture
def tam(campaign, crewmate):
    return add_lisa(campaign, crewmate, "Tam Okoro")
