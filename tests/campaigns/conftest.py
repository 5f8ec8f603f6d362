import pytest

from tests.conftest import add_lisa


@pytest.fixture
def guards(campaign, gm, monkeypatch):
    """Five copies of Lisa, in lists that hold two to a page."""
    for size in ("web.selection.PAGE_SIZE", "table.browsing.CARDS", "table.browsing.CONTENDERS"):
        monkeypatch.setattr(f"campaigns.{size}", 2)
    names = ("Guard Abel", "Guard Bo", "Guard Cy", "Guard Dée", "Major Eve")
    return [add_lisa(campaign, gm, name) for name in names]
