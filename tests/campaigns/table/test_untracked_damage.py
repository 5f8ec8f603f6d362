from random import Random

import pytest

from campaigns.house_rules import services as rule_changes
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.rules.installed import GAMES
from characters.rules.quick import Recipe
from tests.campaigns.acts import read

ADVICE = "Set each base under Settings > Table options"


def campaign_of(gm, game):
    campaign = setup.create(gm, game, "Far Arm")
    made = game.quick.generate(campaign.rules, Recipe("", ""), Random(1))
    return campaign, roster.add(campaign.memberships.get(), made.draft, throws=made.throws)


@pytest.mark.parametrize("key", GAMES)
def test_only_a_game_that_needs_bases_asks_for_them(gm, gm_client, key):
    campaign, _character = campaign_of(gm, GAMES[key])
    for route in ("board", "table"):
        assert (ADVICE in read(gm_client, route, campaign)) == (key == "starsiege")


def test_the_screen_follows_the_bases_as_they_are_set(gm, gm_client):
    def set_bases(*moved, **bases):
        rule_changes.propose(campaign, gm, campaign.rules.with_options(**bases))
        rule_changes.apply(campaign, gm, campaign.proposal, [str(each.pk) for each in moved])
        return read(gm_client, "table", campaign)

    campaign, character = campaign_of(gm, GAMES["starsiege"])
    assert "no counters for Wounds or Stress yet" in read(gm_client, "table", campaign)
    assert "no counters for Stress yet" in set_bases(character, base_wounds=5)
    left_behind = set_bases(base_stress=5)
    assert "No counter for Stress: it is on older rules" in left_behind
    assert ADVICE not in left_behind
    assert "No counter" not in set_bases(character)
