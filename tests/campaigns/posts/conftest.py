import pytest

from tests.campaigns.posts.crewing import commission


@pytest.fixture
def ship(campaign, gm):
    return commission(campaign, gm)
