"""A game needs only its package, its templates and its line in the registry."""

import json
import subprocess
import sys

from campaigns.models import Campaign
from tests import TESTS
from tests.builder_tab import Tab
from tests.campaigns.acts import approve, arrived_at, read, state, url
from tests.campaigns.table.gm_acts import tap
from tests.characters.play.acts import counters, stats
from tests.pdf_tools import page_texts

WITH_ITS_LINE = """
import sys
from characters.games.registry import PACKAGES
PACKAGES.append("tests.ten_paces")
from sfrpg_site.cli import main
sys.exit(main())
"""


def test_the_line_in_the_registry_reaches_the_command():
    command = [sys.executable, "-c", WITH_ITS_LINE, "check", "--json", TESTS / "ten_paces/data/sample.json"]
    printed = subprocess.run(command, cwd=TESTS.parent, capture_output=True, check=True).stdout
    assert json.loads(printed)["stats"] == {"aim": 3, "nerve": 2, "speed": 1, "grit": 5, "shot": 4}


def test_it_is_built_approved_played_and_printed(ten_paces, ann, ann_client, gm_client):
    gm_client.post(url("list"), {"name": "Dry Gulch", "game": "ten-paces"})
    campaign = Campaign.objects.get()
    campaign.memberships.create(user=ann)
    character = arrived_at(ann_client.post(url("create-character", campaign)))
    Tab(ann_client, character, "concept").post({"name": "Bram Hale"})
    Tab(ann_client, character, "scores").post(
        {"scores.aim": "5", "scores.nerve": "1", "weapon": "long-revolver"}
    )
    ann_client.post(url("submit", character))
    assert "Every rule is met" in read(gm_client, "review", character)
    approve(gm_client, character)
    assert (state(character), stats(character, "grit", "shot")) == ("approved", (4, 6))

    tap(gm_client, campaign, character, harm="grit", amount="9")
    assert counters(character) == {"Grit": 0}
    assert "Down" in read(gm_client, "table", campaign)
    assert "Bram Hale" in page_texts(ann_client.get(url("characters:pdf", character, "a4")).content)[0]
    for page in ("settings", "house-rules", "hero-levels", "print"):
        assert "Dry Gulch" in read(gm_client, page, campaign)
